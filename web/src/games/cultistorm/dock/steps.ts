// The usual order of a round's planning. It only suggests: any piece can be touched at any time.
import { signal } from "@preact/signals";
import { verbOf } from "../../../shell/table/board/touch";
import { boardOf, type Table } from "../lookups";
import { drafted, draftsOf, helpedBy, phaseKey, plannedBoard, unmetProspects } from "../planning";
import { lookedAt } from "../town/focus";

export const STEPS = ["die", "place", "target", "help", "ready"] as const;
export type Step = (typeof STEPS)[number];

const chosen = signal<{ plan: string; step: Step }>();

const planKey = (table: Table) => `${phaseKey(table)} ${draftsOf(table, table.state.seat)}`;

/** The choice holds until the plan changes. */
export function chooseStep(table: Table, step: Step) {
  chosen.value = { plan: planKey(table), step };
}

export const lacksSymbols = (table: Table, seat: number) =>
  unmetProspects(table, seat).some(({ missing }) => missing.length);

/** The teammates whom a card in this hand would help. */
export const alliesInNeed = (table: Table, seat: number) => [
  ...new Set(plannedBoard(table, seat).hand.flatMap((card) => helpedBy(table, seat, card))),
];

export function progress(table: Table, seat: number) {
  const { targets, took_die } = plannedBoard(table, seat);
  const aimed = targets.length > 0;
  const dieOnOffer = table.drafts.of(seat)?.next.some((move) => verbOf(move) === "take-die");
  const done: Record<Step, boolean> = {
    die: took_die || !dieOnOffer,
    place: aimed || drafted(table, seat, "move").length > 0 || lookedAt(table) !== undefined,
    target: aimed,
    help: aimed && !lacksSymbols(table, seat) && !alliesInNeed(table, seat).length,
    ready: boardOf(table, seat).ready && !draftsOf(table, seat).length,
  };
  const next = () => {
    if (chosen.value?.plan === planKey(table)) return chosen.value.step;
    if (done.ready) return "ready";
    return lacksSymbols(table, seat) ? "help" : (STEPS.find((step) => !done[step]) ?? "ready");
  };
  return { done, current: next() };
}
