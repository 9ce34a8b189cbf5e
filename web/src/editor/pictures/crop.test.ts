import { expect, test } from "vitest";
import { fitted, keptPart, widest, within } from "./crop";

const PORTRAIT = { width: 3000, height: 4000 };

test("a crop begins as the middle of the picture, as wide as it can be", () => {
  const part = keptPart(PORTRAIT, 3 / 2, widest(PORTRAIT));

  expect(part).toEqual({ left: 0, top: 1000, width: 3000, height: 2000 });
});

test("a crop that is dragged or zoomed too far stops at the picture's edge", () => {
  expect(within(PORTRAIT, 3 / 2, { x: -50, y: 9000, zoom: 2 })).toEqual({
    x: 750,
    y: 3500,
    zoom: 2,
  });
  expect(within(PORTRAIT, 3 / 2, { x: 750, y: 3500, zoom: 0.2 })).toEqual({
    x: 1500,
    y: 3000,
    zoom: 1,
  });
});

test("a picture is made smaller, but never larger and never nothing", () => {
  expect(fitted(PORTRAIT, 800)).toEqual({ width: 600, height: 800 });
  expect(fitted({ width: 30, height: 20 }, 800)).toEqual({ width: 30, height: 20 });
  expect(fitted({ width: 4000, height: 1 }, 800)).toEqual({ width: 800, height: 1 });
});
