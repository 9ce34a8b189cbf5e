import { Casting, type Role } from "../../shell/lobby/Casting";
import { Choices } from "../../shell/parts/Choices";
import { Icon } from "../../shell/parts/Icon";
import { capital } from "../../shell/words";
import { type AtTable, cardOf, iconOf, type Table, textOf, typeName } from "./box";
import { Face, RulesText } from "./cards/Face";
import { Abilities } from "./cards/reading";

const NONE = "none";

export const handles = (option: string) => /^(mode|sects|creatures|investigator_\d+)$/.test(option);

const variantsOf = (table: Table, option: string) =>
  Object.entries(table.components.variants[option] ?? {});

function roles(table: Table): Role[] {
  return Object.keys(table.components.keys).flatMap((id) => {
    const card = cardOf(table, id);
    if (!card.character) return [];
    const { title, fights, knowledge, deck } = card.character;
    const first = cardOf(table, knowledge[0] ?? "");
    return {
      id,
      name: card.name,
      icon: iconOf(card),
      title,
      summary: `${capital(fights)}. ${first.name}: ${textOf(first)}`,
      cards: [
        <Abilities key={id} table={table} id={id} />,
        ...[...new Set(deck)].map((key) => <Face key={key} table={table} card={key} />),
      ],
    };
  });
}

export function SetUp({ table }: AtTable) {
  const { options, host } = table.sight;
  const modes = variantsOf(table, "mode");
  const sets = ["sects", "creatures"];
  return (
    <div class="set-up">
      <h2>Investigators</h2>
      {!host && <p class="muted">You pick your investigator, and the host the rest.</p>}
      <Casting table={table} roles={roles(table)} cardsName="Cards" />
      <h2>The threat</h2>
      <div>
        <Choices
          title="Difficulty"
          choices={modes.map(([value, key]) => {
            const { name, flavour } = cardOf(table, key);
            return { value, label: name, help: flavour };
          })}
          value={options.mode}
          disabled={!host}
          onChoose={(mode) => table.setOptions({ mode })}
        />
        <RulesText card={cardOf(table, modes.find(([id]) => id === options.mode)?.[1] ?? "")} />
      </div>
      {sets.some((option) => variantsOf(table, option).length > 0) && (
        <fieldset class="boxes" disabled={!host}>
          <legend class="eyebrow">Variants: each makes the game harder</legend>
          <div>
            {sets.map((option) => (
              <Sets key={option} table={table} option={option} />
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}

/** Any of several sets. The option names them in the pack's order, joined by `+`. */
function Sets({ table, option }: AtTable & { option: string }) {
  const all = variantsOf(table, option);
  const chosen = String(table.sight.options[option]).split("+");
  function toggle(id: string) {
    const ids = all.map(([one]) => one).filter((one) => chosen.includes(one) !== (one === id));
    void table.setOptions({ [option]: ids.join("+") || NONE });
  }
  return all.map(([id, key]) => {
    const card = cardOf(table, key);
    return (
      <label key={id} class="lid" data-type={card.type}>
        <input
          type="checkbox"
          aria-label={card.name}
          checked={chosen.includes(id)}
          onChange={() => toggle(id)}
        />
        <Icon of={iconOf(card)} />
        <b>{card.name}</b>
        <small>
          {typeName(card)}, {chosen.includes(id) ? "in play" : "left out"}. {card.flavour}
        </small>
      </label>
    );
  });
}
