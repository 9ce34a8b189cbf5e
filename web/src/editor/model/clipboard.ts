// What was last copied. It outlasts the page, so it can be pasted into another pack.
import { sharedSignal } from "../../shell/storage";
import { readCopiedPictures, writeCopiedPictures } from "../draft/browserStore";
import { type Draft, type Pictures, usedPictures } from "../draft/draft";
import type { Value } from "../draft/tree";

interface Clipping {
  game: string;
  /** `effect`, `ability`, or the id of a card's form. */
  kind: string;
  label: string;
  value: Value;
}

const stored = sharedSignal("editor-clipboard", "null");
/** For a browser that refuses its database. They are too large for local storage. */
let pictures: Pictures = {};

export function copy(draft: Draft, clipping: Omit<Clipping, "game">) {
  stored.value = JSON.stringify({ game: draft.game, ...clipping });
  pictures = usedPictures({ copied: clipping.value }, draft.pictures.peek());
  writeCopiedPictures(pictures).catch(() => {});
}

export function clippingFor(draft: Draft, kind: string) {
  const clipping: Clipping | null = JSON.parse(stored.value);
  return clipping?.game === draft.game && clipping.kind === kind ? clipping : undefined;
}

/** Gives the draft the clipping's pictures, and returns what is to be inserted. */
export async function paste(draft: Draft, { value }: Clipping) {
  const kept = await readCopiedPictures().catch(() => undefined);
  const needed = usedPictures({ copied: value }, { ...kept, ...pictures });
  draft.pictures.value = { ...needed, ...draft.pictures.peek() };
  return value;
}
