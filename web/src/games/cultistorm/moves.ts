// Props that connect pieces to moves that are played at once.
import type { Move } from "../../generated/api";
import { argumentOf, movesOf, touch, touchAny, whyNot } from "../../shell/table/board/touch";
import { showTooltip } from "../../shell/ui/Tooltip";
import { nameOf, type Table } from "./lookups";
import { draftable, draftSupport, draftsOf, supportKey } from "./planning";

/** The moves of these verbs that are about one thing. */
export const movesOn = (table: Table, thing: string, ...verbs: string[]) =>
  movesOf(table, ...verbs).filter((move) => argumentOf(move) === thing);

/** Attributes that play a thing's move, if the open question offers one. */
export function answerProps(table: Table, thing: string, ...verbs: string[]) {
  const moves = movesOn(table, thing, ...verbs);
  return moves.length ? touchAny(table, nameOf(table, thing), moves, "") : undefined;
}

interface Action {
  name: string;
  moves: Move[];
  /** The key under which the prompt says why there is no such move. */
  barred: string;
  note: string;
  otherwise?: string;
}

/** Attributes for a move that is no draft. It always asks first, and says what it will do. */
export function actionProps(table: Table, { name, moves, barred, note, otherwise }: Action) {
  function onClick({ currentTarget }: MouseEvent) {
    const ahead = draftsOf(table, table.state.seat).length > 0;
    const caveat = ahead ? " Your drafts do not count until you commit them." : "";
    if (moves.length) return table.offer(name, moves, `This is a real move. ${note}${caveat}`);
    const open = table.prompt?.kind === "act" && table.prompt.moves.length > 0;
    const reason = table.prompt?.barred[barred] ?? (open && otherwise);
    showTooltip(currentTarget as Element, (reason || whyNot(table, barred)) + caveat);
  }
  return { "data-action": barred, "aria-disabled": !moves.length, onClick };
}

export const placeTrophyAction = (table: Table, location: string): Action => ({
  name: "Place a Trophy",
  moves: movesOn(table, location, "place"),
  barred: `place:${location}`,
  note: "A Trophy that is placed cannot be taken back.",
});

/** Attributes that draft a card as support for this seat, or say why not. */
export function supportProps(table: Table, card: string, ally: number) {
  const key = supportKey(table, card, ally);
  const onClick = () => draftSupport(table, card, ally);
  if (draftable(table, key)) return { "data-draft": key, "aria-disabled": false, onClick };
  // The server's refusal gives the reason where the prompt has none.
  return table.move(key) ? { "aria-disabled": true, onClick } : touch(table, key);
}
