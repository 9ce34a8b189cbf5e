import type { Trail } from "../draft/tree";

/** The page of the innermost card on a trail. What follows that card names one of its fields. */
export const cardAddress = (id: string, trail: Trail) =>
  [`pack/${id}/cards`, ...trail.map(encodeURIComponent)].join("/");

export const trailOf = (segments: string[]): Trail =>
  segments.filter(Boolean).map((segment) => (/^\d+$/.test(segment) ? +segment : decode(segment)));

function decode(segment: string) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
