import type { Clothes } from "../../../generated/art";
import { fill, flat, line, oval, scatter, times } from "../drawing/ink";
import { BLOOD, BONE, BRASS, INK, paintOf, shade, tint } from "../drawing/palette";
import type { Sitter } from "./face";

const SHOULDERS = {
  broad: "M14 224V206C16 168 36 160 84 143L126 136C160 152 188 154 196 206V224z",
  narrow: "M30 224V206C32 170 46 164 88 147L122 141C152 156 176 158 182 206V224z",
};
const SHIRT = "M85 141L100 152L127 134L124 164L98 206L82 166z";
const COLLAR = "M85 139L99 153L88 163L81 150zM127 131L99 153L114 164L130 144z";

/** What is drawn over the shoulders and the neck. */
const CLOTHES: Record<Clothes, (sitter: Sitter, colour: string) => string> = {
  suit: ({ solid }, colour) =>
    flat(SHIRT, BONE) +
    flat("M95 153h9l2 7-3 3 4 30-9 13-6-14 4-29z", shade(BLOOD, 0.2)) +
    solid(COLLAR, BONE, "", 3) +
    solid("M81 146L64 166l9 5-5 7 28 30zM130 139l18 24-13 6 7 8-44 31z", colour, "", 3),
  "bow-tie": ({ solid }, colour) =>
    flat(SHIRT, BONE) +
    solid(COLLAR, BONE, "", 3) +
    flat("M99 156l-14-7v17zM99 156l17-8v18z", INK) +
    fill(oval(98, 176, 1.5) + oval(98, 188, 1.5)) +
    solid("M81 146Q62 172 94 208zM130 139Q152 170 100 208z", colour, "", 3),
  coat: ({ solid }, colour) =>
    flat(SHIRT, shade(colour, 0.8)) +
    solid(
      "M80 132L56 150l14 18-8 8 36 32Q80 170 80 132zM132 114l24 32-18 18 12 8-52 36Q128 160 132 114z",
      tint(colour, 0.08),
      "",
      5,
    ) +
    flat(oval(132, 194, 3.5), BRASS),
  furs: ({ solid }) =>
    solid(
      times(13, (at) =>
        oval(52 + at * 9, 180 - (at - 5) ** 2 * (at > 5 ? 0.8 : 1.1), 15 + scatter(at) * 4),
      ),
      "#c9b592",
      line(
        times(44, (at) => `M${42 + at * 3} ${136 + scatter(at) * 56}q3 4 1 9`),
        1,
        INK,
        0.5,
      ),
      12,
    ),
  jersey: ({ solid }, colour) =>
    line(
      times(12, (at) => `M${52 + at * 10} ${170 + Math.abs(at - 5)}l3 6-3 6 3 6-3 6 3 6`),
      1.1,
      INK,
      0.4,
    ) +
    solid(
      "M83 138Q104 146 128 126L134 150Q106 170 80 158z",
      colour,
      line(
        times(9, (at) => `M${84 + at * 6} 126v44`),
        1,
        INK,
        0.5,
      ),
    ),
  uniform: ({ solid }, colour) =>
    solid(
      "M85 139Q102 148 127 130L131 146Q104 164 83 154z",
      colour,
      line("M84 151Q104 160 131 143", 2, BRASS) + line("M97 144v14"),
    ) +
    line("M97 160l-3 46") +
    flat(oval(100, 170, 3) + oval(99, 184, 3) + oval(98, 198, 3), BRASS) +
    solid("M138 144l36 14-3 10-37-14zM74 149L42 163l3 8 32-13z", BRASS, "", 2) +
    flat("M120 174h11v11h-11z", BLOOD) +
    flat(oval(125.5, 190, 5), BRASS),
  robe: ({ solid }, colour) =>
    line("M70 178l-4 28M140 176l6 30M104 184v22", 1.4, INK, 0.6) +
    solid(
      "M80 134Q96 160 130 122Q156 132 158 156Q104 202 56 164Q60 142 80 134z",
      colour,
      line("M66 156q36 30 82-12M76 148q24 24 60-12", 1.3, INK, 0.6),
    ),
  dress: ({ skin }) =>
    flat("M88 146L122 139L138 150Q124 184 96 192Q78 176 74 154z", skin) +
    fill("M88 146L122 139L138 150L124 174Q114 152 88 152z", shade(skin, 0.5)) +
    times(13, (at) =>
      flat(oval(83 + at * 3.7, 174 - (at - 5) ** 2 * (at > 5 ? 0.56 : 0.8), 2.3), BONE, 0.6),
    ),
  shawl: ({ solid }, colour) =>
    solid(
      "M84 140Q96 168 128 132Q160 146 174 166Q140 196 98 206Q60 196 44 168z",
      tint(colour, 0.1),
      line("M54 168Q98 212 164 162", 3, BRASS) + line("M74 152l22 34 46-42", 1.2, INK, 0.6),
    ) +
    flat(oval(98, 168, 6, 7), BRASS) +
    flat(oval(98, 168, 3, 4), BLOOD),
  apron: ({ solid }) =>
    solid("M68 152l9-3 5 28h40l12-36 10 4-10 62H72z", BONE) +
    solid("M85 139Q102 148 126 131L130 145Q112 162 99 154Q90 162 83 153z", BONE, "", 4) +
    flat(oval(99, 157, 4), BRASS),
  overalls: ({ solid, skin }) =>
    flat("M86 143L126 136L99 174z", shade(skin, 0.3)) +
    solid("M62 151l12-4 6 34h46l12-40 13 6-11 62H66z", "#2f4362") +
    flat(oval(75, 184, 3.5) + oval(132, 184, 3.5), BRASS),
  scarf: ({ solid }, colour) =>
    solid(
      "M120 146Q156 130 190 142l-8 8 10 10Q154 150 132 162zM84 156l22 4-4 48H78z",
      tint(colour, 0.7),
      "",
      4,
    ) +
    solid(
      "M82 136Q102 148 128 124Q140 136 136 152Q104 176 77 158z",
      tint(colour, 0.7),
      line("M82 148q24 14 52-12", 1.2, INK, 0.5),
    ),
};

export function clothes(sitter: Sitter) {
  const { art, solid, skin } = sitter;
  const colour = paintOf(art.clothes_colour, "brown");
  const broad = art.face === "man" || art.build === "square-jawed" || art.build === "plump";
  const neck = broad
    ? "M86 120V148L100 162L127 142L125 100z"
    : "M90 120L88 150L100 162L123 144L121 100z";
  return (
    solid(
      SHOULDERS[broad ? "broad" : "narrow"],
      colour,
      fill("M50 180l4 26h-8zM156 172l4 34h-12z", INK, 0.6),
      26,
    ) +
    solid(neck, skin, fill("M80 100H140V160L112 156Q104 144 80 142z", shade(skin, 0.6))) +
    CLOTHES[art.clothes ?? "coat"](sitter, colour)
  );
}
