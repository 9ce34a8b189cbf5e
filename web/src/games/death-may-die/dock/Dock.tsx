import "./dock.css";
import { Illustration } from "../../../shell/art/Illustration";
import { textOf } from "../../../shell/cards/RulesText";
import { openOnClick } from "../../../shell/table/board/touch";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { count } from "../../../shell/text";
import { seatColour } from "../../../shell/ui/Emblem";
import { Burdens, HoldingNames } from "../boards/Holdings";
import { Condition, Medallion, sheetOf } from "../boards/Investigator";
import { cardToAnswer, Spotlight } from "../cards/Spotlight";
import { useCuts } from "../fitting";
import {
  boardOf,
  cardOf,
  episodeOf,
  iconOf,
  isTelevision,
  nameOf,
  seatInFocus,
  type TableProps,
  typeOf,
} from "../lookups";
import { Pips } from "../symbols";
import { Actions } from "./Actions";
import { Roll } from "./Dice";
import { Options } from "./Options";

export interface DockProps extends TableProps {
  /** Without it, rooms are chosen from a list. */
  hasMap: boolean;
}

/** Who is in play, the phase of the turn, and the current actions, dice, card or choice. */
export function Dock({ table, hasMap }: DockProps) {
  const { prompt, view } = table;
  const acting = table.move("end-actions");
  const choosing = prompt && !acting && !(view.roll && prompt.kind === "reroll");
  const content = [prompt?.id, view.resolving, view.roll?.dice.length, view.mythos_discards.length];
  // The first cut shortens what is only read, and each further one takes away a choice.
  const { box, cuts } = useCuts<HTMLDivElement>(2 + (prompt?.moves.length ?? 0), content.join());
  return (
    <section class="dock follows-theme" aria-label="This turn">
      {hasMap && <Vitals table={table} />}
      {hasMap && acting && cuts === 0 && <HoldingNames table={table} seat={seatInFocus(table)} />}
      <Phases table={table} />
      <div ref={box} class="at-hand" data-brief={cuts > 0}>
        {view.roll && <Roll table={table} roll={view.roll} />}
        {acting && <Actions table={table} hasMap={hasMap} />}
        {!acting && !view.roll && !cardToAnswer(table) && <CardAtHand table={table} />}
        {choosing && <Options table={table} hasMap={hasMap} withheld={Math.max(0, cuts - 1)} />}
      </div>
      {/* On a television nothing covers the map. */}
      {isTelevision(table) && <Spotlight table={table} />}
    </section>
  );
}

/** On a phone the boards are in sheets, and a reroll cannot be judged without the tracks. */
function Vitals({ table }: TableProps) {
  const seat = table.view.roll?.seat ?? seatInFocus(table);
  const others = table.view.investigators.flatMap((_, other) => (other === seat ? [] : other));
  return (
    <div class="vitals" style={seatColour(seat)} data-no-skip>
      <button type="button" class="in-play" {...sheetToggle(sheetOf(seat))}>
        <Medallion table={table} seat={seat} />
        <span class="in-play-name">
          <b>
            {nameOf(table, boardOf(table, seat).id)}
            {table.state.seats.includes(seat) && <small> (you)</small>}
          </b>
          <Burdens table={table} seat={seat} />
          <span class="phase-now">
            <Phase table={table} id={table.view.phase} />
          </span>
        </span>
        <Condition table={table} seat={seat} />
      </button>
      <button type="button" class="teammates" {...sheetToggle("team")}>
        <span>
          {others.map((other) => (
            <Medallion key={other} table={table} seat={other} />
          ))}
        </span>
        Team
      </button>
    </div>
  );
}

const PHASES: Record<string, string> = {
  actions: "Actions",
  mythos: "Mythos",
  investigate: "Investigate",
  fight: "Fight",
  either: "Investigate or fight",
  "end-of-turn": "End of turn",
};

function Phase({ table, id }: TableProps & { id: string }) {
  const { actions_left: left, free_runs, free_actions = {} } = table.view;
  const of = Math.max(left, table.components.numbers.actions);
  return (
    <>
      {PHASES[id]} {id === "actions" && <Pips filled={left} of={of} label={`${left} left`} />}
      {id === "actions" && free_runs > 0 && <small> +{count(free_runs, "Run")}</small>}
      {id === "actions" &&
        Object.entries(free_actions).map(([name, free]) => (
          <small key={name}> +{count(free, name)}</small>
        ))}
    </>
  );
}

/** The whole turn, where there is room. It opens the rule of the phase in play. */
function Phases({ table }: TableProps) {
  const { phase, turn, active } = table.view;
  const third = phase === "investigate" || phase === "fight" ? phase : "either";
  return (
    <button
      type="button"
      class="phases"
      style={seatColour(active)}
      data-no-skip
      onClick={openOnClick(table, phase in PHASES ? phase : "actions")}
    >
      <span class="unseen">Turn {turn}</span>
      {["actions", "mythos", third, "end-of-turn"].map((id) => (
        <span key={id} aria-current={id === phase && "step"}>
          <Phase table={table} id={id} />
        </span>
      ))}
    </button>
  );
}

/** The card that is being resolved. Between cards, the latest Mythos card, or else the goal. */
function CardAtHand({ table }: TableProps) {
  const { prompt, view, components } = table;
  // A reaction's button already quotes its card.
  const asking =
    prompt && prompt.kind !== "offer" && prompt.cause in components.cards
      ? prompt.cause
      : undefined;
  const latest = prompt ? undefined : view.mythos_discards.at(-1);
  const episode = episodeOf(table);
  const key = asking ?? view.resolving.at(-1) ?? latest ?? (!prompt && episode.card);
  if (!key) return null;
  const card = cardOf(table, key);
  // The question names the skill, and there is no more to say.
  if (prompt && card.type === "skill") return null;
  const past = key === latest && !view.resolving.length;
  // A Discovery's text is a list of choices, of which one has been made by now.
  const rules = card.type === "skill" || card.sides?.length ? "" : textOf(card);
  return (
    <button type="button" class="slip" data-type={card.type} onClick={openOnClick(table, key)}>
      <span class="thumbnail stays-dark">
        <Illustration small card={{ ...card, icon: iconOf(card) }} />
      </span>
      <span>
        <b>
          {past ? "Last Mythos card" : typeOf(card)}: {card.name}.
        </b>{" "}
        <span class="slip-rules">{key === episode.card && !asking ? episode.goal : rules}</span>
      </span>
    </button>
  );
}
