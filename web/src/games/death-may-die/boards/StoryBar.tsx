import "./story.css";
import type { Progress, View } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { Threats } from "../../../shell/table/board/Threats";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { capitalise, count, range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import {
  cardOf,
  elderOneOf,
  episodeOf,
  faceOf,
  spaceOf,
  type TableProps,
  whereIs,
} from "../lookups";
import { SUMMONING } from "../symbols";
import { Likeness } from "./Likeness";

const NUMERALS = ["I", "II", "III", "IV"];

/** What is always in sight: the Elder One, the nearest way to lose, and the goal. */
export function StoryBar({ table }: TableProps) {
  const { view } = table;
  // By the server's view, like the threats. The phase on screen runs ahead of both.
  const hasDrawn = !["setup", "actions"].includes((table.state.view as View).phase);
  return (
    <section class="story-bar follows-theme" aria-label="Story" data-no-skip>
      <button type="button" class="foe" data-thing="elder-one" {...sheetToggle("elder-one")}>
        <span class="foe-portrait stays-dark">
          <Likeness table={table} thing={view.elder_one} />
        </span>
        <span class="foe-words">
          <b class="story-title">{faceOf(table, view.elder_one).name}</b>
          <Stages table={table} />
        </span>
      </button>
      <Threats threats={view.threats} drawn={hasDrawn} />
      <button type="button" class="goal" data-thing="goal" {...sheetToggle("episode")}>
        <b class="story-title">{cardOf(table, episodeOf(table).card).name}</b>
        <Tasks table={table} />
        {!view.disrupted && <small class="goal-words">{episodeOf(table).goal}</small>}
      </button>
      <SummoningTrack table={table} />
    </section>
  );
}

function condition({ enemies, elder_one, disrupted, stage }: View) {
  const figure = enemies.find(({ id }) => id === elder_one);
  if (!figure) return stage > 1 ? "Arriving" : "Not yet summoned";
  if (!disrupted) return "Cannot be harmed yet";
  return figure.wounds < figure.health
    ? `${figure.health - figure.wounds} of ${figure.health} health`
    : "Beaten";
}

export function Stages({ table }: TableProps) {
  const { view } = table;
  const { stages } = elderOneOf(table);
  return (
    <>
      <span class="stages" role="img" aria-label={`Stage ${view.stage} of ${stages.length}`}>
        {stages.map((stage, index) => (
          <i
            key={stage}
            data-place={Math.sign(index + 1 - view.stage)}
            data-text={NUMERALS[index]}
          />
        ))}
      </span>
      <small>{condition(view)}</small>
    </>
  );
}

export function SummoningTrack({ table }: TableProps) {
  const { track, symbols_drawn: symbols } = table.view;
  const { track_spaces: last, first_red_space: red, symbols_to_advance } = table.components.numbers;
  return (
    <span class="summoning">
      <span
        class="summoning-track stays-dark"
        role="img"
        aria-label={`Summoning track: ${track} of ${last}`}
      >
        {range(last).map((index) => (
          <i key={index} data-red={index + 1 >= red} data-place={Math.sign(index + 1 - track)}>
            {index + 1 === track && <Icon of={pictures.tentacles} />}
            {index + 1 === last && last !== track && <Icon of={pictures.skull} />}
          </i>
        ))}
      </span>
      <span class="symbols">
        {range(symbols_to_advance).map((index) => (
          <Icon key={index} of={SUMMONING} class={index < symbols ? "drawn" : ""} />
        ))}
        <small>
          {symbols < symbols_to_advance
            ? `Advances in ${count(symbols_to_advance - symbols, "Mythos symbol")}`
            : "Advances as this turn ends"}
        </small>
      </span>
    </span>
  );
}

function taskText({ text, counts, have, need, bound }: Progress): [string, string] {
  if (counts && bound === "at least") return [counts, `${have} of ${need}`];
  if (counts && need === 0) return [counts, `${have} left`];
  return [text, `now ${have}`];
}

/** What is still to be done, and the episode's counters. */
export function Tasks({ table }: TableProps) {
  const { disrupted, ritual, counters, elder_one, stage } = table.view;
  const task = (what: string, progress: string | number, met = false) => (
    <span key={what} class="task" data-met={met}>
      {capitalise(what)} <b>{met ? `✓ ${progress}` : progress}</b>
    </span>
  );
  const lair = spaceOf(table, whereIs(table.view, elder_one) ?? "");
  const kill = `kill ${faceOf(table, elder_one).name}${lair ? ` (${lair.name})` : ""}`;
  return (
    <span class="tasks">
      <span class="task-lead">Goal: </span>
      {!disrupted && ritual.map((part) => task(...taskText(part), part.met))}
      {disrupted && task(kill, `stage ${stage} of ${elderOneOf(table).stages.length}`)}
      <span class="counters">
        {Object.entries(counters).map(([id, value]) => {
          const { name, phases, limit } = faceOf(table, id);
          return task(name, phases?.[value] ?? (limit ? `${value} of ${limit}` : value));
        })}
      </span>
    </span>
  );
}
