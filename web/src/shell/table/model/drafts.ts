import { effect, type Signal, signal } from "@preact/signals";
import type { Committed, Stored, TableView } from "../../../generated/api";
import { showError } from "../../ui/Toast";
import type { Table } from "./table";

type DraftsTable = Pick<Table, "request" | "pendingConfirmation" | "lastUpdate"> & {
  absence: Pick<Table["absence"], "forget">;
};

function until(condition: () => boolean) {
  let stop: () => void;
  return new Promise<void>((done) => {
    stop = effect(() => {
      if (condition()) done();
    });
  }).then(() => stop());
}

/**
 * The seats' plans. They come from the newest update and not from the one being animated, so that
 * nobody's planning waits for an animation.
 */
export class Drafts {
  /** The seats with a commit in flight. */
  readonly committing = signal<number[]>([]);
  private queue: Promise<unknown> = Promise.resolve();
  private failedEdits = 0;

  constructor(
    private readonly table: DraftsTable,
    private readonly latest: Signal<TableView | undefined>,
  ) {}

  /** The game's outlook, with every draft taken as made. */
  get plan() {
    return this.latest.value?.plan;
  }

  /** Undefined while the seat can draft nothing. */
  of(seat: number | null) {
    return this.latest.value?.drafts.find((drafts) => drafts.seat === seat);
  }

  keys(seat: number | null) {
    return this.of(seat)?.moves.map(({ key }) => key) ?? [];
  }

  /** Edits are queued, so that each applies to the result of the one before. */
  change(seat: number, edit: (keys: string[]) => string[]) {
    this.queue = this.queue.then(async () => {
      const stored = await this.send("PUT", "/drafts", { seat, moves: edit(this.keys(seat)) });
      if (!stored) this.failedEdits += 1;
      return stored;
    });
    return this.queue;
  }

  /**
   * Play the plan and then the move `last`, in one request. Moves that a question interrupts stay
   * drafted until the next commit. A move with a warning needs confirmation first.
   */
  async commit(seat: number, last?: string) {
    const { committing } = this;
    if (committing.value.includes(seat)) return;
    committing.value = [...committing.value, seat];
    const failedBefore = this.failedEdits;
    await this.queue;
    // Without one of its edits, the plan is not the one that the player meant to commit.
    const asMeant = this.failedEdits === failedBefore;
    if (asMeant && !this.confirmIfWarned(seat, this.keys(seat)[0] ?? last)) {
      const done = await this.send<Committed>("POST", "/drafts/commit", { seat, last });
      if (this.of(seat)?.can_commit) this.confirmIfWarned(seat, done?.left?.[0]);
    }
    committing.value = committing.value.filter((other) => other !== seat);
  }

  /** Shows the server's note when a draft is dropped, since the log may be off screen. */
  watch() {
    let before: TableView | undefined;
    return this.table.lastUpdate.subscribe((lastUpdate) => {
      const was = before;
      before = lastUpdate?.table;
      if (!was || !lastUpdate) return;
      const plan = ({ drafts }: TableView, seat: number) =>
        drafts.find((one) => one.seat === seat)?.moves.length ?? 0;
      if (!was.seats.some((seat) => plan(lastUpdate.table, seat) < plan(was, seat))) return;
      const notes = lastUpdate.lines.filter(
        (line) => line.kind === "note" && line.version > was.version,
      );
      if (notes.length) showError({ message: notes.map(({ text }) => text).join(" ") });
    });
  }

  private confirmIfWarned(seat: number, key?: string) {
    const prompt = this.latest.value?.prompts.find((one) => one.seat === seat);
    const move = prompt?.moves.find((one) => one.key === key);
    if (!prompt || !move?.warning) return false;
    this.table.pendingConfirmation.value = { prompt, move };
    return true;
  }

  private async send<Answer extends Stored>(method: "PUT" | "POST", route: string, body: object) {
    this.table.absence.forget();
    const stored = await this.table.request<Answer>(method, route, body);
    if (stored) await until(() => (this.latest.value?.version ?? 0) >= stored.version);
    return stored;
  }
}
