import type { SpaceFace } from "../../../generated/death-may-die";
import { fill, glow, line, oval, scatter, times } from "../drawing/ink";
import { INK, mix, shade, tint } from "../drawing/palette";
import { inked, lump, rect, type Size, scored, tenth } from "./plan";

export type Floor = SpaceFace["floor"];
type Area = Size & { seed: number };

/** Courses of slabs or boards, in four tones. */
function laid(
  { width, height, seed }: Area,
  colour: string,
  length: number,
  course: number,
  uneven: number,
) {
  const tones = ["", "", "", ""];
  let edges = "";
  for (let y = 0, at = seed; y < height; y += course) {
    for (let x = -scatter(at++) * length * uneven; x < width; ) {
      const long = length * (1 + (scatter(at++) - 0.5) * uneven);
      tones[Math.floor(scatter(at++) * 4)] += rect(x + 0.3, y + 0.3, long - 0.6, course - 0.6);
      edges += `M${tenth(x + 0.8)} ${y + 0.7}h${tenth(long - 1.6)}`;
      x += long;
    }
  }
  return (
    fill(rect(0, 0, width, height), shade(colour, 0.7)) +
    tones.map((d, tone) => fill(d, shade(colour, tone * 0.075))).join("") +
    line(edges, 0.5, tint(colour), 0.4)
  );
}

/** One mark for about every `each` square units, up to a number that is quick to draw. */
const dotted = (
  { width, height, seed }: Area,
  each: number,
  mark: (x: number, y: number, seed: number) => string,
) =>
  times(Math.min(300, Math.ceil((width * height) / each)), (at) =>
    mark(
      tenth(scatter(seed + at * 2 + each) * width),
      tenth(scatter(seed * 3 + at * 5.3 + each) * height),
      seed + at,
    ),
  );

const open = (area: Area, colour: string, patch: string) =>
  fill(rect(0, 0, area.width, area.height), colour) +
  dotted(area, 900, (x, y, seed) =>
    glow(x, y, 14 + scatter(seed) * 16, scatter(seed + 1) < 0.5 ? patch : shade(colour, 0.4), 0.55),
  );
const cracks = (area: Area) =>
  scored(dotted(area, 1500, (x, y) => `M${x} ${y}l3 2 1 4 4 2m-4-2l-3 3`));
const drifts = (area: Area, colour: string) =>
  fill(
    dotted(area, 420, (x, y) => `M${x} ${y}q9-6 17-2t15-2q-6 7-15 4t-17 0`),
    colour,
    0.4,
  );

export const FLOORS: Record<Floor, (area: Area) => string> = {
  stone: (area) =>
    laid(area, "#72777a", 17, 11.5, 0.8) +
    cracks(area) +
    dotted(area, 2600, (x, y) => glow(x, y, 16, "#3c5230", 0.45)),
  wood: (area) =>
    laid(area, "#80573a", 46, 6, 0.9) +
    scored(
      dotted(area, 170, (x, y) => `M${x} ${y}q5-.8 11 0`),
      0.22,
    ),
  tile: (area) =>
    `<pattern id="tiles" width="16" height="16" patternUnits="userSpaceOnUse" x="${area.width / 2}" y="${area.height / 2}">${fill(rect(0, 0, 16, 16), "#4d535e")}${fill("M8 0l8 8-8 8-8-8z", "#85857e")}${scored("M8 0l8 8-8 8-8-8z")}</pattern>` +
    fill(rect(0, 0, area.width, area.height), "url(#tiles)") +
    line(rect(2, 2, area.width - 4, area.height - 4), 6, "#454650") +
    line(rect(5, 5, area.width - 10, area.height - 10), 0.7, "#a8966a") +
    cracks(area),
  metal: (area) =>
    laid(area, "#5f6d76", 23, 23, 0) +
    `<pattern id="rivets" width="23" height="23" patternUnits="userSpaceOnUse">${line("M3 3h0M20 3h0M3 20h0M20 20h0", 1.3, "#a4b0b6")}${scored("M7 8l3 3M16 8l-3 3M7 16l3-3M16 16l-3-3", 0.3)}</pattern>` +
    fill(rect(0, 0, area.width, area.height), "url(#rivets)") +
    dotted(area, 1800, (x, y) => glow(x, y, 14, "#7a4020", 0.5)),
  earth: (area) =>
    open(area, "#5e4934", "#7d6444") +
    cracks(area) +
    dotted(area, 520, (x, y, seed) => fill(lump(x, y, 1 + scatter(seed), seed, 5), "#948468", 0.7)),
  grass: (area) =>
    open(area, "#3f5c34", "#668040") +
    line(
      dotted(area, 90, (x, y) => `M${x} ${y}l-1-2.5m2 2.5l.5-3m.8 3l1.4-2`),
      0.45,
      "#8aa858",
      0.55,
    ),
  sand: (area) => open(area, "#9a8154", "#bda06a") + drifts(area, "#5e4a2c"),
  snow: (area) =>
    open(area, "#9db2c4", "#dbe8f0") +
    drifts(area, "#62799a") +
    fill(
      dotted(area, 200, (x, y) => oval(x, y, 0.45)),
      "#fff",
    ),
  water: (area) =>
    open(area, "#1b5260", "#2f8088") +
    drifts(area, "#6cc0c4") +
    line(
      dotted(area, 2400, (x, y) => oval(x, y, 3, 2) + oval(x, y, 7, 5)),
      0.4,
      "#bff0ee",
      0.4,
    ),
};

export const WALL = 4;
const ROCKS: Partial<Record<Floor, string>> = {
  earth: "#665a4a",
  grass: "#3d5a34",
  sand: "#8a7550",
  snow: "#93a6b6",
  water: "#4c5e5c",
};

/** Masonry round a built floor, and boulders or a hedge round open ground. */
export function walls(floor: Floor, { width, height, seed }: Area) {
  const edge = rect(-WALL / 2, -WALL / 2, width + WALL, height + WALL);
  const [colour, base] = [ROCKS[floor], line(edge, WALL + 1.4, INK)];
  if (!colour) {
    const stone = mix("#6a6a64", floor === "wood" ? "#7a4634" : "#58626a", 0.5);
    return `${base}<g stroke-linecap="butt" stroke-dasharray="9 .7 6 .7 11 .7">${line(edge, WALL - 0.8, stone)}${line(rect(-1, -1, width + 2, height + 2), 0.7, tint(stone, 0.4))}</g>`;
  }
  const row = (length: number, spot: (along: number) => [number, number]) =>
    Array.from({ length: Math.ceil(length / 6) }, (_, at) => spot(at * 6 + 1));
  const spots = [
    ...row(width, (x) => [x, -1]),
    ...row(width, (x) => [x, height + 1]),
    ...row(height, (y) => [-1, y]),
    ...row(height, (y) => [width + 1, y]),
  ];
  // One path for them all, which is far quicker to draw than a few for each.
  const boulders = (size: number, shift: number) =>
    spots
      .map(([x, y], at) =>
        lump(x - shift, y - shift, size * (1 + scatter(seed + at) * 0.4), seed + at),
      )
      .join("");
  return base + inked(boulders(3.2, 0), shade(colour, 0.4)) + fill(boulders(2.2, 0.6), colour);
}
