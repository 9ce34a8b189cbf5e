/** What places are built of. The page runs from x -200 to 200, and from y 0 down to 200. */

import {
  fill,
  flat,
  glow,
  line,
  oval,
  place,
  type Solid,
  scatter,
  times,
  within,
} from "../drawing/ink";
import { INK, mix, shade, tint } from "../drawing/palette";
import { coil } from "../figures/anatomy";

export const LAMPLIGHT = "#ffd27a";

export interface Weather {
  solid: Solid;
  paint: string;
  light: string;
  /** The colour of a thing at a distance, from 0 in front to 1 at the horizon. */
  haze: (distance: number) => string;
}
export type View = (weather: Weather) => string;

const chance = (seed: number, most: number) => Math.round(scatter(seed) * most);
export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
export const arch = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y + height}V${y + width * 0.8}q0 ${-width * 0.5} ${width / 2} ${-width * 0.8}q${width / 2} ${width * 0.3} ${width / 2} ${width * 0.8}V${y + height}z`;
export const both = (marks: string) => `${marks}<g transform="scale(-1 1)">${marks}</g>`;
export const pool = (
  x: number,
  y: number,
  across: number,
  down: number,
  colour: string,
  opacity: number,
) =>
  `<g transform="translate(${x} ${y})scale(${across / down} 1)">${glow(0, 0, down, colour, opacity)}</g>`;
export const fog = (y: number, colour: string, opacity = 0.4) =>
  times(5, (at) =>
    pool(at * 95 - 190, y + chance(at + y, 10) - 5, 100, 12 + chance(at, 8), colour, opacity),
  );

export const stars = (light: string) =>
  times(2, (size) =>
    line(
      times(
        70 - size * 52,
        (at) => `M${chance(at + size * 90, 400) - 200} ${chance(at * 3.1 + size, 120)}h0`,
      ),
      0.5 + size * 0.6,
      tint(light, 0.6),
      0.8,
    ),
  );

export const moon = (x: number, y: number, radius: number, light: string) =>
  glow(x, y, radius * 2.6, light, 0.7) +
  fill(oval(x, y, radius), tint(light, 0.7)) +
  place(
    x,
    y,
    radius / 30,
    0,
    fill(
      `M-18-12q8-10 16-4t-3 12-13-8M6 2q10-6 14 3t-6 12T6 2${oval(-10, 13, 4)}${oval(12, -15, 3)}`,
      shade(light, 0.3),
      0.2,
    ),
  );

const CLOUD = "M-80 0q14-2 24-5 6-8 18-5 8-11 24-6 14-7 24 3 14-3 20 5 22 0 50 8Q0 6-80 0z";
export const clouds = ({ haze, light }: Weather) =>
  [
    [-140, 36, 1.2],
    [150, 26, 1],
    [-78, 70, 0.7],
    [104, 66, 0.9],
    [-190, 86, 0.9],
  ]
    .map(([x = 0, y = 0, size = 1]) =>
      place(
        x,
        y,
        size,
        0,
        place(-x / 120, 0.9, 1, 0, fill(CLOUD, light, 0.4)) + fill(CLOUD, haze(0.5), 0.92),
      ),
    )
    .join("");

export const ridge = (y: number, height: number, colour: string, seed = 0) =>
  fill(
    `M-200 200${times(41, (at) => `L${at * 10 - 200} ${(y - height * (Math.sin(at / 4 + seed) * 0.5 + 0.5) - scatter(at + seed) * 3).toFixed(1)}`)}V200z`,
    colour,
  );

/** A row of gables, with a few windows lit. */
export const skyline = (y: number, size: number, colour: string, seed = 0) =>
  fill(box(-200, y, 400, 200 - y), colour) +
  times(Math.ceil(400 / (22 * size)) + 1, (at) => {
    const tall = 12 + chance(at + seed, 16);
    const roof =
      at % 7 === 3
        ? "l6-4 5-30 5 30 6 4"
        : at % 2
          ? "l11-12 4 4v-6h3v10l4 4"
          : "l4-8h3v-5h3v5h8l4 8";
    return place(
      at * 22 * size - 206,
      y + 1,
      size,
      0,
      fill(`M0 0v${-tall}${roof}V0z`, colour) +
        (scatter(at * 3 + seed) < 0.5
          ? fill(box(5 + chance(at, 9), 3 - tall, 2.2, 3.6), LAMPLIGHT, 0.85)
          : ""),
    );
  });

export const sea = (y: number, { haze, light }: Weather, shine = 0) =>
  fill(box(-200, y, 400, 200 - y), haze(0.4)) +
  pool(shine, y + 8, 110, 14, light, 0.4) +
  line(
    times(
      60,
      (at) =>
        `M${shine + Math.round((scatter(at) - 0.6) * (30 + at * 3))} ${y + 1 + at * 0.8}h${5 + chance(at + 9, 16)}`,
    ),
    0.7,
    light,
    0.5,
  );

export const swell = (y: number, size: number, { haze, light }: Weather, distance: number) => {
  const crests = `M${-230 - chance(y, 30)} ${y}${times(Math.ceil(12 / size), (at) => {
    const [wide, high] = [(34 + chance(at + y, 22)) * size, (6 + chance(at * 2 + y, 8)) * size];
    return `q${wide * 0.5} 0 ${wide * 0.72} ${-high}q0 ${high} ${wide * 0.28} ${high}`;
  })}`;
  return fill(`${crests}V200H-260z`, haze(distance)) + line(crests, 0.8, light, 0.55);
};

export const lit = (d: string, colour = LAMPLIGHT) =>
  line(d, 5, colour, 0.13) + flat(d, colour, 0.9);
export const windows = (
  x: number,
  y: number,
  columns: number,
  rows: number,
  gap: number,
  height = 10,
) =>
  times(columns * rows, (at) => {
    const [left, top] = [x + (at % columns) * gap - 3, y + Math.floor(at / columns) * (height + 8)];
    const pane = box(left, top, 6, height);
    return (
      (scatter(at + x) < 0.62 ? lit(pane) : flat(pane, "#161a2a", 0.9)) +
      line(
        `M${left + 3} ${top}v${height}M${left} ${top + height / 2}h6M${left - 1} ${top + height + 0.6}h8`,
        0.6,
      )
    );
  });

/** Courses of brick or boards, to be kept inside a wall. */
export const COURSES = line(
  times(44, (at) => `M-200 ${at * 4 + 10}h400`),
  0.35,
  INK,
  0.3,
);
export const wall = ({ solid, paint }: Weather, d: string, colour: string, depth = 7) =>
  solid(d, mix(shade(colour, 0.25), paint, 0.22), COURSES, depth);
export const roof = ({ solid, haze }: Weather, d: string) => solid(d, haze(0.3), COURSES, 3);

export const cobbles = (y: number, { haze, light }: Weather) =>
  fill(box(-200, y, 400, 200 - y), haze(0.16)) +
  pool(0, y + 8, 110, 20, LAMPLIGHT, 0.42) +
  line(
    times(
      110,
      (at) =>
        `M${chance(at, 400) - 200} ${y + 2 + Math.round((at * (200 - y)) / 110)}q${2 + at / 40} -1.5 ${4 + at / 20} 0`,
    ),
    0.6,
    light,
    0.24,
  );

export const streetLamp = (x: number, y: number, size = 1) =>
  place(
    x,
    y,
    size,
    0,
    glow(0, -58, 34, LAMPLIGHT, 0.7) +
      pool(0, 0, 34, 7, LAMPLIGHT, 0.5) +
      fill("M-4 0l2.5-12v-40h3v40L4 0zM-7-64l7-7 7 7z") +
      flat("M-5.5-64h11L3-52h-6z", "#fff0bf") +
      line("M-6-47H6"),
  );

export const walker = (x: number, y: number, size = 1, colour = INK) =>
  place(
    x,
    y,
    size,
    0,
    fill(
      "M-4 0l1-8h-3l2-15 3-2-1-3h-3l3-1.5V-32h5v2.5L6-28H3l-1 3 3 2 2 15H3l2 8H2L0-7-1 0z",
      colour,
    ),
  );
export const hooded = (x: number, y: number, size: number, light: string) =>
  place(
    x,
    y,
    size,
    0,
    glow(14, -38, 20, "#96f2a8", 0.8) +
      flat("M-11 0l3-22q1-4 4-5C-8-39 8-39 4-27l7 2v5L7-19 11 0z", INK, 0.4) +
      line("M0-36Q6-36 4-27l3 2M7-19L11 0", 0.6, "#96f2a8") +
      line("M11 0v-46h3v4", 1.2) +
      flat("M12-42h4l1 7h-6z", "#d8ffe0", 0.6) +
      line("M-2-31h.6M1.4-31H2", 0.9, light),
  );

export const deadTree = (x: number, y: number, size: number, colour = INK) =>
  place(
    x,
    y,
    size,
    0,
    fill(
      coil(0, 4, -88, 110, 13, 14, 60) +
        coil(8, -36, -140, 60, 7, 24, 80) +
        coil(10, -50, -40, 58, 6, 26, -90) +
        coil(11, -66, -130, 40, 4, 20, -60) +
        coil(1, -22, -160, 44, 5, 20, 90) +
        coil(2, -30, -24, 40, 5, 20, -70),
      colour,
    ),
  );
export const pines = (y: number, size: number, colour: string, clearing: number) =>
  times(Math.ceil(26 / size), (at) => {
    const x = at * 16 * size - 200;
    return Math.abs(x) < clearing
      ? ""
      : place(
          x,
          y + chance(at, 8),
          size * (0.7 + scatter(at + y) * 0.6),
          0,
          fill("M0-44l5 13H2l7 13H5l8 14H2v24h-4V-4h-11l8-14h-4l7-13h-3z", colour),
        );
  });
export const graves = (y: number, colour: string) =>
  times(12, (at) =>
    at === 5 || at === 6
      ? ""
      : place(
          at * 33 - 182,
          y + chance(at, 10),
          0.8 + scatter(at + 2) * 0.5,
          chance(at + 5, 24) - 12,
          fill(at % 3 ? "M-6 8v-20q6-9 12 0V8z" : "M-2 8v-22h-6v-4h6v-7h4v7h6v4H2V8z", colour),
        ),
  );
export const birds = (x: number, y: number) =>
  times(5, (at) =>
    place(
      x + chance(at, 60),
      y + chance(at + 7, 26),
      0.5 + scatter(at + 3) * 0.6,
      at * 9 - 20,
      fill("M-7-2q5-2 7 2 2-4 7-2Q2-1 0 2-2-1-7-2z"),
    ),
  );
export const rain = (light: string) =>
  line(
    times(90, (at) => `M${chance(at, 420) - 200} ${chance(at * 1.7, 190)}l-4 12`),
    0.4,
    light,
    0.35,
  );
export const feeler = (
  { solid, haze }: Weather,
  x: number,
  y: number,
  length: number,
  curl: number,
  distance = 0.45,
) => solid(coil(x, y, -90, length, length / 7, Math.sign(curl) * 18, curl), haze(distance), "", 4);
export const bolt = (x: number, y: number, size: number, light: string) => {
  const d = "M0 0l-8 20 7 8-13 22 6 10-12 28 3 14-8 24M-1 28l14 12-3 14M-8 60l-18 10-7 18";
  return place(x, y, size, 0, line(d, 5, light, 0.25) + line(d, 1.1, "#fff"));
};
export const seenThrough = (d: string, colour: string, marks: string) =>
  flat(d, colour) + within(d, marks);
