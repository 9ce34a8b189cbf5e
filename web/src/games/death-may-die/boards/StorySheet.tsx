// The Elder One and the episode in full.
import { Figure } from "../../../shell/art/Figure";
import { Illustration } from "../../../shell/art/Illustration";
import { openOnClick } from "../../../shell/table/board/touch";
import { openSheet, Sheet } from "../../../shell/table/frame/Sheet";
import { cardOf, elderOneOf, episodeOf, iconOf, type TableProps } from "../lookups";
import { CardRow } from "./Holdings";
import { elderOneNow } from "./Likeness";
import { Stages, SummoningTrack, Tasks } from "./StoryBar";

export function StorySheet({ table }: TableProps) {
  const open = openSheet.value;
  return (
    <>
      <Sheet name="elder-one" title={cardOf(table, elderOneOf(table).card).name}>
        {open === "elder-one" && <ElderOne table={table} />}
      </Sheet>
      <Sheet name="episode" title={cardOf(table, episodeOf(table).card).name}>
        {open === "episode" && <Episode table={table} />}
      </Sheet>
    </>
  );
}

function Rows({ table, cards }: TableProps & { cards: string[] }) {
  return (
    <div class="holdings">
      {cards.map((card) => (
        <CardRow key={card} table={table} card={card} />
      ))}
    </div>
  );
}

function ElderOne({ table }: TableProps) {
  const { card, stages, kinds } = elderOneOf(table);
  const { stage, mythos_deck, discovery_deck } = table.view;
  const decks = [
    ["mythos", "Mythos", mythos_deck, "discards"],
    ["discovery", "Discovery", discovery_deck, "investigate"],
  ] as const;
  return (
    <div class="story-sheet">
      <div class="banner stays-dark">
        <Figure card={elderOneNow(table)} setting="scene" />
        <p>
          <Stages table={table} />
        </p>
      </div>
      <button type="button" onClick={openOnClick(table, "advancing")}>
        <SummoningTrack table={table} />
      </button>
      <div class="decks">
        {decks.map(([type, name, left, reading]) => (
          <button key={type} type="button" data-type={type} onClick={openOnClick(table, reading)}>
            <b>{left}</b> {name}
          </button>
        ))}
        <button type="button" class="link" onClick={openOnClick(table, card)}>
          Every stage
        </button>
      </div>
      <Rows table={table} cards={[...stages.slice(0, stage), ...Object.values(kinds)]} />
    </div>
  );
}

function Episode({ table }: TableProps) {
  const { card: key, story, goal, actions, kinds } = episodeOf(table);
  const { disrupted, mode } = table.view;
  const card = cardOf(table, key);
  const difficulty = table.components.modes[mode] as string;
  return (
    <div class="story-sheet">
      <div class="banner vista stays-dark">
        <Illustration card={{ ...card, icon: iconOf(card) }} />
      </div>
      <p>
        <b>{disrupted ? "The ritual is disrupted." : goal}</b>
      </p>
      <Tasks table={table} />
      <Rows table={table} cards={[...actions, key, ...Object.values(kinds), difficulty]} />
      <p class="flavour">{story}</p>
    </div>
  );
}
