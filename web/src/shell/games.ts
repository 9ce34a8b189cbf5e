import type { ComponentChildren, ComponentType } from "preact";
import type { Draft, Trail } from "../editor/draft/draft";
import type { DraftRemark } from "../generated/api";
import type { Sounds } from "./sound/sounds";
import type { LogSymbols } from "./table/log/symbols";
import type { Stage } from "./table/model/stage";
import type { Table } from "./table/model/table";
import type { Story } from "./table/story/story";

/** A part of the how-to-play page. Its id is the `cause` that events and prompts name. */
export interface Rule {
  id: string;
  title: string;
  body: ComponentChildren;
}

/** As much of a pack's card as the reference searches and shows. */
export interface PrintedCard {
  name: string;
  type: string;
  rules: { heading: string; text: string; own_text?: string }[];
  /** The author's words, which are shown before the rules. */
  own_text?: string;
}

export interface CardEditorProps {
  draft: Draft;
  /** Of the card. */
  trail: Trail;
  /** What the pack's check found under the editor's keys. */
  problems?: DraftRemark[];
}

/** The default export of `games/ID/index.ts`. */
export interface Game<View = unknown, Event = unknown, Components = unknown> {
  rules: Rule[];
  /** A turn at a glance: each line is a term and a sentence. */
  summary?: [string, string][];
  Board: ComponentType<{ table: Table<View, Event, Components> }>;
  /** Animates one event. The next waits until this is done. */
  animate(event: Event, stage: Stage<View, Event>): Promise<void>;
  /** The faces, dice and results in the log's rows. */
  log: LogSymbols<Table<View, Event, Components>>;
  /** An opening, moments and endings. */
  story?: Story<View, Event, Components>;
  sounds?: Sounds<View, Event>;
  /** Seats know different things, so a shared device changes seat behind a curtain. */
  secrets?: boolean;
  /** Fetch `GET TABLE/components` into `table.components`, and again when the options change. */
  hasComponents?: boolean;
  /** The name of a seat's character. Someone with several seats is addressed by this name. */
  character?(seat: number, table: Table<View, Event, Components>): string;
  /** The card behind a `cause` that is not a rule. */
  card?(cause: string, table: Table<View, Event, Components>): Omit<Rule, "id"> | undefined;
  /** The cards that the rules reference can find. */
  cards?(components: Components): Record<string, PrintedCard>;
  /** Selectors, best first, for highlighting a move that has no element of its own. */
  selectorsFor?(move: string): string[];
  /** How a pack's cards and maps are shown before there is a table. */
  packPreview?: {
    groupOf(components: Components, key: string): string;
    Card(props: { components: Components; card: string }): ComponentChildren;
    /** Draws the map that a card has, if any. */
    MapView?(props: { components: Components; card: string }): ComponentChildren;
    /** The game's own editor for some `keys` of the cards in a `list`. */
    cardEditor?: {
      list: string;
      title: string;
      keys: string[];
      load(): Promise<ComponentType<CardEditorProps>>;
    };
  };
  /** A lobby panel of the game's own. The lobby offers the options that it does not handle. */
  setUp?: {
    Panel: ComponentType<{ table: Table<View, Event, Components> }>;
    handles(option: string): boolean;
  };
}

const games = import.meta.glob<Game>("../games/*/index.ts", { import: "default" });
const covers = import.meta.glob<ComponentType>("../games/*/Cover.tsx", { import: "Cover" });

export const hasClient = (id: string) => `../games/${id}/index.ts` in games;

export async function loadGame(id: string) {
  const load = games[`../games/${id}/index.ts`];
  if (!load) throw new Error("This page cannot show that game.");
  return load().catch((cause) => {
    throw new Error("The game could not be loaded. Check your connection, and reload.", { cause });
  });
}

export const loadCover = async (id: string) => covers[`../games/${id}/Cover.tsx`]?.();
