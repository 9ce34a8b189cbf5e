import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { reloadIfUpgraded } from "../../upgrade";
import { Connection } from "./connection";

vi.mock("../../upgrade");

let sockets: FakeSocket[];
let connection: Connection;
const listener = { asPlayer: () => true, opened: vi.fn(), updated: vi.fn(), refused: vi.fn() };

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  sent: unknown[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (message: { data: string }) => void;

  constructor(readonly url: string) {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
    this.onclose?.();
  }
  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }
  push(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const socket = () => sockets.at(-1) as FakeSocket;
const UPDATE = { type: "update" };
const BUSY = { type: "refused", status: 429, detail: "Too many requests." };

/** Drops the socket, and returns the milliseconds until the next one. */
function drop() {
  const [start, before] = [Date.now(), sockets.length];
  socket().close();
  vi.advanceTimersToNextTimer();
  expect(sockets).toHaveLength(before + 1);
  return Date.now() - start;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(Math, "random").mockReturnValue(1);
  connection = new Connection("ABCD", listener);
  connection.open();
});
afterEach(() => {
  connection.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.clearAllMocks();
});

test("the first message asks for the cookie's player, behind a curtain", () => {
  connection.send({ type: "look", seat: 1 });
  socket().accept();

  expect(socket().url).toBe(`ws://${location.host}/api/tables/ABCD/live`);
  expect(socket().sent).toEqual([
    {
      token: null,
      player: true,
      curtain: true,
      away: false,
      television: false,
      client: expect.stringMatching(/^\w{32}$/),
    },
  ]);
  expect(listener.opened).toHaveBeenCalledOnce();
});

test("it retries ever more slowly, up to five seconds, and quickly again after an update", () => {
  expect(Array.from({ length: 7 }, drop)).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);

  socket().push(UPDATE);

  expect(drop()).toBe(250);
});

test("it counts as lost until the table has come again", () => {
  drop();
  socket().accept();
  expect(connection.lost.value).toBe("The connection is lost. Reconnecting…");

  socket().push(UPDATE);

  expect(connection.lost.value).toBe("");
  expect(listener.updated).toHaveBeenCalledExactlyOnceWith(UPDATE);
});

test.each([
  ["a page that is shown again", () => document.dispatchEvent(new Event("visibilitychange"))],
  ["a network that comes back", () => dispatchEvent(new Event("online"))],
])("%s gets a new socket, and the old one is not heard", (_, wake) => {
  const old = socket();
  old.accept();

  wake();
  old.push(UPDATE);
  vi.advanceTimersByTime(9000);

  expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 0]);
  expect(listener.updated).not.toHaveBeenCalled();
});

test("once closed it stays closed", () => {
  socket().close();

  connection.close();
  dispatchEvent(new Event("online"));
  vi.runAllTimers();

  expect(sockets).toHaveLength(1);
});

test("a busy server's refusal of the greeting is shown, and is not final", () => {
  socket().push(BUSY);
  drop();

  expect(connection.lost.value).toBe("Too many requests.");
  expect(listener.refused).not.toHaveBeenCalled();
  drop();
  expect(connection.lost.value).toBe("The connection is lost. Reconnecting…");
});

test("any other refusal goes to the table", () => {
  const gone = { type: "refused", status: 404, detail: "No such table." };

  socket().push(gone);
  socket().push(UPDATE);
  socket().push(BUSY);

  expect(listener.refused.mock.calls).toEqual([[gone], [BUSY]]);
});

test.each([
  { type: "accepted", prompt: "p1", version: 4 },
  { type: "refused", prompt: "p1", status: 409, detail: "Too late." },
])("a move goes over the socket, and its sender hears that it was $type", async (answer) => {
  socket().accept();
  socket().push(UPDATE);

  const sent = connection.sendMove("p1", "roll");
  socket().push(answer);

  expect(socket().sent.at(-1)).toEqual({ type: "move", prompt: "p1", move: "roll" });
  expect(await sent).toEqual(answer);
  expect(listener.refused).not.toHaveBeenCalled();
});

test.each([
  ["closes", () => socket().close()],
  ["is replaced", () => connection.open()],
  ["stays silent", () => vi.advanceTimersByTime(3000)],
])("a move has no answer if its socket %s", async (_, fail) => {
  socket().accept();
  socket().push(UPDATE);

  const sent = connection.sendMove("p1", "roll");
  fail();

  expect(await sent).toBeUndefined();
});

test("a move is not sent before the table has come", async () => {
  socket().accept();

  expect(await connection.sendMove("p1", "roll")).toBeUndefined();
  expect(socket().sent).toHaveLength(1);
});

test("a quiet socket that answers its heartbeats is kept", () => {
  socket().accept();
  socket().push(UPDATE);

  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(9000);
    expect(socket().sent.pop()).toEqual({ type: "heartbeat" });
    socket().push({ type: "heartbeat" });
  }

  expect([sockets.length, connection.lost.value]).toEqual([1, ""]);
  expect(reloadIfUpgraded).not.toHaveBeenCalled();
});

test("ten seconds of silence are reported, and the same client opens another socket", () => {
  socket().accept();
  socket().push(UPDATE);

  vi.advanceTimersByTime(10_000);
  expect(connection.lost.value).toBe("The connection is lost. Reconnecting…");
  vi.advanceTimersByTime(250);
  socket().accept();

  expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
  expect(sockets[1]?.sent[0]).toEqual(sockets[0]?.sent[0]);
  expect(reloadIfUpgraded).toHaveBeenCalledOnce();
});

test.each([
  ["never opens", () => {}, 10_250],
  ["never brings the table", () => socket().accept(), 30_250],
])("a socket that %s is reported, and later replaced", (_, begin, replacedAt) => {
  begin();

  vi.advanceTimersByTime(4000);
  expect(connection.lost.value).toBe("The connection is lost. Reconnecting…");
  vi.advanceTimersByTime(replacedAt - 4001);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(sockets).toHaveLength(2);
});
