import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftCards, EditorForm, Forms, GameListing } from "../../generated/api";
import { api } from "../../shell/api";
import { type Game, loadGame } from "../../shell/games";
import { go } from "../../shell/router";
import type { Draft } from "../draft/draft";
import { openDraft } from "../draft/library";
import { merge } from "../draft/merge";
import type { Trail, Tree } from "../draft/tree";
import { cardAddress } from "./addresses";
import { type Answered, aboutGame } from "./asking";
import { type CardNode, cardsOn, packNode } from "./cards";
import { type Written, writeAt } from "./trails";

/** An open draft, with what the editor knows of its game. */
export class Session {
  /** What was last done. It is shown until the draft changes again. */
  readonly notice = signal<{ text: string; data: Tree; undoable: boolean }>();
  readonly pack = computed(() => packNode(this.forms, this.draft.data.value));
  #starterBox?: DraftCards;
  readonly #pictureUrls = computed(() =>
    Object.fromEntries(
      Object.keys(this.draft.pictures.value).map((name) => [name, this.draft.pictureUrl(name)]),
    ),
  );

  constructor(
    readonly draft: Draft,
    readonly forms: Forms,
    readonly game: Game,
    readonly listing: GameListing,
  ) {}

  /** It is fetched once. */
  async starterBox() {
    this.#starterBox ??= await aboutGame<DraftCards>(this.draft.game, "starter-cards");
    return this.#starterBox;
  }

  form(id = "") {
    return this.forms.cards[id] as EditorForm;
  }

  write(trail: Trail, value: Written) {
    writeAt(this.draft, trail, value);
  }

  /** Takes in the server's rewriting of `asked`, and keeps what was typed meanwhile. */
  accept(asked: Tree, rewritten: object) {
    this.draft.edit((now) => merge(asked, now, rewritten as Tree).data);
  }

  say(text: string, { undoable = false } = {}) {
    this.notice.value = { text, data: this.draft.data.peek(), undoable };
  }

  /** The pack and the cards on a trail. It ends at a card that another editor draws the rest of. */
  cardsOn(trail: Trail) {
    const cards = cardsOn(this.forms, this.pack.value, trail);
    return this.isDrawnApart(trail) ? cards.slice(0, 2) : cards;
  }

  cardAt(trail: Trail) {
    return this.cardsOn(trail).at(-1) as CardNode;
  }

  /** The game's own editor for some of a card's keys, such as an episode's map. */
  cardEditor({ trail }: CardNode) {
    const editor = this.game.packPreview?.cardEditor;
    return trail.length === 2 && editor?.list === trail[0] ? editor : undefined;
  }

  /** Whether a trail leads into what the game's own editor draws. */
  isDrawnApart([list, , key]: Trail) {
    const editor = this.game.packPreview?.cardEditor;
    return editor !== undefined && editor.list === list && editor.keys.includes(String(key));
  }

  address(trail: Trail) {
    return cardAddress(this.draft.id, trail);
  }

  open(trail: Trail, how?: { replace: boolean }) {
    go(this.address(trail), how);
  }

  /** The server leaves the pictures out of a draft's components. */
  withPictures(components: unknown) {
    return { ...(components as object), pictures: this.#pictureUrls.value };
  }
}

export async function openSession(id: string) {
  const draft = await openDraft(id);
  const [forms, game, listings] = await Promise.all([
    aboutGame<Forms>(draft.game, "forms"),
    loadGame(draft.game),
    api<GameListing[]>("/games"),
  ]);
  return new Session(
    draft,
    forms,
    game,
    listings.find((one) => one.id === draft.game) as GameListing,
  );
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = () => useContext(SessionContext) as Session;

/** The last check of the whole draft. */
export type Check = Answered<Tree, DraftCards>;
export const CheckContext = createContext<Check>({ pending: true });
export const useCheck = () => useContext(CheckContext);
