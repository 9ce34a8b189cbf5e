// Where things lie on the map. A row of rooms is 100 units high, and 1 em is 10 units.
import type { SpaceFace } from "../../../generated/death-may-die";

export interface Point {
  x: number;
  y: number;
}
export interface Rect extends Point {
  width: number;
  height: number;
}

const ROW = 100;
const MARGIN = 5;
/** From the grid line to the floor. */
const WALL = 4;
const LARGEST_PIECE = 46;

export const centre = ({ x, y, width, height }: Rect) => ({ x: x + width / 2, y: y + height / 2 });
export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The rooms of a map, stretched a little towards the shape of the frame that they are seen in. */
export class MapLayout {
  readonly width: number;
  readonly height: number;
  /** The width of the narrowest room. */
  readonly column: number;
  private readonly rooms: Map<string, Rect>;

  constructor(spaces: SpaceFace[], frameShape: number, narrowest = 1.1) {
    const extent = (axis: 0 | 1) => {
      const first = Math.min(...spaces.map(({ at }) => at[axis]));
      const last = Math.max(...spaces.map(({ at, size }) => at[axis] + size[axis]));
      return [first, last - first] as const;
    };
    const [[left, columns], [top, rows]] = [extent(0), extent(1)];
    const column = Math.floor(ROW * clamp((frameShape * rows) / columns, narrowest, 1.9));
    this.column = column;
    this.width = columns * column + 2 * MARGIN;
    this.height = rows * ROW + 2 * MARGIN;
    const floor = ({ at, size }: SpaceFace) => ({
      x: (at[0] - left) * column + MARGIN + WALL,
      y: (at[1] - top) * ROW + MARGIN + WALL,
      width: size[0] * column - 2 * WALL,
      height: size[1] * ROW - 2 * WALL,
    });
    this.rooms = new Map(spaces.map((space) => [space.id, floor(space)]));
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
