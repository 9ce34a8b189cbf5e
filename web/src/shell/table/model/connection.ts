import { signal } from "@preact/signals";
import type { Accepted, Push, Refused, Update } from "../../../generated/api";
import { address } from "../../address";
import { randomId, tableRoute } from "../../api";
import { attention } from "../../notices/attention";
import { reloadIfUpgraded } from "../../upgrade";

const LOST = "The connection is lost. Reconnecting…";
const MAX_RETRY_DELAY = 5000;
/** In milliseconds. A dead socket can look open, and would swallow a move. */
const MOVE_TIMEOUT = 3000;
/** After so long with nothing heard, a heartbeat is sent. Its answer may take as long again. */
const QUIET = 5000;
/** A new socket that has not brought the table by then is reported, though still waited for. */
const SLOW_OPENING = 4000;
const CONNECT_TIMEOUT = 10_000;
/** The first update has the whole log, which takes a while on a poor line. */
const GREETING_TIMEOUT = 30_000;
/** Too many requests, and an unavailable database. */
const TEMPORARY_STATUSES = [429, 503];

interface Listener {
  asPlayer(): boolean;
  opened(): void;
  updated(update: Update): void;
  refused(refusal: Refused): void;
}

/** A table's socket. It reopens by itself, and each opening brings the whole table. */
export class Connection {
  /** Why there is no connection, or "" while there is one. */
  readonly lost = signal("");
  private socket?: WebSocket;
  /** With it the server drops this page's earlier socket, which may have died without closing. */
  private readonly client = randomId();
  /** For whatever comes next: a heartbeat, giving up on the socket, or a new one. */
  private timer?: number;
  private slowOpening?: number;
  private failures = 0;
  private greeted = false;
  /** Why the server turned this socket away for now. */
  private refusal?: string;
  /** By prompt: what resolves each move that the server has yet to answer. */
  private readonly pendingMoves = new Map<string, (answer?: Accepted | Refused) => void>();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {}

  open() {
    this.close();
    const isReopening = this.socket !== undefined;
    const url = address(`api${tableRoute(this.code)}/live`).replace("http", "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => {
      this.send({
        token: null,
        player: this.listener.asPlayer(),
        television: !this.listener.asPlayer(),
        curtain: true,
        client: this.client,
        away: attention.away,
      });
      this.after(GREETING_TIMEOUT, () => this.reconnect());
      if (isReopening) void reloadIfUpgraded();
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
    this.socket = socket;
    this.greeted = false;
    this.refusal = undefined;
    this.after(CONNECT_TIMEOUT, () => this.reconnect());
    this.slowOpening = setTimeout(() => (this.lost.value ||= LOST), SLOW_OPENING);
    document.addEventListener("visibilitychange", this.reopenIfVisible);
    addEventListener("online", this.reopenIfVisible);
    attention.addEventListener("change", this.tellAttention);
  }

  close() {
    document.removeEventListener("visibilitychange", this.reopenIfVisible);
    removeEventListener("online", this.reopenIfVisible);
    attention.removeEventListener("change", this.tellAttention);
    this.dropSocket();
  }

  /** Gives up on the socket, says so, and opens another in a while. */
  reconnect() {
    this.dropSocket();
    this.lost.value = this.refusal ?? LOST;
    const wait = Math.min(250 * 2 ** this.failures++, MAX_RETRY_DELAY);
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
  }

  send(message: object) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Resolves to undefined if the socket is not ready, closes, or is slow to answer. */
  sendMove(prompt: string, move: string) {
    return new Promise<Accepted | Refused | undefined>((resolve) => {
      if (!this.greeted || this.socket?.readyState !== WebSocket.OPEN) return resolve(undefined);
      this.pendingMoves.set(prompt, resolve);
      this.send({ type: "move", prompt, move });
      setTimeout(() => resolve(undefined), MOVE_TIMEOUT);
    });
  }

  private after(milliseconds: number, act: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }

  /** A browser shows a page none of the socket's own pings, so the page has to ask. */
  private watchForSilence() {
    this.after(QUIET, () => {
      this.send({ type: "heartbeat" });
      this.after(QUIET, () => this.reconnect());
    });
  }

  private dropSocket() {
    clearTimeout(this.timer);
    clearTimeout(this.slowOpening);
    for (const resolve of this.pendingMoves.values()) resolve();
    this.pendingMoves.clear();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  /** A phone that slept may hold a dead socket that still looks open. */
  private readonly reopenIfVisible = () => {
    if (!document.hidden) this.open();
  };

  private readonly tellAttention = () => this.send({ type: "attention", away: attention.away });

  private receive(push: Push) {
    this.watchForSilence();
    if (push.type === "heartbeat") return;
    if (push.type !== "update" && push.prompt) {
      this.pendingMoves.get(push.prompt)?.(push);
      this.pendingMoves.delete(push.prompt);
      return;
    }
    if (push.type === "refused") {
      // The server closes a socket whose greeting it refused, so another try will follow.
      if (!this.greeted && TEMPORARY_STATUSES.includes(push.status)) this.refusal = push.detail;
      else this.listener.refused(push);
    }
    if (push.type !== "update") return;
    clearTimeout(this.slowOpening);
    this.greeted = true;
    this.failures = 0;
    this.lost.value = "";
    this.listener.updated(push);
  }
}
