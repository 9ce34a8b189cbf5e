/** The parts that bodies share. A figure stands on a page 200 square, with the ground at y 194. */

import type { Art } from "../../../generated/art";
import { fill, flat, glow, line, oval, place, type Solid, times } from "../drawing/ink";
import { BONE, INK, shade, tint } from "../drawing/palette";
import { tentacle } from "../tentacle";

export interface Model {
  art: Art;
  solid: Solid;
  hide: string;
  light: string;
}
export type Drawing = (model: Model) => string;

const STEPS = 7;

/** A smooth limb through joints that are written `x y width, x y width`. */
export function limb(written: string) {
  const joints = written.split(",").map((joint) => joint.trim().split(" ").map(Number));
  const last = joints.length - 1;
  // A Catmull-Rom spline.
  const at = (along: number, axis: number) => {
    const index = Math.min(Math.max(Math.floor(along), 0), last - 1);
    const near = (step: number) => joints[Math.min(Math.max(index + step, 0), last)]?.[axis] ?? 0;
    const [a, b, c, d, t] = [near(-1), near(0), near(1), near(2), along - index];
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  const out: string[] = [];
  const back: string[] = [];
  for (let step = 0; step <= last * STEPS; step++) {
    const along = step / STEPS;
    const [x, y, half] = [at(along, 0), at(along, 1), at(along, 2) / 2];
    const turn = Math.atan2(
      at(along + 0.05, 1) - at(along - 0.05, 1),
      at(along + 0.05, 0) - at(along - 0.05, 0),
    );
    const [across, down] = [Math.sin(turn) * half, -Math.cos(turn) * half];
    out.push(`${(x + across).toFixed(1)} ${(y + down).toFixed(1)}`);
    back.unshift(`${(x - across).toFixed(1)} ${(y - down).toFixed(1)}`);
  }
  const [x = 0, y = 0, width = 0] = joints[0] ?? [];
  return `M${[...out, ...back].join(" ")}z${oval(x, y, width / 2)}`;
}

export const coil = (
  x: number,
  y: number,
  heading: number,
  length: number,
  width: number,
  wave = 24,
  curl = 340,
) => tentacle({ x, y, heading, length, width, wave, curl });

/** Four hooked fingers that spread from a wrist. */
export const talons = (x: number, y: number, heading: number, length: number, hook = 70) =>
  times(4, (at) =>
    coil(x, y, heading - 42 + at * 26, length * (at % 3 ? 1 : 0.8), length / 4, 0, hook),
  );

/** A slanted eye that burns. `slant` is in degrees. */
export const ember = (x: number, y: number, size: number, light: string, slant = 0) =>
  glow(x, y, size * 3, light, 0.7) +
  place(x, y, size / 5, slant, flat("M-6-1.5L6-1.5Q3 5-2 3z", tint(light, 0.7), 0.8));

export const eyeball = (x: number, y: number, size: number, light: string) =>
  glow(x, y, size * 2.2, light, 0.45) +
  place(
    x,
    y,
    size / 10,
    0,
    flat(oval(0, 0, 10), light, 2.4) +
      fill(oval(0, 0, 6), tint(light, 0.7)) +
      fill("M0-8Q5 0 0 8Q-5 0 0-8z") +
      fill("M-10-1A10 10 0 0 1 10-1Q0-9-10-1z", INK, 0.7),
  );

/** Open jaws, with fangs above and below. */
export const maw = (x: number, y: number, width: number, height: number, turn = 0) => {
  const teeth = times(7, (at) => {
    const across = (at - 3) * 5;
    const gum = 10 - (at - 3) ** 2 * 0.72;
    const long = at % 2 ? 8 : 5.5;
    return `M${across - 2} ${-gum}l2 ${long}l2 ${-long}zM${across} ${gum}l1.5 ${-long * 0.7}l2 ${long * 0.62}z`;
  });
  const marks =
    flat("M-19 0Q0-20 19 0Q0 20-19 0z", "#22040c", 2) +
    fill(oval(0, 5, 8, 3), "#8a1626") +
    fill(teeth, BONE);
  return `<g transform="translate(${x} ${y})rotate(${turn})scale(${width / 38} ${height / 20})">${marks}</g>`;
};

export const creases = (d: string, width = 1.3) => line(d, width, INK, 0.6);

export const scales = (x: number, y: number, across: number, down: number) =>
  line(
    times(down, (row) => `M${x + (row % 2) * 4} ${y + row * 7}${"q4 6 8 0".repeat(across)}`),
    0.8,
    INK,
    0.4,
  );

/** The left wing of a pair. */
export const wing = ({ solid, hide }: Model) =>
  solid(
    "M88 84Q62 60 50 22L56 4L42 18Q8 40 3 112Q14 94 24 116Q36 96 48 122Q62 104 84 128z",
    shade(hide, 0.42),
    fill(
      "M46 22Q22 60 24 116L10 104Q14 50 46 22zM46 22Q42 80 48 122L36 106zM48 24L84 128 64 112z",
      INK,
      0.3,
    ) + line("M46 20Q22 60 24 116M46 20Q42 80 48 122M46 20Q64 70 88 92", 2, hide),
    5,
  );
