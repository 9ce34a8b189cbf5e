import type { CardFace } from "../../generated/cultistorm";
import { textOf } from "../../shell/cards/RulesText";
import { offersFor, packOf, ShelfTiles } from "../../shell/lobby/FromTheShelf";
import { InvestigatorPicker, type Role } from "../../shell/lobby/InvestigatorPicker";
import { Difficulty, GuestsNote, OptionTile, TileGroup } from "../../shell/lobby/SetUpControls";
import { capitalise } from "../../shell/text";
import { Abilities } from "./cards/details";
import { Face } from "./cards/Face";
import { cardOf, iconOf, type Table, type TableProps, typeName } from "./lookups";
import { withSymbols } from "./symbols";

const NONE = "none";

export const handles = (option: string) => /^(mode|sects|creatures|investigator_\d+)$/.test(option);

const variantsOf = (table: Table, option: string) =>
  Object.entries(table.components.variants[option] ?? {}).map(([id, key]): [string, CardFace] => [
    id,
    cardOf(table, key),
  ]);

function roles(table: Table): Role[] {
  return Object.keys(table.components.keys).flatMap((id) => {
    const card = cardOf(table, id);
    if (!card.character) return [];
    const { title, fights, knowledge, deck } = card.character;
    const first = cardOf(table, knowledge[0] ?? "");
    return {
      id,
      name: card.name,
      card,
      title,
      summary: `${capitalise(fights)}. ${first.name}: ${textOf(first)}`,
      cards: [
        <Abilities key={id} table={table} id={id} />,
        ...[...new Set(deck)].map((key) => <Face key={key} table={table} card={key} />),
      ],
    };
  });
}

export function SetUp({ table }: TableProps) {
  const sets = ["sects", "creatures"];
  return (
    <div class="set-up">
      <h2>Investigators</h2>
      <GuestsNote table={table} />
      <InvestigatorPicker table={table} roles={roles(table)} cardsName="Cards" />
      <h2>The threat</h2>
      <Difficulty table={table} modes={variantsOf(table, "mode")} illustrate={withSymbols} />
      {sets.some(
        (option) => variantsOf(table, option).length + offersFor(table, option).length,
      ) && (
        <TileGroup table={table} title="Variants: each makes the game harder">
          {sets.map((option) => (
            <Sets key={option} table={table} option={option} />
          ))}
          {sets.map((option) => (
            <ShelfTiles key={option} table={table} option={option} />
          ))}
        </TileGroup>
      )}
    </div>
  );
}

/** Any of several sets. The option names them in the pack's order, joined by `+`. */
function Sets({ table, option }: TableProps & { option: string }) {
  const all = variantsOf(table, option);
  const chosen = String(table.state.options[option]).split("+");
  function toggle(id: string) {
    const ids = all.map(([one]) => one).filter((one) => chosen.includes(one) !== (one === id));
    void table.setOptions({ [option]: ids.join("+") || NONE });
  }
  return all.map(([id, card]) => (
    <OptionTile
      key={id}
      name={card.name}
      icon={iconOf(card)}
      type={card.type}
      from={packOf(table, option, id)}
      checked={chosen.includes(id)}
      onChange={() => toggle(id)}
    >
      {typeName(card)}, {chosen.includes(id) ? "in play" : "left out"}. {card.flavour}
    </OptionTile>
  ));
}
