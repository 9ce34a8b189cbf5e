import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableView, Update } from "../../../generated/api";
import { speed } from "../../settings";
import { shownCard } from "../board/shownCard";
import { Playback } from "./playback";
import type { Stage } from "./stage";

interface View {
  room: string;
}

/** Each event is a room. The pawn is there after half a second, and stays as long again. */
async function walk(room: string, stage: Stage<View>) {
  await stage.pause(500);
  stage.change((view) => (view.room = room));
  await stage.pause(500);
}

function update(rooms: string[], more: Partial<TableView> = {}): Update {
  const view = { room: rooms.at(-1) ?? "porch" };
  const seats = { players: [{ bot: null }, { bot: "standard" }], waiting: [], prompts: [] };
  return {
    type: "update",
    table: { status: "playing", game_number: 1, view, ...seats, ...more } as TableView,
    lines: rooms.map((room) => {
      const outline = { role: room.startsWith("turn") ? "heading" : "action" } as const;
      return { kind: "event", version: 1, text: room, cause: "", event: room, outline };
    }),
    full: false,
    pings: [],
  };
}

const whole = (...parts: Parameters<typeof update>) => ({ ...update(...parts), full: true });
const botIsNext = { waiting: [{ seat: 1 }] } as TableView;
const wait = (time: number) => vi.advanceTimersByTimeAsync(time);

async function begin(animate = walk) {
  const playback = new Playback<View, string>(async () => ({ animate }));
  await playback.add(whole([]));
  const shown = () => [playback.view.value.room, playback.lines.value.map(({ text }) => text)];
  return { playback, shown };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("reportError", vi.fn());
  speed.value = "normal";
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("events are acted out in order, each before its line in the log", async () => {
  const { playback, shown } = await begin();

  void playback.add(update(["hall", "stairs"]));
  void playback.add(update(["attic"]));

  await wait(500);
  expect(shown()).toEqual(["hall", []]);
  await wait(1000);
  expect(shown()).toEqual(["stairs", ["hall"]]);
  await wait(1500);
  expect(shown()).toEqual(["attic", ["hall", "stairs", "attic"]]);
  expect(playback.busy.value).toBe(false);
});

test("at instant speed nothing is acted out", async () => {
  const animate = vi.fn(walk);
  const { playback, shown } = await begin(animate);
  speed.value = "instant";

  await playback.add(update(["hall", "stairs"]));

  expect(shown()).toEqual(["stairs", ["hall", "stairs"]]);
  expect(animate).not.toHaveBeenCalled();
});

test("a backlog is acted out faster", async () => {
  const { playback } = await begin();

  for (let move = 0; move < 40; move++) void playback.add(update([`room ${move}`]));
  await wait(500);

  expect(playback.lines.value).toHaveLength(1);
});

test("an undo drops what is being acted out and what is queued, at once", async () => {
  const { playback, shown } = await begin();
  const visited: string[] = [];
  playback.view.subscribe(({ room }) => visited.push(room));
  void playback.add(update(["hall", "stairs", "attic"]));
  void playback.add(update(["roof"]));
  await wait(1200);

  void playback.add(whole([]));
  await wait(0);

  expect(shown()).toEqual(["porch", []]);
  expect([playback.busy.value, playback.event.value]).toEqual([false, undefined]);
  await wait(10_000);
  expect(visited).toEqual(["porch", "hall", "porch"]);
});

test("the move after an undo is acted out in full", async () => {
  const { playback, shown } = await begin();
  void playback.add(update(["hall"]));
  await wait(100);

  void playback.add(whole([]));
  void playback.add(update(["cellar"]));

  await wait(499);
  expect(shown()).toEqual(["porch", []]);
  await wait(501);
  expect(shown()).toEqual(["cellar", ["cellar"]]);
});

test("an undo puts down the card that is held up, and any that would follow", async () => {
  const openOnClick: string[] = [];
  const { playback, shown } = await begin(async (_, stage) => {
    for (const card of ["omen", "curse"])
      await stage.showCard(card).then(() => openOnClick.push(card));
  });
  void playback.add(update(["hall"]));
  await wait(1000);
  expect([openOnClick, shownCard.value?.key]).toEqual([[], "omen"]);

  void playback.add(whole([]));
  await wait(0);

  expect([openOnClick, shownCard.value]).toEqual([["omen", "curse"], undefined]);
  expect(shown()).toEqual(["porch", []]);
});

test("an undo takes away a piece in flight", async () => {
  document.body.innerHTML = '<i class="pawn"></i><p class="hall"></p>';
  const pawn = document.querySelector(".pawn") as HTMLElement;
  // The test's DOM has no animations.
  HTMLElement.prototype.animate = vi.fn();
  const { playback } = await begin((room, stage) => stage.fly(".pawn", `.${room}`, 500));
  const seen = () => [document.querySelectorAll(".flying").length, pawn.style.visibility];
  void playback.add(update(["hall"]));
  await wait(100);
  expect(seen()).toEqual([1, "hidden"]);

  void playback.add(whole([]));
  await wait(0);

  expect(seen()).toEqual([0, ""]);
});

test("the next game waits for the ending, and its opening is acted out", async () => {
  const { playback, shown } = await begin();
  void playback.add(update(["grave"], { status: "over" }));

  void playback.add(whole(["gate"], { game_number: 2 }));

  await wait(500);
  expect(shown()).toEqual(["grave", []]);
  await wait(1000);
  expect([playback.event.value, playback.state.value?.prompts]).toEqual(["gate", []]);
  await wait(500);
  expect(shown()).toEqual(["gate", ["gate"]]);
});

test("a faulty animation is reported, and the game goes on", async () => {
  const fault = new Error("No such piece");
  const { playback, shown } = await begin(() => Promise.reject(fault));

  await playback.add(update(["hall"]));

  expect(reportError).toHaveBeenCalledWith(fault);
  expect(shown()).toEqual(["hall", ["hall"]]);
});

test("a card goes down by itself, even where no board shows it", async () => {
  const { playback, shown } = await begin((room, stage) => stage.showCard(room, "glance"));

  void playback.add(update(["hall"]));
  await wait(1400);

  expect([shown(), shownCard.value]).toEqual([["hall", ["hall"]], undefined]);
});

test("a skip shows the present at once, and loses no line of the log", async () => {
  const { playback, shown } = await begin();
  const heard: string[] = [];
  playback.watch({ shown: ({ event }) => heard.push(event), skipped: () => heard.push("skip") });
  void playback.add(update(["hall", "stairs"]));
  void playback.add(update(["attic"]));
  await wait(100);

  playback.skip();
  await wait(0);

  expect(shown()).toEqual(["attic", ["hall", "stairs", "attic"]]);
  expect([playback.beat.value, heard]).toEqual([undefined, ["hall", "skip"]]);
  void playback.add(update(["roof"]));
  await wait(100);
  expect(heard).toEqual(["hall", "skip", "roof"]);
});

test("a skip lasts for the rest of a bot's turn, and the next turn is acted out", async () => {
  const { playback, shown } = await begin();
  void playback.add(update(["hall"], botIsNext));
  await wait(100);

  playback.skip();
  await wait(0);
  await playback.add(update(["stairs"], botIsNext));
  await playback.add(update(["attic", "turn 2"], botIsNext));
  void playback.add(update(["roof"], botIsNext));
  await wait(100);

  expect(shown()).toEqual(["turn 2", ["hall", "stairs", "attic", "turn 2"]]);
  await wait(1600);
  expect(shown()[0]).toBe("roof");
});

test("a beat is named for long enough to be read, however short its animation", async () => {
  const { playback } = await begin(async () => {});

  void playback.add(update(["hall", "stairs"], botIsNext));

  await wait(699);
  expect(playback.beat.value?.title).toBe("hall");
  await wait(1);
  expect(playback.beat.value?.title).toBe("stairs");
});

test("a beat stays while its bot thinks, but not for long", async () => {
  const { playback } = await begin(async () => {});

  await playback.add(update(["hall"], botIsNext));

  await wait(1999);
  expect(playback.beat.value?.title).toBe("hall");
  await wait(1);
  expect(playback.beat.value).toBeUndefined();
});

test("the status line does not give away a die that is still in the air", async () => {
  const { playback } = await begin(async (_, stage) => {
    await stage.inSuspense(stage.pause(500), "rolls…");
    await stage.pause(500);
  });

  void playback.add(update(["rolls a Tentacle"]));

  await wait(499);
  expect(playback.beat.value?.title).toBe("rolls…");
  await wait(1);
  expect(playback.beat.value?.title).toBe("rolls a Tentacle");
});

test("an event that is passed over is not named, and nothing waits for it", async () => {
  const { playback } = await begin(async (room, stage) => {
    if (room === "stairs") stage.passOver();
  });

  void playback.add(update(["hall", "stairs", "attic"], botIsNext));

  await wait(700);
  expect(playback.beat.value?.title).toBe("attic");
});
