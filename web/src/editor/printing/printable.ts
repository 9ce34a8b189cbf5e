// What a game gives to be printed, as the default export of `games/ID/printing/index.tsx`.
import type { ComponentChildren } from "preact";

export interface PrintedFace {
  /** The card's key in the components. */
  key: string;
  name: string;
  /** A `CardFrame`. */
  drawn: ComponentChildren;
  /** Where it belongs, in small print. */
  footer: string;
}

export interface Back {
  title: string;
  icon: string;
}

export interface DeckCard {
  front: PrintedFace;
  /** Of a two-sided card. */
  reverse?: PrintedFace;
  back: Back;
  copies: number;
}

export interface Deck {
  title: string;
  cards: DeckCard[];
}

/** Whole pages, which are as long as they need to be. */
export interface SetUpSheet {
  /** The key of the card that it belongs to. */
  key: string;
  title: string;
  drawn: ComponentChildren;
}

/** What is chosen together, such as an episode. */
export interface PrintedBox {
  title: string;
  decks: Deck[];
  sheet?: SetUpSheet;
}

export type Printing<Components = unknown> = (components: Components) => PrintedBox[];

const games = import.meta.glob<Printing>("../../games/*/printing/index.tsx", { import: "default" });

export async function loadPrinting(game: string) {
  const load = games[`../../games/${game}/printing/index.tsx`];
  if (!load) throw new Error("This game has nothing to print.");
  return load();
}
