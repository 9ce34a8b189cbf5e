import { isPainted } from "../parts/Icon";
import * as pictures from "./pictures";

/** The outline for a pack's `icon` word, if it is a known one. A painting stands for itself. */
export const picture = (word: string): string | undefined =>
  isPainted(word)
    ? word
    : (pictures as Record<string, string>)[word.replace(/-(.)/g, (_, next) => next.toUpperCase())];

/** A card with its pack's own picture, if it has one, in place of its icon. */
export function painted<Card extends { icon: string; picture?: string }>(
  card: Card,
  paintings: Record<string, string>,
) {
  const icon = card.picture && paintings[card.picture];
  return icon ? { ...card, icon } : card;
}
