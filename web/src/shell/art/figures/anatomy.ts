/** The parts that bodies share. A figure stands on a page 200 square, with the ground at y 194. */

import type { Art } from "../../../generated/art";
import { fill, flat, glow, line, oval, place, type Solid, scatter, times } from "../drawing/ink";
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
  const cap = ([x = 0, y = 0, width = 0]: number[] = []) => oval(x, y, width / 2);
  return `M${[...out, ...back].join(" ")}z${cap(joints[0])}${cap(joints[last])}`;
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
    coil(x, y, heading - 42 + at * 26, length * (at % 3 ? 1 : 0.8), length / 5.5, 8, hook),
  );

/** A slanted eye that burns. `slant` is in degrees. */
export const ember = (x: number, y: number, size: number, light: string, slant = 0) =>
  place(x, y, size / 5, slant, fill("M-8-4L8-3Q6 6-3 5z", INK, 0.85)) +
  glow(x, y, size * 2.2, light, 0.6) +
  place(x, y, size / 5, slant, fill("M-5.5-1Q0-2 5.5-1Q1 3.5-2.5 2z", tint(light, 0.6)));

/** A lidded eye with a slit, sunk in its socket. */
export const eyeball = (x: number, y: number, size: number, light: string, slant = 0) =>
  place(
    x,
    y,
    size / 10,
    slant,
    fill("M-15 0Q0-20 15 0Q0 17-15 0z", INK, 0.85) +
      glow(0, 0, 21, light, 0.55) +
      fill("M-12 0Q0-12 12 0Q0 13-12 0z", shade(light, 0.2)) +
      glow(0, 2, 8, "#fffbea", 1) +
      fill("M0-7Q3.4 0 0 7Q-3.4 0 0-7z") +
      line("M-13 0Q0-12 13 0", 2),
  );

/** Open jaws, with crooked needles above and below. */
export const maw = (x: number, y: number, width: number, height: number, turn = 0) => {
  const teeth = (side: number) =>
    times(13, (at) => {
      const across = (at - 6) * 2.7 + side * 0.5;
      const gum = 10 - across ** 2 / 36;
      const long = gum * (0.3 + scatter(at * side + x) * 0.75) + 1;
      return `M${across - 1.1} ${(gum * side).toFixed(1)}l${(1.1 - across / 14).toFixed(1)} ${(-long * side).toFixed(1)}L${across + 1.1} ${(gum * side).toFixed(1)}z`;
    });
  const marks =
    flat("M-20 0Q0-21 20 0Q0 21-20 0z", "#0d0208", 1.6) +
    glow(0, 2, 9, "#c01a22", 0.7) +
    fill(teeth(1), shade(BONE, 0.3)) +
    fill(teeth(-1), BONE);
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
    "M88 84Q62 60 50 22L58 0L42 17Q4 36 0 124Q8 100 15 98l3-16 2 18 4 28Q30 104 37 102l2-20 3 22 6 26Q60 104 84 132z",
    shade(hide, 0.45),
    fill(
      "M46 22Q22 60 24 126L12 100Q14 50 46 22zM46 22Q42 80 48 128L36 102zM48 24L84 128 62 112z",
      INK,
      0.45,
    ) + line("M46 20Q22 60 24 124M46 20Q42 80 48 128M46 20Q64 70 88 92", 1.6, hide),
    5,
  );
