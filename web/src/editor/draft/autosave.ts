import { effect } from "@preact/signals";
import { path } from "../../shell/router";
import { BrowserCopy } from "./browserCopy";
import type { StoredDraft } from "./browserStore";
import type { Draft, DraftBody, Saving } from "./draft";
import { isPassing, ShelfCopy } from "./shelfCopy";

const REMOVED =
  "This pack is no longer on the server’s shelf: you or the server’s owner removed it, or this browser is now another player’s.";
const UNREACHABLE = "The server cannot take it just now. It is sent as soon as it can be.";

/** Keeps a draft in the browser and on the shelf, and says how that stands. */
export class Autosave {
  readonly browser: BrowserCopy;
  readonly shelf: ShelfCopy;
  readonly #listening = new AbortController();

  constructor(
    readonly draft: Draft,
    createDraft: (body: DraftBody) => Promise<Draft>,
    stored?: StoredDraft,
  ) {
    this.browser = new BrowserCopy(draft, createDraft, stored);
    this.shelf = new ShelfCopy(this.browser);
  }

  async start() {
    await this.browser.start();
    this.shelf.start();
    const { signal } = this.#listening;
    const look = () => path.peek().includes(this.draft.id) && this.shelf.sync({ look: true });
    const leave = (event: Event) => {
      if (!this.browser.rescue() && !this.shelf.isSaved.peek()) event.preventDefault();
    };
    for (const event of ["focus", "online"]) addEventListener(event, look, { signal });
    for (const event of ["beforeunload", "pagehide"]) addEventListener(event, leave, { signal });
    // A phone may end a hidden page without another word.
    const hide = () => document.hidden && this.browser.rescue() && this.shelf.sync();
    document.addEventListener("visibilitychange", hide, { signal });
    signal.onabort = effect(() => {
      const [now, shown] = [this.#status(), this.draft.saving.peek()];
      if (now.text !== shown.text || now.detail !== shown.detail) this.draft.saving.value = now;
    });
  }

  async stop() {
    this.#listening.abort();
    await this.shelf.stop();
    await this.browser.stop();
  }

  /** Why the shelf lacks the latest edits, unless they are merely on their way. */
  get shelfProblem() {
    if (this.browser.notes.value.removed) return REMOVED;
    const failure = this.shelf.failure.value;
    if (!failure || this.shelf.isSaved.value) return undefined;
    return isPassing(failure) ? UNREACHABLE : failure.message;
  }

  #status(): Saving {
    const [here, there] = [this.browser.problem.value, this.shelfProblem];
    if (here && there) {
      const detail = `${here} ${there} Export the pack before you close this page.`;
      return { state: "failed", text: "Not saved", detail };
    }
    const { otherVersion } = this.browser.notes.value;
    if (otherVersion) {
      const detail = `The same thing was changed in two places at once, and both versions are kept. The other is the pack “${otherVersion.name}”.`;
      return { state: "warning", text: "Two versions kept", detail };
    }
    if (there) return { state: "warning", text: "Saved in this browser only", detail: there };
    if (!this.shelf.isSaved.value) return { state: "saving", text: "Saving…" };
    if (here) return { state: "warning", text: "Saved on the server only", detail: here };
    return { state: "saved", text: "Saved" };
  }
}
