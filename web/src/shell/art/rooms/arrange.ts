/** Where furnishings stand: against the walls, clear of the doorways and of each other. */

import { scatter } from "../drawing/ink";
import type { Size, Standing } from "./plan";

export type Door = [x: number, y: number];
export interface Box extends Size {
  x: number;
  y: number;
}
export interface Placed {
  thing: Standing;
  /** The middle of its back, and the degrees that it is turned. */
  x: number;
  y: number;
  turn: number;
  box: Box;
}

export const DOOR_CLEARANCE = 15;
const STEP = 3;
const MOST_TRIES = 60;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** With its back to each wall in turn, `along` it from the middle. */
function spots(thing: Standing, room: Size): (Placed & { along: number })[] {
  const { width: wide, height: deep } = thing;
  return [0, 90, 180, 270].flatMap((turn) => {
    const isLevel = turn % 180 === 0;
    const length = isLevel ? room.width : room.height;
    const steps = Math.floor((length - wide - 2) / 2 / STEP);
    return Array.from({ length: Math.max(0, 2 * steps + 1) }, (_, at) => {
      const along = (at - steps) * STEP;
      const x = isLevel ? length / 2 + along : turn === 90 ? room.width : 0;
      const y = isLevel ? (turn ? room.height : 0) : length / 2 + along;
      const box = isLevel
        ? { x: x - wide / 2, y: y && y - deep, width: wide, height: deep }
        : { x: x && x - deep, y: y - wide / 2, width: deep, height: wide };
      return { thing, x, y, turn, box, along };
    });
  });
}

/** It goes round the list until the walls are full. The first thing takes the middle of a wall. */
export function arrange(things: Standing[], room: Size, doors: Door[], seed: number) {
  const side = 2 * DOOR_CLEARANCE;
  const taken: Box[] = doors.map(([x, y]) => ({
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
  }));
  const placed: Placed[] = [];
  const plenty = Math.max(1, Math.round((room.width + room.height) / 260));
  for (let at = 0; things.length && at < MOST_TRIES; at++) {
    const thing = things[at % things.length] as Standing;
    const alike = placed.filter((one) => one.thing === thing);
    if (alike.length >= (thing.most === 1 ? 1 : (thing.most ?? 9) * plenty)) continue;
    const merit = ({ x, y, turn, along }: Placed & { along: number }) => {
      // The room's name is written over the top wall.
      const hidden = turn ? 0 : 20;
      if (!at) return -Math.abs(along) * 2 - hidden - (turn === 90 ? 0 : 8);
      const apart = Math.min(200, ...alike.map((one) => Math.hypot(one.x - x, one.y - y)));
      return (thing.lamp ? apart : Math.abs(along) / 2) - hidden + scatter(seed + at + turn) * 40;
    };
    const free = spots(thing, room).filter(
      ({ box }) => !taken.some((other) => overlap(box, other)),
    );
    if (!free.length) continue;
    const best = free.reduce((one, other) => (merit(other) > merit(one) ? other : one));
    placed.push(best);
    taken.push(best.box);
  }
  return placed;
}
