import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import { textOf } from "../../shell/cards/RulesText";
import { packOf, ShelfTiles } from "../../shell/lobby/FromTheShelf";
import { InvestigatorPicker, RANDOM, type Role } from "../../shell/lobby/InvestigatorPicker";
import { Difficulty, GuestsNote, OptionTile, TileGroup } from "../../shell/lobby/SetUpControls";
import { Face } from "./cards/Face";
import { cardOf, iconOf, type Table, type TableProps } from "./lookups";

export const handles = (option: string) =>
  /^(episode|elder_one|mode|investigator_\d+)$/.test(option);

export function SetUp({ table }: TableProps) {
  const { episodes, elder_ones, modes } = table.components;
  return (
    <div class="set-up">
      <h2>The story</h2>
      <GuestsNote table={table} />
      <BoxPicker table={table} option="episode" title="Episode" boxes={episodes} />
      <BoxPicker table={table} option="elder_one" title="Elder One" boxes={elder_ones} />
      <Difficulty
        table={table}
        modes={Object.entries(modes).map(([mode, key]) => [mode, cardOf(table, key)])}
      />
      <h2>Investigators</h2>
      <InvestigatorPicker table={table} roles={roles(table)} cardsName="Skills" />
    </div>
  );
}

interface BoxPickerProps extends TableProps {
  option: string;
  title: string;
  boxes: Record<string, { card: string; story: string }>;
}

function BoxPicker({ table, option, title, boxes }: BoxPickerProps) {
  const chosen = table.state.options[option] as string;
  const choosing = (id: string) => ({
    group: option,
    checked: id === chosen,
    onChange: () => table.setOptions({ [option]: id }),
  });
  return (
    <TileGroup table={table} title={title} story={boxes[chosen]?.story}>
      <OptionTile name="Random" icon={dice} {...choosing(RANDOM)}>
        Drawn when the game begins.
      </OptionTile>
      {Object.entries(boxes).map(([id, box]) => {
        const card = cardOf(table, box.card);
        return (
          <OptionTile
            key={id}
            name={card.name}
            icon={iconOf(card)}
            card={card}
            type={card.type}
            from={packOf(table, option, id)}
            {...choosing(id)}
          >
            {card.flavour}
          </OptionTile>
        );
      })}
      <ShelfTiles table={table} option={option} />
    </TileGroup>
  );
}

function roles(table: Table): Role[] {
  return Object.entries(table.components.investigators).map(([id, { card, title, skills }]) => ({
    id,
    name: cardOf(table, card).name,
    card: cardOf(table, card),
    title,
    summary: (
      <>
        {skills.map((skill) => cardOf(table, skill).name).join(" · ")}
        <br />
        {textOf({ rules: cardOf(table, skills[0]).rules.slice(0, 1) })}
      </>
    ),
    cards: skills.map((skill) => <Face key={skill} card={cardOf(table, skill)} />),
  }));
}
