import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import type { Line, Move, TableView } from "../../../generated/api";
import { showError } from "../../ui/Toast";
import { Drafts } from "./drafts";
import type { Table } from "./table";

vi.mock("../../ui/Toast", () => ({ showError: vi.fn() }));
beforeEach(() => void vi.mocked(showError).mockClear());

const READY = { key: "pass", label: "Ready" };
const FATAL = { ...READY, warning: "The game is lost." };

/** A table whose seat 0 has this plan. `answer` is the server, which by default takes any edit. */
function tableWith(plan: string[], moves: Move[] = [READY]) {
  const latest = signal<TableView>();
  const host = {
    pendingConfirmation: signal<Table["pendingConfirmation"]["value"]>(),
    lastUpdate: signal<Table["lastUpdate"]["value"]>(),
    absence: { forget() {} },
    requests: [] as [string, object][],
    answer: (body: { moves?: string[] }): object | undefined => push(body.moves ?? []),
    request: (async (_method: string, route: string, body: object) => {
      host.requests.push([route, body]);
      return host.answer(body);
    }) as Table["request"],
  };
  function push(keys: string[], { offered = moves, asked = false, note = "" } = {}) {
    const version = (latest.value?.version ?? 0) + 1;
    const mine = { seat: 0, moves: keys.map((key) => ({ key })), can_commit: !asked };
    const prompts = [{ seat: 0, moves: offered }];
    const table = { version, seats: [0], prompts, drafts: [mine] } as TableView;
    const lines: Line[] = note ? [{ kind: "note", version, text: note }] : [];
    latest.value = table;
    host.lastUpdate.value = { type: "update", table, lines, full: false, pings: [], at: 0 };
    return { version };
  }
  push(plan);
  return { host, push, drafts: new Drafts(host, latest) };
}

test("quick edits build on one another", async () => {
  const { drafts } = tableWith([]);

  void drafts.change(0, (keys) => [...keys, "take-die:eye"]);
  await drafts.change(0, (keys) => [...keys, "target:guard"]);

  expect(drafts.keys(0)).toEqual(["take-die:eye", "target:guard"]);
});

test("a plan and Ready are one request, even when pressed twice", async () => {
  const { drafts, host } = tableWith(["take-die:eye", "target:guard"]);

  await Promise.all([drafts.commit(0, "pass"), drafts.commit(0, "pass")]);

  expect(host.requests).toEqual([["/drafts/commit", { seat: 0, last: "pass" }]]);
  expect(drafts.committing.value).toEqual([]);
});

test("Ready does not commit a plan whose last edit failed", async () => {
  const { drafts, host } = tableWith(["take-die:eye"]);
  host.answer = () => undefined;

  void drafts.change(0, (keys) => [...keys, "target:guard"]);
  await drafts.commit(0, "pass");

  expect(host.requests.map(([route]) => route)).toEqual(["/drafts"]);
  expect(drafts.committing.value).toEqual([]);
});

test("what a question holds up is not sent once it is answered", async () => {
  const { drafts, host, push } = tableWith(["support:gift:bo", "target:guard"]);
  host.answer = () => ({ ...push(["target:guard"], { asked: true }), left: ["target:guard"] });

  await drafts.commit(0, "pass");
  push(["target:guard"]);
  await new Promise((done) => setTimeout(done));

  expect(host.requests).toHaveLength(1);
  expect(drafts.keys(0)).toEqual(["target:guard"]);
});

test("a first move with a warning asks, and nothing is sent", async () => {
  const { drafts, host } = tableWith([], [FATAL]);

  await drafts.commit(0, "pass");

  expect([host.pendingConfirmation.value?.move, host.requests]).toEqual([FATAL, []]);
});

test("a plan that stops short of a move with a warning asks about it", async () => {
  const { drafts, host, push } = tableWith(["untarget:yig"]);
  host.answer = () => ({ ...push([], { offered: [FATAL] }), left: ["pass"] });

  await drafts.commit(0, "pass");

  expect(host.pendingConfirmation.value?.move).toEqual(FATAL);
});

test("a refused commit can be tried again", async () => {
  const { drafts, host } = tableWith(["target:guard"]);
  host.answer = () => undefined;

  await drafts.commit(0);
  await drafts.commit(0);

  expect(host.requests).toHaveLength(2);
});

test("the table's word on a dropped draft is shown, and no other note", () => {
  const { drafts, push } = tableWith(["take-die:eye"]);
  drafts.watch();

  push(["take-die:eye"], { note: "The clock is off." });
  push([], { note: "Dropped from Ada's plan: Take the Eye die." });

  expect(vi.mocked(showError).mock.calls).toEqual([
    [{ message: "Dropped from Ada's plan: Take the Eye die." }],
  ]);
});
