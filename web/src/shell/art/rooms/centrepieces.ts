/** What lies in the middle of a room, under the pieces. The origin is the room's centre, and x runs along it. */

import { fill, glow, line, oval, place, scatter, times } from "../drawing/ink";
import { BONE, BRASS, INK, mix, STEEL, shade, tint } from "../drawing/palette";
import { chair, cog, plate } from "./furniture";
import { OUTDOORS } from "./outdoors";
import {
  around,
  block,
  candle,
  type Decor,
  disc,
  dome,
  GRANITE,
  IRON,
  inked,
  LINEN,
  lump,
  MARBLE,
  OAK,
  polygon,
  rect,
  rock,
  rod,
  type Size,
  scored,
  WALNUT,
} from "./plan";
import { bell, RELICS } from "./relics";

interface Centrepiece {
  draw: (room: Size & Decor) => string;
  /** It stands on the floor, and so casts a shadow. */
  raised?: boolean;
  /** It does not turn with the room. */
  upright?: boolean;
}

const centred = (width: number, height: number) => rect(-width / 2, -height / 2, width, height);
/** As many as fit in a length, about the middle. */
const along = (length: number, gap: number, thing: (x: number, at: number) => string) => {
  const count = Math.max(1, Math.floor(length / gap));
  return times(count, (at) => thing((at - (count - 1) / 2) * gap, at));
};

function carpet(width: number, height: number, cloth: string) {
  const thread = mix(cloth, BRASS, 0.55);
  const lozenge = (x: number, y: number, size: number) =>
    `M${x - size} ${y}l${size} ${-size * 0.7} ${size} ${size * 0.7} ${-size} ${size * 0.7}z`;
  return (
    line(
      along(height, 1.6, (y) => `M${-width / 2 - 2} ${y}h${width + 4}`),
      0.5,
      LINEN,
      0.5,
    ) +
    inked(centred(width, height), shade(cloth, 0.5)) +
    fill(centred(width - 10, height - 10), shade(cloth, 0.2)) +
    line(centred(width - 2, height - 2) + centred(width - 10, height - 10), 0.6, thread) +
    fill(
      along(width - 6, 5, (x) => lozenge(x, height / 2 - 3, 1.7) + lozenge(x, 3 - height / 2, 1.7)),
      thread,
    ) +
    along(
      width - 12,
      height * 0.7,
      (x) =>
        fill(lozenge(x, 0, height * 0.34), shade(cloth, 0.5)) +
        line(lozenge(x, 0, height * 0.34) + lozenge(x, 0, height * 0.2), 0.6, thread, 0.7) +
        fill(lozenge(x, 0, height * 0.08), thread),
    )
  );
}

export const CENTREPIECES = {
  rug: { draw: ({ width, height, cloth }) => carpet(width * 0.58, height * 0.52, cloth) },
  runner: { draw: ({ width, cloth }) => carpet(width - 18, 26, cloth) },
  bearskin: {
    draw: () =>
      inked(
        "M-24-5l-7 5 7 5 2 6-7 10 5 3 11-11q10 3 19 0l10 11 5-3-6-11 4-5q12 2 14-5-2-7-14-5l-4-5 6-11-5-3L6-13q-9-3-19 0l-11-11-5 3 7 10z",
        "#4a3424",
      ) +
      fill(oval(-3, 0, 19, 6), INK, 0.25) +
      dome(25, 0, 6, "#4a3424") +
      dome(31, 0, 2.6, "#3a2a20"),
  },
  pews: {
    raised: true,
    draw: ({ width, height, cloth }) =>
      fill(centred(width - 10, 15), shade(cloth, 0.25)) +
      line(centred(width - 13, 12), 0.5, BRASS, 0.7) +
      along(width - 50, 13, (x) =>
        [11, 15 - height / 2]
          .map(
            (y) =>
              block(x - 3.5, y, 7, height / 2 - 26, OAK) +
              block(x - 4.5, y - 0.6, 2.2, height / 2 - 24.8, WALNUT),
          )
          .join(""),
      ),
  },
  seats: {
    raised: true,
    draw: ({ width, height, cloth }) =>
      along(width - 48, 15, (x) =>
        along(height - 30, 11, (y) =>
          Math.abs(y) < 6 ? "" : place(x, y, 1.1, scatter(x + y * 3) * 24 - 102, chair(cloth)),
        ),
      ),
  },
  banquet: {
    raised: true,
    draw: ({ width, cloth }) =>
      along(
        width - 52,
        14,
        (x) =>
          place(x, -13, 1.1, scatter(x) * 20 - 10, chair(cloth)) +
          place(x, 13, 1.1, 170 + scatter(x + 1) * 20, chair(cloth)),
      ) +
      block(24 - width / 2, -11, width - 48, 22, OAK) +
      fill(centred(width - 46, 6), shade(cloth, 0.2)) +
      along(
        width - 52,
        14,
        (x, at) => plate(x, -7) + plate(x, 7) + (at % 2 ? dome(x, 0, 2.2, BRASS) : candle(x, 0)),
      ),
  },
  slab: {
    raised: true,
    draw: () =>
      fill(lump(16, 12, 11, 3, 12), "#4a0e14", 0.7) +
      block(-24, -11, 48, 22, GRANITE) +
      inked("M-13-3q2-4 7-3l24 3v6L-6 6q-5 1-7-3z", "#b8ab88") +
      dome(-16, 0, 4, "#b8ab88") +
      scored(times(10, (at) => `M${at * 2.8 - 10}-4l1.5 8`)),
  },
  sigil: {
    draw: ({ light }) =>
      glow(0, 0, 44, light, 0.25) +
      line(
        `${oval(0, 0, 29)}${oval(0, 0, 24)}M0-24L14 19.4-22.8-7.4H22.8L-14 19.4z`,
        0.9,
        light,
        0.65,
      ) +
      around(15, line("M-1.5-28l1.5 3 1.5-3M3-25.5h2", 0.5, light, 0.7)),
  },
  dial: {
    draw: () =>
      cog(-27, 14, 14, "#6a5430") +
      cog(28, -12, 12, IRON) +
      disc(0, 0, 29, shade(BRASS, 0.3)) +
      disc(0, 0, 26, "#9c9174") +
      scored(oval(0, 0, 18)) +
      around(12, line("M-1-24v5M1-24v5", 0.9)) +
      line("M-4-21L0 0l11-8", 1.8) +
      dome(0, 0, 2.4, BRASS),
  },
  "great-bell": {
    raised: true,
    draw: ({ width }) =>
      inked(centred(58, 58), WALNUT) +
      fill(centred(52, 52)) +
      bell(0, 0, 23) +
      block(14 - width / 2, -3.5, width - 28, 7, WALNUT) +
      rod("M-6-4v8M6-4v8M-28-4v8M28-4v8", 1.6, IRON),
  },
  "great-telescope": {
    raised: true,
    draw: () =>
      disc(0, 0, 34, "#1e2a4c") +
      line(oval(0, 0, 31) + oval(0, 0, 25), 0.6, BRASS) +
      around(24, line("M0-25v-6", 0.5, BRASS)) +
      cog(0, 0, 14, IRON) +
      place(
        0,
        0,
        1,
        -22,
        block(-34, -2, 14, 4, STEEL) +
          block(-22, -4.5, 30, 9, BRASS) +
          block(6, -6, 30, 12, BRASS) +
          block(34, -7, 4, 14, IRON) +
          line("M-20-2.4H33", 1, "#fff", 0.5),
      ),
  },
  "great-eye": {
    draw: ({ width, light }) =>
      place(
        0,
        0,
        Math.min(1.1, width / 130),
        0,
        inked("M-60 0Q0-60 60 0 0 60-60 0z", "#7a6230") +
          inked("M-50 0Q0-46 50 0 0 46-50 0z", "#8f8a74") +
          glow(0, 0, 40, light, 0.5) +
          disc(0, 0, 21, shade(light, 0.4)) +
          around(20, scored("M0-9v-11")) +
          fill(oval(0, 0, 4.5, 18)) +
          inked("M-50 0Q0-46 50 0 0-18-50 0z", "#27496a"),
      ),
  },
  well: {
    raised: true,
    draw: ({ light }) =>
      disc(0, 0, 22, GRANITE) +
      around(14, scored("M0-15v-7", 0.9)) +
      inked(oval(0, 0, 15.5), "#071418") +
      glow(0, 0, 15, light, 0.5) +
      line(oval(0, 0, 5) + oval(0, 0, 9), 0.4, light, 0.6) +
      rod("M-24 0h48v5", 2.2, OAK) +
      rod("M-3-1.5v3M-1-1.5v3M1-1.5v3M3-1.5v3", 1, BONE),
  },
  pit: {
    draw: ({ width, seed, light }) =>
      `<g transform="scale(${Math.min(1.8, width / 100)} 1)">${scored(
        polygon(0, 0, 22, (at) => (at % 2 ? 20 : 30 + scatter(at) * 12)),
        0.6,
      )}${times(5, (at) => inked(lump(0, at, 31 - at * 5, seed + at, 15), mix("#5c5040", INK, 0.2 + at * 0.2)))}${glow(0, 4, 16, light, 0.4)}</g>`,
  },
  pool: {
    draw: ({ width, height }) =>
      block(-width * 0.3, -height * 0.28, width * 0.6, height * 0.56, MARBLE) +
      inked(centred(width * 0.6 - 8, height * 0.56 - 8), "#1f6f7a") +
      glow(0, 0, 26, "#86f0e2", 0.35) +
      line(oval(6, 2, 5) + oval(6, 2, 10) + oval(-14, -5, 4), 0.4, "#d0fff8", 0.5),
  },
  lawn: {
    raised: true,
    draw: ({ seed }) =>
      disc(0, 0, 27, "#3a5a30") +
      around(20, rock(0, 25, 4.4, "#41703a", seed)) +
      around(10, dome(0, 18.5, 1.3, "#d88aa8")) +
      disc(0, 0, 14, MARBLE) +
      inked(oval(0, 0, 11), "#1f6f7a") +
      line(oval(0, 0, 6.5) + oval(0, 0, 8.6), 0.4, "#d0fff8", 0.6) +
      dome(0, 0, 3.6, MARBLE),
  },
  monument: {
    upright: true,
    raised: true,
    draw: (room) =>
      disc(0, 0, 30, shade(GRANITE, 0.3)) +
      disc(0, 0, 26, GRANITE) +
      place(0, -27, 2, 0, RELICS.statues.draw(room)),
  },
  ribcage: {
    raised: true,
    draw: ({ width }) =>
      place(
        0,
        0,
        Math.min(1.25, width / 140),
        -8,
        times(8, (at) =>
          rod(
            `M${at * 7 - 14} ${at * 1.6 - 25}q-9 6-8 ${25 - at * 1.6}q-1 ${19 - at * 1.6} 8 ${25 - at * 1.6}`,
            1.8,
            "#a0967a",
          ),
        ) +
          along(84, 4.6, (x) => inked(oval(x + 12, 0, 2, 3.2), "#b4aa8c")) +
          inked("M-28-7q-10-6-26 4v6q16 10 26 4z", "#b4aa8c") +
          fill(oval(-37, -4, 3, 2) + oval(-37, 4, 3, 2)),
      ),
  },
  rafters: {
    raised: true,
    draw: ({ width, height }) =>
      along(width, 44, (x) => block(x - 2.5, -height / 2, 5, height, WALNUT)) +
      block(-width / 2, -3, width, 6, WALNUT),
  },
  "great-wheel": {
    raised: true,
    draw: ({ width }) =>
      rod(`M0-22h${width / 2}M0 22h${width / 2}`, 1.2, STEEL) +
      cog(-30, 8, 13, "#7a5a30") +
      cog(0, 0, 26, "#7d3a2c"),
  },
  hatch: {
    draw: () =>
      disc(0, 0, 29, IRON) +
      around(12, block(-2, -31, 4, 9, "#8b949a")) +
      disc(0, 0, 23, "#38564c") +
      line(oval(0, 0, 19), 0.6, BRASS) +
      around(3, rod("M-14 0h28", 1.6, BRASS)) +
      rod(oval(0, 0, 10), 1.6, BRASS) +
      dome(0, 0, 4, STEEL),
  },
  sandbanks: {
    draw: ({ width, seed }) =>
      along(width - 20, 52, (x, at) =>
        place(
          x,
          at % 2 ? 9 : -7,
          1,
          at * 70,
          line(lump(0, 0, 25, at, 11), 5, "#6cc0c4", 0.25) +
            line(lump(0, 0, 20, at, 11), 7, "#6a6248") +
            fill(lump(0, 0, 20, at, 11), "#6a6248") +
            place(0, -9, 1, 0, OUTDOORS.seaweed.draw({ seed: seed + at, cloth: INK, light: INK })),
        ),
      ),
  },
  diggings: {
    draw: ({ width, seed }) =>
      along(
        width - 90,
        62,
        (x, at) =>
          inked(rect(x - 22, -15, 44, 30), "#66502f") +
          fill(rect(x - 22, -15, 44, 4) + rect(x - 22, -15, 3, 30), INK, 0.4) +
          place(
            x,
            -9,
            1,
            0,
            (at % 2 ? RELICS.urns : RELICS.bones).draw({ seed: seed + at, cloth: INK, light: INK }),
          ) +
          line(rect(x - 25, -18, 50, 36), 0.5, LINEN, 0.7),
      ),
  },
  workbench: {
    raised: true,
    draw: (room) =>
      block(-30, -13, 60, 26, OAK) +
      scored("M-30-4h60M-30 5h60", 0.3) +
      place(-12, -8, 1, 0, RELICS.urns.draw(room)) +
      inked(rect(8, -7, 15, 11), BONE) +
      scored("M10-4h11M10-1h11M10 2h6") +
      rod("M4 9l18-1", 1, STEEL),
  },
  path: {
    draw: ({ width, seed }) =>
      `<g opacity=".5">${along(width, 9, (x, at) =>
        times(3, (row) =>
          rock(
            x + (row % 2) * 4,
            row * 8.5 - 8 + Math.sin(x / 26) * 5,
            5.2,
            "#77705f",
            seed + at * 3 + row,
          ),
        ),
      )}</g>`,
  },
  rails: {
    draw: ({ width }) =>
      along(width, 9, (x) => block(x - 2, -13, 4, 26, WALNUT)) +
      rod(`M${-width / 2}-8h${width}M${-width / 2} 8h${width}`, 1.2, "#8b949a"),
  },
  "frozen-over": {
    draw: ({ width, height }) =>
      fill(centred(width, height), "#a9c4d4", 0.8) +
      inked(oval(0, 0, width * 0.45, height * 0.4), "#86b4cc") +
      line("M0 0C30-34 62 20 24 14S-40-34-46-4-16 20 0 0M-50 14Q0 40 54-10", 0.5, "#fff", 0.6) +
      line("M26-12l9 3 5-7M35-9l4 8 10 2M35-9l-3-12", 0.7, tint("#47809c", 0.8)),
  },
} satisfies Record<string, Centrepiece>;

export type { Centrepiece };
