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

const DOOR_CLEARANCE = 13;
/** Where the room's name is written. */
const NAME = { x: 0, y: 0, width: 70, height: 14 };
const STEP = 3;
const MOST_TRIES = 80;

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

/** It goes round the list until the walls are full. A hearth or an altar takes the middle of a wall. */
export function arrange(things: Standing[], room: Size, doors: Door[], seed: number) {
  const side = 2 * DOOR_CLEARANCE;
  const taken: Box[] = doors.map(([x, y]) => ({
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
  }));
  const placed: Placed[] = [];
  const plenty = Math.max(1, Math.round((room.width + room.height) / 230));
  const open = new Map(things.map((thing) => [thing, spots(thing, room)]));
  for (let at = 0; things.length && at < MOST_TRIES; at++) {
    const thing = things[at % things.length] as Standing;
    const alike = placed.filter((one) => one.thing === thing);
    if (alike.length >= (thing.most ?? 9) * (thing.most === 1 || thing.lamp ? 1 : plenty)) continue;
    const merit = ({ x, y, turn, along, box }: Placed & { along: number }) => {
      const hidden = overlap(box, NAME) ? 150 : 0;
      if (thing.most === 1 && thing.lamp)
        return -Math.abs(along) * 2 - hidden - (turn === 90 ? 0 : 8);
      // Lamps spread out, and the rest keeps to the corners, which packs it closest.
      const apart = Math.min(120, ...alike.map((one) => Math.hypot(one.x - x, one.y - y)));
      return (thing.lamp ? apart : Math.abs(along) / 2) - hidden + scatter(seed + at + turn) * 40;
    };
    const free = (open.get(thing) ?? []).filter(
      ({ box }) => !taken.some((other) => overlap(box, other)),
    );
    open.set(thing, free);
    const merits = free.map(merit);
    const best = free[merits.indexOf(Math.max(...merits))];
    if (!best || (thing.lamp && alike.length && overlap(best.box, NAME))) continue;
    placed.push(best);
    taken.push(best.box);
  }
  return placed;
}
