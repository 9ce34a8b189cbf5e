import { expect, test } from "vitest";
import { Draft } from "./draft";
import { merge } from "./merge";
import { type Tree, withValue } from "./tree";

const rat = { name: "Rat", health: "1" };
const bat = { name: "Bat", health: "2" };
const cat = { name: "Cat", health: "3" };
const base: Tree = { name: "Mill", monsters: [rat, bat] };
const monsters = (...list: Tree[]) => ({ ...base, monsters: list });

test("edits to different fields of one card are both kept", () => {
  const ours = withValue(base, ["monsters", 0, "name"], "Big Rat");
  const theirs = withValue(base, ["monsters", 0, "health"], "9");

  expect(merge(base, ours, theirs)).toEqual({
    data: monsters({ name: "Big Rat", health: "9" }, bat),
    collided: false,
  });
});

test("an edit follows its card when the other side adds, removes or reorders", () => {
  const tough = { ...bat, health: "9" };
  const edited = monsters(rat, tough);

  for (const [other, both] of [
    [monsters(cat, rat, bat), monsters(cat, rat, tough)],
    [monsters(bat), monsters(tough)],
    [monsters(bat, rat), monsters(tough, rat)],
  ] as const) {
    expect(merge(base, edited, other)).toEqual({ data: both, collided: false });
    expect(merge(base, other, edited)).toEqual({ data: both, collided: false });
  }
});

test("cards that both sides add are all kept, and the same card once", () => {
  const owl = { name: "Owl" };

  const { data } = merge(base, monsters(rat, bat, cat), monsters(rat, bat, owl, cat));

  expect(data).toEqual(monsters(rat, bat, cat, owl));
});

test("two changes to one value collide, and so do an edit and a deletion", () => {
  const [ours, theirs] = [
    { ...base, name: "Ours" },
    { ...base, name: "Theirs" },
  ];

  expect(merge(base, ours, theirs)).toEqual({ data: ours, collided: true });
  expect(merge(base, monsters(bat), monsters({ ...rat, health: "9" }, bat))).toEqual({
    data: monsters(bat),
    collided: true,
  });
});

test("a card that replaces another does not inherit an edit to it", () => {
  const edited = monsters(rat, { ...bat, flavour: "It flaps." });

  expect(merge(base, monsters(rat, cat), edited).collided).toBe(true);
});

test("a key that every object inherits is a key like any other", () => {
  const theirs = JSON.parse('{"__proto__": {"name": "x"}, "constructor": "y"}');

  const { data } = merge({}, { name: "Mill" }, theirs);

  expect(Object.keys(data)).toEqual(["name", "__proto__", "constructor"]);
});

test("undo takes back one field's typing, and leaves what another tab changed", () => {
  const draft = new Draft("id", { data: base, pictures: {} });
  draft.set(["name"], "Mills");
  draft.set(["name"], "Millstone");
  draft.receive({ ...draft.data.value, about: "From elsewhere" });

  draft.undo();
  expect(draft.data.value).toEqual({ ...base, about: "From elsewhere" });
  expect(draft.canUndo.value).toBe(false);

  draft.redo();
  expect(draft.get(["name"])).toBe("Millstone");
});
