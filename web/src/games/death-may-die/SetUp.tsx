import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import { Difficulty, GuestsNote, Lid, Shelf } from "../../shell/lobby/Boxes";
import { Casting, RANDOM, type Role } from "../../shell/lobby/Casting";
import { type AtTable, cardOf, iconOf, type Table } from "./box";
import { Face } from "./cards/Face";

export const handles = (option: string) =>
  /^(episode|elder_one|mode|investigator_\d+)$/.test(option);

export function SetUp({ table }: AtTable) {
  const { episodes, elder_ones, modes } = table.components;
  return (
    <div class="set-up">
      <h2>The story</h2>
      <GuestsNote table={table} />
      <OneBox table={table} option="episode" title="Episode" boxes={episodes} />
      <OneBox table={table} option="elder_one" title="Elder One" boxes={elder_ones} />
      <Difficulty
        table={table}
        modes={Object.entries(modes).map(([mode, key]) => [mode, cardOf(table, key)])}
      />
      <h2>Investigators</h2>
      <Casting table={table} roles={roles(table)} cardsName="Skills" />
    </div>
  );
}

interface OneBoxProps extends AtTable {
  option: string;
  title: string;
  boxes: Record<string, { card: string; story: string }>;
}

function OneBox({ table, option, title, boxes }: OneBoxProps) {
  const chosen = table.sight.options[option] as string;
  const choosing = (id: string) => ({
    group: option,
    checked: id === chosen,
    onChange: () => table.setOptions({ [option]: id }),
  });
  return (
    <Shelf table={table} title={title} story={boxes[chosen]?.story}>
      <Lid name="Random" icon={dice} {...choosing(RANDOM)}>
        Drawn when the game begins.
      </Lid>
      {Object.entries(boxes).map(([id, box]) => {
        const card = cardOf(table, box.card);
        return (
          <Lid key={id} name={card.name} icon={iconOf(card)} type={card.type} {...choosing(id)}>
            {card.flavour}
          </Lid>
        );
      })}
    </Shelf>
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
