import type { ApiError } from "../api";
import { keptSeats, myName } from "../storage";
import { claim, loadMe, me, signIn } from "./me";

/** More wrong codes than this at once, and the server would take the browser for a guesser. */
const MOST_GONE = 20;

/** Hands the seats that version 0.1.0 kept in this browser to its player. */
async function adoptKeptSeats(seats: { code: string; token: string }[]) {
  await signIn();
  // A name that is refused is no reason to lose a seat.
  if (!me.value?.name && myName.value) await signIn(myName.value).catch(() => {});
  let gone = 0;
  for (const { code, token } of seats) {
    const status = await claim(code, token).then(
      () => 200,
      (error: ApiError) => error.status,
    );
    if ([200, 401, 404].includes(status)) keptSeats.forget(code);
    if (status === 0 || status === 429 || (status === 404 && ++gone === MOST_GONE)) return;
  }
}

let arrival: Promise<void> | undefined;

/** Resolves once this browser's player is known and has its seats. What fails is kept for later. */
export function arrive() {
  if (!arrival) {
    const seats = keptSeats.oldestFirst();
    arrival = (seats.length ? adoptKeptSeats(seats) : loadMe()).catch(() => {});
  }
  return arrival;
}
