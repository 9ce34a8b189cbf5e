import { computed, effect, signal } from "@preact/signals";
import type {
  Move,
  OpenPrompt,
  Refused,
  Seated,
  Stored,
  TableView,
  Update,
} from "../../../generated/api";
import { type ApiError, api, commandsResent, tableRoute } from "../../api";
import { type Game, loadGame } from "../../games";
import { claim, signIn } from "../../player/me";
import { myName } from "../../storage";
import { showError } from "../../ui/Toast";
import { Absence } from "./absence";
import { Connection } from "./connection";
import { Drafts } from "./drafts";
import { type Audience, Playback } from "./playback";
import { SharedDevice } from "./sharedDevice";
import { seesTelevision } from "./television";
import { keepAwake } from "./wakeLock";

/** For how many milliseconds a command is sent again. Much later, it would come as a surprise. */
const PATIENCE = 60_000;
/** A move names its prompt, so it cannot come too late. A ping is for the moment. */
const PATIENCE_FOR: Record<string, number> = { "/moves": Infinity, "/ping": 0 };
const UNANSWERED = "The server did not answer. Once it is back, see whether that went through.";

interface Offer {
  prompt?: string;
  title: string;
  moves: Move[];
  note?: string;
}

/** Returns the function that stops. */
function askBeforeLeaving() {
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}

/**
 * One table as this browser sees it, and all that can be done there. Its getters read signals, so
 * a component that uses them redraws by itself. They are valid once `ready` is true.
 */
export class Table<View = unknown, Event = unknown, Components = unknown> {
  game!: Game<View, Event, Components>;
  /** Why the table cannot be shown. */
  readonly failure = signal<string>();
  /** A move with a warning, held back until the player confirms it. */
  readonly pendingConfirmation = signal<{ prompt: OpenPrompt; move: Move }>();
  /** Several moves that one touch could mean, until the player picks one. */
  readonly offered = signal<Offer>();
  readonly device = new SharedDevice((seat) => this.connection.send({ type: "look", seat }));
  /** The rule or card that is open for reading. */
  readonly openedCause = signal<string>();
  /** Why this browser's person is no longer at the table. */
  readonly removalMessage = signal("");
  /** The newest update, and when it arrived. The screen may still show an earlier one. */
  readonly lastUpdate = signal<Update & { at: number }>();
  readonly hasTelevision = computed(() => this.lastUpdate.value?.television ?? false);
  /** The command that the open hint suggests, which the prompt itself may not list. */
  readonly hinted = signal<{ prompt: string; command: Move }>();
  readonly absence: Absence;

  protected readonly latest = signal<TableView>();
  readonly drafts = new Drafts(this as Table, this.latest);
  private readonly answered = signal<string[]>([]);
  private readonly loadedComponents = signal<{ setUp: string; components: Components }>();
  protected readonly playback = new Playback<View, Event>(
    (state) => this.prepare(state),
    (key) => this.game.cards?.(this.components)[key],
  );
  /** A seat closes at once, without waiting for the server or for an animation. */
  private readonly shown = computed(() => {
    const state = this.playback.state.value;
    const closed = this.latest.value?.curtain && state?.seat !== this.device.openSeat;
    return state && closed ? { ...state, seat: null, remarks: [] } : state;
  });
  private readonly connection: Connection;
  /** The response to the move that is in flight. */
  private readonly pendingMove = signal<Promise<Stored | undefined>>();
  private followed?: string;
  private requestedSeat?: number;
  private joining = false;
  private leaving = false;
  private closed = false;

  constructor(
    readonly code: string,
    /** A shared screen, which must show no secrets even in a browser that holds a seat. */
    readonly isSharedScreen = false,
  ) {
    this.absence = new Absence(code);
    this.connection = new Connection(code, {
      asPlayer: () => this.asPlayer,
      opened: () => {
        this.device.forgetHolder();
        this.absence.end();
      },
      updated: (update) => this.updated(update),
      refused: (refusal) => this.refused(refusal),
    });
  }

  /** Connects, and returns the function that disconnects. */
  open() {
    this.connection.open();
    const inUse = computed(() => this.isSharedScreen || this.latest.value?.status === "playing");
    const stops = [
      effect(() => (inUse.value && !this.failure.value ? keepAwake() : undefined)),
      effect(() => this.followAskedSeat()),
      this.connection.lost.subscribe((lost) => lost && this.device.forgetHolder()),
      effect(() => (commandsResent.value ? askBeforeLeaving() : undefined)),
      effect(() => this.reportShown()),
      this.device.watch(),
      this.drafts.watch(),
    ];
    return () => {
      for (const stop of stops) stop();
      this.closed = true;
      this.connection.close();
      this.playback.drop();
    };
  }

  /** Hear of each event as it is shown. Returns the function that stops. */
  watch(audience: Audience<View, Event>) {
    return this.playback.watch(audience);
  }

  skip() {
    this.playback.skip();
  }

  /** Whether the browser's cookie counts here. */
  get asPlayer() {
    return !this.isSharedScreen;
  }
  /** A television shows the board and plays the sound, so this device keeps to its own hand. */
  get besideTelevision() {
    return this.hasTelevision.value && this.state.seats.length > 0 && seesTelevision(this.code);
  }
  get ready() {
    return this.playback.state.value !== undefined;
  }
  get state() {
    return this.shown.value as TableView;
  }
  /** What is on screen, which trails the server while events are animated. */
  get view() {
    return this.playback.view.value;
  }
  get event() {
    return this.playback.event.value;
  }
  get beat() {
    return this.playback.beat.value;
  }
  /** Something is being acted out, and I am not being asked. */
  get skippable() {
    return this.beat !== undefined && (this.prompt?.optional ?? true);
  }
  get lines() {
    return this.playback.lines.value;
  }
  get components() {
    return this.loadedComponents.value?.components as Components;
  }
  /** What is wrong with the connection, or "". */
  get offline() {
    const unsent = commandsResent.value ? "Still trying to send what you did." : "";
    return `${this.connection.lost.value} ${unsent}`.trim();
  }
  /** My seats' prompts that the screen has caught up with and that are still open. */
  get prompts() {
    const open = this.latest.value?.prompts ?? [];
    const shown = this.state.prompts.map(({ id }) => id);
    return open.filter(({ id }) => shown.includes(id) && !this.answered.value.includes(id));
  }
  /** The prompt of the seat on screen. */
  get prompt() {
    return this.prompts.find(({ seat }) => seat === this.state.seat);
  }

  /** Who is awaited. Someone whose move is being animated may be awaited no longer. */
  get waiting() {
    const current = this.latest.value?.waiting ?? [];
    return this.state.waiting.filter(
      (shown) =>
        !this.event || current.some((now) => now.seat === shown.seat && now.task === shown.task),
    );
  }

  name(seat: number) {
    return this.state.players[seat]?.name ?? `Seat ${seat + 1}`;
  }

  /** How a seat is addressed when one person holds several. */
  role(seat: number) {
    return this.game.character?.(seat, this) ?? this.name(seat);
  }

  /** The prompt's commands. A hinted one is first, so that touching what is marked plays it. */
  get commands() {
    const [prompt, hinted] = [this.prompt, this.hinted.value];
    if (!prompt) return [];
    return hinted?.prompt === prompt.id ? [hinted.command, ...prompt.commands] : prompt.commands;
  }

  /** The move or command with this key, if it is legal now. */
  move(key: string) {
    return [...(this.prompt?.moves ?? []), ...this.commands].find((move) => move.key === key);
  }

  play(key: string) {
    const [prompt, move] = [this.prompt, this.move(key)];
    if (!prompt || !move) return;
    if (move.warning) this.pendingConfirmation.value = { prompt, move };
    else void this.commit(prompt, move);
  }

  /** Why there is nothing to take back. It does not wait for the screen to catch up. */
  get noUndo() {
    return this.pendingMove.value ? null : (this.latest.value?.no_undo ?? null);
  }

  /** Take back the latest command, even while it is on its way or being animated. */
  async undo() {
    const stored = await this.pendingMove.value;
    const version = Math.max(stored?.version ?? 0, this.latest.value?.version ?? 0);
    await this.request("POST", "/undo", { version });
  }

  /** Ask which of these moves is meant. */
  offer(title: string, moves: Move[], note?: string) {
    this.offered.value = { prompt: this.prompt?.id, title, moves, note };
  }

  async commit({ id }: OpenPrompt, { key }: Move) {
    this.pendingConfirmation.value = undefined;
    this.absence.forget();
    this.answered.value = [...this.answered.value, id];
    this.pendingMove.value = this.sendMove(id, key);
    const stored = await this.pendingMove.value;
    this.pendingMove.value = undefined;
    if (!stored) this.answered.value = this.answered.value.filter((other) => other !== id);
  }

  /** Over the socket, or else by HTTP. The server takes a move that arrives twice only once. */
  private async sendMove(prompt: string, move: string): Promise<Stored | undefined> {
    const answer = await this.connection.sendMove(prompt, move);
    if (!answer) return this.request<Stored>("POST", "/moves", { prompt, move });
    if (answer.type === "accepted") return answer;
    return showError({ message: answer.detail, status: answer.status });
  }

  say(remark: string) {
    return this.request("POST", "/talk", { seat: this.state.seat, remark });
  }

  /** Change some of the options, in the lobby. */
  setOptions(options: Record<string, unknown>) {
    return this.request("PATCH", "", { options });
  }

  /** Take the first free seat, or a place among the spectators. */
  async enter(as: "join" | "watch") {
    if (this.joining) return;
    this.joining = true;
    const name = myName.value;
    const ask = () => this.request<Seated>("POST", `/${as}`, { name });
    const seated = await signIn(name).then(ask, showError);
    // Once in, a second try would only be refused.
    this.joining = seated !== undefined;
    if (seated) this.reconnect();
  }

  /** Reconnects as the person who has this token. */
  async become(token: string) {
    await claim(this.code, token, { switch: true });
    this.reconnect();
  }

  private reconnect() {
    this.removalMessage.value = "";
    this.connection.open();
  }

  async leave() {
    this.leaving = true;
    if (!(await this.request("DELETE", `/people/${this.state.person}`))) this.leaving = false;
  }

  /** Show another of my seats, behind a curtain if it has secrets. */
  switchSeat(seat: number) {
    if (!this.state.curtain) this.look(seat);
    else if (this.state.result) this.device.pickUp(seat);
    else this.device.passTo(seat);
  }

  private look(seat: number) {
    this.requestedSeat = seat;
    this.connection.send({ type: "look", seat });
  }

  /** The board for a seat of one's own, or for null what anyone may know. */
  describeBoard(seat: number | null) {
    const route = `${tableRoute(this.code)}/board`;
    return seat === null
      ? api<string[]>(route)
      : api<string[]>(`${route}?seat=${seat}`, { asPlayer: this.asPlayer });
  }

  /** Call one of the table's routes. A refusal is shown to the player, and gives undefined. */
  request<Answer = object>(
    method: "POST" | "PUT" | "PATCH" | "DELETE",
    route: string,
    body?: object,
  ) {
    const retry = (_: number, waited: number) =>
      !this.closed && waited < (PATIENCE_FOR[route] ?? PATIENCE);
    const call = { method, body, retry, asPlayer: this.asPlayer };
    return api<Answer>(tableRoute(this.code) + route, call).catch((error: ApiError) =>
      showError(error.status === 0 ? { message: UNANSWERED } : error),
    );
  }

  private updated(update: Update) {
    if (!this.device.acceptsUpdate(update.table)) return;
    // A new socket shows one's first seat, which may not be the one that was on screen.
    const { seat, seats, curtain } = update.table;
    if (curtain) this.requestedSeat = this.followed = undefined;
    if (
      this.requestedSeat !== undefined &&
      this.requestedSeat !== seat &&
      seats.includes(this.requestedSeat)
    ) {
      if (update.full) this.look(this.requestedSeat);
      return;
    }
    const open = update.table.prompts.map(({ id }) => id);
    const former = this.latest.value?.person ?? null;
    if (update.table.person !== null) this.removalMessage.value = "";
    else if (former !== null) this.losePlace(update.table.people.some(({ id }) => id === former));
    // Queued first, so that one render covers both this and the changes below.
    this.playback.add(update).catch((error: ApiError) => {
      // The components did not come. The next socket's update asks for them again.
      if (error.status !== 0) this.failure.value = error.message;
      else setTimeout(() => this.closed || this.connection.reconnect(), 1000);
    });
    this.absence.note(update);
    this.device.track(update.table.prompts.filter(({ optional }) => !optional));
    this.latest.value = update.table;
    this.lastUpdate.value = { ...update, at: performance.now() };
    this.answered.value = this.answered.value.filter((id) => open.includes(id));
  }

  private refused({ status, detail }: Refused) {
    if (status === 401) {
      this.connection.open();
    } else if (this.latest.value && status !== 404) {
      showError({ message: detail });
    } else {
      this.connection.close();
      this.failure.value = detail;
    }
  }

  /** Someone who is `stillListed` plays on, but on another device. */
  private losePlace(stillListed: boolean) {
    const message = stillListed
      ? "This device was signed out, or a new link was made for your seat."
      : this.leaving
        ? "You have left the table."
        : "The host has removed you from the table.";
    this.joining = this.leaving = false;
    this.removalMessage.value = `${message} You can still watch.`;
  }

  protected async prepare(state: TableView) {
    this.game ??= (await loadGame(state.game)) as Game<View, Event, Components>;
    const { game_number, players, options, mix } = state;
    const setUp = JSON.stringify([game_number, players.length, options, mix?.digest]);
    if (this.game.hasComponents && setUp !== this.loadedComponents.value?.setUp) {
      // With the cookie, others at the same address cannot use up this player's allowance.
      const route = `${tableRoute(this.code)}/components`;
      const components = await api<Components>(route, { asPlayer: this.asPlayer });
      this.loadedComponents.value = { setUp, components };
    }
    return this.game;
  }

  /** Only then does my clock start, or a bot's wait for me to choose first. */
  private reportShown() {
    const state = this.playback.state.value;
    // A game's opening is acted out under a state in which nobody is awaited yet.
    if (!state?.seats.length || (state.status === "playing" && !state.waiting.length)) return;
    this.connection.send({ type: "shown", version: state.version });
  }

  /** Once for each question, so that a player may still look at their other seats. */
  private followAskedSeat() {
    if (!this.ready || this.playback.busy.value || this.answered.value.length) return;
    const asked = this.prompts.filter(({ optional }) => !optional);
    if (this.state.curtain) return this.device.follow(asked);
    const prompt = asked.find(({ seat }) => seat === this.state.seat) ?? asked[0];
    if (!prompt || prompt.id === this.followed) return;
    this.followed = prompt.id;
    if (prompt.seat !== this.state.seat) this.switchSeat(prompt.seat);
  }
}
