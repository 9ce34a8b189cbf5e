import { expect, test } from "vitest";
import { clockLabel, timeLeft } from "./time";

test("the time left is shown in its two largest units", () => {
  const shown = [9, 3599, 3600, 12_030, 86_399, 194_400].map(timeLeft);
  expect(shown).toEqual(["0:09", "59:59", "1 h", "3 h 20 min", "23 h 59 min", "2 d 6 h"]);
});

test("a clock is named in the unit that fits it", () => {
  const shown = [30, 3600, 5400, 43_200, 259_200].map(clockLabel);
  expect(shown).toEqual(["0:30", "1 hour", "1 h 30 min", "12 hours", "3 days"]);
});
