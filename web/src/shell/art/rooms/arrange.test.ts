import { expect, test } from "vitest";
import { arrange, type Box, type Door } from "./arrange";
import { FURNITURE } from "./furniture";

const apart = (a: Box, b: Box) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

test.each([
  [96, 96],
  [144, 96],
  [96, 300],
  [600, 48],
])("furniture in a room of %i by %i leaves the doorways clear", (width, height) => {
  const doors: Door[] = [
    [0, height / 2],
    [width / 2, height],
  ];
  const ways = doors.map(([x, y]) => ({ x: x - 12, y: y - 12, width: 24, height: 24 }));

  const boxes = arrange([FURNITURE.beds, FURNITURE.crates], { width, height }, doors, 1).map(
    ({ box }) => box,
  );

  expect(boxes.length).toBeGreaterThan(2);
  boxes.forEach((box, at) => {
    expect([...ways, ...boxes.slice(0, at)].every((other) => apart(box, other))).toBe(true);
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBe(0);
  });
});
