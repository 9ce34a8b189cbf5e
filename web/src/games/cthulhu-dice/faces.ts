import limb from "~icons/game-icons/curled-tentacle";
import eye from "~icons/game-icons/semi-closed-eye";
import type { View } from "../../generated/cthulhu-dice";
import { CTHULHU, ELDER_SIGN } from "../../shell/art/glyphs";
import { tentacle } from "../../shell/art/tentacle";

export type Face = View["die"][number];

const YELLOW_SIGN = [-90, 30, 150]
  .map((heading) => {
    const angle = (heading * Math.PI) / 180;
    const [x, y] = [256 + 66 * Math.cos(angle), 270 + 66 * Math.sin(angle)];
    return tentacle({ x, y, heading: heading - 22, length: 390, width: 76, wave: -30, curl: 440 });
  })
  .join("")
  .concat("M256 226a44 44 0 1 1 0 88a44 44 0 1 1 0-88Z");

export const FACES: Record<Face, { name: string; glyph: string; colour: string; gist: string }> = {
  "yellow-sign": {
    name: "Yellow Sign",
    glyph: YELLOW_SIGN,
    colour: "#ffd84d",
    gist: "The roller’s foe loses 1 to Cthulhu",
  },
  tentacle: {
    name: "Tentacle",
    glyph: limb,
    colour: "#e6b0ff",
    gist: "Caster takes 1 from Victim",
  },
  "elder-sign": {
    name: "Elder Sign",
    glyph: ELDER_SIGN,
    colour: "#a9dcff",
    gist: "The roller takes 1 from Cthulhu",
  },
  cthulhu: { name: "Cthulhu", glyph: CTHULHU, colour: "#8ff0bf", gist: "Everyone loses 1" },
  eye: { name: "Eye", glyph: eye, colour: "#ffb3a1", gist: "The roller picks any result" },
};
