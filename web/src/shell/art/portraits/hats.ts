import type { Colour, Eyewear, Hat } from "../../../generated/art";
import { fill, flat, line, oval, type Solid, times } from "../drawing/ink";
import { BLOOD, BONE, BRASS, INK, shade, tint } from "../drawing/palette";

type Draw = (solid: Solid, colour: string) => string;

const band = (d: string, colour: string) => fill(d, shade(colour, 0.75));
const folds = (d: string) => line(d, 1.2, INK, 0.6);
const CURLED_BRIM =
  "M50 60Q60 66 70 56Q104 50 136 60Q148 68 156 60Q154 78 134 72Q100 60 68 68Q52 72 50 60z";

/** Each hat, with its usual colour. */
export const HATS: Record<Hat, [Colour, Draw]> = {
  fedora: [
    "brown",
    (solid, colour) =>
      solid(
        "M68 58L74 24Q86 14 100 21Q116 14 130 26L138 64z",
        colour,
        band("M60 46Q100 42 142 54v14H60z", colour) + folds("M100 22q-6 8-18 14"),
      ) + solid("M40 72Q52 52 84 54Q130 54 164 66Q158 78 136 73Q92 60 40 72z", colour, "", 4),
  ],
  bowler: [
    "black",
    (solid, colour) =>
      solid(
        "M67 60C62 8 142 8 138 66z",
        colour,
        band("M60 50Q100 44 142 56v14H60z", colour) +
          line("M78 38q4-10 16-12", 3, tint(colour), 0.6),
      ) + solid(CURLED_BRIM, colour, "", 3),
  ],
  "top-hat": [
    "black",
    (solid, colour) =>
      solid(
        "M70 60L65 4Q102-6 141 8L135 66z",
        colour,
        fill("M60 44Q100 40 142 50v16H60z", BLOOD) + line("M79 10l2 28", 4, tint(colour), 0.5),
      ) + solid(CURLED_BRIM, colour, "", 3),
  ],
  "wide-hat": [
    "black",
    (solid, colour) =>
      solid(
        "M70 58L75 26Q102 16 130 28L136 62z",
        colour,
        band("M60 46Q100 42 142 52v14H60z", colour),
      ) + solid("M26 66Q60 48 104 52Q150 54 180 78Q152 82 132 74Q84 60 26 66z", colour, "", 4),
  ],
  cloche: [
    "red",
    (solid, colour) =>
      solid(
        "M54 76L63 60C60 14 144 10 143 72L150 98Q132 92 120 76Q88 62 54 76z",
        colour,
        band("M56 52Q104 40 148 70v12Q104 50 56 62z", colour),
      ) +
      times(6, (at) => flat(oval(128 + Math.cos(at) * 6, 64 + Math.sin(at) * 6, 4), BONE, 0.7)) +
      flat(oval(128, 64, 3), BRASS),
  ],
  "flat-cap": [
    "grey",
    (solid, colour) =>
      solid(
        "M56 56Q56 28 100 25Q146 24 150 58Q146 72 136 74Q100 54 56 56z",
        colour,
        folds("M102 27Q80 34 72 54M102 27q6 14 2 30M102 27q26 10 32 38"),
      ) + solid("M46 70Q54 54 72 54Q100 54 120 66Q82 62 46 70z", shade(colour, 0.25), "", 3),
  ],
  "peaked-cap": [
    "navy",
    (solid, colour) =>
      solid(
        "M68 60L54 32Q84 10 152 38L137 70z",
        colour,
        fill("M60 48Q100 42 144 58v14H60z", shade(BLOOD, 0.3)) +
          line("M66 58Q100 52 138 66", 1.8, BRASS),
      ) +
      solid(
        "M52 74Q58 60 70 58Q102 56 122 68Q86 74 52 74z",
        "#24212e",
        line("M62 67q14-6 30-4", 1.4, BONE, 0.6),
        3,
      ) +
      flat("M86 30l7 8-7 10-6-10z", BRASS),
  ],
  "wool-cap": [
    "navy",
    (solid, colour) =>
      solid(
        "M66 56C64 14 136 6 141 64z",
        colour,
        folds("M84 50q0-18 12-26M104 48V24M122 52q0-16-10-27"),
      ) +
      solid(
        "M63 50Q102 38 142 58L140 75Q102 56 64 66z",
        colour,
        folds(times(12, (at) => `M${68 + at * 6} 40v36`)),
      ),
  ],
  souwester: [
    "gold",
    (solid, colour) =>
      solid(
        "M68 58C66 14 136 12 138 66z",
        colour,
        folds("M100 26Q86 38 86 56M102 26q18 12 20 34"),
      ) +
      solid(
        "M48 60Q72 42 108 52Q150 62 170 116Q146 112 132 84Q104 58 66 68z",
        colour,
        folds("M58 59Q130 42 158 106"),
        5,
      ),
  ],
  fez: [
    "red",
    (solid, colour) =>
      solid("M69 56L78 16Q102 8 125 18L135 62Q102 48 69 56z", colour) +
      line("M102 13q28 0 34 24", 1.8) +
      solid("M135 34l9 24-12 2z", "#24212e", "", 2),
  ],
  beret: [
    "black",
    (solid, colour) =>
      solid(
        "M66 58Q40 50 60 32Q90 12 128 28Q152 42 137 64Q102 46 66 58zM94 23l2-9h4v9z",
        colour,
        folds("M62 50q36-14 74 6"),
      ),
  ],
  turban: [
    "violet",
    (solid, colour) =>
      solid(
        "M63 72C46 30 84 12 108 17C146 20 154 60 137 90Q120 66 87 58z",
        colour,
        folds(
          "M87 58Q100 30 128 26M87 58Q116 42 144 52M100 60q24-2 42 12M87 58Q80 36 68 34M87 50q2-22 14-32",
        ),
      ) +
      solid("M86 48Q66 24 82 2Q96 22 86 48z", BONE, folds("M86 46Q80 22 82 6"), 3) +
      flat(oval(86, 53, 6, 8), BRASS) +
      flat(oval(86, 53, 3, 4.5), BLOOD),
  ],
  headscarf: [
    "red",
    (solid, colour) =>
      solid("M136 62l24-14-2 18 10 18-26-6z", colour, "", 4) +
      solid(
        "M64 62C58 18 146 12 141 82Q116 50 64 62z",
        colour,
        folds("M72 46q40-12 66 26") +
          fill(
            times(14, (at) => oval(68 + at * 5.5, 32 + ((at * 2) % 3) * 9, 1.6)),
            BONE,
          ),
      ),
  ],
  headband: [
    "gold",
    (solid, colour) =>
      solid("M128 60Q122 22 158 6Q156 44 128 60z", colour, folds("M128 60Q138 30 156 10"), 4) +
      solid("M62 58Q100 46 143 64l1 8Q100 55 62 66z", colour, "", 2) +
      flat(oval(127, 62, 6), BONE),
  ],
  "nurse-cap": [
    "white",
    (solid, colour) =>
      solid("M130 40Q164 70 166 124L140 112z", colour) +
      solid(
        "M66 52L58 22Q100 4 144 28L137 60Q102 40 66 52z",
        colour,
        fill("M60 40Q100 26 144 48v5Q100 31 60 45z", "#25345e"),
      ),
  ],
  goggles: [
    "brown",
    (solid, colour) =>
      solid("M63 50Q102 40 142 60v10Q102 50 63 60z", colour, "", 2) +
      [oval(75, 52, 9, 11), oval(101, 51, 12)].map((lens) => flat(lens, BRASS, 1.6)).join("") +
      flat(oval(75, 52, 5.5, 7.5) + oval(101, 51, 8), "#2d6f72") +
      line("M72 52l4-4M97 52l6-6", 1.8, BONE),
  ],
  hood: [
    "black",
    (solid, colour) =>
      solid(
        "M112 6Q52 26 48 96Q46 134 78 162Q58 124 62 88Q66 60 88 54Q122 62 124 100Q122 134 94 164Q160 150 158 100Q156 44 112 6z",
        colour,
        folds("M108 20q34 44 28 106"),
        14,
      ),
  ],
  veil: [
    "white",
    (solid, colour) =>
      fill("M100 24Q50 26 44 160Q100 140 170 168Q156 22 100 24z", colour, 0.42) +
      line("M74 50Q58 100 58 152M128 50q20 50 24 108M138 60q16 40 22 96", 1.5, colour, 0.8) +
      times(7, (at) => solid(oval(68 + at * 11, 38 + (at - 2.6) ** 2 * 1.6, 7), colour, "", 3)),
  ],
  mitre: [
    "gold",
    (solid, colour) =>
      solid(
        "M67 62Q52 20 96-14Q150 18 137 68Q102 50 67 62z",
        colour,
        folds("M94-8L90 54M64 50q38-12 76 6") +
          flat("M76 30q16-14 32 0q-16 14-32 0z", BONE) +
          fill(oval(92, 30, 2.5, 6)),
      ),
  ],
  crown: [
    "gold",
    (solid, colour) =>
      solid(
        "M67 58L56 16l18 18 8-30 14 26 16-26 8 30 26-14-9 44Q102 48 67 58z",
        colour,
        folds("M64 48q38-10 76 6") + fill(oval(90, 40, 3.5, 5), BLOOD),
      ),
  ],
};

const lenses = (glass: string, opacity: number) =>
  fill(oval(75, 85, 8.5, 10) + oval(105, 85, 11.5, 10.5), glass, opacity) +
  line(`${oval(75, 85, 8.5, 10)}${oval(105, 85, 11.5, 10.5)}M84 83q5-4 9 0M117 83l12-1`, 2.6) +
  line(
    `${oval(75, 85, 8.5, 10)}${oval(105, 85, 11.5, 10.5)}M84 83q5-4 9 0M117 83l12-1`,
    1.2,
    BRASS,
  ) +
  line("M109 92l4-5M77 92l3-4", 1.2, "#fff", 0.8);

export const EYEWEAR: Record<Eyewear, (solid: Solid) => string> = {
  spectacles: () => lenses("#cfe8ff", 0.16),
  "dark-glasses": () => lenses("#141c22", 0.94),
  monocle: () =>
    fill(oval(105, 85, 11), "#cfe8ff", 0.25) +
    line(`${oval(105, 85, 11)}M115 91q10 30 2 62`, 1.8, BRASS),
  eyepatch: () =>
    fill("M93 79q12-5 24-1q0 17-13 17q-10-2-11-16z") + line("M68 62L96 80M116 80l20-2", 2.2),
  domino: () =>
    `<path fill-rule="evenodd" fill="${INK}" d="M62 74q14-3 26 4q18-9 42-3q-4 22-24 21q-10 0-17-8q-6 8-16 7q-10-3-11-21zM69 85q7-9 14 0q-7 6-14 0zM95 85q10-10 19 0q-10 7-19 0z"/>`,
  mask: (solid) =>
    solid(
      "M66 62Q92 48 122 62Q130 112 88 140Q58 118 66 62z",
      BONE,
      fill("M68 80l16 6q-12 8-16-6zM94 86l23-8q-4 18-23 8zM76 112q12 7 30-3q-14 21-30 3z") +
        line("M88 84l-6 19 8 2M108 58l-5 12 5 6M104 92v12", 1.2),
    ),
};
