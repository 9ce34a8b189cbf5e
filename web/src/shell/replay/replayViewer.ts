import { signal } from "@preact/signals";
import type { Line, Replay, ReplayFrame } from "../../generated/api";
import type { Game } from "../games";
import { pace } from "../settings";
import { applyEdits, type Edit } from "./edits";
import { OfflineTable } from "./offlineTable";

/** In milliseconds: between moves while it plays, and the least of that at any speed. */
const [MOVE_GAP, MIN_MOVE_GAP] = [500, 120];

/** The game at one frame, from every point of view. */
interface FrameViews {
  views: unknown[];
  boards: string[][];
  view_of: number[];
}

/** A finished game, at any frame and through anyone's eyes. */
export class ReplayViewer extends OfflineTable {
  readonly at = signal(0);
  readonly playing = signal(false);
  /** A place in a frame's `view_of`: a seat, then a spectator, then everything shown. */
  readonly viewpoint = signal(0);
  readonly last: number;
  private readonly frameViews: FrameViews[] = [];
  /** Counts the viewer's commands, so that playing stops when a later one comes. */
  private commandCount = 0;

  constructor(
    game: Game,
    readonly replay: Replay,
  ) {
    super(game, replay);
    this.last = replay.frames.length - 1;
    for (const { edits } of replay.frames)
      this.frameViews.push(applyEdits(this.frameViews.at(-1) ?? null, edits as Edit[]));
    this.setViewpoint(replay.names.length + (game.secrets ? 1 : 0));
  }

  override open() {
    const close = super.open();
    return () => {
      this.pause();
      close();
    };
  }

  setViewpoint(viewpoint: number) {
    this.viewpoint.value = viewpoint;
    this.jump(this.at.value);
  }

  jump(to: number) {
    this.pause();
    const at = Math.max(0, Math.min(to, this.last));
    this.at.value = at;
    const frames = this.replay.frames.slice(0, at + 1);
    void this.showAtOnce(
      this.stateAt(at),
      frames.flatMap((frame, version) => this.linesOf(frame, version)),
    );
  }

  /** The next move is acted out, unless the viewer is in more of a hurry than the animation. */
  step() {
    if (this.acting || this.at.value === this.last) return this.jump(this.at.value + 1);
    this.pause();
    void this.advance();
  }

  async run() {
    this.jump(this.at.value === this.last ? 0 : this.at.value);
    const command = this.commandCount;
    this.playing.value = true;
    while (this.at.value < this.last) {
      const quiet = this.replay.frames[this.at.value]?.lines.length === 0;
      const gap = Math.max(MIN_MOVE_GAP, quiet ? 0 : MOVE_GAP * pace.value);
      await new Promise((done) => setTimeout(done, gap));
      if (command !== this.commandCount) return;
      await this.advance();
    }
    if (command === this.commandCount) this.pause();
  }

  pause() {
    this.commandCount++;
    this.playing.value = false;
  }

  override async describeBoard() {
    const { boards, view_of } = this.frameViews[this.state.version] as FrameViews;
    return boards[view_of[this.viewpoint.value] as number] ?? [];
  }

  private advance() {
    const at = ++this.at.value;
    return this.animateTo(
      this.stateAt(at),
      this.linesOf(this.replay.frames[at] as ReplayFrame, at),
    );
  }

  private stateAt(at: number) {
    const { frames, names, result } = this.replay;
    const { waiting } = frames[at] as ReplayFrame;
    const { views, view_of } = this.frameViews[at] as FrameViews;
    const viewpoint = this.viewpoint.value;
    return {
      version: at,
      seat: viewpoint < names.length ? viewpoint : null,
      view: views[view_of[viewpoint] as number],
      waiting,
      result: at === this.last ? result : null,
    };
  }

  private linesOf({ note, lines }: ReplayFrame, version: number): Line[] {
    const viewpoint = this.viewpoint.value;
    const seen = lines
      .filter(
        ({ seen_by }) =>
          !seen_by || viewpoint > this.replay.names.length || seen_by.includes(viewpoint),
      )
      .map(({ seen_by, ...line }) => ({ ...line, kind: "event" as const, version }));
    return note ? [{ kind: "note", version, text: note }, ...seen] : seen;
  }
}
