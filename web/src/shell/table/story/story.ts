import type { ComponentChildren } from "preact";
import type { Cue } from "../model/playback";
import type { Table } from "../model/table";

/** One screen of a story: a picture, and a few sentences. */
export interface Page {
  /** What kind of thing is happening, above the title. */
  heading: string;
  title: string;
  text: string;
  /** What the players must do, in plain words. */
  goal?: string;
  /** It fills its parent, with its subject in the middle. */
  art: ComponentChildren;
}

export interface Ending {
  text: string;
  art: ComponentChildren;
}

/** What a game tells beside its rules. */
export interface Story<View, Event, Components> {
  opening(table: Table<View, Event, Components>): Page[];
  /** The page for an event that deserves one. */
  moment(table: Table<View, Event, Components>, cue: Cue<View, Event>): Page | undefined;
  ending(table: Table<View, Event, Components>, won: boolean): Ending;
  /** A seat's character, as the game has left them. */
  portrait(table: Table<View, Event, Components>, seat: number): ComponentChildren;
}

const [TO_LOOK, PER_LETTER, LONGEST] = [2500, 45, 20_000];

export const wordsOf = ({ title, text, goal = "" }: Page) => `${title}. ${text} ${goal}`.trim();

/** In milliseconds at normal speed. */
export const timeToRead = (page: Page) =>
  Math.min(LONGEST, TO_LOOK + PER_LETTER * wordsOf(page).length);
