import type { GameEvent, View } from "../../generated/dont-mess";
import type { Sounds } from "../../shell/sound/sounds";

const FINDS = { futile: "card", "elder-sign": "seal", cthulhu: "awakening" } as const;

/** A role or a hand that is dealt makes no sound. */
export const sounds: Sounds<View, GameEvent> = {
  of(event) {
    switch (event.type) {
      case "round-began":
        return "shuffle";
      case "declared":
      case "amended":
        return "knock";
      case "revealed":
        return FINDS[event.card];
    }
  },
  // The lantern travels to a card before it is turned.
  delay: ({ type }) => (type === "revealed" ? 600 : 0),
};
