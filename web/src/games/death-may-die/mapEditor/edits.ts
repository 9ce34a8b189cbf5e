// The map editor's changes, each from an episode to an episode. `plan` is how it is shown.
import { isTree, type Tree, textAt, type Value, withValue } from "../../../editor/draft/tree";
import { around, type Block, backgroundBlock, clamp, type Pair } from "../map/geometry";
import { findNamed, spelling } from "./names";
import {
  type Colour,
  FARTHEST,
  type Link,
  looseEnd,
  namesOf,
  neighbours,
  overlap,
  type Plan,
  type PlannedRoom,
  pieceNamed,
  textsAt,
  writtenRooms,
} from "./plan";

export type Edit = (episode: Tree, plan: Plan) => Tree;

const LONGEST_NAME = 60;
/** A photo of tiles gets a grid this fine, and a room on it begins two squares across. */
const SQUARES_ON_PICTURE = 12;

const texts = (pair: Pair) => pair.map(String);

/** An empty text or list leaves its key out. */
const withKey = (tree: Tree, key: string, value?: Value) =>
  withValue(tree, [key], value?.length === 0 ? undefined : value);

const eachRoom = (episode: Tree, change: (room: Tree, index: number) => Tree): Tree => ({
  ...episode,
  spaces: writtenRooms(episode).map(change),
});

export const setKey =
  ({ index }: PlannedRoom, key: string, value?: Value) =>
  (episode: Tree) =>
    eachRoom(episode, (room, at) => (at === index ? withKey(room, key, value) : room));

function unusedName(names: string[]) {
  let number = names.filter(Boolean).length + 1;
  while (findNamed(names, `Room ${number}`) >= 0) number++;
  return `Room ${number}`;
}

/** Writes where each room is, so that none moves by itself. No column or row is below 0. */
function pinned(episode: Tree, plan: Plan, blocks: Block[] = plan.spaces): Tree {
  const shift = (axis: 0 | 1) => -Math.min(0, ...blocks.map(({ at }) => at[axis]));
  const shifted = (at: Pair) => texts([at[0] + shift(0), at[1] + shift(1)]);
  const names = namesOf(episode);
  const moved = eachRoom(episode, (room, index) => {
    const { at, size } = blocks[index] as Block;
    names[index] ||= unusedName(names);
    const whole = { ...room, name: names[index], at: shifted(at) };
    return withKey(whole, "size", size.join() === "1,1" ? undefined : texts(size));
  });
  return plan.background && shift(0) + shift(1) > 0
    ? withValue(moved, ["background", "at"], shifted(plan.background.at))
    : moved;
}

/** Why a room cannot lie there, if it cannot. */
export function obstacle(plan: Plan, block: Block, room?: PlannedRoom) {
  const others = plan.spaces.filter((other) => other.id !== room?.id);
  const covered = others.find((other) => overlap(block, other));
  if (covered) return `${covered.name} is in the way.`;
  const { size } = around([block, ...others, { at: [0, 0], size: [1, 1] }]);
  return Math.max(...size) > FARTHEST ? "The map can be no larger." : undefined;
}

export const newRoomSize = ({ background }: Plan): Pair => (background ? [2, 2] : [1, 1]);

/** The free place that is nearest to a room. */
export function freeBlock(plan: Plan, beside = plan.spaces.at(-1)): Block {
  const size = newRoomSize(plan);
  if (!beside) return { at: plan.background?.at ?? [0, 0], size };
  const [[left, top], [width, height]] = [beside.at, beside.size];
  for (let gap = 0; ; gap++) {
    const places: Pair[] = [
      [left + width + gap, top],
      [left, top + height + gap],
      [left - size[0] - gap, top],
      [left, top - size[1] - gap],
    ];
    const at = places.find((at) => !plan.spaces.some((room) => overlap({ at, size }, room)));
    if (at) return { at, size };
  }
}

export const addRoom =
  (block: Block): Edit =>
  (episode, plan) =>
    pinned({ ...episode, spaces: [...writtenRooms(episode), {}] }, plan, [...plan.spaces, block]);

export const placeRoom =
  ({ index }: PlannedRoom, block: Block): Edit =>
  (episode, plan) =>
    pinned(episode, plan, (plan.spaces as Block[]).with(index, block));

/** Each passage and route that leads to a room, and the start if it is there, says `instead`. */
function withWaysTo(episode: Tree, { index }: PlannedRoom, instead: string[]) {
  const names = namesOf(episode);
  const isMeant = (name: string) => findNamed(names, name) === index;
  const changed = (tree: Tree, key: string) =>
    withKey(
      tree,
      key,
      textsAt(tree, key).flatMap((name) => (isMeant(name) ? instead : name)),
    );
  const next = eachRoom(episode, (room) => changed(room, "to"));
  if (Array.isArray(next.tokens)) {
    next.tokens = next.tokens.map((kind) => (isTree(kind) ? changed(kind, "route") : kind));
  }
  return isMeant(textAt(next, "start")) ? withKey(next, "start", instead[0]) : next;
}

/** An effect that names the room is left for its author, and the check leads them to it. */
export const deleteRoom =
  (room: PlannedRoom): Edit =>
  (written, plan) => {
    let episode = pinned(written, plan);
    for (const link of ["staircase", "tunnel"] as const) {
      if (room[link]) episode = toggleLink(room, link)(episode, plan);
    }
    return withValue(withWaysTo(episode, room, []), ["spaces", room.index], undefined);
  };

/** Why a room cannot have this name, if it cannot. `reserved` are the game's own words. */
export function nameRefusal(plan: Plan, room: PlannedRoom, name: string, reserved: string[] = []) {
  if (!/[\p{L}\p{N}]/u.test(name)) return "A name needs a letter or a digit.";
  if (name.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  const isSame = (other: string) => spelling(other) === spelling(name);
  if (plan.spaces.some((other) => other.id !== room.id && isSame(other.name))) {
    return `Another room is called ${name}.`;
  }
  const isTaken = [...reserved, ...plan.pieces.map((piece) => piece.name)].some(isSame);
  return isTaken ? `${name} already means something else on cards. Add a word to it.` : undefined;
}

/** Only the map is changed. Cards name rooms in phrases, which the server reads. */
export const renameRoom =
  (room: PlannedRoom, name: string): Edit =>
  (episode) =>
    setKey(room, "name", name)(withWaysTo(episode, room, [name]));

export const togglePassage =
  (one: PlannedRoom, other: PlannedRoom): Edit =>
  (written, plan) => {
    const episode = pinned(written, plan);
    const names = namesOf(episode);
    const isOpen = neighbours(plan, one).some(({ id }) => id === other.id);
    return eachRoom(episode, (room, index) => {
      if (index !== one.index && index !== other.index) return room;
      const beyond = one.index + other.index - index;
      const kept = textsAt(room, "to").filter((name) => findNamed(names, name) !== beyond);
      const added = !isOpen && index === one.index ? [names[beyond] as string] : [];
      return withKey(room, "to", [...kept, ...added]);
    });
  };

/** Takes out passages and pieces that name nothing, or the room itself. */
export const dropUnknown =
  ({ index }: PlannedRoom): Edit =>
  (episode, plan) => {
    const names = namesOf(episode);
    return eachRoom(episode, (room, at) => {
      if (at !== index) return room;
      const to = textsAt(room, "to").filter((name) => ![-1, at].includes(findNamed(names, name)));
      const holds = textsAt(room, "holds").filter((name) => pieceNamed(plan.pieces, name));
      return withKey(withKey(room, "to", to), "holds", holds);
    });
  };

export const setStart =
  ({ index }: PlannedRoom): Edit =>
  (written, plan) => {
    const episode = pinned(written, plan);
    return withKey(episode, "start", namesOf(episode)[index]);
  };

export const removeStart: Edit = (episode, plan) => withKey(pinned(episode, plan), "start");

/** A Gate that is elsewhere moves here. */
export const toggleGate =
  (to: PlannedRoom, colour: Colour): Edit =>
  (episode) =>
    eachRoom(episode, (room, index) => {
      const kept = textsAt(room, "gate").filter((gate) => gate !== colour);
      const isPlaced = index === to.index && !to.gates.includes(colour);
      return withKey(room, "gate", isPlaced ? [...kept, colour] : kept);
    });

/** Begins a staircase or a tunnel, ends one that is begun, or removes one with its other end. */
export const toggleLink =
  (room: PlannedRoom, link: Link): Edit =>
  (episode, plan) => {
    if (room[link]) {
      const ends = plan.spaces.filter((end) => end[link] === room[link]);
      return (ends.length > 2 ? [room] : ends).reduce(
        (now, end) => setKey(end, link)(now),
        episode,
      );
    }
    const labels = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", ...plan.spaces.map(({ id }) => id)];
    const unused = labels.find((label) => plan.spaces.every((other) => other[link] !== label));
    return setKey(room, link, looseEnd(plan, link)?.[link] ?? unused)(episode);
  };

const held = (episode: Tree, { index }: PlannedRoom) =>
  textsAt(writtenRooms(episode)[index], "holds");

export const addPiece =
  (room: PlannedRoom, piece: string): Edit =>
  (episode) =>
    setKey(room, "holds", [...held(episode, room), piece])(episode);

export const removePiece =
  (room: PlannedRoom, piece: string): Edit =>
  (episode) =>
    setKey(room, "holds", held(episode, room).toSpliced(room.holds.lastIndexOf(piece), 1))(episode);

const scaled = ({ at, size }: Block, times: number): Block => ({
  at: [at[0] * times, at[1] * times],
  size: [size[0] * times, size[1] * times],
});

/** `shape` is the picture's width over its height. */
export const setBackground =
  (picture: string, shape: number, across?: number): Edit =>
  (episode, plan) => {
    const squares = (length: number) => clamp(Math.round(length), 1, FARTHEST);
    const over = (rooms: Block[], at: Pair, width: number) => {
      const size = texts([squares(width), squares(squares(width) / shape)]);
      const pictured = { ...episode, background: { picture, at: texts(at), size } };
      return pinned(pictured, { ...plan, background: { picture, at, size: null } }, rooms);
    };
    const before = backgroundBlock(plan);
    if (before) return over(plan.spaces, before.at, across ?? before.size[0]);
    // A first picture covers the rooms, on a grid that is fine enough to follow its walls.
    const canHalve = plan.spaces.every((room) => Math.max(...room.at, ...room.size) * 4 < FARTHEST);
    const isCoarse = plan.spaces.some((room) => room.size.includes(1));
    const rooms = plan.spaces.map((room) => scaled(room, isCoarse && canHalve ? 2 : 1));
    const { at, size } = around(rooms.length ? rooms : [{ at: [0, 0], size: [1, 1] }]);
    const least = SQUARES_ON_PICTURE * Math.min(1, shape);
    return over(rooms, at, Math.ceil(Math.max(least, size[0], size[1] * shape)));
  };

/** The grid becomes coarse again if the rooms allow it. */
export const removeBackground: Edit = (episode, plan) => {
  const isEven = plan.spaces.every(({ at, size }) => [...at, ...size].every((n) => n % 2 === 0));
  const rooms = plan.spaces.map((room) => scaled(room, isEven ? 0.5 : 1));
  return withKey(pinned(episode, plan, rooms), "background");
};
