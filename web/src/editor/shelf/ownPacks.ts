import type { ShelvedPack } from "../../generated/api";
import type { StoredDraft } from "../draft/browserStore";
import { textAt } from "../draft/tree";

/** One of the author's packs, which the browser, the shelf or both may have. */
export interface OwnPack {
  id: string;
  game: string;
  name: string;
  about: string;
  changed: number;
  shelved?: ShelvedPack;
  /** The shelf has had it, whether or not it can be reached now. */
  wasShelved: boolean;
  /** The browser has edits that the shelf should have too. */
  isAhead: boolean;
}

/** The latest first. */
export function ownPacks(stored: StoredDraft[], shelved: ShelvedPack[]) {
  const packs = new Map<string, OwnPack>();
  for (const pack of shelved)
    packs.set(pack.id, { ...pack, shelved: pack, wasShelved: true, isAhead: false });
  for (const { id, json, changed, notes } of stored) {
    const there = packs.get(id)?.shelved;
    const isAhead =
      !notes.removed && (notes.shelved?.json !== json || !!notes.shelved.lacksPictures);
    if (there && !isAhead) continue;
    const data = JSON.parse(json);
    const [game, name, about] = [textAt(data, "game"), textAt(data, "name"), textAt(data, "about")];
    const wasShelved = !!(there ?? notes.shelved);
    packs.set(id, { id, game, name, about, changed, shelved: there, wasShelved, isAhead });
  }
  return [...packs.values()].sort((one, other) => other.changed - one.changed);
}
