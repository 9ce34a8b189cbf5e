import type { GameEvent, TrackMoved, View } from "../../generated/death-may-die";
import type { Effects } from "../../shell/table/acting/effects";
import { signed } from "../../shell/table/log/rows";
import type { Stage as AnyStage } from "../../shell/table/model/stage";
import { range } from "../../shell/text";
import { applyEvent } from "./changes";
import { tumbling } from "./dock/Dice";
import { FIRE, kindOf } from "./lookups";

type Stage = AnyStage<View, GameEvent>;

/** In milliseconds, how long the next event waits. An effect goes on meanwhile. */
const TIMES: Partial<Record<GameEvent["type"], number>> = {
  "roll-kept": 250,
  "track-moved": 200,
  moved: 240,
  summoned: 300,
  "piece-wounded": 300,
  "piece-destroyed": 300,
  "piece-removed": 150,
  "token-put": 250,
  "passage-locked": 350,
  "token-revealed": 600,
  "caught-fire": 450,
  "card-gained": 200,
  looked: 300,
  "card-buried": 300,
  "levelled-up": 500,
  advanced: 1300,
  "ritual-disrupted": 2200,
  "stage-defeated": 1700,
  eliminated: 2200,
  "game-over": 900,
};

const figure = (id: string) => [`[data-piece="${id}"]`, `[data-board="${id}"]`];
const room = (id: string) => `[data-space="${id}"]`;

/** Enemies that move or arrive together, and losses that are taken together, are one sight. */
function goesWithNext(event: GameEvent, next?: GameEvent) {
  if (event.type === "moved") return next?.type === "moved" && next.thing !== event.thing;
  if (event.type === "track-moved") return ["track-moved", "rerolled"].includes(next?.type ?? "");
  return next?.type === event.type && ["summoned", "token-put"].includes(event.type);
}

function showHarm({ who, track, change, by }: TrackMoved, effects: Effects) {
  const words = `${signed(track === "sanity" ? -change : change)} ${track}`;
  if (change < 0) return effects.number(figure(who), words, "relief");
  const tone = ({ wounds: "harm", sanity: "madness", stress: "strain" } as const)[track];
  effects.number(figure(who), words, tone);
  if (track === "sanity") effects.ripple(figure(who), "madness");
  if (track !== "wounds") return;
  if (by === FIRE) effects.flames(figure(who));
  else effects.slash(figure(who), 3);
}

/** What is drawn over pieces as they stand before the event. */
function showOnPieces(event: GameEvent, { effects, view: { roll } }: Stage) {
  switch (event.type) {
    case "roll-kept":
      if (roll?.it && roll.kind === "attack") effects.lunge(figure(event.who), figure(roll.it));
      if (roll?.it && roll.kind === "enemy-attack")
        effects.lunge(figure(roll.it), figure(event.who));
      if (roll?.it && roll.kind.endsWith("attack") && !event.successes)
        effects.number(figure(roll.kind === "attack" ? roll.it : event.who), "Miss", "holy");
      return;
    case "track-moved":
      return showHarm(event, effects);
    case "piece-wounded":
      if (event.change > 0) effects.slash(figure(event.piece));
      return effects.number(
        figure(event.piece),
        signed(-event.change),
        event.change > 0 ? "harm" : "relief",
      );
    case "piece-destroyed":
      return effects.shatter(figure(event.piece));
    case "eliminated":
      if (event.fate === "mad") effects.ripple(figure(event.who), "madness");
      return effects.shatter(figure(event.who));
    case "caught-fire":
      return effects.flames(figure(event.who));
    case "insanity-struck":
      return effects.ripple(figure(event.who), "madness");
    case "levelled-up":
      return effects.ripple(figure(event.who), "holy");
    case "ritual-disrupted":
    case "advanced":
    case "stage-defeated":
      return effects.quake();
  }
}

/** What is drawn over a piece that the event has put on the map. */
function showArrival(event: GameEvent, { effects }: Stage) {
  switch (event.type) {
    case "summoned":
      return effects.ripple([...figure(event.piece), room(event.space)], "harm");
    case "token-revealed":
      return effects.ripple(figure(event.piece), "holy");
    case "token-put":
      if (kindOf(event.piece) === FIRE) effects.flames([...figure(event.piece), room(event.on)]);
  }
}

/** The places of the dice that are to tumble with the next reroll. */
let gathered: number[] = [];

async function tumble(stage: Stage, places: number[]) {
  tumbling.value = places;
  gathered = [];
  await stage.pause(600);
  tumbling.value = [];
  // Dice lie there while their blows fall. One's own, if kept unasked, are read before that.
  const { roll, active } = stage.view;
  const seat = roll?.seat ?? active;
  if (stage.isMine(seat) && !stage.isBot(seat) && stage.upcoming.length) await stage.pause(900);
  else if (stage.upcoming.length && stage.upcoming[0]?.type !== "roll-kept") await stage.pause(200);
}

/** Rerolls that follow one another, whatever stress they cost, are one throw. */
function reroll(stage: Stage, place: number) {
  gathered.push(place);
  const next = stage.upcoming.find(({ type }) => type !== "track-moved");
  return next?.type === "rerolled" ? undefined : tumble(stage, gathered);
}

export async function animate(event: GameEvent, stage: Stage) {
  showOnPieces(event, stage);
  stage.change((view) => applyEvent(view, event, stage.next));
  // The board is drawn in a microtask.
  await Promise.resolve();
  showArrival(event, stage);
  const { active } = stage.view;
  const reading = stage.isBot(active) ? "glance" : "whole";
  switch (event.type) {
    case "dice-rolled":
      return tumble(stage, range(event.dice.length));
    case "rerolled":
      return reroll(stage, event.index);
    case "discovery-drawn": {
      const asksMe = stage.isMine(active) && stage.next.resolving.includes(event.source);
      return stage.showCard(event.source, asksMe && reading === "whole" ? "flip" : reading);
    }
    case "mythos-drawn":
    case "insanity-struck":
      return stage.showCard(event.source, reading);
    case "card-stored":
      return stage.showCard(event.card, "glance");
    case "stage-revealed":
      return stage.showCard(event.source);
  }
  const time = TIMES[event.type];
  if (time && !goesWithNext(event, stage.upcoming[0])) await stage.pause(time);
}
