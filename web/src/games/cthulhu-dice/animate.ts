import { signal } from "@preact/signals";
import type { GameEvent, View } from "../../generated/cthulhu-dice";
import type { Stage } from "../../shell/table/model/stage";
import type { Face } from "./faces";

/** A die in motion: the face that it will show, who threw it, and how much of its way is left. */
export const toss = signal<{ face: Face; from?: number; left: number }>();

/** A cultist's stones. Null is Cthulhu, as in the events. */
const pile = (owner: number | null) => `[data-pile="${owner ?? "cthulhu"}"]`;

function gain(view: View, owner: number | null, stones: number) {
  const cultist = owner === null ? undefined : view.cultists[owner];
  if (cultist) cultist.sanity += stones;
  else view.cthulhu += stones;
}

async function roll(stage: Stage<View>, time: number, face: Face, from?: number) {
  const flight = stage.tween(time, (done) => {
    toss.value = done < 1 ? { face, from, left: 1 - done } : undefined;
  });
  await stage.inSuspense(flight, from === undefined ? undefined : "rolls…");
  stage.change((view) => (view.last_roll = face));
  await stage.pause(600);
}

export async function animate(event: GameEvent, stage: Stage<View>) {
  switch (event.type) {
    case "cursed":
      stage.change((view) => Object.assign(view, { caster: event.caster, victim: event.victim }));
      return stage.pause(450);
    case "rolled":
      return roll(stage, 900, event.face, event.roller);
    case "eye-chosen":
      return roll(stage, 450, event.face);
    case "sanity-moved":
      await stage.fly(`${pile(event.source)} .stone:last-child`, pile(event.target), 550);
      stage.change((view) => {
        gain(view, event.source, -1);
        gain(view, event.target, 1);
      });
      return stage.pause(100);
    case "went-mad":
    case "recovered":
      stage.effects.ripple(pile(event.cultist), event.type === "went-mad" ? "madness" : "relief");
      return stage.pause(750);
    case "nothing-to-take":
      return stage.pause(750);
    case "game-over":
      return stage.pause(700);
  }
}
