import { expect, test } from "vitest";
import type { Threat } from "../../generated/api";
import { tensionOf } from "./tension";

const threat = (figures: Partial<Threat>) => figures as Threat;

test("the nearest threat sets the tension, and an urgent one fills it", () => {
  expect(tensionOf([])).toBe(0);
  expect(tensionOf([threat({ left: 20 }), threat({ count: 7, loses_at: 14 })])).toBe(0.25);
  expect(tensionOf([threat({ left: 2, count: 1, loses_at: 8 })])).toBe(0.5625);
  expect(tensionOf([threat({ count: 0, loses_at: 5, urgent: true })])).toBe(1);
});
