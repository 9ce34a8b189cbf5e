import type { Move } from "../../generated/api";
import { explain, hush } from "../parts/Tooltip";
import { listing } from "../words";
import type { Table } from "./table";

type Seen = Pick<
  Table,
  "sight" | "waiting" | "prompt" | "prompts" | "move" | "play" | "offer" | "name"
>;

/** "Waiting for Ada and Bo to declare.", with a sentence for each task. */
export function awaited(table: Seen) {
  const { seats } = table.sight;
  const answered = (seat: number) =>
    seats.includes(seat) && !table.prompts.some((p) => p.seat === seat);
  const owed = table.waiting.filter(({ seat }) => !answered(seat));
  const tasks = [...new Set(owed.map(({ task }) => task))];
  const names = (task: string) =>
    owed.filter((w) => w.task === task).map((w) => table.name(w.seat));
  return tasks.map((task) => `Waiting for ${listing(names(task))} to ${task}.`).join(" ");
}

export function whyNot(table: Seen, key: string) {
  const { sight, prompt } = table;
  if (sight.result) return "The game is over.";
  if (sight.seat === null) return "You are watching this game.";
  if (prompt?.barred[key]) return prompt.barred[key];
  if (prompt && !prompt.optional) return `Not now. ${prompt.question}`;
  return awaited(table) || "Not now.";
}

/**
 * Attributes that make an element the way to play a move: it is lit while the move is legal, and
 * otherwise says why not. Spread them on a button, or on an SVG shape with a role and a tab index.
 * It can also be pointed at. If its key differs from seat to seat, set `data-thing` after them.
 */
export function touch(table: Seen, key: string) {
  const legal = table.move(key) !== undefined;
  return {
    "data-move": key,
    "data-thing": key,
    "aria-disabled": !legal,
    onClick(event: MouseEvent) {
      if (legal) table.play(key);
      else explain(event.currentTarget as Element, whyNot(table, key));
    },
    onPointerEnter(event: PointerEvent) {
      const reason = table.prompt?.barred[key];
      if (reason && event.pointerType === "mouse") explain(event.currentTarget as Element, reason);
    },
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType === "mouse") hush();
    },
  };
}

/** A click handler that opens a rule, or what the game's `card` gives for this cause. */
export const read = (table: Pick<Table, "reading">, cause: string) => () => {
  table.reading.value = cause;
};

export const verbOf = ({ key }: Move) => key.split(":")[0] as string;
export const thingOf = ({ key }: Move) => key.split(":")[1] ?? "";

/** The legal moves whose keys begin with one of these words. */
export const movesOf = (table: Seen, ...verbs: string[]) =>
  table.prompt?.moves.filter((move) => verbs.includes(verbOf(move))) ?? [];

/** Like `touch`, for a thing that may stand for several moves: then it asks which. */
export function touchAny(table: Seen, title: string, moves: Move[], otherwise: string) {
  const attributes = touch(table, moves[0]?.key ?? otherwise);
  return moves.length < 2
    ? attributes
    : { ...attributes, onClick: () => table.offer(title, moves) };
}
