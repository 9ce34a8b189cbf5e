/** What stands against the walls of a house or a workshop. */

import { fill, line, oval, place, scatter, times } from "../drawing/ink";
import { BONE, BRASS, INK, STEEL, shade, tint } from "../drawing/palette";
import {
  around,
  block,
  CLOTHS,
  candle,
  disc,
  dome,
  FLAME,
  GRANITE,
  IRON,
  inked,
  LINEN,
  lump,
  MARBLE,
  OAK,
  pick,
  polygon,
  rect,
  rock,
  rod,
  scored,
  standing,
  strewn,
  WALNUT,
} from "./plan";

export const chair = (cloth: string) =>
  block(-3.5, -3, 7, 6.5, cloth) + rod("M-3.8-3.4q3.8-2 7.6 0", 1.2, WALNUT);
export const plate = (x: number, y: number) =>
  inked(oval(x, y, 2.2), LINEN) + scored(oval(x, y, 1.2), 0.4);
const paper = (x: number, y: number, turn: number) =>
  place(
    x,
    y,
    1,
    turn,
    inked(rect(-2.5, -3, 5, 6), BONE) + scored("M-1.5-1.5h3M-1.5 0h3M-1.5 1.5h2"),
  );
const crate = (x: number, y: number, scale: number, turn: number) =>
  place(
    x,
    y,
    scale,
    turn,
    block(-7, -7, 14, 14, "#a2763f") +
      inked(rect(-5, -5, 10, 10), "#7a552c") +
      scored("M-2.5-5v10M0-5v10M2.5-5v10") +
      rod("M-4.5 4.5l9-9", 1.6, "#b0844a"),
  );
const barrel = (x: number, y: number) =>
  disc(x, y, 6.2, OAK) +
  line(oval(x, y, 5.1), 1, IRON) +
  scored(`M${x - 2.4} ${y - 3.6}v7.2M${x} ${y - 4.4}v8.8M${x + 2.4} ${y - 3.6}v7.2`) +
  fill(oval(x + 1.2, y + 1, 0.8));
export const cog = (x: number, y: number, radius: number, colour: string) =>
  inked(
    polygon(x, y, 40, (at) => radius * (at % 4 < 2 ? 1 : 0.82)),
    colour,
  ) +
  place(x, y, radius / 10, 0, around(5, fill("M-1-3L-3-6Q0-7.4 3-6L1-3z", INK, 0.8))) +
  dome(x, y, radius / 5, STEEL);

export const FURNITURE = {
  bookcases: standing(
    30,
    11,
    ({ seed }) =>
      block(-15, 0, 30, 11, WALNUT) +
      fill(rect(-13.5, 1.5, 27, 8)) +
      times(11, (at) =>
        inked(
          rect(at * 2.4 - 13.2, 1.8, 2.4, 5 + scatter(seed + at) * 2.8),
          pick(CLOTHS, seed + at * 5),
        ),
      ) +
      line("M-13 3.6h26", 0.5, BRASS, 0.7),
  ),
  desk: standing(
    28,
    22,
    ({ cloth }) =>
      place(0, 17, 1.1, 192, chair(cloth)) +
      block(-14, 0, 28, 14, OAK) +
      inked(rect(-8, 2.5, 16, 9), "#2c5544") +
      paper(-2.4, 7, -4) +
      paper(2.6, 7, 4) +
      paper(-10, 8, -24) +
      dome(10.5, 10, 1.3, IRON) +
      candle(10.5, 4),
    { most: 2, lamp: [FLAME, 38] },
  ),
  table: standing(
    28,
    22,
    ({ cloth }) =>
      place(-10, 11, 1, -80, chair(cloth)) +
      place(10, 12, 1, 100, chair(cloth)) +
      disc(0, 11, 9.5, OAK) +
      disc(0, 11, 7.6, LINEN) +
      plate(-4.4, 11) +
      plate(4.4, 12) +
      dome(0, 15.5, 1.5, "#2f7d52") +
      candle(0, 8),
    { most: 2, lamp: [FLAME, 32] },
  ),
  armchairs: standing(
    18,
    18,
    ({ seed, cloth }) =>
      place(
        0,
        9,
        1,
        scatter(seed) * 40 - 20,
        block(-5, -4, 10, 11, tint(cloth, 0.12)) +
          rod("M-6 6V-3q0-3 3-3h6q3 0 3 3v9", 3.2, cloth) +
          line("M-6.6 5V-3q0-3.6 3.6-3.6h6", 0.7, tint(cloth, 0.5)),
      ),
    { most: 3 },
  ),
  beds: standing(
    19,
    28,
    ({ seed, cloth }) =>
      block(-7.5, 1, 15, 26, LINEN) +
      block(-5, 2.5, 10, 5, "#f1ecdc") +
      block(-8, 11, 16, 16, cloth) +
      inked(`M-8 10h16v${3 + Math.round(scatter(seed) * 6)}L-8 13z`, LINEN) +
      scored("M-5 17q4 3 3 8M3 20l2 5") +
      rod("M-8 .8H8M-8 27.4H8", 1, IRON),
    { most: 5 },
  ),
  cabinets: standing(
    26,
    11,
    ({ seed }) =>
      block(-13, 0, 26, 11, "#8d9a94") +
      inked(rect(-11.5, 1.5, 23, 8), "#1d2a2c") +
      strewn(7, 22, 4, seed, (x, y, one) =>
        dome(x, y + 1.6, 1.9, pick(["#62d890", "#e0b040", "#c84438", "#6fb8e8"], one)),
      ) +
      line("M-8 9l5-7M-5 9l5-7", 0.8, "#fff", 0.3),
    { most: 3 },
  ),
  piano: standing(
    26,
    34,
    ({ cloth }) =>
      block(-6, 28, 12, 5, cloth) +
      inked("M-12 27V6Q-12 0-5 0T3 9t9 8v10z", "#1d1a24") +
      inked("M-10 19V6q0-4 5-4t6 8t9 9z", "#a87f35") +
      scored("M-8 4v15M-6 3v16M-4 3v16M-2 5v14M0 10v9M2 14v5") +
      inked(rect(-11, 22.5, 22, 4.5), "#f4efdf") +
      line(
        times(10, (at) => (at % 7 === 2 ? "" : `M${at * 2 - 9} 23v2`)),
        0.9,
      ),
    { most: 1 },
  ),
  paintings: standing(
    22,
    13,
    ({ seed }) =>
      block(-9.5, 0, 19, 12, BRASS) +
      inked(rect(-7.5, 1.8, 15, 8.4), shade(pick(CLOTHS, seed), 0.3)) +
      (scatter(seed + 1) < 0.5
        ? fill("M-4.5 10q0-4 4.5-4t4.5 4z") + fill(oval(0, 5, 1.8, 2.3), "#e8c8a0")
        : fill(oval(3, 4.4, 1.5), BONE) + fill("M-7.5 10V7l4-3 4 4 3-1 4 2v1z", INK, 0.7)),
    { upright: true },
  ),
  clocks: standing(
    15,
    14,
    ({ seed }) =>
      block(-6.5, 0, 13, 13, WALNUT) +
      disc(0, 6.5, 5.4, BRASS) +
      inked(oval(0, 6.5, 4.3), BONE) +
      place(
        0,
        6.5,
        1,
        scatter(seed) * 360,
        around(12, scored("M0-3.2v-.6", 1)) + line("M0-3V0l2 1", 0.7),
      ),
  ),
  trophies: standing(20, 19, ({ seed }) => {
    const [fur, horn] = [
      pick(["#8a6238", "#a8a294", "#5a4636"], seed),
      "M2 8l5 2 2 6M7 10l2-4M5 9l1 6",
    ];
    const half = line(horn, 2, INK) + line(horn, 1.1, BONE) + inked("M2 5l5-1-3 4z", fur);
    return `${block(-6, 0, 12, 3, WALNUT)}${half}<g transform="scale(-1 1)">${half}</g>${inked("M-4 2h8l-.5 8L1.6 17h-3.2L-3.5 10z", fur)}${fill(oval(0, 16.5, 1.5))}${fill(oval(-2, 10.5, 0.8) + oval(2, 10.5, 0.8), "#ffd45e")}`;
  }),
  "dust-sheets": standing(
    24,
    17,
    ({ seed }) =>
      place(
        0,
        8,
        1,
        scatter(seed) * 24 - 12,
        inked("M-11-7q10 2 21 0q-1 7 2 14-6-1-8 1-8-2-16 0 3-8 1-15z", "#8f8e88") +
          fill("M-8-5H7V3H-8z", "#c4c0b2") +
          scored("M-8 3l-3 4M-3 3l-1 4M3 3l1 4M7 3l4 3M-8-1H7", 0.4),
      ),
    { most: 3 },
  ),
  fireplace: standing(
    28,
    13,
    () =>
      block(-12, 0, 24, 13, GRANITE) +
      fill(rect(-8, 0, 16, 10)) +
      fire(0, 6) +
      block(-14, 0, 28, 3.5, MARBLE),
    { most: 1, lamp: ["#ff8a3c", 60] },
  ),
  stove: standing(
    26,
    15,
    () =>
      block(-13, 0, 26, 14, "#33363d") +
      line(oval(-6, 7, 4), 1.2, "#ff7a2c") +
      dome(-6, 7, 2.6, IRON) +
      disc(6, 7, 5, "#c0763c") +
      inked(oval(6, 7, 3.5), "#6f7a34") +
      rod("M-11 15h22", 0.7, BRASS),
    { most: 1, lamp: ["#ff8a3c", 42] },
  ),
  bathtubs: standing(
    28,
    15,
    () =>
      rod("M-6 7.5H6", 13, LINEN) +
      rod("M-6 7.5H6", 8.4, "#3f8f98") +
      line("M-6 5.5q3-1.5 6 0t6 0", 0.6, "#fff", 0.6) +
      rod("M-12 7.5h3.5M-11.5 5v5", 1, BRASS),
    { most: 3 },
  ),
  safes: standing(
    19,
    16,
    () =>
      block(-8.5, 0, 17, 15, "#38564c") +
      line(rect(-6.5, 2, 13, 11), 0.5, BRASS) +
      place(0, 7.5, 1, 20, around(3, rod("M-4 0h8", 0.7, STEEL))) +
      dome(0, 7.5, 2, BRASS),
  ),
  crates: standing(
    28,
    19,
    ({ seed }) =>
      crate(-6, 8, 1.05, scatter(seed) * 10 - 5) +
      crate(8, 6.5, 0.8, 6) +
      crate(scatter(seed + 1) * 8, 12, 0.72, scatter(seed + 2) * 60),
  ),
  barrels: standing(
    26,
    20,
    ({ seed }) => barrel(-6.4, 6.5) + barrel(6.4, 7) + (scatter(seed) < 0.6 ? barrel(0, 14) : ""),
  ),
  sacks: standing(
    23,
    15,
    ({ seed }) =>
      strewn(3, 20, 4, seed, (x, y, one) =>
        place(
          x,
          y + 3,
          1,
          scatter(one) * 70 - 35,
          inked("M-4-5q4-1.5 8 0 2 6-3 10l2 2.5h-6L-1 5Q-6 1-4-5z", "#ad9362") +
            fill("M4-5q2 6-3 10 2-5 1-10z", INK, 0.3) +
            scored("M-1.5 5h3", 1),
        ),
      ),
    { most: 3 },
  ),
  ropes: standing(
    18,
    16,
    () => rod(`${oval(-1, 7, 6)}${oval(-1, 7, 4)}${oval(-1, 7, 2)}M5 8q1 8-7 7`, 1.2, "#b69a62"),
    { most: 2 },
  ),
  machinery: standing(
    36,
    24,
    ({ seed }) =>
      block(-18, 0, 36, 15, IRON) +
      rod("M-14 4H2M-14 10H2", 3, "#a3633a") +
      cog(6, 12, 11.5, pick([BRASS, "#8c979c"], seed)) +
      cog(-9, 16, 6.5, "#b0743c") +
      dome(-14, 4, 2.4, BONE),
    { most: 3 },
  ),
  pipes: standing(
    28,
    9,
    () =>
      rod("M-13 0v2.5h26V0M-9 0v6.5H9V0", 2, "#96603c") +
      line("M-12 2h24M-8 6H8", 0.5, "#f0b880") +
      rod(`${oval(2, 6, 2.8)}M-.8 6h5.6`, 0.8, "#b8342a"),
    { most: 3 },
  ),
  cart: standing(
    34,
    20,
    ({ seed }) =>
      rod("M-12 1.5h11M-12 18.5h11", 2, IRON) +
      rod("M4 5l12 1M4 15l12-1", 1.2, OAK) +
      block(-16, 3, 22, 14, OAK) +
      inked(rect(-14, 5, 18, 10), WALNUT) +
      rock(-9, 10, 4.4, "#ad9362", seed) +
      crate(-1, 10, 0.55, 14),
    { most: 1 },
  ),
  stairs: standing(
    26,
    17,
    () =>
      times(6, (at) => block(at * 4 - 12, 0, 4, 15, shade(MARBLE, 0.8 - at * 0.13))) +
      rod("M-12 15.5h24", 1.2, WALNUT) +
      dome(12, 15.5, 1.8, BRASS),
    { most: 1 },
  ),
  deckchairs: standing(
    13,
    23,
    ({ seed, cloth }) =>
      place(
        0,
        12,
        1,
        scatter(seed) * 16 - 8,
        block(-4.5, -10, 9, 20, LINEN) +
          fill(rect(-3.4, -10, 2, 20) + rect(1.4, -10, 2, 20), cloth) +
          fill(rect(-4.5, -3, 9, 6), INK, 0.25) +
          rod("M-5-11v22M5-11v22", 0.8, OAK),
      ),
    { most: 5 },
  ),
  parasols: standing(
    26,
    26,
    ({ cloth }) =>
      place(
        0,
        13,
        1,
        10,
        inked(
          polygon(0, 0, 8, () => 13),
          LINEN,
        ) +
          around(4, inked("M0 0h13L9.2 9.2z", cloth)) +
          dome(0, 0, 1.3, BRASS),
      ),
    { most: 2 },
  ),
  benches: standing(
    30,
    11,
    ({ cloth }) =>
      block(-15, 0, 30, 11, WALNUT) +
      times(3, (at) => block(at * 9 - 13.5, 3, 9, 7.5, cloth)) +
      rod("M-14 1.500h28", 2, shade(cloth, 0.2)),
  ),
  chimneys: standing(
    22,
    14,
    () =>
      block(-10, 1, 20, 12, "#7d4232") +
      times(2, (at) => disc(at * 9 - 4.5, 7, 3.6, "#b0683c") + fill(oval(at * 9 - 4.5, 7, 2.2))),
    { most: 2 },
  ),
};

export function fire(x: number, y: number) {
  return (
    rod(`M${x - 4} ${y - 2}l8 4M${x + 4} ${y - 2}l-8 4`, 1.6, WALNUT) +
    fill(lump(x, y, 4.6, x, 14), "#f0621e") +
    fill(lump(x, y, 3, 5, 11), "#ffc24a") +
    fill(oval(x, y, 1.3), "#fff6cf")
  );
}
