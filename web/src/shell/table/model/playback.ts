import { batch, effect, signal } from "@preact/signals";
import type { Line, TableView, Update } from "../../../generated/api";
import type { Game } from "../../games";
import { pace } from "../../settings";
import { dismissShownCard } from "../board/shownCard";
import { Stage } from "./stage";

/** With more updates than this waiting, they are animated faster. */
const BACKLOG = 8;

type Animator<View, Event> = Pick<Game<View, Event>, "animate">;

/** An event at the moment that its animation starts. */
export interface Cue<View, Event> {
  event: Event;
  /** The view on screen, which the event has not yet changed. */
  view: View;
  /** The view that the event's move leads to. */
  next: View;
  /** What the animation's times are multiplied by. It is 0 at instant speed. */
  pace: number;
}

export interface Audience<View, Event> {
  /** Not for an event that is skipped, caught up with or jumped over, nor in a hidden tab. */
  shown?(cue: Cue<View, Event>): void;
  /** What was being shown is dropped: by a skip, an undo, a jump or leaving the table. */
  skipped?(): void;
}

/** Shows updates in order, animating each event before the view that follows from it. */
export class Playback<View, Event> {
  readonly state = signal<TableView>();
  readonly view = signal(null as View);
  readonly lines = signal<Line[]>([]);
  /** The event that is being animated. */
  readonly event = signal<Event>();
  readonly busy = signal(false);
  private queue: Update[] = [];
  /** The update in progress is out of date. */
  private readonly skipping = signal(false);
  private newest?: TableView;
  private readonly audiences = new Set<Audience<View, Event>>();

  constructor(private readonly prepare: (state: TableView) => Promise<Animator<View, Event>>) {}

  async add(update: Update) {
    if (this.replacesEarlier(update)) this.skip();
    this.newest = update.table;
    this.queue.push(update);
    if (this.busy.value) return;
    this.busy.value = true;
    try {
      for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.play(next);
    } finally {
      this.busy.value = false;
    }
  }

  /** Returns the function that stops. */
  watch(audience: Audience<View, Event>) {
    this.audiences.add(audience);
    return () => void this.audiences.delete(audience);
  }

  /** Drop what is queued or being animated. */
  skip() {
    this.queue = [];
    this.skipping.value = true;
    for (const audience of this.audiences) audience.skipped?.();
  }

  /**
   * An undo or a rewind brings the whole table, as does a new socket or a change of seat. The next
   * game or lobby does too, but it waits until the ending has been seen.
   */
  private replacesEarlier({ table, full }: Update) {
    return full && table.status === "playing" && table.game_number === this.newest?.game_number;
  }

  private async play({ table, lines, full }: Update) {
    this.skipping.value = false;
    const game = await this.prepare(table);
    if (this.skipping.value) return;
    const before = this.state.value;
    const moves = new Set(lines.flatMap(({ kind, version }) => (kind === "event" ? version : [])));
    const justBegun = before && before.game_number !== table.game_number && moves.size <= 1;
    if (full && !justBegun) return this.show(table, lines);
    if (full) this.show({ ...table, prompts: [], waiting: [], result: null }, []);
    // With no animation, all the lines are shown in one render.
    if (!pace.value || document.hidden) {
      for (const line of lines)
        if (line.kind === "event") this.cue(line.event as Event, table.view as View, 0);
      return this.show(table, [...this.lines.value, ...lines]);
    }
    for (const line of lines) {
      if (line.kind === "event")
        await this.animateEvent(game, line.event as Event, table.view as View);
      if (this.skipping.value) return;
      // Afterwards, or the log would give away a die that is still rolling.
      this.lines.value = [...this.lines.value, line];
    }
    this.show(table, this.lines.value);
  }

  private async animateEvent(game: Animator<View, Event>, event: Event, next: View) {
    const eventPace = pace.value * Math.min(1, BACKLOG / (this.queue.length + 1));
    this.cue(event, next, eventPace);
    if (!eventPace || document.hidden) return;
    this.event.value = event;
    const stopWatching = effect(() => {
      if (this.skipping.value) dismissShownCard();
    });
    const stage = new Stage(this.view, next, eventPace, this.skipping);
    // A faulty animation must not hold up the game.
    await game.animate(event, stage).catch(reportError);
    stopWatching();
  }

  private cue(event: Event, next: View, pace: number) {
    if (document.hidden) return;
    const cue = { event, view: this.view.value, next, pace };
    for (const audience of this.audiences) audience.shown?.(cue);
  }

  private show(state: TableView, lines: Line[]) {
    batch(() => {
      this.state.value = state;
      this.view.value = state.view as View;
      this.lines.value = lines;
      this.event.value = undefined;
    });
  }
}
