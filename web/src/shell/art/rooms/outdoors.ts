/** What grows or lies at the edges of open ground. */

import { fill, line, oval, place, scatter, times } from "../drawing/ink";
import { INK, mix, tint } from "../drawing/palette";
import {
  around,
  block,
  dome,
  GRANITE,
  inked,
  lump,
  MARBLE,
  OAK,
  pick,
  polygon,
  rock,
  rod,
  scored,
  standing,
  strewn,
  WALNUT,
} from "./plan";

export const OUTDOORS = {
  tombstones: standing(18, 25, ({ seed }) =>
    place(
      0,
      12,
      1,
      scatter(seed) * 18 - 9,
      (scatter(seed + 1) < 0.25
        ? inked("M-5-6H5v18H-5z", INK) + rock(7, 5, 3.6, "#6a4c30", seed)
        : block(-5.5, -6, 11, 18, GRANITE) +
          line("M0-2V9M-3 1h6", 1.3, INK, 0.55) +
          fill(lump(3, 9, 3, seed), "#4c6a34", 0.8)) +
        inked("M-6-5v-3q6-7 12 0v3z", MARBLE) +
        scored("M-3-8h6M-2-6.5h4"),
    ),
  ),
  trees: standing(
    30,
    26,
    ({ seed }) =>
      times(3, (tier) =>
        strewn(6 - tier, 22 - tier * 5, 15 - tier * 4, seed + tier, (x, y, one) =>
          (tier ? fill : inked)(
            lump(x - tier, y + 2, 8 - tier * 2, one, 15),
            mix("#1c3824", "#6a9444", tier * 0.42),
          ),
        ),
      ),
    { most: 4 },
  ),
  pines: standing(24, 23, ({ seed }) =>
    place(
      0,
      10,
      0.9 + scatter(seed) * 0.35,
      seed * 40,
      times(4, (tier) =>
        inked(
          polygon(
            0,
            0,
            22 - tier * 4,
            (at) => (13 - tier * 3) * (at % 2 ? 0.62 : 0.9 + scatter(at + seed) * 0.2),
          ),
          ["#16352e", "#356a58", "#b4d0cc", "#e2eef0"][tier] as string,
        ),
      ),
    ),
  ),
  ferns: standing(
    19,
    18,
    ({ seed }) =>
      dome(0, 9, 5, "#a85a34") +
      place(
        0,
        9,
        1,
        seed * 50,
        around(7, inked("M0 0Q-4-5 0-11 4-5 0 0z", "#34763e") + scored("M0 0v-9")) +
          around(5, inked("M0 0Q-1-5 3-6 4-2 0 0z", "#6aa84e")),
      ) +
      dome(0, 9, 1.4, pick(["#f08ab0", "#ffd45e"], seed)),
  ),
  rocks: standing(
    24,
    15,
    ({ seed }) =>
      strewn(4, 21, 8, seed, (x, y, one) => rock(x, y + 1, 3 + scatter(one) * 5, "#7d786c", one)),
    { most: 5 },
  ),
  coal: standing(
    32,
    20,
    ({ seed }) =>
      fill(lump(0, 7, 16, seed, 13), INK, 0.6) +
      strewn(34, 28, 15, seed, (x, y, one) => rock(x, y, 2 + scatter(one) * 1.8, "#3b3f4c", one)),
    { most: 4 },
  ),
  ice: standing(25, 17, ({ seed }) =>
    strewn(3, 22, 6, seed, (x, y, one) =>
      place(
        x,
        y + 4,
        1,
        scatter(one) * 30,
        block(-5, -5, 10, 10, "#9fd2e6") + line("M-3 2l5-5M0 3l3-3", 0.6, "#fff", 0.8),
      ),
    ),
  ),
  seaweed: standing(
    24,
    17,
    ({ seed }) =>
      strewn(5, 20, 2, seed, (x, y, one) =>
        rod(
          `M${x} ${y - 2}q-4 4 0 7t-1 ${3 + Math.round(scatter(one) * 6)}`,
          1.3,
          pick(["#3f6a34", "#6a7a30"], one),
        ),
      ) +
      strewn(7, 20, 9, seed + 9, (x, y, one) =>
        place(
          x,
          y,
          1,
          one * 40,
          inked(oval(0, 0, 2.8, 1.5), "#2a3358") + line("M-1.5-.4h2.5", 0.5, "#b4ccf0"),
        ),
      ),
  ),
  boat: standing(
    42,
    20,
    () =>
      place(
        0,
        10,
        1,
        -7,
        inked("M-19-6Q6-13 21 0 6 13-19 6z", OAK) +
          inked("M-17-4.5Q5-10 17 0 5 10-17 4.5z", WALNUT) +
          scored("M-17-2H13M-17 2H13") +
          block(-10, -6.5, 3.5, 13, OAK) +
          block(2, -6.5, 3.5, 13, OAK) +
          rod("M-14 9L10-3", 1, tint(OAK)),
      ),
    { most: 1 },
  ),
  tents: standing(
    32,
    26,
    () =>
      line("M-12 2l-4-2M12 2l4-2M-12 21l-4 4M12 21l4 4", 0.5, "#d8c9a0") +
      inked("M0 1L-13 2q2 10 0 19L0 20z", "#d2bd8a") +
      inked("M0 1l13 1q-2 10 0 19L0 20z", "#86734e") +
      inked("M-13 21L0 20l13 1L3 25 0 20l-3 5z", "#a8946a") +
      scored("M-12 8H12M-12 14H12", 0.3),
    { most: 4 },
  ),
};
