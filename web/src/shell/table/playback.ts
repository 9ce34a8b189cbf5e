import { batch, signal } from "@preact/signals";
import type { Line, Sight, Update } from "../../generated/api";
import type { Game } from "../games";
import { pace } from "../settings";
import { Stage } from "./stage";

/** With more updates than this waiting, they are acted out faster. */
const BACKLOG = 8;

type Actor<View, Event> = Pick<Game<View, Event>, "animate">;

/** Shows updates in order, acting out each event before the view that follows from it. */
export class Playback<View, Event> {
  readonly sight = signal<Sight>();
  readonly view = signal(null as View);
  readonly lines = signal<Line[]>([]);
  /** The event that is being acted out. */
  readonly event = signal<Event>();
  readonly busy = signal(false);
  private readonly queue: Update[] = [];

  constructor(private readonly prepare: (sight: Sight) => Promise<Actor<View, Event>>) {}

  async add(update: Update) {
    this.queue.push(update);
    if (this.busy.value) return;
    this.busy.value = true;
    try {
      for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.play(next);
    } finally {
      this.busy.value = false;
    }
  }

  private async play({ table, lines, full }: Update) {
    const game = await this.prepare(table);
    const before = this.sight.value;
    const moves = new Set(lines.flatMap(({ kind, version }) => (kind === "event" ? version : [])));
    const justBegun = before && before.game_number !== table.game_number && moves.size <= 1;
    if (full && !justBegun) return this.show(table, lines);
    if (full) this.show({ ...table, prompts: [], waiting: [], result: null }, []);
    // With nothing to act out, one redraw does for all of the lines.
    if (!pace.value || document.hidden) return this.show(table, [...this.lines.value, ...lines]);
    for (const line of lines) {
      if (line.kind === "event") await this.act(game, line.event as Event, table.view as View);
      // Afterwards, or the log would give away a die that is still rolling.
      this.lines.value = [...this.lines.value, line];
    }
    this.show(table, this.lines.value);
  }

  private async act(game: Actor<View, Event>, event: Event, next: View) {
    const hurried = pace.value * Math.min(1, BACKLOG / (this.queue.length + 1));
    if (!hurried || document.hidden) return;
    this.event.value = event;
    // A faulty animation must not hold up the game.
    await game.animate(event, new Stage(this.view, next, hurried)).catch(reportError);
  }

  private show(sight: Sight, lines: Line[]) {
    batch(() => {
      this.sight.value = sight;
      this.view.value = sight.view as View;
      this.lines.value = lines;
      this.event.value = undefined;
    });
  }
}
