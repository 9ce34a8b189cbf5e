import { expect, test } from "vitest";
import { clearPlace } from "./clearPlace";

const FRAME = { x: 0, y: 100, width: 360, height: 364 };
const atTheEdge = (y: number) => ({ x: 330, y, width: 30, height: 30 });
const [TOP, BOTTOM] = [atTheEdge(100), atTheEdge(430)];

test("the button stays where it hides nothing", () => {
  expect(clearPlace(FRAME, 44, 0.25, [TOP, { ...BOTTOM, x: 200 }], [])).toBe(0.25);
});

test("it leaves a piece for the other corner, or else for the edge between them", () => {
  expect(clearPlace(FRAME, 44, 1, [BOTTOM], [])).toBe(0);
  expect(clearPlace(FRAME, 44, 1, [BOTTOM], [TOP])).toBe(0.875);
});

test("it hides a name rather than a piece", () => {
  const names = { x: 0, y: 100, width: 360, height: 330 };

  expect(clearPlace(FRAME, 44, 1, [BOTTOM], [names])).not.toBe(1);
});
