// An episode's map as the editor sees it. Anything in it may be wrong or missing.
import { isTree, type Tree, textAt, type Value, valueAt } from "../../../editor/draft/tree";
import type { MapSketch } from "../../../generated/api";
import type { CardFace, SpaceFace } from "../../../generated/death-may-die";
import { FIRE } from "../lookups";
import type { Block, MapFace, Pair } from "../map/geometry";
import { CULTIST, plainPiece } from "../map/StartingPieces";
import { findNamed } from "./names";

export type Colour = SpaceFace["gates"][number];
export const GATES: Colour[] = ["red", "yellow", "blue"];
export const FLOORS: SpaceFace["floor"][] = [
  "stone",
  "wood",
  "tile",
  "metal",
  "earth",
  "grass",
  "sand",
  "snow",
  "water",
];
/** The last column or row that can be written, and the most rooms. */
export const [FARTHEST, MOST_ROOMS] = [99, 100];
/** Rooms that have no place, and that the server has not laid out, wait in rows this long. */
const WAITING_ROW = 6;

/** Its `id` is its index, since its name may be missing or another's. */
export interface PlannedRoom extends SpaceFace {
  index: number;
  isReachable: boolean;
  problems: string[];
}

export interface Plan extends MapFace {
  spaces: PlannedRoom[];
  start?: PlannedRoom;
  /** What can be put in a room. An `id` is the name to write in `holds`. */
  pieces: (CardFace & { plural: string })[];
}

/** The server's last answer, and the names of the rooms that it is about. */
export type Sketch = MapSketch & { names: string[] };

export const listAt = (value: Value | undefined, key: string): Value[] =>
  [valueAt(value, [key]) ?? []].flat().filter((item) => item !== "");

export const textsAt = (value: Value | undefined, key: string) =>
  listAt(value, key).filter((item) => typeof item === "string");

export const writtenRooms = (episode: Tree) =>
  listAt(episode, "spaces").map((room) =>
    isTree(room) ? room : { name: typeof room === "string" ? room : "" },
  );

export const namesOf = (episode: Tree) => writtenRooms(episode).map((room) => textAt(room, "name"));

function pairAt(value: Value | undefined, key: string, least: number) {
  const pair = textsAt(value, key).map(Number);
  const isSound = pair.every((part) => Number.isInteger(part) && part >= least && part <= FARTHEST);
  return pair.length === 2 && isSound ? (pair as Pair) : undefined;
}

export const overlap = (a: Block, b: Block) =>
  ([0, 1] as const).every(
    (axis) => a.at[axis] < b.at[axis] + b.size[axis] && b.at[axis] < a.at[axis] + a.size[axis],
  );

export function readPlan(episode: Tree, sketch?: Sketch): Plan {
  const [written, names] = [writtenRooms(episode), namesOf(episode)];
  const pieces = piecesOf(episode, sketch);
  // Until the server answers again, a room that was renamed is known by its place in the list.
  const sketched = names.map(
    (name, index) =>
      sketch?.spaces[sketch.names.length === names.length ? index : sketch.names.indexOf(name)],
  );
  const blocks = placed(
    written.map((room, index) => {
      const [at, size] = [pairAt(room, "at", 0), pairAt(room, "size", 1)];
      const found = at ? undefined : sketched[index];
      return { at: at ?? found?.at, size: size ?? found?.size ?? [1, 1] };
    }),
  );
  const spaces = written.map(
    (room, index): PlannedRoom => ({
      ...(blocks[index] as Block),
      index,
      id: String(index),
      name: names[index] || "Unnamed",
      flavour: textAt(room, "flavour"),
      icon: "",
      floor: FLOORS.find((floor) => floor === textAt(room, "floor")) ?? "stone",
      gates: GATES.filter((colour) => textsAt(room, "gate").includes(colour)),
      staircase: textAt(room, "staircase") || null,
      tunnel: textAt(room, "tunnel") || null,
      art: sketched[index]?.art ?? null,
      picture: textAt(room, "picture"),
      holds: textsAt(room, "holds").map((name) => pieceNamed(pieces, name)?.id ?? name),
      isReachable: sketched[index]?.reachable ?? true,
      problems: sketched[index]?.problems ?? [],
    }),
  );
  const passages = new Map<string, [string, string]>();
  written.forEach((room, index) => {
    for (const other of textsAt(room, "to").map((name) => findNamed(names, name))) {
      const ends = [String(Math.min(index, other)), String(Math.max(index, other))] as const;
      if (other >= 0 && other !== index) passages.set(ends.join(), [...ends]);
    }
  });
  const picture = textAt(episode, "background", "picture");
  return {
    spaces,
    passages: [...passages.values()],
    start: spaces[findNamed(names, textAt(episode, "start"))],
    pieces,
    background: picture
      ? {
          picture,
          at: pairAt(episode.background, "at", 0) ?? [0, 0],
          size: pairAt(episode.background, "size", 1) ?? null,
        }
      : null,
  };
}

function placed(wanted: { at?: Pair; size: Pair }[]) {
  const taken = wanted.filter((block): block is Block => block.at !== undefined);
  let square = 0;
  return wanted.map(({ at, size }): Block => {
    if (at) return { at, size };
    for (; ; square++) {
      const block: Block = { at: [square % WAITING_ROW, Math.floor(square / WAITING_ROW)], size };
      if (taken.some((other) => overlap(block, other))) continue;
      taken.push(block);
      return block;
    }
  });
}

function piecesOf(episode: Tree, sketch?: Sketch): Plan["pieces"] {
  const own = (key: string, type: string, supply: string) =>
    listAt(episode, key)
      .filter((card) => textAt(card, "name"))
      .map((card) => {
        const name = textAt(card, "name");
        return {
          ...plainPiece(name),
          type,
          name,
          plural: textAt(card, "plural"),
          icon: textAt(card, "icon"),
          picture: textAt(card, "picture"),
          supply: Number(textAt(card, supply)) || null,
          art: sketch?.pieces[name.trim()] ?? null,
        };
      });
  return [
    { ...plainPiece(CULTIST), plural: "" },
    ...own("monsters", "enemy-kind", "figures"),
    ...own("tokens", "token-kind", "count"),
    { ...plainPiece(FIRE), plural: "" },
  ];
}

export function pieceNamed(pieces: Plan["pieces"], name: string) {
  const forms = [pieces.map((one) => one.name), pieces.map((one) => one.plural || `${one.name}s`)];
  return pieces[findNamed(forms.flat(), name) % pieces.length];
}

export const neighbours = ({ passages, spaces }: Plan, { id }: PlannedRoom) =>
  spaces.filter(
    (other) =>
      other.id !== id && passages.some((ends) => ends.includes(id) && ends.includes(other.id)),
  );

export type Link = "staircase" | "tunnel";

/** A room whose staircase or tunnel has no other end yet. */
export const looseEnd = ({ spaces }: Plan, link: Link) =>
  spaces.find((room) => room[link] && spaces.filter((one) => one[link] === room[link]).length < 2);
