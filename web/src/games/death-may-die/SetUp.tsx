import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import { Casting, RANDOM, type Role } from "../../shell/lobby/Casting";
import { Choices } from "../../shell/parts/Choices";
import { Icon } from "../../shell/parts/Icon";
import { type AtTable, cardOf, iconOf, type Table } from "./box";
import { Face, RulesText } from "./cards/Face";

export const handles = (option: string) =>
  /^(episode|elder_one|mode|investigator_\d+)$/.test(option);

export function SetUp({ table }: AtTable) {
  const { episodes, elder_ones, modes } = table.components;
  const { options, host } = table.sight;
  const choices = Object.entries(modes).map(([value, key]) => {
    const { name, flavour } = cardOf(table, key);
    return { value, label: name, help: flavour };
  });
  return (
    <div class="set-up">
      <h2>The story</h2>
      {!host && <p class="muted">You pick your investigator, and the host the rest.</p>}
      <Shelf table={table} option="episode" title="Episode" boxes={episodes} />
      <Shelf table={table} option="elder_one" title="Elder One" boxes={elder_ones} />
      <div>
        <Choices
          title="Difficulty"
          choices={choices}
          value={options.mode}
          disabled={!host}
          onChoose={(mode) => table.setOptions({ mode })}
        />
        <RulesText card={cardOf(table, modes[options.mode as string])} />
      </div>
      <h2>Investigators</h2>
      <Casting table={table} roles={roles(table)} cardsName="Skills" />
    </div>
  );
}

interface ShelfProps extends AtTable {
  option: string;
  title: string;
  boxes: Record<string, { card: string; story: string }>;
}

function Shelf({ table, option, title, boxes }: ShelfProps) {
  const chosen = table.sight.options[option] as string;
  const lid = (id: string, name: string, icon: string, words: string, type?: string) => (
    <label key={id} class="lid" data-type={type}>
      <input
        type="radio"
        name={option}
        aria-label={name}
        checked={id === chosen}
        onChange={() => table.setOptions({ [option]: id })}
      />
      <Icon of={icon} />
      <b>{name}</b>
      <small>{words}</small>
    </label>
  );
  return (
    <fieldset class="boxes" disabled={!table.sight.host}>
      <legend class="eyebrow">{title}</legend>
      <div>
        {lid(RANDOM, "Random", dice, "Drawn when the game begins.")}
        {Object.entries(boxes).map(([id, box]) => {
          const card = cardOf(table, box.card);
          return lid(id, card.name, iconOf(card), card.flavour, card.type);
        })}
      </div>
      <p class="flavour">{boxes[chosen]?.story}</p>
    </fieldset>
  );
}

function roles(table: Table): Role[] {
  return Object.entries(table.components.investigators).map(([id, { card, title, skills }]) => ({
    id,
    name: cardOf(table, card).name,
    icon: iconOf(cardOf(table, card)),
    title,
    summary: (
      <>
        {skills.map((skill) => cardOf(table, skill).name).join(" · ")}
        <br />
        {cardOf(table, skills[0]).rules[0]?.text}
      </>
    ),
    cards: skills.map((skill) => <Face key={skill} card={cardOf(table, skill)} />),
  }));
}
