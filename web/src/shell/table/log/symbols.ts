import type { ComponentChildren } from "preact";
import type { ShownDie } from "../../../generated/api";

/** An icon's outline or a ready drawing, and whether more of it is good or bad for the player. */
export type MarkSymbol = [drawing: ComponentChildren, tone?: "good" | "bad"];

/** How a game draws what its outlines name. */
export interface LogSymbols<Table> {
  /** A small picture of an outline's `who`. Without this, `who` is a seat and has its emblem. */
  face?(who: string, table: Table): ComponentChildren;
  die?(die: ShownDie): ComponentChildren;
  marks: Record<string, MarkSymbol>;
  /** By symbol: what to write after a mark that has no text of its own. */
  words?: Record<string, (amount: number) => string>;
}
