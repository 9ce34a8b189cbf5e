// Props that connect pieces to moves.
import type { Move } from "../../generated/api";
import type { GameEvent } from "../../generated/death-may-die";
import {
  argumentOf,
  movesOf,
  openOnClick,
  touchAny as touchOneOf,
  verbOf,
} from "../../shell/table/board/touch";
import type { Table } from "./lookups";

const FIGURE_VERBS = ["attack", "face", "hit", "leave", "bring", "partner", "pick", "pass"];

/** The events of one type that a move is sure to begin with. */
export function previewEvents<Type extends GameEvent["type"]>(move: Move | undefined, type: Type) {
  const events = (move?.preview?.events ?? []) as GameEvent[];
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

/** The steps in a key such as `run:hall run:study:with:bo stop`. */
export const stepsOf = (key: string) =>
  key.split(" ").flatMap((move) => {
    const [verb, to, , ally] = move.split(":");
    return verb === "run" && to ? { to, ally } : [];
  });

export const movesOnPiece = (table: Table, ids: string[]) =>
  movesOf(table, ...FIGURE_VERBS).filter((move) => ids.includes(argumentOf(move)));

export const movesOnSpace = (table: Table, id: string) =>
  movesOf(table, "to", "pick").filter((move) => argumentOf(move) === id);

/** Two boards can show the same skill, and only the asked seat's is meant. */
export function movesOnCard(table: Table, key: string, holder?: number) {
  const own = holder === undefined || holder === table.prompt?.seat;
  const verbs = ["pass", "pick", "shield", ...(own ? ["use", "first", "level"] : [])];
  return movesOf(table, ...verbs).filter((move) => argumentOf(move) === key);
}

/** Also asks before using a card, since the player may only have meant to read it. */
export function touchAny(table: Table, title: string, moves: Move[], otherwise: string) {
  const attributes = touchOneOf(table, title, moves, otherwise);
  const spendsACard =
    ["act", "fight"].includes(table.prompt?.kind ?? "") &&
    moves.some((move) => verbOf(move) === "use");
  return spendsACard
    ? { ...attributes, onClick: () => table.offer("Use a card?", moves) }
    : attributes;
}

/** Props for a piece that plays its moves if it has any, and otherwise opens its details. */
export function touchOrRead(table: Table, title: string, moves: Move[], reading: string) {
  const does = moves.length
    ? touchAny(table, title, moves, "")
    : { onClick: openOnClick(table, reading) };
  return { ...does, "data-thing": reading };
}

/** Selectors for highlighting a move whose piece stands for several moves. */
export function selectorsFor(move: string) {
  const [verb, thing] = (move.split(" ")[0] as string).split(":");
  const end = verb === "run" && stepsOf(move).at(-1)?.to;
  if (end) return [`[data-space="${end}"]`, ".action.run"];
  return [
    `[data-move="${verb}:${thing}"]`,
    `[data-move^="${verb}:${thing}:"]`,
    `[data-piece="${thing}"]`,
    `.action[data-move^="${verb}:"]`,
    ".option.more",
  ];
}
