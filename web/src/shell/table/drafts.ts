import { effect, type Signal, signal } from "@preact/signals";
import type { Sight } from "../../generated/api";
import { complain } from "../parts/Toast";
import type { Table } from "./table";

function until(holds: () => boolean) {
  let stop: () => void;
  return new Promise<void>((done) => {
    stop = effect(() => {
      if (holds()) done();
    });
  }).then(() => stop());
}

/**
 * The seats' plans. They come from the newest update and not from the one being acted out, so that
 * nobody's planning waits for an animation.
 */
export class Drafts {
  /** The seats whose plans are being played out. */
  readonly committing = signal<number[]>([]);
  private queue: Promise<unknown> = Promise.resolve();
  private sending = false;

  constructor(
    private readonly table: Table,
    private readonly latest: Signal<Sight | undefined>,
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

  /** Edits wait their turn, so that quick taps build on one another. */
  change(seat: number, edit: (keys: string[]) => string[]) {
    this.stop(seat);
    this.queue = this.queue.then(() =>
      this.send("PUT", "/drafts", { seat, moves: edit(this.keys(seat)) }),
    );
  }

  /**
   * Play the plan, and then the move `last`. A move may raise a question, so the rest is played
   * when the seat is back at a prompt of this `kind`.
   */
  async commit(seat: number, kind: string, last?: string) {
    const { table, committing } = this;
    if (committing.value.includes(seat)) return;
    committing.value = [...committing.value, seat];
    const wanted = () => committing.value.includes(seat) && this.of(seat) !== undefined;
    const standing = () =>
      table.prompts.find((p) => p.seat === seat && p.kind === kind && p.moves.length > 0);
    await this.queue;
    do await until(() => !wanted() || standing() !== undefined);
    while (wanted() && (await this.advance(seat, standing(), last)));
    this.stop(seat);
  }

  /** Says so when a teammate's move has struck something out of the plan on screen. */
  watch() {
    let before: Sight | undefined;
    const asked = ({ prompts, seat }: Sight) => prompts.find((p) => p.seat === seat)?.id;
    return this.latest.subscribe((now) => {
      const was = before;
      before = now;
      if (!was || !now || this.sending || asked(was) !== asked(now) || !this.of(now.seat)) return;
      const kept = this.keys(now.seat);
      const mine = was.drafts.find(({ seat }) => seat === now.seat);
      const lost = mine?.moves.find(({ key }) => !kept.includes(key));
      if (lost) complain({ message: `No longer in your plan: ${lost.label.split(":")[0]}.` });
    });
  }

  /** Whether there may be more to do. */
  private async advance(seat: number, prompt: Table["prompt"], last?: string) {
    const [first] = this.keys(seat);
    const move = prompt?.moves.find(({ key }) => key === (first ?? last));
    if (prompt && move?.warning) this.table.doubted.value = { prompt, move };
    else if (first) return this.send("POST", "/drafts/commit", { seat });
    else if (prompt && move) await this.table.commit(prompt, move);
    return false;
  }

  private async send(method: "PUT" | "POST", route: string, body: object) {
    this.sending = true;
    this.table.absence.forget();
    const stored = await this.table.ask<{ version: number }>(method, route, body);
    if (stored) await until(() => (this.latest.value?.version ?? 0) >= stored.version);
    this.sending = false;
    return stored !== undefined;
  }

  private stop(seat: number) {
    this.committing.value = this.committing.value.filter((other) => other !== seat);
  }
}
