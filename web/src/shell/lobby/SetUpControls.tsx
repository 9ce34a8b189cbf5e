// The parts of a lobby panel for a game that is put together from a pack.
import "./setUp.css";
import type { ComponentChildren } from "preact";
import type { Illustrated } from "../art/Artwork";
import { Illustration } from "../art/Illustration";
import { RulesText } from "../cards/RulesText";
import { Choices } from "../forms/Choices";
import type { PrintedCard } from "../games";
import type { Table } from "../table/model/table";
import { Icon } from "../ui/Icon";
import { PackLabel } from "./FromTheShelf";

export function GuestsNote({ table }: { table: Table }) {
  if (table.state.host) return null;
  return <p class="muted">You pick your investigator, and the host the rest.</p>;
}

interface DifficultyProps {
  table: Table;
  /** Each value of the option `mode`, with its card. */
  modes: [string, PrintedCard & { flavour: string }][];
  illustrate?(text: string): ComponentChildren;
}

export function Difficulty({ table, modes, illustrate }: DifficultyProps) {
  const { options, host } = table.state;
  const chosen = modes.find(([mode]) => mode === options.mode)?.[1];
  return (
    <div>
      <Choices
        title="Difficulty"
        choices={modes.map(([value, { name, flavour }]) => ({ value, label: name, help: flavour }))}
        value={options.mode}
        disabled={!host}
        onChoose={(mode) => table.setOptions({ mode })}
      />
      {chosen && <RulesText card={chosen} illustrate={illustrate} />}
    </div>
  );
}

interface TileGroupProps {
  table: Table;
  title: string;
  /** The description of the chosen tile. */
  story?: string;
  children: ComponentChildren;
}

/** Tiles for the host to choose among. */
export function TileGroup({ table, title, story, children }: TileGroupProps) {
  return (
    <fieldset class="boxes" tabIndex={-1} disabled={!table.state.host}>
      <legend class="eyebrow">{title}</legend>
      <div>{children}</div>
      <p class="flavour">{story}</p>
    </fieldset>
  );
}

interface OptionTileProps {
  name: string;
  icon: string;
  /** A card whose picture stands in place of the icon. */
  card?: Illustrated;
  /** It picks the hue, through `data-type`. */
  type?: string;
  /** Tiles with a group are radio buttons. A tile without one is a checkbox. */
  group?: string;
  /** The pack on the shelf that it came from. */
  from?: string;
  checked: boolean;
  onChange(): void;
  children: ComponentChildren;
}

export function OptionTile({
  name,
  icon,
  card,
  type,
  group,
  from,
  checked,
  onChange,
  children,
}: OptionTileProps) {
  return (
    <label class="tile" data-type={type}>
      <input
        type={group ? "radio" : "checkbox"}
        class="covering"
        name={group}
        aria-label={from ? `${name}, from ${from}` : name}
        checked={checked}
        onChange={onChange}
      />
      {card ? (
        <span class="likeness">
          <Illustration small card={card} />
        </span>
      ) : (
        <Icon of={icon} />
      )}
      <b>{name}</b>
      <small>
        <PackLabel pack={from} />
        {children}
      </small>
    </label>
  );
}
