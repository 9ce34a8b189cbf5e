// A draft's measurements. The page asks for one batch of games after another, and keeps the tally.
import { signal } from "@preact/signals";
import { createStore, del, get, set } from "idb-keyval";
import type { Measured, Report } from "../../generated/api";
import type { Draft, Tree } from "../draft/draft";
import { ask } from "../model/asking";

export interface Settings {
  players: number;
  games: number;
  options: Record<string, string | number | boolean>;
}

export interface Measurement extends Settings {
  /** The draft as it was. An edit does not change a measurement that has begun. */
  data: Tree;
  report: Report;
  tally: string;
}

interface Kept {
  latest?: Measurement;
  previous?: Measurement;
}

const store = createStore("eldertable-measurements", "measurements");
const measurers = new WeakMap<Draft, Measurer>();

/** It outlasts the tab of the editor, so that one can edit while the bots play. */
export function measurerOf(draft: Draft) {
  const measurer = measurers.get(draft) ?? new Measurer(draft);
  measurers.set(draft, measurer);
  return measurer;
}

export const forgetMeasurements = (draftId: string) => del(draftId, store).catch(() => {});

class Measurer {
  readonly kept = signal<Kept>({});
  readonly progress = signal<{ played: number; games: number } | undefined>(undefined);
  readonly error = signal("");
  #running?: AbortController;
  #batch?: Promise<Measured>;

  constructor(private readonly draft: Draft) {
    // Without storage, measurements still last as long as the page.
    get<Kept>(draft.id, store).then(
      (stored) => {
        if (stored && !this.kept.value.latest) this.kept.value = stored;
      },
      () => {},
    );
  }

  start(settings: Settings) {
    const asked = { ...settings, data: this.draft.data.peek(), tally: "" };
    return this.#play(asked, 0, this.kept.value.latest);
  }

  resume() {
    const { latest, previous } = this.kept.value;
    return latest && this.#play(latest, latest.report.games, previous);
  }

  stop() {
    this.#running?.abort();
    this.progress.value = undefined;
  }

  async #play(asked: Omit<Measurement, "report">, played: number, previous?: Measurement) {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { data, players, games, options } = asked;
    let { tally } = asked;
    this.error.value = "";
    try {
      while (played < games && this.#isOpen()) {
        this.progress.value = { played, games };
        // A batch that was stopped ends within a moment, and counts against the caller until then.
        await Promise.allSettled([this.#batch]);
        signal.throwIfAborted();
        this.#batch = ask<Measured>("measure", data, { players, games, options, tally });
        const { report, crash, ...batch } = await this.#batch;
        signal.throwIfAborted();
        tally = batch.tally;
        if (report) this.#keep({ latest: { ...asked, report, tally }, previous });
        if (crash || !report) throw new Error(crash ?? "No game was played.");
        played = report.games;
      }
    } catch (error) {
      if (!signal.aborted) this.error.value = (error as Error).message;
    }
    if (!signal.aborted) this.progress.value = undefined;
  }

  /** Leaving the editor stops the work, as closing the page does. */
  #isOpen = () => location.pathname.includes(this.draft.id);

  #keep(kept: Kept) {
    this.kept.value = kept;
    set(this.draft.id, kept, store).catch(() => {});
  }
}
