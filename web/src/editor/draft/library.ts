// Opens, makes and deletes drafts. One that is open goes on saving for as long as the page lasts.
import { type ApiError, randomId } from "../../shell/api";
import { forgetYaml, keepYaml, unreadYaml } from "../model/unreadYaml";
import { Autosave } from "./autosave";
import * as store from "./browserStore";
import { Draft, type DraftBody, type Pictures } from "./draft";
import * as shelf from "./shelfRequests";
import type { Tree } from "./tree";

const NOT_HERE =
  "This pack is not in this browser, nor among yours on the server. If you made it on another device, link the two from your own page.";

const opening = new Map<string, Promise<Autosave>>();
const autosaves = new WeakMap<Draft, Autosave>();

export const autosaveOf = (draft: Draft) => autosaves.get(draft);

export async function openDraft(id: string) {
  const known = opening.get(id);
  const { draft, shelf } = await (known ?? remember(id, load(id)));
  if (known) void shelf.sync({ look: true });
  return draft;
}

export async function createDraft({ data, pictures = {} }: { data: object; pictures?: Pictures }) {
  const id = randomId();
  return (await remember(id, start(id, { data: data as Tree, pictures }))).draft;
}

/** Gives a draft a new id, for when the shelf has its old one under another player's name. */
export async function moveDraft(draft: Draft) {
  const moved = await createDraft(await draft.body({ pictures: true }));
  for (const yaml of unreadYaml(draft.id)) {
    keepYaml({ ...yaml, draft: moved.id });
    forgetYaml(draft.id, yaml.card);
  }
  if (autosaveOf(moved)?.browser.isSaved.peek()) await deleteDraft(draft.id, { shelved: false });
  return moved;
}

/** A pack of the shelf with its pictures: one's own, or a shared one. */
export async function fetchPack(id: string) {
  const { pack, data, pictures } = await shelf.readPack(id);
  return { pack, data, pictures: await shelf.readPictures(id, pictures) };
}

/** It fails, and deletes nothing, if the shelf has the pack and cannot be reached. */
export async function deleteDraft(id: string, { shelved }: { shelved: boolean }) {
  const autosave = await opening.get(id);
  await autosave?.stop();
  opening.delete(id);
  await shelf.removePack(id).catch((error: ApiError) => {
    if (shelved && error.status !== 404) throw error;
  });
  await store.deleteDraft(id).catch(() => {});
}

function remember(id: string, started: Promise<Autosave>) {
  opening.set(id, started);
  started.catch(() => opening.delete(id));
  return started;
}

async function load(id: string) {
  const stored = await store.readDraft(id).catch(() => undefined);
  if (stored) return start(id, { data: JSON.parse(stored.json), pictures: {} }, stored);
  const { pack, ...body } = await fetchPack(id).catch((error: ApiError) => {
    throw [404, 422].includes(error.status) ? new Error(NOT_HERE) : error;
  });
  if (!pack.own) throw new Error(NOT_HERE);
  return start(id, body, undefined, { version: pack.version, json: JSON.stringify(body.data) });
}

async function start(
  id: string,
  body: DraftBody,
  stored?: store.StoredDraft,
  shelved?: store.Notes["shelved"],
): Promise<Autosave> {
  const autosave = new Autosave(new Draft(id, body), createDraft, stored);
  if (shelved) await autosave.browser.save((notes) => ({ shelved, ...notes }));
  await autosave.start();
  autosaves.set(autosave.draft, autosave);
  return autosave;
}
