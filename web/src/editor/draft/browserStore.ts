// What the browser keeps. Trees are kept as JSON, which is much quicker to copy than objects.
import { createStore, del, get, keys, set, setMany, update, values } from "idb-keyval";
import type { Pictures } from "./draft";

/** How a draft stands with the server's shelf, and what its author has yet to be told. */
export interface Notes {
  /** The last version that the shelf is known to have had. The draft includes its changes. */
  shelved?: { version: number; json: string; lacksPictures?: boolean };
  /** Fingerprints of what was sent since, and may have arrived. */
  sent?: string[];
  /** It was taken off the shelf, so it goes back only if its author says so. */
  removed?: boolean;
  /** The draft that holds the other side of a collision. */
  otherVersion?: { id: string; name: string };
}

export interface StoredDraft {
  id: string;
  json: string;
  notes: Notes;
  /** In seconds since 1970. */
  changed: number;
  /** Counts the writes. */
  revision: number;
  /** The page that wrote last. */
  writer: string;
}

/** Edits that a page was closed on, before the database had taken them. */
export interface Unsaved {
  writer: string;
  base: string;
  json: string;
}

const drafts = createStore("eldertable-drafts", "drafts");
const pictures = createStore("eldertable-pictures", "pictures");
const picturesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export const readDraft = async (id: string) => get<StoredDraft>(id, drafts);
export const everyDraft = async () => values<StoredDraft>(drafts);

/** Writes nothing if another tab has written since `last`, and returns what that tab wrote. */
export async function writeDraft(next: StoredDraft, last?: StoredDraft) {
  let newer: StoredDraft | undefined;
  await update<StoredDraft>(
    next.id,
    (stored) => {
      if (stored && !isSameWrite(stored, last)) newer = stored;
      return newer ?? next;
    },
    drafts,
  );
  return newer;
}

export const isSameWrite = (one: StoredDraft, other?: StoredDraft) =>
  one.revision === other?.revision && one.writer === other.writer;

export async function deleteDraft(id: string) {
  await del(id, drafts);
  await del(picturesOf(id) as unknown as IDBValidKey, pictures);
  for (const { writer } of unsavedEdits(id)) forgetUnsaved(id, writer);
}

export async function pictureNames(id: string) {
  const stored = await keys<[string, string]>(pictures);
  return stored.flatMap(([draft, name]) => (draft === id ? [name] : []));
}

export const readPicture = (id: string, name: string) => get<string>([id, name], pictures);

export const writePictures = (id: string, added: Pictures) =>
  setMany(
    Object.entries(added).map(([name, content]) => [[id, name], content]),
    pictures,
  );

const copied = createStore("eldertable-clipboard", "clipboard");

export const readCopiedPictures = async () => get<Pictures>("pictures", copied);
export const writeCopiedPictures = async (all: Pictures) => set("pictures", all, copied);

// Local storage is small, but a closing page can still write to it.

const unsavedKey = (id: string, writer = "") => `eldertable:unsaved:${id}:${writer}`;

function inLocalStorage<T>(use: (storage: Storage) => T) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** False if there is no room for it. */
export const keepUnsaved = (id: string, unsaved: Unsaved) =>
  inLocalStorage((storage) => {
    storage.setItem(unsavedKey(id, unsaved.writer), JSON.stringify(unsaved));
    return true;
  }) ?? false;

export const forgetUnsaved = (id: string, writer: string) =>
  inLocalStorage((storage) => storage.removeItem(unsavedKey(id, writer)));

export const unsavedEdits = (id: string): Unsaved[] =>
  inLocalStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(unsavedKey(id)))
      .map((key) => JSON.parse(storage[key])),
  ) ?? [];
