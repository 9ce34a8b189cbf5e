import { expect, test } from "vitest";
import { impose, type Side } from "./imposition";
import type { DeckCard } from "./printable";

const face = (name: string) => ({ key: name, name, drawn: null, footer: "" });
const card = (name: string, more: Partial<DeckCard> = {}): DeckCard => ({
  front: face(name),
  back: { title: `back of ${name}`, icon: "" },
  copies: 1,
  ...more,
});
const named = (side?: Side) =>
  side && ("back" in side ? side.back.title : `${side.face.name}${side.part || ""}`);
const laid = (cards: DeckCard[], duplex: boolean, parts = 1) =>
  impose(cards, duplex, () => parts).map(({ sides }) => sides.map((side) => named(side) ?? "-"));

test("each back lies behind its front, in a short last row too", () => {
  const [fronts, backs] = laid([card("A"), card("B", { copies: 2 }), card("C")], true);

  expect(fronts?.slice(0, 6)).toEqual(["A", "B", "B", "C", "-", "-"]);
  expect(backs?.slice(0, 6)).toEqual([
    "back of B",
    "back of B",
    "back of A",
    "-",
    "-",
    "back of C",
  ]);
});

test("a tenth card begins a new sheet", () => {
  expect(laid([card("A", { copies: 9 })], true)).toHaveLength(2);
  expect(laid([card("A", { copies: 10 })], true)).toHaveLength(4);
});

test("a two-sided card becomes two cards where only fronts are printed", () => {
  const sided = [card("Left", { reverse: face("Right") })];

  expect(laid(sided, true).map((page) => page.slice(0, 3))).toEqual([
    ["Left", "-", "-"],
    ["-", "-", "Right"],
  ]);
  expect(laid(sided, false).map((page) => page.slice(0, 3))).toEqual([["Left", "Right", "-"]]);
});

test("a long text is continued once, on a card that cannot be shuffled in by mistake", () => {
  const [fronts, backs] = laid([card("A", { copies: 2 })], true, 2);

  expect(fronts?.slice(0, 4)).toEqual(["A", "A", "A1", "-"]);
  expect(backs?.[0]).toBe("A, continued");
});
