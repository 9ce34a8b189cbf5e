import { signal } from "@preact/signals";
import type { Line, Replay, TableView } from "../../generated/api";
import type { Game } from "../games";
import { Table } from "../table/model/table";

type GameSummary = Pick<Replay, "game" | "title" | "names" | "options" | "components">;

function emptyState({ game, title, names, options }: GameSummary): TableView {
  const nobody = { bot: null, host: false, person: null, kept_for: null, shared: false };
  return {
    code: "",
    game,
    title,
    status: "playing",
    version: 0,
    game_number: 1,
    players: names.map((name, seat) => ({ seat, name, takers: null, open: false, ...nobody })),
    options,
    offered: [],
    house_rules: {},
    name: null,
    host: false,
    seats: [],
    seat: null,
    view: null,
    prompts: [],
    remarks: [],
    drafts: [],
    plan: null,
    waiting: [],
    result: null,
    series: null,
    past_games: [],
    cooperative: false,
    people: [],
    person: null,
    host_id: 0,
    locked: false,
    clock: 0,
    aids: {},
    muted: [],
    seed_hash: null,
    no_undo: "There is nothing to take back.",
    rewind: null,
    handover: null,
    seat_requests: [],
    unseated_by: null,
    companions: [],
    curtain: false,
  };
}

/** A table with no server behind it, which shows frames that were worked out beforehand. */
export class OfflineTable extends Table {
  /** Whether the frame on screen was cut to, and so has nothing to animate. */
  readonly jumped = signal(false);

  constructor(
    game: Game,
    private readonly summary: GameSummary,
  ) {
    // As a shared screen, it has no player and offers no chat.
    super("", true);
    this.game = game;
  }

  override open() {
    return () => this.playback.drop();
  }

  override get components() {
    return this.summary.components;
  }
  get acting() {
    return this.playback.busy.value;
  }

  override async request(..._request: Parameters<Table["request"]>): Promise<never | undefined> {
    return undefined;
  }

  protected override async prepare() {
    return this.game;
  }

  /** Act out these lines, and then show the sight. */
  protected animateTo(state: Partial<TableView>, lines: Line[]) {
    return this.add(state, lines, false);
  }

  /** Show the sight at once, with these lines as the whole log. */
  protected showAtOnce(state: Partial<TableView>, lines: Line[]) {
    return this.add(state, lines, true);
  }

  private add(state: Partial<TableView>, lines: Line[], full: boolean) {
    const table = { ...emptyState(this.summary), ...state };
    this.jumped.value = full;
    this.latest.value = table;
    return this.playback.add({ type: "update", table, lines, full, pings: [] });
  }
}
