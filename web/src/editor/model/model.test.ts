import { expect, test } from "vitest";
import type { EditorForm } from "../../generated/api";
import { Draft } from "../draft/draft";
import type { Tree } from "../draft/tree";
import { cardAddress, trailOf } from "./addresses";
import { withStarter } from "./cardChanges";
import { formOfStep, withFreeName } from "./cards";
import { firstChange, writeAt } from "./trails";

const draftOf = (data: Tree) => new Draft("id", { data, pictures: {} });
const form = (id: string, ...keys: string[]) =>
  ({ id, fields: [id, ...keys].map((key) => ({ key })) }) as EditorForm;

test("writing into shorthand spells it out, and is undone in one step", () => {
  const written = { terrors: { name: "Fog", effect: "relapse" } };
  const draft = draftOf(written);

  writeAt(draft, ["terrors", 0, "effect", 0, "who"], "each ally");

  expect(draft.data.value).toEqual({
    terrors: [{ name: "Fog", effect: [{ relapse: "yes", who: "each ally" }] }],
  });
  draft.undo();
  expect(draft.data.value).toEqual(written);
});

test("a step's form is the one that knows most of its keys", () => {
  const forms = [form("pay", "then"), form("use", "pay")];

  expect(formOfStep(forms, { pay: [], use: [] })?.id).toBe("use");
  expect(formOfStep(forms, "pay")?.id).toBe("pay");
  expect(formOfStep(forms, { pya: [] })).toBeUndefined();
});

test("a duplicate gets the first number that is free", () => {
  const cards = [{ name: "Ghoul" }, { name: "ghoul 2" }];

  expect(withFreeName({ name: "Ghoul 2", health: "3" }, cards)).toEqual({
    name: "Ghoul 3",
    health: "3",
  });
  expect(withFreeName({ name: "Rat" }, cards)).toEqual({ name: "Rat" });
});

test("leaving one list out of `all` keeps the starter's others", () => {
  const lists = ["skills", "episodes", "modes"];

  expect(withStarter({ with_starter: "all" }, lists, "episodes", false)).toEqual({
    with_starter: ["skills", "modes"],
  });
  expect(withStarter({ with_starter: ["modes"] }, lists, "modes", false)).toEqual({});
});

test("a change is traced to its field, a new card to itself and a deleted one to its list", () => {
  const [rat, bat] = [{ name: "Rat" }, { name: "Bat" }];

  expect(firstChange({ items: [rat, bat] }, { items: [rat, { name: "Cat" }] })).toEqual([
    "items",
    1,
    "name",
  ]);
  expect(firstChange({ items: [bat] }, { items: [rat, bat] })).toEqual(["items", 0]);
  expect(firstChange({ items: [rat, bat] }, { items: [bat] })).toEqual(["items"]);
});

test("an address holds any trail", () => {
  const trail = ["episodes", 12, "what/is #this?"];

  expect(trailOf(cardAddress("id", trail).split("/").slice(3))).toEqual(trail);
});
