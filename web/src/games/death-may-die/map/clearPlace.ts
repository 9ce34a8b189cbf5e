import type { Rect } from "./geometry";

/** From the top of the edge to its bottom, the corners first. */
const PLACES = [1, 0, 0.875, 0.125, 0.75, 0.25, 0.625, 0.375, 0.5];

const overlap = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

/**
 * How far down a frame's right edge, from 0 to 1, a square hides the least of the pieces, and then
 * of the labels. It stays where it is `now` unless another place is better.
 */
export function clearPlace(frame: Rect, side: number, now: number, pieces: Rect[], labels: Rect[]) {
  const x = frame.x + frame.width - side;
  function hidden(down: number, things: Rect[]) {
    const y = frame.y + down * (frame.height - side);
    const areas = things.map(
      (one) => overlap(x, side, one.x, one.width) * overlap(y, side, one.y, one.height),
    );
    return areas.reduce((sum, area) => sum + area, 0);
  }
  const [best] = [now, ...PLACES].sort(
    (a, b) => hidden(a, pieces) - hidden(b, pieces) || hidden(a, labels) - hidden(b, labels),
  );
  return best as number;
}
