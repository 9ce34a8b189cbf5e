import { batch, signal } from "@preact/signals";
import type { EventLine, Line, TableView, Update } from "../../../generated/api";
import type { Game, PrintedCard } from "../../games";
import { pace } from "../../settings";
import { type Beat, isHeading, isSameBeat, latestBeat } from "../acting/beats";
import { Stage } from "./stage";

/** With more updates than this waiting, all are animated faster: soon for one who has a question. */
const BACKLOG = { asked: 8, watching: 20 };
/** In milliseconds: the least time for which a beat is named, and the most after it has ended. */
const [SHORTEST_BEAT, LINGER] = [700, 2000];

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
  /** A game has begun in front of this page. Its first events wait for what this returns. */
  began?(): unknown;
  /** Follows `shown`, except at instant speed. The event's animation waits for it. */
  interlude?(cue: Cue<View, Event>): Promise<void> | undefined;
  /** What was being shown is dropped: by a skip, an undo, a jump or leaving the table. */
  skipped?(): void;
}

const isAsked = (table?: TableView) => table?.prompts.some(({ optional }) => !optional);
const onlyBotsAreAwaited = ({ waiting, players }: TableView) =>
  waiting.length > 0 && waiting.every(({ seat }) => players[seat]?.bot);

/** Shows updates in order, animating each event before the view that follows from it. */
export class Playback<View, Event> {
  /** Set only once a version's question can be seen. */
  readonly state = signal<TableView>();
  readonly view = signal(null as View);
  readonly lines = signal<Line[]>([]);
  /** The event that is being animated. */
  readonly event = signal<Event>();
  /** The action that is being acted out. It stays while a bot thinks of its next move. */
  readonly beat = signal<Beat>();
  readonly busy = signal(false);
  private queue: Update[] = [];
  /** The update in progress is not to be animated any further. */
  private readonly skipping = signal(false);
  /** Nor is it to be shown. */
  private outdated = false;
  /** The last update to be shown unacted, or "turn" for all until a bot's turn ends. */
  private hurryingTo?: Update | "turn";
  private newest?: Update;
  private beatBegan = 0;
  private lingering?: ReturnType<typeof setTimeout>;
  private readonly audiences = new Set<Audience<View, Event>>();

  constructor(
    private readonly prepare: (state: TableView) => Promise<Animator<View, Event>>,
    private readonly cardOf: (key: string) => PrintedCard | undefined = () => undefined,
  ) {}

  async add(update: Update) {
    if (this.replacesEarlier(update)) this.drop();
    this.newest = update;
    const turnIsOver = update.lines.some(isHeading) || !onlyBotsAreAwaited(update.table);
    if (this.hurryingTo === "turn" && turnIsOver) this.hurryingTo = update;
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

  /** Show the present at once. If a bot is playing, the rest of its turn is not acted out either. */
  skip() {
    if (!this.newest) return;
    if (onlyBotsAreAwaited(this.newest.table)) this.hurryingTo = "turn";
    else if (this.busy.value) this.hurryingTo = this.newest;
    this.interrupt();
  }

  /** Forget what is queued or being animated. */
  drop() {
    this.queue = [];
    this.outdated = true;
    this.hurryingTo = undefined;
    this.interrupt();
  }

  private interrupt() {
    this.skipping.value = true;
    for (const audience of this.audiences) audience.skipped?.();
  }

  /**
   * An undo or a rewind brings the whole table, as does a new socket or a change of seat. The next
   * game or lobby does too, but it waits until the ending has been seen.
   */
  private replacesEarlier({ table, full }: Update) {
    const sameGame = table.game_number === this.newest?.table.game_number;
    return full && table.status === "playing" && sameGame;
  }

  private async play(update: Update) {
    const { table, lines, full } = update;
    clearTimeout(this.lingering);
    this.outdated = false;
    this.skipping.value = this.hurryingTo !== undefined;
    const game = await this.prepare(table);
    if (this.outdated) return;
    const before = this.state.value;
    const events = lines.filter((line) => line.kind === "event");
    const moves = new Set(events.map(({ version }) => version));
    const justBegun = before && before.game_number !== table.game_number && moves.size <= 1;
    const catchingUp = full && !justBegun;
    const log = full ? lines : [...this.lines.value, ...lines];
    if (full && justBegun) {
      this.show({ ...table, prompts: [], waiting: [], result: null }, []);
      if (pace.value && !document.hidden)
        await Promise.all([...this.audiences].map((audience) => audience.began?.()));
    }
    for (const line of catchingUp ? [] : lines) {
      if (this.skipping.value || document.hidden) break;
      if (line.kind === "event")
        await this.act(game, line, events.slice(events.indexOf(line) + 1), table);
      // Afterwards, or the log would give away a die that is still rolling.
      if (pace.value && !this.skipping.value) this.lines.value = [...this.lines.value, line];
    }
    if (this.outdated) return;
    if (this.hurryingTo === update) this.hurryingTo = undefined;
    batch(() => {
      this.show(table, log);
      if (catchingUp) this.beat.value = undefined;
      else if (this.skipping.value && pace.value) this.name(latestBeat(log));
      this.letBeatEnd(table);
    });
  }

  private async act(
    game: Animator<View, Event>,
    line: EventLine,
    rest: EventLine[],
    table: TableView,
  ) {
    const [event, next] = [line.event as Event, table.view as View];
    // At instant speed nothing is rendered until the move's last line.
    if (!pace.value) return void this.cue(event, next, 0);
    const beat = latestBeat([...this.lines.value, line]) as Beat;
    const [named, began] = [this.beat.value, this.beatBegan];
    const backlog = isAsked(this.state.value) ? BACKLOG.asked : BACKLOG.watching;
    const stage = new Stage<View, Event>({
      shown: this.view,
      beat: this.beat,
      skipping: this.skipping,
      pace: pace.value * Math.min(1, backlog / (this.queue.length + 1)),
      table,
      upcoming: [...rest, ...this.queue.flatMap(({ lines }) => lines)].flatMap((later) =>
        later.kind === "event" ? [later.event as Event] : [],
      ),
      cardOf: this.cardOf,
      passOver: () => {
        this.beat.value = named;
        this.beatBegan = began;
      },
    });
    const unread = SHORTEST_BEAT - (performance.now() - began) / stage.pace;
    const replacesAnother = named && !isSameBeat(named, beat);
    const isPlanning = isAsked(this.state.value) && this.state.value?.plan && table.plan;
    if (replacesAnother && unread > 0 && !isPlanning) await stage.pause(unread);
    if (this.skipping.value) return;
    this.name(beat);
    this.event.value = event;
    const cue = this.cue(event, next, stage.pace);
    for (const audience of this.audiences) {
      const interlude = audience.interlude?.(cue);
      if (interlude) await interlude;
    }
    // A faulty animation must not hold up the game.
    await game.animate(event, stage).catch(reportError);
  }

  private name(beat: Beat | undefined) {
    if (!isSameBeat(beat, this.beat.value)) this.beatBegan = performance.now();
    this.beat.value = beat;
  }

  /** A question does not wait for a beat to be read. */
  private letBeatEnd(table: TableView) {
    const goesOn = this.queue.length > 0 || onlyBotsAreAwaited(table);
    if (!goesOn || isAsked(table)) this.beat.value = undefined;
    else this.lingering = setTimeout(() => (this.beat.value = undefined), LINGER);
  }

  private cue(event: Event, next: View, pace: number) {
    const cue = { event, view: this.view.value, next, pace };
    for (const audience of this.audiences) audience.shown?.(cue);
    return cue;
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
