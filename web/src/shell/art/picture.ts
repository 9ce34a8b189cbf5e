import * as pictures from "./pictures";

/** The outline for a pack's `icon` word, if it is a known one. */
export const picture = (word: string): string | undefined =>
  (pictures as Record<string, string>)[word.replace(/-(.)/g, (_, next) => next.toUpperCase())];
