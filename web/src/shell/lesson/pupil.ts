import { signal } from "@preact/signals";
import type { Course, Cue, LessonFrame } from "../../generated/api";
import type { Game } from "../games";
import { Staged } from "../replay/staged";
import { pace } from "../settings";

const LEARNER = 0;
/** In milliseconds, before each move of another seat. */
const THINKING = 500;

/** A lesson's table. It takes the one move that the script has next, and no other. */
export class Pupil extends Staged {
  /** Counts the wrong tries at the present cue. */
  readonly slips = signal(0);
  private readonly at = signal(0);
  private left = false;

  constructor(
    game: Game,
    readonly course: Course,
  ) {
    super(game, course);
  }

  override open() {
    void this.cutTo(this.sightAt(0), this.frame(0).lines).then(() => this.goOnUnasked());
    return () => {
      this.left = true;
    };
  }

  /** What the learner is to do, once the screen has caught up. */
  get cue() {
    const at = this.at.value;
    return (this.sight.version === at && this.frame(at).cue) || undefined;
  }

  /** The coach's latest words. */
  get words() {
    const { result, version } = this.sight;
    const said = this.course.frames.slice(0, version + 1).findLast(({ cue }) => cue?.coach);
    return result ? this.course.farewell : said?.cue?.coach;
  }

  /** The cued move in the game's own words. */
  get wanted() {
    const { deed, move } = this.cue ?? {};
    if (deed === "commit") return "Commit your plan";
    const drafts = this.frame(this.at.value + 1)?.drafts.flatMap(({ moves }) => moves) ?? [];
    return [...drafts, ...(this.prompt?.moves ?? [])].find(({ key }) => key === move)?.label;
  }

  override async ask<Answer>(_method: string, route: string, body?: object) {
    const { cue } = this;
    if (!cue || !this.obeys(cue, route, body ?? {})) {
      this.slips.value++;
      return undefined;
    }
    void this.goOn();
    return { version: this.at.value } as Answer;
  }

  override async inWords() {
    return this.frame(this.sight.version).board;
  }

  /** Do all that the coach's words ask, which may be several moves. */
  async comply() {
    if (!this.cue) return;
    do await this.goOn();
    while (this.cue && !this.cue.coach);
  }

  private async goOn() {
    const at = ++this.at.value;
    this.slips.value = 0;
    await this.actOut(this.sightAt(at), this.frame(at).lines);
    if (at === this.at.value) await this.goOnUnasked();
  }

  private async goOnUnasked() {
    if (this.cue || this.sight.result) return;
    await new Promise((done) => setTimeout(done, THINKING * pace.value));
    if (!this.left) await this.goOn();
  }

  private obeys(cue: Cue, route: string, { move, moves }: { move?: string; moves?: string[] }) {
    if (cue.deed === "move") return route === "/moves" && move === cue.move;
    if (cue.deed === "commit") return route === "/drafts/commit";
    const plan = this.frame(this.at.value + 1).drafts.find(({ seat }) => seat === LEARNER);
    const keys = plan?.moves.map(({ key }) => key);
    return cue.deed === "draft" && route === "/drafts" && String(moves) === String(keys);
  }

  private frame(at: number) {
    return this.course.frames[at] as LessonFrame;
  }

  private sightAt(version: number) {
    const { view, prompts, waiting, drafts, plan } = this.frame(version);
    const result = version === this.course.frames.length - 1 ? this.course.result : null;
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
