import { expect, test } from "vitest";
import type { Threat } from "../../../generated/api";
import { figuresOf } from "./threatFigures";

const threat = (figures: Partial<Threat>) =>
  ({ ending: "", name: "", text: "", cause: "", ...figures }) as Threat;

test("a harmless draw does not raise the number of turns", () => {
  const track = (left: number) => threat({ left, estimated: true, unit: "turn" });

  expect(figuresOf(track(21))).toEqual(["about 21 turns left"]);
  expect(figuresOf(track(22), true)).toEqual(["about 21 more turns"]);
  expect(figuresOf(track(2), true)).toEqual(["about 1 more turn"]);
  expect(figuresOf(track(1), true)).toEqual(["perhaps this turn"]);
});

test("a limit that is about to be reached says that we lose", () => {
  expect(figuresOf(threat({ count: 8, loses_at: 12 }))).toEqual(["8 now, we lose at 12"]);
  expect(figuresOf(threat({ count: 11, loses_at: 12, left: 1 }))).toEqual([
    "11 of 12",
    "we lose after this round",
  ]);
});
