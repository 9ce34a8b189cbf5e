// Where things lie on the map. A row of rooms is 100 units high, and 1 em is 10 units.
import type { EpisodeFace, SpaceFace } from "../../../generated/death-may-die";

export interface Point {
  x: number;
  y: number;
}
export interface Rect extends Point {
  width: number;
  height: number;
}
export type Pair = [number, number];
/** Some squares of the grid. */
export interface Block {
  at: Pair;
  size: Pair;
}
export type MapFace = Pick<EpisodeFace, "spaces" | "passages" | "background">;

const ROW = 100;
/** The shortest side of any room on a picture, and the most squares that it may stand for. */
const [SMALLEST_ON_PICTURE, FINEST] = [110, 6];
const MARGIN = 5;
/** From the grid line to the floor. */
const WALL = 4;
const LARGEST_PIECE = 46;
/** The strips of a room, in units, that its name and its fixtures keep for themselves. */
const [NAME, FIXTURES] = [13, 9];
/** In pixels, for a name in the smallest type. */
const [LETTER, LINE] = [6.2, 11];

export const centre = ({ x, y, width, height }: Rect) => ({ x: x + width / 2, y: y + height / 2 });
export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The least block that covers them all. */
export function around(blocks: Block[]): Block {
  const first = (axis: 0 | 1) => Math.min(...blocks.map(({ at }) => at[axis]));
  const length = (axis: 0 | 1) =>
    Math.max(...blocks.map(({ at, size }) => at[axis] + size[axis])) - first(axis);
  return { at: [first(0), first(1)], size: [length(0), length(1)] };
}

/** The squares under a map's picture, if it has one. */
export function backgroundBlock({ spaces, background }: MapFace): Block | undefined {
  if (!background) return undefined;
  const { at, size } = background;
  return size ? { at, size } : around([...spaces, { at, size: [1, 1] }]);
}

/** The rooms of a map, stretched a little towards the shape of the frame that they are seen in. */
export class MapLayout {
  readonly width: number;
  readonly height: number;
  /** The width of the narrowest room. */
  readonly column: number;
  /** One square of the grid. */
  readonly square: { width: number; height: number };
  readonly background?: Rect;
  private readonly rooms: Map<string, Rect>;

  /** `grid` is the squares that are shown. */
  constructor(
    map: MapFace,
    frameShape: number,
    narrowest = 1.1,
    private readonly grid = around([...map.spaces, backgroundBlock(map) ?? []].flat()),
  ) {
    const [columns, rows] = grid.size;
    const picture = backgroundBlock(map);
    if (picture) {
      // A picture is never stretched, and its grid may be finer than its rooms.
      const side = SMALLEST_ON_PICTURE / Math.min(FINEST, ...map.spaces.flatMap((one) => one.size));
      this.column = SMALLEST_ON_PICTURE;
      this.square = { width: side, height: side };
    } else {
      this.column = Math.floor(ROW * clamp((frameShape * rows) / columns, narrowest, 1.9));
      this.square = { width: this.column, height: ROW };
    }
    this.width = columns * this.square.width + 2 * MARGIN;
    this.height = rows * this.square.height + 2 * MARGIN;
    this.background = picture && this.rect(picture, 0);
    this.rooms = new Map(map.spaces.map((space) => [space.id, this.rect(space)]));
  }

  /** By default, the floor of a room on these squares. */
  rect({ at, size }: Block, wall = WALL): Rect {
    const { width, height } = this.square;
    return {
      x: (at[0] - this.grid.at[0]) * width + MARGIN + wall,
      y: (at[1] - this.grid.at[1]) * height + MARGIN + wall,
      width: size[0] * width - 2 * wall,
      height: size[1] * height - 2 * wall,
    };
  }

  /** A point's column and row, with their fractions. */
  onGrid({ x, y }: Point): Pair {
    return [
      (x - MARGIN) / this.square.width + this.grid.at[0],
      (y - MARGIN) / this.square.height + this.grid.at[1],
    ];
  }

  room(id: string) {
    return this.rooms.get(id) as Rect;
  }

  /** The two ends of a passage: straight across where the rooms face each other. */
  passage(one: string, other: string): [Point, Point] {
    const [a, b] = [this.room(one), this.room(other)];
    const [ax, bx] = facing(a.x, a.width, b.x, b.width);
    const [ay, by] = facing(a.y, a.height, b.y, b.height);
    return [
      { x: ax, y: ay },
      { x: bx, y: by },
    ];
  }

  /** In parts of the whole, so that zooming moves nothing by itself. */
  at({ x, y }: Point) {
    return { left: `${(100 * x) / this.width}%`, top: `${(100 * y) / this.height}%` };
  }

  over(rect: Rect) {
    return { ...this.at(rect), width: `${rect.width / 10}em`, height: `${rect.height / 10}em` };
  }
}

/** Whether rooms are so small on screen that they have space for a name and little else. */
export const isDistant = (layout: MapLayout, scale: number) => layout.column * scale < 84;

function facing(a: number, aLength: number, b: number, bLength: number): [number, number] {
  if (a + aLength < b) return [a + aLength - 1, b + 1];
  if (b + bLength < a) return [a + 1, b + bLength - 1];
  const middle = (Math.max(a, b) + Math.min(a + aLength, b + bLength)) / 2;
  return [middle, middle];
}

/** The part of a room in which its pieces stand. */
export function standingRoom(layout: MapLayout, space: SpaceFace, scale: number): Rect {
  const room = layout.room(space.id);
  const lines = space.name.length * LETTER > room.width * scale ? 2 : 1;
  const headroom = Math.max(NAME, (lines * LINE) / scale);
  const hasFixture = space.gates.length > 0 || space.staircase !== null || space.tunnel !== null;
  const footroom = Math.max(FIXTURES, hasFixture ? LINE / scale : 0);
  const height = room.height - headroom - (isDistant(layout, scale) ? 0 : footroom);
  return { ...room, y: room.y + headroom, height };
}

/** Places for so many pieces, in centred rows, as large as will fit. */
export function arrangePieces(area: Rect, count: number) {
  let [size, rows] = [0, 1];
  for (let tried = 1; tried <= count; tried++) {
    const fits = Math.min(
      LARGEST_PIECE,
      area.width / Math.ceil(count / tried),
      area.height / tried,
    );
    if (fits > size) [size, rows] = [fits, tried];
  }
  const [columns, middle] = [Math.ceil(count / rows), centre(area)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const abreast = Math.min(columns, count - row * columns);
    return {
      size,
      x: middle.x + ((index % columns) - (abreast - 1) / 2) * size,
      y: middle.y + (row - (rows - 1) / 2) * size,
    };
  });
}
