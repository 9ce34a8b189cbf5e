import type { GameEvent, View } from "../../generated/death-may-die";
import type { Effect } from "../../shell/sound/effects";
import type { Sounds } from "../../shell/sound/sounds";
import { FIRE, kindOf } from "./lookups";

const PLAIN: Partial<Record<GameEvent["type"], Effect>> = {
  "turn-began": "knock",
  rerolled: "die",
  moved: "steps",
  summoned: "arrival",
  "piece-destroyed": "death",
  "companion-wounded": "wound",
  "token-revealed": "card",
  "passage-locked": "knock",
  "caught-fire": "fire",
  "mythos-drawn": "card",
  "discovery-drawn": "card",
  "card-passed": "card",
  "card-flipped": "card",
  "mythos-reshuffled": "shuffle",
  "levelled-up": "relief",
  "insanity-struck": "madness",
  advanced: "omen",
  "ritual-disrupted": "seal",
  "stage-defeated": "death",
  "stage-revealed": "awakening",
};
const HARM = { wounds: "wound", sanity: "unease", stress: "token" } as const;

export const sounds: Sounds<View, GameEvent> = {
  of(event) {
    switch (event.type) {
      case "dice-rolled":
        return event.dice.length > 1 ? "dice" : "die";
      case "track-moved":
        return event.change > 0 ? HARM[event.track] : "relief";
      case "piece-wounded":
        return event.change > 0 ? "blow" : undefined;
      case "token-put":
        return kindOf(event.piece) === FIRE ? "fire" : "token";
      case "eliminated":
        return event.fate === "mad" ? "madness" : "death";
      default:
        return PLAIN[event.type];
    }
  },
  threats: (view) => view.threats,
};
