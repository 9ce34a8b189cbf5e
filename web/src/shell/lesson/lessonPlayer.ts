import { effect, signal } from "@preact/signals";
import type { Course, Cue, LessonFrame } from "../../generated/api";
import type { Game } from "../games";
import { OfflineTable } from "../replay/offlineTable";
import { pace } from "../settings";
import { lessonSteps } from "../storage";

const LEARNER = 0;
/** In milliseconds, before each move of another seat. */
const OTHERS_DELAY = 500;

interface Request {
  move?: string;
  moves?: string[];
  last?: string;
}

/** Plays a lesson. It accepts only the command that the script has next. */
export class LessonPlayer extends OfflineTable {
  /** Counts the wrong tries at the present cue. */
  readonly mistakes = signal(0);
  private readonly frameIndex = signal(0);

  constructor(
    game: Game,
    readonly course: Course,
  ) {
    super(game, course);
  }

  /** Resumes at the saved step. Leaving a finished lesson resets it. */
  override open() {
    const close = super.open();
    const saved = lessonSteps.get(this.course.game);
    this.jumpTo(this.course.frames[saved] ? saved : 0);
    const stopWatching = effect(() => this.scheduleOthersMove());
    return () => {
      stopWatching();
      close();
      if (this.frameIndex.value === this.last) lessonSteps.save(this.course.game, 0);
    };
  }

  startAgain() {
    this.jumpTo(0);
  }

  /** What the learner is to do, once the screen has caught up. */
  get cue() {
    return (this.caughtUp && this.frame(this.frameIndex.value).cue) || undefined;
  }

  /** The coach's latest text. */
  get coachText() {
    const { result, version } = this.state;
    const said = this.course.frames.slice(0, version + 1).findLast(({ cue }) => cue);
    return result ? this.course.farewell : said?.cue?.coach;
  }

  /** The label of the cued move. */
  get expectedLabel() {
    const { action, move } = this.cue ?? {};
    if (action === "commit") return "Commit your plan, and be ready";
    const drafts =
      this.frame(this.frameIndex.value + 1)?.drafts.flatMap(({ moves }) => moves) ?? [];
    return (drafts.find(({ key }) => key === move) ?? this.move(move ?? ""))?.label;
  }

  override async request<Answer>(_method: string, route: string, body?: object) {
    const { cue } = this;
    if (!cue || !this.matchesCue(cue, route, body ?? {})) {
      this.mistakes.value++;
      return undefined;
    }
    this.advance();
    return { version: this.frameIndex.value } as Answer;
  }

  override async describeBoard() {
    return this.frame(this.state.version).board;
  }

  /** Makes the cued move for the learner. */
  doCue() {
    if (this.cue) this.advance();
  }

  private get last() {
    return this.course.frames.length - 1;
  }

  private get caughtUp() {
    return this.ready && this.state.version === this.frameIndex.value;
  }

  private advance() {
    const frameIndex = this.frameIndex.value + 1;
    this.setFrame(frameIndex);
    void this.animateTo(this.stateAt(frameIndex), this.frame(frameIndex).lines);
  }

  private jumpTo(frameIndex: number) {
    this.setFrame(frameIndex);
    const lines = this.course.frames.slice(0, frameIndex + 1).flatMap(({ lines }) => lines);
    void this.showAtOnce(this.stateAt(frameIndex), lines);
  }

  private setFrame(frameIndex: number) {
    this.frameIndex.value = frameIndex;
    this.mistakes.value = 0;
    lessonSteps.save(this.course.game, frameIndex);
  }

  /** Schedules another seat's move. Returns the function that cancels it. */
  private scheduleOthersMove() {
    if (!this.caughtUp || this.cue || this.frameIndex.value === this.last) return;
    const timer = setTimeout(() => this.advance(), OTHERS_DELAY * pace.value);
    return () => clearTimeout(timer);
  }

  private matchesCue(cue: Cue, route: string, { move, moves, last }: Request) {
    if (cue.action === "move") return route === "/moves" && move === cue.move;
    if (cue.action === "commit") return route === "/drafts/commit" && last === cue.move;
    const plan = this.frame(this.frameIndex.value + 1).drafts.find(({ seat }) => seat === LEARNER);
    const keys = plan?.moves.map(({ key }) => key);
    return cue.action === "draft" && route === "/drafts" && String(moves) === String(keys);
  }

  private frame(frameIndex: number) {
    return this.course.frames[frameIndex] as LessonFrame;
  }

  private stateAt(version: number) {
    const { view, prompts, waiting, drafts, plan } = this.frame(version);
    const result = version === this.last ? this.course.result : null;
    return {
      version,
      seat: LEARNER,
      seats: [LEARNER],
      view,
      prompts,
      waiting,
      drafts,
      plan,
      result,
    };
  }
}
