/** The marks that things seen from above are made of. A person is about 14 units across. */

import { fill, flat, line, oval, place, scatter, times } from "../drawing/ink";
import { INK, shade, tint } from "../drawing/palette";

export const OAK = "#8a5a32";
export const WALNUT = "#5c3823";
export const MARBLE = "#b9b6a8";
export const GRANITE = "#7c8180";
export const IRON = "#4d5761";
export const LINEN = "#d8d2bd";
export const FLAME = "#ffb84d";
export const MOONLIGHT = "#a9d2ff";
export const CLOTHS = ["#9c2f2a", "#2f6a58", "#c29a3c", "#38548c", "#6b3f78", "#b9a27a"];

export interface Size {
  width: number;
  height: number;
}

/** What a furnishing is drawn with. Its `seed` makes it differ from its neighbours. */
export interface Decor {
  seed: number;
  cloth: string;
  light: string;
}

/** It stands with its back to a wall at y 0, and its middle at x 0. */
export interface Standing extends Size {
  draw: (decor: Decor) => string;
  /** A room has at most this many. */
  most?: number;
  /** The colour and reach of its light. */
  lamp?: [string, number];
  /** It is drawn from the front, so it is never turned on its head. */
  upright?: boolean;
  /** Light that it throws on the floor. */
  beam?: string;
}

/** Furniture is larger than life, so that it still reads on a phone. */
const LARGER = 1.25;

export const standing = (
  width: number,
  height: number,
  draw: Standing["draw"],
  more: Partial<Standing> = {},
): Standing => ({
  width: width * LARGER,
  height: height * LARGER,
  draw: (decor) => place(0, 0, LARGER, 0, draw(decor)),
  ...more,
});

export const tenth = (value: number) => Math.round(value * 10) / 10;
export const pick = <Item>(items: Item[], seed: number) =>
  items[Math.floor(scatter(seed) * items.length)] as Item;

export const rect = (x: number, y: number, width: number, height: number) =>
  `M${tenth(x)} ${tenth(y)}h${tenth(width)}v${tenth(height)}h${tenth(-width)}z`;

export const inked = (d: string, colour: string) => flat(d, colour, 0.55);
export const scored = (d: string, opacity = 0.55) => line(d, 0.45, INK, opacity);
export const rod = (d: string, width: number, colour: string) =>
  line(d, width + 1, INK) + line(d, width, colour);

/** A box with a bevelled edge. */
export const block = (x: number, y: number, width: number, height: number, colour: string) =>
  inked(rect(x, y, width, height), colour) +
  fill(rect(x, y, width, height), "url(#gloom)", 0.7) +
  line(`M${x + 0.7} ${y + height - 0.8}V${y + 0.7}h${width - 1.5}`, 0.6, tint(colour, 0.45), 0.8);

export const disc = (x: number, y: number, radius: number, colour: string) =>
  inked(oval(x, y, radius), colour) + fill(oval(x, y, radius), "url(#gloom)", 0.8);

export const dome = (x: number, y: number, radius: number, colour: string) =>
  inked(oval(x, y, radius), shade(colour, 0.42)) +
  fill(oval(x - radius * 0.14, y - radius * 0.14, radius * 0.76), colour) +
  fill(oval(x - radius * 0.36, y - radius * 0.36, radius * 0.22), tint(colour, 0.6));

/** A ring of `count` corners, each at the distance that `reach` gives. */
export const polygon = (x: number, y: number, count: number, reach: (at: number) => number) =>
  `M${times(count, (at) => {
    const angle = (at * 2 * Math.PI) / count;
    return ` ${tenth(x + Math.cos(angle) * reach(at))} ${tenth(y + Math.sin(angle) * reach(at))}`;
  })}z`;

export const lump = (x: number, y: number, radius: number, seed: number, count = 8) =>
  polygon(x, y, count, (at) => radius * (0.72 + scatter(seed + at) * 0.36));

export const rock = (x: number, y: number, radius: number, colour: string, seed: number) =>
  inked(lump(x, y, radius, seed), shade(colour, 0.4)) +
  fill(lump(x - radius * 0.16, y - radius * 0.16, radius * 0.72, seed), colour) +
  fill(lump(x - radius * 0.3, y - radius * 0.3, radius * 0.36, seed + 3, 5), tint(colour, 0.18));

export const around = (count: number, marks: string) =>
  times(count, (at) => `<g transform="rotate(${tenth((at * 360) / count)})">${marks}</g>`);

/** Things strewn over an area that starts at the wall. */
export const strewn = (
  count: number,
  width: number,
  height: number,
  seed: number,
  thing: (x: number, y: number, seed: number) => string,
) =>
  times(count, (at) =>
    thing(
      tenth(((at + 0.5) / count - 0.5) * width),
      tenth(2 + scatter(seed + at * 3) * height),
      seed + at * 7,
    ),
  );

export const candle = (x: number, y: number) =>
  inked(oval(x, y, 1.5), LINEN) + fill(oval(x, y, 2.6), FLAME, 0.4) + fill(oval(x, y, 0.9), "#fff");
