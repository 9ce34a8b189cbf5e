import { expect, test } from "vitest";
import type { Tree, Value } from "../../../editor/draft/tree";
import * as edits from "./edits";
import { type PlannedRoom, readPlan, type Sketch } from "./plan";

type Gesture = (...rooms: [PlannedRoom, PlannedRoom, PlannedRoom]) => edits.Edit;

/** The episode after each gesture, which is given the rooms as they then are. */
const after = (episode: Tree, ...gestures: Gesture[]) =>
  gestures.reduce((now, gesture) => {
    const plan = readPlan(now);
    return gesture(...(plan.spaces as Parameters<Gesture>))(now, plan);
  }, episode);

const each = (episode: Tree, key: string) => (episode.spaces as Tree[]).map((room) => room[key]);

const MILL: Tree = {
  name: "Yard",
  start: "the yard",
  spaces: [
    { name: "Yard", at: ["0", "0"], to: ["Yard Door"], staircase: "A", gate: ["red"] },
    {
      name: "Yard Door",
      at: ["1", "0"],
      to: ["yard", "Loft"],
      holds: ["sacks", "cultist", "Sack"],
    },
    { name: "Loft", at: ["2", "0"], staircase: "A" },
  ],
  tokens: [{ name: "Sack", flavour: "Left at Yard", route: ["Yard", "Loft"] }],
  advance: [
    { summon: "cultist", at: "Yard" },
    { move: "each sack at the Yard within 2", toward: "a cultist at Yard Door" },
  ],
};

test("rooms are added to nothing, and one that is put before the first column moves the rest", () => {
  const add = (column: number) => () => edits.addRoom({ at: [column, 0], size: [1, 1] });

  expect(after({}, add(0), add(-1)).spaces).toEqual([
    { name: "Room 1", at: ["1", "0"] },
    { name: "Room 2", at: ["0", "0"] },
  ]);
});

test("the first drag pins every room where the server laid it out", () => {
  const episode = { spaces: [{ name: "Lane" }, { name: "Yard" }] };
  const spaces = [
    { at: [3, 1], size: [2, 1] },
    { at: [3, 2], size: [1, 1] },
  ];
  const plan = readPlan(episode, { names: ["Lane", "Yard"], spaces } as Sketch);

  const dragged = edits.placeRoom(plan.spaces[1] as PlannedRoom, { at: [5, 1], size: [1, 3] });

  expect(dragged(episode, plan).spaces).toEqual([
    { name: "Lane", at: ["3", "1"], size: ["2", "1"] },
    { name: "Yard", at: ["5", "1"], size: ["1", "3"] },
  ]);
});

test("a faulty map is shown with every room apart", () => {
  const spaces: Value[] = [
    "Lane",
    { at: ["left"], to: ["Nowhere", "Lane"] },
    { name: "Yard", at: ["0", "0"] },
  ];

  const plan = readPlan({ spaces, start: ["?"], tokens: "Sack" });

  expect(plan.spaces.map(({ at }) => at.join())).toEqual(["1,0", "2,0", "0,0"]);
  expect(plan.passages).toEqual([["0", "1"]]);
});

test("a new name is written wherever the map meant the room, and nowhere else", () => {
  const renamed = after(MILL, (yard) => edits.renameRoom(yard, "中庭"));

  expect(each(renamed, "name")).toEqual(["中庭", "Yard Door", "Loft"]);
  expect(each(renamed, "to")).toEqual([["Yard Door"], ["中庭", "Loft"], undefined]);
  expect(renamed).toMatchObject({
    name: "Yard",
    start: "中庭",
    tokens: [{ flavour: "Left at Yard", route: ["中庭", "Loft"] }],
    advance: MILL.advance,
  });
});

test("names that differ by an accent are two rooms, and a name that is taken is refused", () => {
  const episode = { start: "kór", spaces: [{ name: "Kör" }, { name: "Kór" }] };
  const plan = readPlan(episode);
  const refusal = (name: string) =>
    edits.nameRefusal(plan, plan.spaces[0] as PlannedRoom, name, ["red-gate"]);

  expect(after(episode, (first) => edits.renameRoom(first, "Choir")).start).toBe("kór");
  expect(refusal("The KÓR")).toContain("Another room");
  expect(refusal("Red Gate")).toContain("means something else");
  expect(refusal("?")).toContain("needs a letter");
  expect(refusal("Room 7")).toBeUndefined();
});

test("a deleted room takes its passages, staircase, start and place on a route with it", () => {
  const before = structuredClone(MILL);

  const left = after(MILL, (yard) => edits.deleteRoom(yard));

  expect(each(left, "to")).toEqual([["Loft"], undefined]);
  expect(each(left, "staircase")).toEqual([undefined, undefined]);
  expect(left.start).toBeUndefined();
  expect(left.tokens).toMatchObject([{ route: ["Loft"] }]);
  expect(MILL).toEqual(before);
});

test("a passage that is written on both sides is removed from both", () => {
  const changed = after(
    MILL,
    (yard, door) => edits.togglePassage(yard, door),
    (yard, _, loft) => edits.togglePassage(loft, yard),
  );

  expect(each(changed, "to")).toEqual([undefined, ["Loft"], ["Yard"]]);
});

test("a Gate moves, a tunnel has two ends, and one piece is removed however it was written", () => {
  const changed = after(
    MILL,
    (_, door) => edits.toggleGate(door, "red"),
    (_, door) => edits.toggleLink(door, "tunnel"),
    (yard) => edits.toggleLink(yard, "tunnel"),
    (_, door) => edits.toggleLink(door, "staircase"),
    (_, door) => edits.removePiece(door, "Sack"),
    (_, door) => edits.removePiece(door, "Sack"),
  );

  expect(each(changed, "gate")).toEqual([undefined, ["red"], undefined]);
  expect(each(changed, "tunnel")).toEqual(["A", "A", undefined]);
  expect(each(changed, "staircase")).toEqual(["A", "B", "A"]);
  expect(each(changed, "holds")[1]).toEqual(["cultist"]);
});

test("a background keeps its shape, and moves with the rooms", () => {
  const changed = after(
    {},
    () => edits.setBackground("art/tiles.webp", 4 / 3),
    () => edits.addRoom({ at: [0, -1], size: [2, 2] }),
  );

  expect(changed.background).toEqual({
    picture: "art/tiles.webp",
    at: ["0", "1"],
    size: ["12", "9"],
  });
});

test("a background makes the grid twice as fine for as long as it is there", () => {
  const pictured = after(MILL, () => edits.setBackground("art/tiles.webp", 3));

  expect(pictured.background).toMatchObject({ size: ["12", "4"] });
  expect(pictured.spaces).toMatchObject([{}, {}, { at: ["4", "0"], size: ["2", "2"] }]);
  expect(after(pictured, () => edits.removeBackground)).toEqual(MILL);
});

test("a background over rooms that were laid out to the left of the start begins at column 0", () => {
  const episode = { spaces: [{ name: "Lane" }] };
  const plan = readPlan(episode, {
    names: ["Lane"],
    spaces: [{ at: [-1, 0], size: [1, 1] }],
  } as Sketch);

  expect(edits.setBackground("art/tiles.webp", 1)(episode, plan)).toMatchObject({
    background: { at: ["0", "0"] },
    spaces: [{ at: ["0", "0"] }],
  });
});
