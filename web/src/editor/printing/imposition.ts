// Which card goes where on which page.
import { range } from "../../shell/text";
import type { Back, DeckCard, PrintedFace } from "./printable";

export const COLUMNS = 3;
const PER_PAGE = 9;

/** One part of a face's text, or a back. */
export type Side = { face: PrintedFace; part: number } | { back: Back };

export interface CardPage {
  backs: boolean;
  /** In reading order. */
  sides: (Side | undefined)[];
}

/** `partsOf` says how many cards a face's text takes. */
export function impose(cards: DeckCard[], duplex: boolean, partsOf: (face: PrintedFace) => number) {
  const pieces = cards.flatMap((card) => piecesOf(card, duplex, partsOf));
  return range(Math.ceil(pieces.length / PER_PAGE)).flatMap((page): CardPage[] => {
    const at = (place: number) => pieces[page * PER_PAGE + place];
    const fronts = { backs: false, sides: range(PER_PAGE).map((place) => at(place)?.[0]) };
    const backs = { backs: true, sides: range(PER_PAGE).map((place) => at(mirrored(place))?.[1]) };
    return duplex ? [fronts, backs] : [fronts];
  });
}

/** Where a card is once the paper is turned over on its long edge. */
const mirrored = (place: number) => place + COLUMNS - 1 - 2 * (place % COLUMNS);

function piecesOf(card: DeckCard, duplex: boolean, partsOf: (face: PrintedFace) => number) {
  const { front, reverse, back, copies } = card;
  const faces = reverse ? [front, reverse] : [front];
  const first = (face: PrintedFace): Side => ({ face, part: 0 });
  const copy: Side[][] = duplex
    ? [[first(front), reverse ? first(reverse) : { back }]]
    : faces.map((face) => [first(face)]);
  // The rest of a long text is kept beside the deck, so one copy does, and its back differs.
  const continued = faces.flatMap((face) =>
    range(partsOf(face) - 1).map((part): Side[] => [
      { face, part: part + 1 },
      { back: { ...back, title: `${face.name}, continued` } },
    ]),
  );
  return [...range(copies).flatMap(() => copy), ...continued];
}
