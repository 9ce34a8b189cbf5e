import type { GameEvent, View } from "../../generated/cthulhu-dice";
import type { Effect } from "../../shell/sound/effects";
import type { Sounds } from "../../shell/sound/sounds";

const PLAIN: Partial<Record<GameEvent["type"], Effect>> = {
  cursed: "unease",
  rolled: "die",
  "eye-chosen": "knock",
  "went-mad": "madness",
  recovered: "relief",
};

export const sounds: Sounds<View, GameEvent> = {
  of(event) {
    if (event.type !== "sanity-moved") return PLAIN[event.type];
    return event.face === "cthulhu" ? "arrival" : "token";
  },
};
