/** What stands in churches and tombs, and what gives light. */

import { fill, line, oval, place, scatter, times } from "../drawing/ink";
import { BLOOD, BONE, BRASS, INK, STEEL, shade } from "../drawing/palette";
import { fire } from "./furniture";
import {
  around,
  block,
  candle,
  disc,
  dome,
  FLAME,
  GRANITE,
  IRON,
  inked,
  LINEN,
  MARBLE,
  MOONLIGHT,
  OAK,
  pick,
  rect,
  rock,
  rod,
  scored,
  standing,
  strewn,
  WALNUT,
} from "./plan";

export const BRONZE = "#b08a3e";
export const bell = (x: number, y: number, radius: number) =>
  dome(x, y, radius, BRONZE) +
  line(oval(x, y, radius * 0.86), radius / 16, "#4f9a80") +
  dome(x, y, radius * 0.58, BRONZE);
const skull = (x: number, y: number, turn: number) =>
  place(
    x,
    y,
    1,
    turn,
    inked("M-2 2C-5-1-3-4 0-4S5-1 2 2v2h-4z", BONE) +
      fill(oval(-1.3, 0, 0.9) + oval(1.3, 0, 0.9)) +
      scored("M-.7 2.6V4M.7 2.6V4"),
  );
const panes = (colourOf: (at: number) => string) =>
  times(8, (at) => {
    const [side, near] = [at % 2 ? 1 : -1, 4 + Math.floor(at / 2) * 11];
    const corner = (y: number, across: number) => `${side * across + y * 0.3} ${y}`;
    const [far, wide] = [near + 9.8, (y: number) => 8 + y * 0.13];
    return fill(
      `M${corner(near, 0.6)} ${corner(near, wide(near))} ${corner(far, wide(far))} ${corner(far, 0.6)}z`,
      colourOf(at),
      0.36 - near * 0.0068,
    );
  });
/** It is slight, so that it is not taken for a doorway. */
const sill = (glass: string) => line("M-8 .4h7M1 .4h7", 1, glass);

export const RELICS = {
  statues: standing(
    18,
    19,
    ({ seed }) =>
      block(-7, 13, 14, 6, GRANITE) +
      (scatter(seed) < 0.6
        ? inked("M0 7Q-4-1-9 1q0 8 4 11zM0 7Q4-1 9 1q0 8-4 11z", MARBLE)
        : rod("M6 15V1", 0.8, MARBLE)) +
      inked("M-4.500 15.500L-3 10l-.5-3Q0 4 3.500 7L3 10l1.500 5.500z", "#dcd8c8") +
      fill("M1 6l2.500 1L3 10l1.500 5.500H1z", INK, 0.3) +
      scored("M-3 8l3 2 3-2M-1.500 11l-.5 4") +
      dome(0, 3.8, 2.1, "#e4e0d0"),
    { most: 6, upright: true },
  ),
  columns: standing(
    18,
    14,
    () =>
      block(-6.5, 0, 13, 13, GRANITE) +
      disc(0, 6.5, 5.6, MARBLE) +
      place(0, 6.5, 1, 0, around(12, scored("M0-4v-1.4"))) +
      disc(0, 6.5, 3.6, MARBLE),
    { most: 6 },
  ),
  altar: standing(
    40,
    23,
    ({ cloth }) =>
      block(-20, 0, 40, 23, shade(GRANITE, 0.2)) +
      block(-17, 0, 34, 19, GRANITE) +
      block(-14, 2, 28, 12, LINEN) +
      block(-5, 2, 10, 15, cloth) +
      rod("M0 4.5v9M-3 7.5h6", 1.1, BRASS) +
      candle(-11, 6) +
      candle(11, 6) +
      candle(-8, 10) +
      candle(8, 10),
    { most: 1, lamp: [FLAME, 58] },
  ),
  throne: standing(
    32,
    25,
    ({ cloth }) =>
      block(-16, 0, 32, 25, GRANITE) +
      block(-13, 0, 26, 21, MARBLE) +
      inked("M-9 7l-2-6 6 3 5-4 5 4 6-3-2 6z", BRASS) +
      block(-6, 7, 12, 11, cloth) +
      rod("M-7 17V7H7v10", 2.2, BRASS),
    { most: 1 },
  ),
  bells: standing(
    24,
    20,
    () => bell(0, 10, 9) + block(-12, 8.4, 24, 3.2, OAK) + rod("M-2 8v4M2 8v4", 0.8, IRON),
    { most: 4 },
  ),
  sarcophagi: standing(
    18,
    29,
    ({ seed }) => {
      const lid = pick([BRASS, MARBLE, "#b99a62"], seed);
      return (
        inked("M-4 .5h8L8 8 5 28H-5L-8 8z", shade(lid, 0.4)) +
        inked("M-3 2h6l3.4 6.5L3.6 26.5h-7.2L-6.4 8.5z", lid) +
        line("M-4 18h8M-3.6 21h7.2M-3.2 24h6.4", 1.1, "#2c5a7a") +
        inked(oval(0, 6.5, 4, 4.4), "#2c5a7a") +
        dome(0, 6.8, 2.5, lid) +
        rod("M-4 12l7 4M4 12l-7 4", 1.1, lid)
      );
    },
    { most: 5 },
  ),
  urns: standing(
    20,
    13,
    ({ seed }) =>
      strewn(
        3,
        19,
        5,
        seed,
        (x, y, one) =>
          dome(x, y + 2, 4, pick(["#b8693a", "#3f8a88", "#c2a672"], one)) +
          disc(x, y + 2, 2.1, "#d6b280") +
          fill(oval(x, y + 2, 1.3)),
      ),
    { most: 3 },
  ),
  weapons: standing(
    26,
    16,
    ({ cloth }) =>
      block(-13, 0, 26, 4, WALNUT) +
      times(
        4,
        (at) =>
          rod(`M${at * 6 - 9} 1v10`, 0.7, OAK) +
          inked(`M${at * 6 - 9} 16l-1.6-5 1.6-1.5 1.6 1.5z`, STEEL),
      ) +
      disc(0, 6, 5.4, BRONZE) +
      disc(0, 6, 4, cloth) +
      dome(0, 6, 1.6, BRASS),
  ),
  treasure: standing(
    24,
    17,
    ({ seed }) =>
      block(-9, 0, 18, 11, WALNUT) +
      inked(rect(-7.5, 3, 15, 6.5), BRASS) +
      strewn(22, 21, 13, seed, (x, y) => inked(oval(x, y + 1, 1.3), "#f0c654")) +
      dome(2, 6, 1.6, "#d02a3a"),
    { most: 3 },
  ),
  bones: standing(
    24,
    15,
    ({ seed }) =>
      strewn(8, 19, 10, seed, (x, y, one) =>
        place(x, y, 1, scatter(one) * 180, rod("M-4 0h8M-4-.6v1.2M4-.6v1.2", 1, "#c4b896")),
      ) + strewn(2, 16, 6, seed + 5, (x, y, one) => skull(x, y + 2, scatter(one) * 120 - 60)),
  ),
  fangs: standing(
    14,
    22,
    ({ seed }) =>
      place(
        0,
        0,
        0.8 + scatter(seed) * 0.25,
        0,
        inked("M-7 0Q-8 12 1 22 7 12 7 0z", "#d6c9a2") +
          fill("M2 0Q4 12 1 22 7 12 7 0z", INK, 0.33) +
          scored("M-3 4l1 5 2 2") +
          inked("M-8 0H8Q7 5 0 3-7 5-8 0z", shade(BLOOD, 0.35)),
      ),
    { most: 30 },
  ),
  cobwebs: standing(
    26,
    14,
    () =>
      line(
        "M0 0L-13 1M0 0L-10 10M0 0V15M0 0L10 10M0 0L13 1M-11 1Q-7 4-8 8Q-3 8 0 12Q3 8 8 8Q7 4 11 1M-7 .5Q-4 2-5 5Q-2 5 0 8Q2 5 5 5Q4 2 7 .5",
        0.35,
        "#e8ecf0",
        0.75,
      ),
    { most: 2 },
  ),
  candles: standing(
    14,
    11,
    ({ seed }) => fill(oval(0, 5.5, 6, 4.5), LINEN, 0.25) + strewn(4, 12, 7, seed, candle),
    { most: 2, lamp: [FLAME, 42] },
  ),
  lamps: standing(
    10,
    10,
    () =>
      rod("M0 0v3", 1.4, IRON) +
      inked(rect(-3.4, 2.6, 6.8, 6.8), "#ffe9a6") +
      line("M-3.4 2.6l6.8 6.8m0-6.8l-6.8 6.8", 0.7) +
      dome(0, 6, 1.6, IRON),
    { most: 2, lamp: [FLAME, 52] },
  ),
  braziers: standing(
    15,
    15,
    () =>
      place(0, 7.5, 1, 45, around(4, rod("M0 0v7.5", 1.4, IRON))) +
      disc(0, 7.5, 6, BRONZE) +
      fill(oval(0, 7.5, 4.8)) +
      fire(0, 7.5),
    { most: 2, lamp: ["#ff9440", 54] },
  ),
  campfire: standing(
    22,
    22,
    () =>
      place(0, 11, 1, 0, fill(oval(0, 0, 7)) + around(9, rock(0, 7.5, 2.6, GRANITE, 2))) +
      fire(0, 11),
    { most: 1, lamp: ["#ff9440", 72] },
  ),
  windows: standing(21, 3, () => sill("#d4eaff"), {
    most: 2,
    beam: panes(() => MOONLIGHT),
    lamp: [MOONLIGHT, 30],
  }),
  "stained-glass": standing(21, 3, () => sill("#ff9ac0"), {
    most: 2,
    beam: panes((at) => pick(["#ff5a5a", "#5aa8ff", "#ffd45e", "#6af0a8", "#d08aff"], at + 2)),
    lamp: ["#d6aaff", 30],
  }),
};
