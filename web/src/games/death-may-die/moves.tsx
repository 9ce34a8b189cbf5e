// Which moves belong to which thing on the table.
import { signal } from "@preact/signals";
import type { Move } from "../../generated/api";
import { Dialog } from "../../shell/parts/Dialog";
import { Menu } from "../../shell/parts/Menu";
import { touch } from "../../shell/table/touch";
import { type AtTable, read, type Table } from "./box";

export const verbOf = ({ key }: Move) => key.split(":")[0] as string;
export const thingOf = ({ key }: Move) => key.split(":")[1] ?? "";

export const movesOf = (table: Table, ...verbs: string[]) =>
  table.prompt?.moves.filter((move) => verbs.includes(verbOf(move))) ?? [];

const FIGURE_VERBS = ["attack", "face", "hit", "leave", "bring", "partner", "pick"];

export const movesOnPiece = (table: Table, ids: string[]) =>
  movesOf(table, ...FIGURE_VERBS).filter((move) => ids.includes(thingOf(move)));

export const movesOnSpace = (table: Table, id: string) =>
  movesOf(table, "to", "pick").filter((move) => thingOf(move) === id);

/** Two boards can show the same skill, and only the asked seat's is meant. */
export function movesOnCard(table: Table, key: string, holder?: number) {
  const own = holder === undefined || holder === table.prompt?.seat;
  const verbs = ["pass", "pick", "shield", ...(own ? ["use", "first", "level"] : [])];
  return movesOf(table, ...verbs).filter((move) => thingOf(move) === key);
}

const choosing = signal<{ prompt?: string; title: string; moves: Move[] }>();

/** Like `touch`, for a thing that may stand for several moves: then it asks which. */
export function touchAny(table: Table, title: string, moves: Move[], otherwise: string) {
  const attributes = touch(table, moves[0]?.key ?? otherwise);
  // Whoever touches a card between actions may only have meant to read it.
  const spendsACard = table.prompt?.kind === "act" && moves.some((move) => verbOf(move) === "use");
  if (moves.length < 2 && !spendsACard) return attributes;
  const onClick = () => {
    choosing.value = { prompt: table.prompt?.id, title, moves };
  };
  return { ...attributes, onClick };
}

/** A thing that is lit while it has moves, and otherwise opens for reading. */
export function touchOrRead(table: Table, title: string, moves: Move[], reading: string) {
  return moves.length ? touchAny(table, title, moves, "") : { onClick: read(table, reading) };
}

export function WhichMove({ table }: AtTable) {
  const asked = choosing.value;
  if (!asked || asked.prompt !== table.prompt?.id) return null;
  const close = () => (choosing.value = undefined);
  return (
    <Dialog title={asked.title} kind="which-move" onClose={close}>
      <Menu moves={asked.moves} onPick={(key) => table.play(key)} close={close} />
    </Dialog>
  );
}
