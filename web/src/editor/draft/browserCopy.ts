import { computed, effect, signal } from "@preact/signals";
import { randomId } from "../../shell/api";
import * as store from "./browserStore";
import type { Draft, DraftBody } from "./draft";
import { merge } from "./merge";
import { type Tree, textAt } from "./tree";

const FULL = "This browser’s storage is full. Delete a pack that you no longer need.";
const REFUSED = "This browser does not let the page store anything, as in some private windows.";
const LONGEST_NAME = 60;

/** Saves a draft in the browser as it changes, and takes in what other tabs save. */
export class BrowserCopy {
  readonly notes = signal<store.Notes>({});
  /** Why the latest save failed. */
  readonly problem = signal<string>();
  readonly json = computed(() => JSON.stringify(this.draft.data.value));
  readonly #stored = signal<store.StoredDraft>();
  readonly isSaved = computed(() => this.json.value === this.#stored.value?.json);
  readonly #writer = randomId();
  readonly #tabs: BroadcastChannel;
  #pictures = new Set<string>();
  #noteChanges: ((notes: store.Notes) => store.Notes)[] = [];
  #running: Promise<void> = Promise.resolve();
  #waiting?: Promise<void>;
  #stopWatching = () => {};

  constructor(
    readonly draft: Draft,
    private readonly createDraft: (body: DraftBody) => Promise<Draft>,
    stored?: store.StoredDraft,
  ) {
    this.#stored.value = stored;
    this.notes.value = stored?.notes ?? {};
    this.#tabs = new BroadcastChannel(`eldertable:draft:${draft.id}`);
  }

  async start() {
    const { id } = this.draft;
    const [stored, rescued] = [this.#stored.peek(), store.unsavedEdits(id)];
    if (stored) {
      await this.#readPictures();
      for (const { writer, base, json } of rescued) {
        // If that page wrote last, what is stored is an earlier state of the same typing.
        const from = writer === stored.writer ? stored.json : base;
        await this.takeIn(JSON.parse(from), JSON.parse(json));
      }
    }
    await this.save();
    if (this.isSaved.peek()) for (const { writer } of rescued) store.forgetUnsaved(id, writer);
    this.#tabs.onmessage = () => this.save();
    this.#stopWatching = effect(() => {
      void [this.draft.data.value, this.draft.pictures.value];
      void this.save();
    });
  }

  async stop() {
    this.#stopWatching();
    await this.#running;
    this.#tabs.close();
  }

  /** Exchanges changes with the store. It never fails: see `problem`. */
  save(changeNotes?: (notes: store.Notes) => store.Notes) {
    if (changeNotes) this.#note(changeNotes);
    this.#waiting ??= this.#running.then(async () => {
      this.#waiting = undefined;
      try {
        await this.#exchange();
        this.problem.value = undefined;
      } catch (error) {
        this.problem.value = (error as Error)?.name === "QuotaExceededError" ? FULL : REFUSED;
      }
    });
    this.#running = this.#waiting;
    return this.#running;
  }

  /** For a page that may be about to close. False if something would be lost with it. */
  rescue() {
    const [stored, json] = [this.#stored.peek(), this.json.peek()];
    if (!stored || this.#newPictures().length) return false;
    const unsaved = { writer: this.#writer, base: stored.json, json };
    return json === stored.json || store.keepUnsaved(this.draft.id, unsaved);
  }

  /** Merges in what was changed elsewhere since `base`. With no base, nothing can be merged. */
  async takeIn(base: Tree | undefined, theirs: Tree) {
    const ours = this.draft.data.peek();
    const { data, collided } = base ? merge(base, ours, theirs) : { data: ours, collided: true };
    this.draft.receive(data);
    if (!collided) return;
    const other = base ? merge(base, theirs, ours).data : theirs;
    const suffix = " (other version)";
    const name = textAt(other, "name").slice(0, LONGEST_NAME - suffix.length) + suffix;
    const pictures = this.draft.pictures.peek();
    const { id } = await this.createDraft({ data: { ...other, name }, pictures });
    this.#note((notes) => ({ ...notes, otherVersion: { id, name } }));
  }

  #note(change: (notes: store.Notes) => store.Notes) {
    this.#noteChanges.push(change);
    this.notes.value = change(this.notes.peek());
  }

  async #exchange() {
    const { id } = this.draft;
    let newer = await store.readDraft(id);
    // Another tab has deleted it. It comes back only if it is edited here.
    if (!newer && this.isSaved.peek()) return;
    if (!newer) this.#pictures.clear();
    do {
      if (newer && !store.isSameWrite(newer, this.#stored.peek())) await this.#catchUp(newer);
      await this.#writePictures();
      newer = await this.#write();
    } while (newer);
    if (this.isSaved.peek()) store.forgetUnsaved(id, this.#writer);
  }

  async #catchUp(newer: store.StoredDraft) {
    await this.#readPictures();
    const [base, theirs] = [this.#stored.peek()?.json ?? "{}", JSON.parse(newer.json)];
    // Merging could order keys otherwise, and two tabs would then correct each other for ever.
    if (this.isSaved.peek()) this.draft.receive(theirs);
    else await this.takeIn(JSON.parse(base), theirs);
    this.#stored.value = newer;
    this.notes.value = this.#noteChanges.reduce((notes, change) => change(notes), newer.notes);
  }

  /** Returns what another tab wrote first, if one did. */
  async #write() {
    const [last, changes] = [this.#stored.peek(), this.#noteChanges.length];
    if (this.isSaved.peek() && !changes) return;
    const next = {
      id: this.draft.id,
      json: this.json.peek(),
      notes: this.notes.peek(),
      changed: last && this.isSaved.peek() ? last.changed : Date.now() / 1000,
      revision: (last?.revision ?? 0) + 1,
      writer: this.#writer,
    };
    const newer = await store.writeDraft(next, last);
    if (newer) return newer;
    this.#stored.value = next;
    this.#noteChanges.splice(0, changes);
    this.#tabs.postMessage("saved");
  }

  #newPictures() {
    const all = Object.entries(this.draft.pictures.peek());
    return all.filter(([name]) => !this.#pictures.has(name));
  }

  async #writePictures() {
    const added = this.#newPictures();
    if (added.length) await store.writePictures(this.draft.id, Object.fromEntries(added));
    for (const [name] of added) this.#pictures.add(name);
  }

  async #readPictures() {
    const { id, pictures } = this.draft;
    const names = (await store.pictureNames(id)).filter((name) => !this.#pictures.has(name));
    if (!names.length) return;
    const read = names.map(async (name) => [name, await store.readPicture(id, name)]);
    const added = Object.fromEntries(await Promise.all(read));
    for (const name of names) this.#pictures.add(name);
    pictures.value = { ...added, ...pictures.peek() };
  }
}
