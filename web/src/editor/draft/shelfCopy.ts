import { computed, signal } from "@preact/signals";
import type { ShelvedPack } from "../../generated/api";
import { ApiError } from "../../shell/api";
import { me, signIn } from "../../shell/player/me";
import type { BrowserCopy } from "./browserCopy";
import * as shelf from "./shelfRequests";
import { textAt } from "./tree";

// All in milliseconds.
const AFTER_AN_EDIT = 1500;
const LONGEST_RETRY = 15_000;
const AFTER_A_REFUSAL = 30_000;
const SENT_KEPT = 50;

/** The server may well take the same request later. */
export const isPassing = ({ status }: ApiError) => !status || status === 429 || status >= 500;

/** Keeps the server's shelf in step with the browser's copy of a draft. */
export class ShelfCopy {
  /** As the server last described it. */
  readonly pack = signal<ShelvedPack>();
  readonly failure = signal<ApiError>();
  readonly isSaved = computed(() => {
    const { shelved } = this.browser.notes.value;
    return shelved?.json === this.browser.json.value && !shelved.lacksPictures;
  });
  #running: Promise<void> = Promise.resolve();
  #timer?: number;
  #retries = 0;
  #stopWatching?: () => void;

  constructor(private readonly browser: BrowserCopy) {}

  start() {
    this.#stopWatching = this.browser.draft.data.subscribe(() => this.#syncIn(AFTER_AN_EDIT));
    void this.sync({ look: true });
  }

  async stop() {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    clearTimeout(this.#timer);
    await this.#running;
  }

  /** With `look`, it also asks what other devices have saved. It never fails: see `failure`. */
  sync({ look = false } = {}) {
    this.#running = this.#running.then(async () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (!this.#stopWatching) return;
      try {
        await this.#exchange(look || this.failure.peek() !== undefined);
        this.failure.value = undefined;
        this.#retries = 0;
        if (!this.isSaved.peek() && !this.browser.notes.peek().removed) this.#syncIn(AFTER_AN_EDIT);
      } catch (error) {
        this.#failed(error as ApiError);
      }
    });
    return this.#running;
  }

  async putBack() {
    await this.browser.save(({ otherVersion }) => ({ otherVersion }));
    await this.sync();
  }

  async share(shared: boolean) {
    await this.sync();
    this.pack.value = await shelf.sharePack(this.browser.draft.id, shared);
  }

  #syncIn(delay: number) {
    const failure = this.failure.peek();
    const wait = failure && !isPassing(failure) ? AFTER_A_REFUSAL : delay;
    this.#timer ??= setTimeout(() => this.sync(), wait);
  }

  #failed(error: ApiError) {
    this.failure.value = error;
    if (error.status === 401) me.value = null;
    if (isPassing(error)) this.#syncIn(Math.min(500 * 2 ** this.#retries++, LONGEST_RETRY));
  }

  async #exchange(look: boolean) {
    await this.browser.save();
    const { removed, shelved } = this.browser.notes.peek();
    if (removed) return;
    try {
      if (!me.peek()) await signIn();
      if (look && shelved) await this.#pull();
      await this.#push().catch(async (error: ApiError) => {
        if (error.status !== 409) throw error;
        await this.#pull();
      });
    } catch (error) {
      if ((error as ApiError).status !== 404 || !shelved) throw error;
      this.pack.value = undefined;
      await this.browser.save((notes) => ({ ...notes, removed: true, shelved: undefined }));
    }
  }

  async #push(): Promise<void> {
    if (this.isSaved.peek()) return;
    const { browser } = this;
    const { id, pictures } = browser.draft;
    const [json, from] = [browser.json.peek(), browser.notes.peek().shelved?.version ?? 0];
    const print = fingerprint(json);
    await browser.save((notes) => ({
      ...notes,
      sent: [...new Set(notes.sent).add(print)].slice(-SENT_KEPT),
    }));
    const { pack, missing } = await shelf.savePack(id, from, json);
    const uploads = missing.filter((name) => textAt(pictures.peek(), name));
    const shelved = { version: pack.version, json, lacksPictures: uploads.length > 0 };
    this.pack.value = pack;
    await browser.save((notes) =>
      (notes.shelved?.version ?? 0) > pack.version
        ? notes
        : { ...notes, shelved, sent: notes.sent?.slice(notes.sent.indexOf(print) + 1) },
    );
    for (const name of uploads) await shelf.savePicture(id, name, textAt(pictures.peek(), name));
    // Only a version that has all its pictures is offered in lobbies.
    if (uploads.length) await this.#push();
  }

  async #pull() {
    const { browser } = this;
    const { id, pictures } = browser.draft;
    const known = browser.notes.peek().shelved?.version;
    const { pack, data, pictures: names } = await shelf.readPack(id);
    if (!pack.own) throw new ApiError(404, "The shelf has this pack under another player’s name.");
    const lacking = names.filter((name) => !textAt(pictures.peek(), name));
    const added = await shelf.readPictures(id, lacking);
    if (lacking.length) pictures.value = { ...added, ...pictures.peek() };
    await browser.save();
    this.pack.value = pack;
    const [json, { shelved, sent }] = [JSON.stringify(data), browser.notes.peek()];
    // Another tab has been quicker, or there is no news.
    if (shelved?.version !== known || (pack.version === known && json === shelved?.json)) return;
    const isOurs = sent?.includes(fingerprint(json)) || json === browser.json.peek();
    // A shelf that was restored from a backup must not undo what was typed since.
    const base = shelved && pack.version > shelved.version ? shelved.json : undefined;
    if (base === browser.json.peek()) browser.draft.receive(data);
    else if (!isOurs) await browser.takeIn(base && JSON.parse(base), data);
    // If its answer was lost, so was the list of pictures to upload.
    const next = { version: pack.version, json, lacksPictures: isOurs };
    await browser.save((notes) =>
      notes.shelved?.version === known ? { ...notes, shelved: next } : notes,
    );
  }
}

/** FNV-1a, since `crypto.subtle` is missing on plain HTTP. */
function fingerprint(text: string) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash}`;
}
