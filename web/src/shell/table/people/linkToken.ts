import { signal } from "@preact/signals";
import type { ApiError } from "../../api";
import { arrive } from "../../player/arrival";
import { claim } from "../../player/me";
import { keptSeats } from "../../storage";

/** A seat's link that was not taken. With its `token`, the player may insist. */
export const refusedLink = signal<{ reason: string; token?: string }>();

/** Takes the token of a seat's link out of the address, and so out of the browser's history. */
export function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/** Gives this browser's player the link's place at the table, or else one that it had kept. */
export async function acceptLink(code: string, linked: string | null) {
  const arrival = arrive();
  if (linked === null && !keptSeats.get(code)) return;
  await arrival;
  const token = linked ?? keptSeats.get(code);
  if (token === null) return;
  try {
    await claim(code, token);
    if (linked === null) keptSeats.forget(code);
  } catch (error) {
    const { status, message: reason } = error as ApiError;
    // The link is gone from the address, and an outage must not cost the seat.
    const passing = status === 0 || status === 429 || status >= 500;
    if (passing && !keptSeats.get(code)) keptSeats.save(code, token);
    refusedLink.value = { reason, token: status === 409 || passing ? token : undefined };
  }
}
