import type { Art, Beard, Hair } from "../../../generated/art";
import { fill, line, litBy, oval, place, scatter, times, within } from "../drawing/ink";
import { INK, shade, tint } from "../drawing/palette";
import type { Sitter } from "./face";

interface Style {
  behind?: string;
  front: string;
  strands: string;
}

const puffs = (count: number, from: number, to: number, reach: number, size: number) =>
  times(count, (index) => {
    const angle = ((from + ((to - from) * index) / (count - 1)) * Math.PI) / 180;
    const [x, y] = [103 + Math.cos(angle) * reach, 74 + Math.sin(angle) * reach];
    return oval(Math.round(x), Math.round(y), Math.round(size + scatter(index) * 3));
  });

const PARTED = "M65 72C58 44 78 28 102 29C132 29 146 56 137 88L126 92Q116 70 88 52Q72 58 65 72z";
const PARTED_STRANDS =
  "M88 50Q114 54 130 82M90 44Q120 44 134 70M94 37q22-2 34 16M84 48q-12 4-17 14";

const STYLES: Record<Hair, Style> = {
  bald: {
    front: "M121 76q8-5 17-4q1 7-2 14q-4-6-10 0l-3 12z",
    strands: "M126 76l9-3M126 81l9-2",
  },
  short: {
    front: "M66 64C58 42 76 27 102 28C132 28 147 54 137 86l-10-1-4 13-3-24q-8-8-7-21Q92 58 76 50z",
    strands: "M74 44q20-12 46-2M82 49q20-6 42 2M120 56q10 6 13 20M86 35q20-5 38 3",
  },
  cropped: {
    front: "M67 60C66 40 82 32 102 32C130 32 143 56 136 86l-9-2-4 10-2-22-7-6-1-14Q88 46 67 60z",
    strands: "M80 43l3-2M90 40l3-1M102 40h3M114 43l3 1M124 54l2 2M128 68l1 3",
  },
  wild: {
    behind:
      "M66 108Q52 108 48 96q6 3 9-2Q42 84 48 66q2 5 7 4Q46 48 64 36q-6-2-6-9q10 6 20-1Q94 14 112 22q8-2 10-9q4 8 2 12Q146 26 150 46q6 3 12-1q-2 10-9 13Q164 76 152 92q4 6 11 5q-8 10-19 7q0 12-14 16z",
    front:
      "M62 84Q52 36 98 27Q146 28 139 88q-8-2-12-6l-4 16Q124 76 114 62q0 8-6 12Q108 58 98 50Q96 66 80 74q6-10 3-18Q68 64 62 84z",
    strands:
      "M98 44Q76 42 66 62M100 42q22 4 28 34M98 36q28-2 38 26M96 46q-2 12-8 20M92 34q-14 0-22 12",
  },
  bob: {
    behind: "M66 60Q50 100 60 120q10 6 24 2h50V60z",
    front:
      "M62 74C56 42 78 27 102 28C138 28 152 66 146 104Q142 126 112 118q-4-4-5-10q10 4 13-6Q122 84 117 70Q88 64 62 74z",
    strands: "M70 54q24-16 52-4M76 58v10M88 55v10M102 55l1 10M130 62q10 26 2 48",
  },
  waves: {
    behind: "M66 56Q50 72 57 86Q48 102 62 114h70V60z",
    front:
      "M63 78C52 46 76 27 102 28C130 26 144 44 143 60q9 12 3 24q7 14-4 26q-12 8-20-4q6-8-2-16q4-12-8-16q0-12-14-12Q92 50 82 52Q68 58 63 78z",
    strands:
      "M84 46q14-4 20 6q14 0 16 14q12 4 9 18q8 8 3 18M90 37q16-2 22 8q14 2 17 14q10 6 8 18M78 46q-10 4-14 16",
  },
  bun: { behind: oval(134, 36, 19, 17), front: PARTED, strands: PARTED_STRANDS },
  braid: {
    front:
      PARTED + times(7, (at) => oval(135 + at * 1.5 + (at % 2) * 4, 100 + at * 13, 9 - at / 3, 10)),
    strands: PARTED_STRANDS + times(7, (at) => `M${126 + at * 1.5} ${101 + at * 13}q10 12 22 0`),
  },
  long: {
    behind: "M68 50Q48 90 56 124Q46 146 58 164h80V60z",
    front:
      "M63 80C54 44 78 27 102 28C140 28 148 66 147 100Q160 134 150 170Q136 160 126 168Q132 140 121 112Q122 70 88 50Q70 58 63 80z",
    strands: "M90 44Q128 58 130 106q10 24 6 48M98 37q38 10 41 62q8 24 7 46M82 47q-12 6-16 20",
  },
  curls: {
    behind: puffs(11, 140, 400, 41, 12),
    front: puffs(8, 200, 365, 30, 9),
    strands: times(9, (at) => `M${70 + at * 8} ${46 + (at - 3) ** 2 * 0.9}q4-7 8 0`),
  },
};

const OPEN_HATS: Art["hat"][] = ["headband", "headscarf", "goggles", "veil", "crown", "nurse-cap"];

const underHat = ({ hat }: Art, marks: string) =>
  hat && !OPEN_HATS.includes(hat) ? within("M66 48H134L200 120V220H0V120z", marks) : marks;

export const hairBehind = ({ art, solid, hair }: Sitter) => {
  const behind = art.hair && STYLES[art.hair].behind;
  return behind && art.hat !== "hood" ? underHat(art, solid(behind, hair, "", 16)) : "";
};

/** Hair that lies over the face or over more hair catches no rim of light. */
const unlit = (hair: string) => litBy(shade(hair, 0.5));

export function hairInFront({ art, solid, hair }: Sitter) {
  const { front, strands, behind } = STYLES[art.hair ?? "short"];
  const shine = place(-1, -2, 1, 0, line(strands, 1.3, tint(hair, 0.4), 0.5));
  const draw = behind || art.hair === "bald" ? unlit(hair) : solid;
  const marks = draw(front, hair, shine + line(strands, 1, INK, 0.7));
  return underHat(art, marks);
}

const MOUSTACHE = "M87 108q-10-1-14 11q8-1 14-5q10 5 21 4q-7-13-21-10z";
const jaw = (chin: string) =>
  `M65 100Q68 112 76 116Q80 124 88 123Q102 124 106 114Q120 108 123 90l5 2Q132 122 118 136${chin}Q62 124 65 100z`;

const BEARDS: Record<Beard, string[]> = {
  stubble: [],
  moustache: [MOUSTACHE],
  handlebar: [
    "M87 108q-8-2-14 4q-7 2-10-7q-3 16 12 14q8-1 12-5q8 6 19 5q14-2 11-17q-4 11-13 9q-8-6-17-3z",
  ],
  goatee: ["M80 126q8-2 18-1q2 14-13 28q-7-12-5-27z", MOUSTACHE],
  beard: [jaw("Q104 152 86 150Q74 148 70 134"), MOUSTACHE],
  "long-beard": [jaw("L116 156l-7-3-5 20-7-6-9 20-7-20-6 3Q68 150 68 136"), MOUSTACHE],
};

export function beard({ art, hair }: Sitter) {
  if (!art.beard) return "";
  if (art.beard === "stubble")
    return fill("M70 110Q86 104 106 110L123 96l2 16Q114 132 94 138Q76 138 70 110z", INK, 0.26);
  const strands = times(
    9,
    (at) => `M${72 + at * 6} ${130 - (at - 3) ** 2 * 0.8}q1 10-3 ${12 + (at % 3) * 6}`,
  );
  return BEARDS[art.beard]
    .map((d, at, all) =>
      unlit(hair)(d, hair, line(strands, 0.9, INK, 0.55), at < all.length - 1 ? 12 : 2),
    )
    .join("");
}
