/** The marks that every drawing is made of, as SVG text. */

import { INK, shade } from "./palette";

export const fill = (d: string, colour = INK, opacity = 1) =>
  `<path d="${d}" fill="${colour}" opacity="${opacity}"/>`;

export const line = (d: string, width = 1.2, colour = INK, opacity = 1) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;

/** A flat shape with an inked edge. */
export const flat = (d: string, colour: string, width = 1.2) =>
  `<path d="${d}" fill="${colour}" stroke="${INK}" stroke-width="${width}"/>`;

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

export const place = (x: number, y: number, scale: number, turn: number, marks: string) =>
  `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})">${marks}</g>`;

/** Marks with their mirror image in the middle of the page, which is 200 wide. */
export const mirrored = (marks: string) =>
  `${marks}<g transform="matrix(-1 0 0 1 200 0)">${marks}</g>`;

export const times = (count: number, mark: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => mark(index)).join("");

/** A number from 0 to 1 that looks random, and is always the same. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 12.9898 + 4) * 437.58) % 1;

/** Equal things get equal ids, so a drawing is the same whatever was drawn before it. */
function idOf(text: string) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) >>> 0;
  return `i${hash.toString(36)}`;
}

export function within(d: string, marks: string) {
  const id = idOf(`within ${d}`);
  return `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${marks}</g>`;
}

/** A soft pool of colour. It is a gradient, since a blur is slow. */
export function glow(x: number, y: number, radius: number, colour: string, opacity = 0.6) {
  const id = idOf(colour);
  const stop = (at: number, alpha: number) =>
    `<stop offset="${at}" stop-color="${colour}" stop-opacity="${alpha}"/>`;
  const gradient = `<radialGradient id="${id}">${stop(0, 1)}${stop(0.5, 0.4)}${stop(1, 0)}</radialGradient>`;
  return gradient + fill(oval(x, y, radius), `url(#${id})`, opacity);
}

/** Every solid darkens toward its foot, and every backdrop toward its edges. */
export const GRADIENTS =
  `<linearGradient id="gloom" x2=".35" y2="1"><stop offset=".25" stop-color="${INK}" stop-opacity="0"/>` +
  `<stop offset="1" stop-color="${INK}" stop-opacity=".5"/></linearGradient>` +
  `<radialGradient id="vignette" gradientUnits="userSpaceOnUse" cx="94" cy="78" r="190"><stop offset=".3" stop-color="${INK}" stop-opacity="0"/>` +
  `<stop offset=".7" stop-color="${INK}" stop-opacity=".55"/><stop offset="1" stop-color="${INK}" stop-opacity=".75"/></radialGradient>`;

/** Flecks of ink, which make a hide of a flat shape. */
export const MOTTLE =
  `<pattern id="mottle" width="47" height="43" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">` +
  line(
    times(46, (at) => `M${(scatter(at) * 44 + 1).toFixed(1)} ${at * 0.85 + 1}l.4 ${at % 4}`),
    0.8,
    INK,
    0.36,
  ) +
  line(
    times(12, (at) => `M${(scatter(at + 70) * 44 + 1).toFixed(1)} ${at * 3.4 + 1}v.6`),
    0.8,
    "#fff",
    0.2,
  ) +
  "</pattern>";

export const VIGNETTE = fill("M-100-10h400v220h-400z", "url(#vignette)");

/** Draws a lit shape. `marks` are kept inside it, and `depth` is the width of its shadow. */
export type Solid = (d: string, colour: string, marks?: string, depth?: number) => string;

/** The house lighting: a lamp at the upper left, a hard shadow, and a `rim` of light at the right. */
export const litBy =
  (rim: string): Solid =>
  (d, colour, marks = "", depth = 9) => {
    const id = idOf(d);
    const copy = (paint: string, x: number, y: number) =>
      `<use href="#${id}" fill="${paint}" x="${x}" y="${y}"/>`;
    const edge = Math.min(2.2, 0.8 + depth / 5);
    const clip = (name: string, x: number, y: number) =>
      `<clipPath id="${name}${id}"><use href="#${id}" x="${x}" y="${y}"/></clipPath><g clip-path="url(#${name}${id})">`;
    return (
      `<defs><path id="${id}" d="${d}"/></defs>` +
      `<use href="#${id}" stroke="${INK}" stroke-width="1.8"/>${copy(rim, 0, 0)}` +
      `${clip("a", 0, 0)}${clip("b", -edge, edge / 2)}${copy(shade(colour, 0.68), -edge, edge / 2)}` +
      `${copy(colour, -depth - edge, -depth / 3)}${marks}${depth > 2 ? copy("url(#gloom)", 0, 0) : ""}</g></g>`
    );
  };

/** Harsher lighting, for monsters: a mottled hide that is half lost in black. */
export const loomingIn =
  (rim: string): Solid =>
  (d, colour, marks = "", depth = 9) => {
    const copy = (paint: string, x: number) =>
      `<use href="#${idOf(d)}" fill="${paint}" x="${x}" y="${x / 2}"/>`;
    const tones = copy(shade(colour, 0.42), -depth * 0.8) + copy(colour, -depth * 1.7);
    return litBy(rim)(
      d,
      shade(colour, 0.86),
      copy(INK, 0) + tones + marks + copy("url(#mottle)", 0),
      Math.min(depth, 3),
    );
  };
