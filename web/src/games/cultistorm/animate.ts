import type { GameEvent, View } from "../../generated/cultistorm";
import { IMPACT } from "../../shell/table/acting/effects";
import type { Selectors } from "../../shell/table/acting/locate";
import { signed } from "../../shell/table/log/rows";
import type { Stage as AnyStage } from "../../shell/table/model/stage";
import { applyEvent, taken } from "./changes";

type Stage = AnyStage<View, GameEvent>;

/** In milliseconds, how long the next event waits. An effect goes on meanwhile. */
const TIMES: Partial<Record<GameEvent["type"], number>> = {
  "round-began": 900,
  "cultist-appeared": 300,
  "cultist-kept-out": 500,
  "cultist-shifted": 250,
  "cultist-banished": 400,
  devoured: 400,
  "cultist-dice-rolled": 800,
  "cultist-die-set": 500,
  awakened: 1000,
  "stepped-in-front": 1600,
  "terror-moved": 300,
  activated: 500,
  deactivated: 600,
  "locations-swapped": 500,
  "terror-seen": 400,
  looked: 300,
  "card-buried": 300,
  warded: 400,
  sealed: 1800,
  "seal-taken": 300,
  "pool-rolled": 600,
  "insanity-changed": 450,
  "die-changed": 400,
  defeated: 350,
  "trophy-changed": 200,
  "ability-used": 300,
  "protection-spent": 400,
  "game-over": 900,
};

const place = (id: string) => `[data-location="${id}"]`;
const mat = (who: string) => `[data-board="${who}"]`;
const pawn = (who: string) => `[data-pawn="${who}"]`;
const figure = (enemy: string) => `[data-enemy="${enemy}"]`;

/** From where to where something travels before the event takes effect. */
function flight(event: GameEvent, view: View): [Selectors, Selectors] | undefined {
  switch (event.type) {
    case "marker-moved":
      return [".cultist-marker", place(event.location)];
    case "terror-moved":
      return [".terror-marker", `[data-slot="${event.slot}"]`];
    case "moved":
      return [pawn(event.who), place(event.location)];
    case "devoured":
      return [figure(event.cultist), figure(event.old_one)];
    case "cultist-shifted":
      return [figure(event.cultist), place(event.location)];
    case "die-gained":
      if (!event.from_pool) return;
      return [`.pool [data-face="${taken(view, event.face)}"]`, mat(event.who)];
  }
}

/** What is drawn over pieces as they stand before the event. */
function showOnPieces(event: GameEvent, { effects }: Stage) {
  switch (event.type) {
    case "defeated":
      return effects.shatter(figure(event.enemy));
    case "cultist-banished":
      return effects.shatter(figure(event.cultist));
    case "devoured":
      return effects.slash(figure(event.old_one), 3);
    case "insanity-changed": {
      const who = [pawn(event.who), mat(event.who)];
      const tone = event.change > 0 ? "madness" : "relief";
      effects.ripple(who, tone);
      return effects.number(who, `${signed(event.change)} Insanity`, tone);
    }
    case "trophy-changed":
      return effects.number(mat(event.who), `${signed(event.change)} Trophy`, "holy");
    case "trophy-placed":
      return effects.number(place(event.location), "+1 Trophy", "holy");
    case "supported":
      return effects.ripple(mat(event.receiver), "relief");
    case "sealed":
      return effects.seal([`${place(event.location)} .scenery`, place(event.location)]);
    case "activated":
    case "warded":
    case "cultist-kept-out":
      return effects.ripple(place(event.location), "holy");
    case "deactivated":
      effects.ripple(place(event.location), "madness");
      return effects.number(place(event.location), "Dormant", "madness");
    case "terror-seen":
      return effects.ripple(`[data-slot="${event.slot}"]`, "holy");
    case "awakened":
    case "stepped-in-front":
      effects.quake();
      return effects.ripple(place(event.location), "madness");
  }
}

const isRoutine = (event: GameEvent) =>
  event.type === "readied" ||
  (event.type === "phase-began" && event.phase !== "combat") ||
  (event.type === "cards-drawn" && event.source === "preparation-phase");

export async function animate(event: GameEvent, stage: Stage) {
  if (isRoutine(event)) stage.passOver();
  // Animations are faster during planning, since one's own moves queue behind teammates'.
  const timeScale = stage.view.phase === "investigator" ? 0.6 : 1;
  const path = flight(event, stage.view);
  if (path) await stage.fly(...path, (event.type === "marker-moved" ? 250 : 400) * timeScale);
  if (event.type === "locations-swapped") {
    const [one, other] = event.locations.map(place) as [string, string];
    await Promise.all([stage.fly(one, other, 700), stage.fly(other, one, 700)]);
  }
  if (event.type === "defeated") {
    stage.effects.lunge(pawn(event.who), figure(event.enemy));
    stage.effects.slash(figure(event.enemy));
    await stage.pause(IMPACT + 250);
  }
  showOnPieces(event, stage);
  stage.change((view) => applyEvent(view, event, stage.next));
  if (event.type === "cultist-appeared") {
    // The board is drawn in a microtask.
    await Promise.resolve();
    stage.effects.ripple(figure(event.cultist), "harm");
  }
  const time = TIMES[event.type];
  if (time) await stage.pause(time * timeScale);
  switch (event.type) {
    case "awakened":
      return stage.showCard(event.old_one);
    case "terror-flipped":
    case "final-act-began":
    case "event-struck":
      return stage.showCard(event.source);
    case "card-stored":
      return stage.showCard(event.card, "glance");
  }
}
