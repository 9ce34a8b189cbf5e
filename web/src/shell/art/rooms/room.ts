import type { Art, Furnishings, Room } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, glow, line, MOTTLE, place, times, within } from "../drawing/ink";
import { INK, lightOf, mix, paintOf } from "../drawing/palette";
import { pool } from "../places/scenery";
import { arrange, type Door, type Placed } from "./arrange";
import { CENTREPIECES, type Centrepiece } from "./centrepieces";
import { FLOORS, type Floor, WALL, walls } from "./floors";
import { FURNITURE } from "./furniture";
import { KINDS } from "./kinds";
import { OUTDOORS } from "./outdoors";
import { rect, type Size, type Standing } from "./plan";
import { RELICS } from "./relics";

export interface RoomPlan extends Size {
  art: Art;
  floor: Floor;
  doors: Door[];
  /** It tells apart two rooms of one kind. */
  seed: number;
}

const FURNISHINGS: Record<Furnishings, Standing | Centrepiece> = {
  ...FURNITURE,
  ...RELICS,
  ...OUTDOORS,
  ...CENTREPIECES,
};
/** These have built walls, even round water or bare earth. */
const INDOORS: Room[] = ["bathhouse", "crypt", "ossuary", "cold-store", "conservatory"];
const isStanding = (thing: Standing | Centrepiece) => "width" in thing;

/** A filter is affordable here, since a room is turned into pixels once. */
const SHADOW = `<filter id="shadow"><feGaussianBlur in="SourceAlpha" stdDeviation="1.3"/></filter>`;
const withShadow = (id: string, marks: string) =>
  `<use href="#${id}" x="1.6" y="2.4" filter="url(#shadow)" opacity=".8"/><g id="${id}">${marks}</g>`;

/** Darkness over the room, with a hole and a glow at each lamp. */
function lighting({ width, height }: Size, placed: Placed[], dusk: string) {
  const all = rect(0, 0, width, height);
  const lamps = (mark: (x: number, y: number, colour: string, reach: number) => string) =>
    placed
      .map(({ thing: { lamp }, box }) =>
        lamp ? mark(box.x + box.width / 2, box.y + box.height / 2, ...lamp) : "",
      )
      .join("");
  return (
    `<mask id="dark">${fill(all, "#fff")}${lamps((x, y, _, reach) => glow(x, y, reach * 1.5, "#000", 1))}</mask>` +
    `<g mask="url(#dark)">${fill(all, dusk, 0.54)}</g>` +
    lamps(
      (x, y, colour, reach) =>
        glow(x, y, reach, colour, 0.36) + glow(x, y, reach / 4, colour, 0.45),
    ) +
    placed
      .map(({ thing: { beam }, x, y, turn }) => (beam ? place(x, y, 1, turn, beam) : ""))
      .join("")
  );
}

function room(plan: RoomPlan) {
  const { art, floor, width, height, doors, seed } = plan;
  const [colour, usual] = art.room ? KINDS[art.room] : (["red", []] as const);
  const things = [...(art.furnishings ?? []), ...usual].map((word) => FURNISHINGS[word]);
  const decor = { seed, cloth: paintOf(art.colour, colour), light: lightOf(art.colour, colour) };
  const placed = arrange(things.filter(isStanding), plan, doors, seed);
  const centrepiece = things.find((thing): thing is Centrepiece => !isStanding(thing));
  const lengthwise = { width: Math.max(width, height), height: Math.min(width, height) };
  const middle = place(
    width / 2,
    height / 2,
    1,
    height > width && !centrepiece?.upright ? 90 : 0,
    centrepiece?.draw({ ...decor, ...lengthwise }) ?? "",
  );
  const standing = placed.map(({ thing, x, y, turn, box }, at) => {
    const marks = thing.draw({ ...decor, seed: seed + at * 11 });
    const standsUp = thing.upright && box.width > thing.width - 2;
    return standsUp
      ? place(box.x + box.width / 2, box.y, 1, 0, marks)
      : place(x, y, 1, turn, marks);
  });
  const all = rect(0, 0, width, height);
  return (
    SHADOW +
    MOTTLE +
    within(
      all,
      FLOORS[floor](plan) +
        (centrepiece?.raised ? withShadow("middle", middle) : middle) +
        fill(all, "url(#mottle)", 0.4) +
        fill(all, INK, 0.16) +
        glow(width / 2, height / 2, Math.min(width, height) * 0.75, decor.light, 0.08) +
        times(5, (at) => line(all, 4 + at * 6, INK, 0.13)) +
        withShadow("standing", standing.join("")) +
        lighting(plan, placed, mix(decor.cloth, "#070c24", 0.84)) +
        // A shadow for the name to lie on.
        pool(24, 3, 76, 22, INK, 0.85),
    ) +
    walls(art.room && INDOORS.includes(art.room) ? "stone" : floor, plan)
  );
}

/** The address of a room's picture from above: its floor, and its walls outside that. */
export const roomImage = (plan: RoomPlan) =>
  image([plan], `${-WALL} ${-WALL} ${plan.width + 2 * WALL} ${plan.height + 2 * WALL}`, () =>
    room(plan),
  );
