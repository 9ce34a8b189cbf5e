import type { GameEvent, View } from "../../generated/cultistorm";
import type { Effect } from "../../shell/sound/effects";
import type { Sounds } from "../../shell/sound/sounds";

const PLAIN: Partial<Record<GameEvent["type"], Effect>> = {
  "round-began": "knock",
  "cultist-appeared": "arrival",
  "cultist-shifted": "steps",
  "cultist-banished": "death",
  devoured: "death",
  "cultist-dice-rolled": "dice",
  "cultist-die-set": "die",
  "pool-rolled": "dice",
  "die-gained": "token",
  "die-changed": "die",
  moved: "steps",
  "cards-drawn": "card",
  searched: "card",
  supported: "card",
  "event-struck": "card",
  "items-reshuffled": "shuffle",
  defeated: "blow",
  "trophy-placed": "token",
  "terror-moved": "token",
  "terror-flipped": "omen",
  learned: "relief",
  warded: "token",
  activated: "relief",
  sealed: "seal",
  awakened: "awakening",
  "stepped-in-front": "omen",
  "final-act-began": "awakening",
};

export const sounds: Sounds<View, GameEvent> = {
  of(event) {
    if (event.type !== "insanity-changed") return PLAIN[event.type];
    if (event.change < 0) return "relief";
    return event.permanent ? "madness" : "unease";
  },
  threats: (view) => view.threats,
};
