import { afterEach, expect, test, vi } from "vitest";
import { Attention } from "./attention";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("a page is away after three minutes untouched, until the next key", () => {
  vi.useFakeTimers();
  const attention = new Attention();
  const changes: boolean[] = [];
  attention.addEventListener("change", () => changes.push(attention.away));

  vi.advanceTimersByTime(170_000);
  document.dispatchEvent(new Event("pointerdown"));
  vi.advanceTimersByTime(170_000);
  expect(changes).toEqual([]);

  vi.advanceTimersByTime(10_000);
  document.dispatchEvent(new Event("keydown"));
  expect(changes).toEqual([true, false]);
});

test("a hidden page is away at once", () => {
  const attention = new Attention();
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);

  document.dispatchEvent(new Event("visibilitychange"));

  expect(attention.away).toBe(true);
});
