// A card that an animation shows over the board until it has been read.
import { signal } from "@preact/signals";
import { textOf } from "../../cards/RulesText";
import type { PrintedCard } from "../../games";

/** `stage.showCard` sets it, and a board draws it. `done` puts it down early. */
export const shownCard = signal<{ key: string; reading: Reading; done(): void }>();

/** In milliseconds: the least time, the time for each letter of the rules, and the most. */
const READINGS = {
  whole: [2000, 30, 7000],
  /** What it does is acted out next, under its name. */
  glance: [900, 4, 1400],
  /** It stays up, with a question. */
  flip: [600, 0, 600],
} as const;

export type Reading = keyof typeof READINGS;

export function readingTime(card: PrintedCard | undefined, reading: Reading) {
  const [least, perLetter, most] = READINGS[reading];
  if (!card) return most;
  return Math.min(most, least + perLetter * textOf(card).length);
}
