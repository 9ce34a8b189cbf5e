import limb from "~icons/game-icons/curled-tentacle";
import eye from "~icons/game-icons/semi-closed-eye";
import type { View } from "../../generated/cthulhu-dice";
import { CTHULHU, ELDER_SIGN } from "../../shell/art/glyphs";
import { tentacle } from "../../shell/art/tentacle";

export type Face = View["die"][number];

const YELLOW_SIGN = [
  { x: 250, y: 236, heading: -62, length: 420, width: 70, wave: 14, curl: -500 },
  { x: 196, y: 312, heading: 168, length: 290, width: 66, wave: -44, curl: 260 },
  { x: 312, y: 322, heading: 20, length: 290, width: 66, wave: 44, curl: -260 },
]
  .map(tentacle)
  .join("")
  .concat("M254 258a40 40 0 1 1 0 80a40 40 0 1 1 0-80Z");

export const FACES: Record<Face, { name: string; glyph: string; colour: string; effect: string }> =
  {
    "yellow-sign": {
      name: "Yellow Sign",
      glyph: YELLOW_SIGN,
      colour: "#ffd84d",
      effect: "The roller’s foe loses 1 Sanity to Cthulhu",
    },
    tentacle: {
      name: "Tentacle",
      glyph: limb,
      colour: "#e6b0ff",
      effect: "Caster takes 1 Sanity from Victim",
    },
    "elder-sign": {
      name: "Elder Sign",
      glyph: ELDER_SIGN,
      colour: "#a9dcff",
      effect: "The roller takes 1 Sanity from Cthulhu",
    },
    cthulhu: {
      name: "Cthulhu",
      glyph: CTHULHU,
      colour: "#8ff0bf",
      effect: "Everyone loses 1 Sanity",
    },
    eye: { name: "Eye", glyph: eye, colour: "#ffb3a1", effect: "The roller picks any result" },
  };
