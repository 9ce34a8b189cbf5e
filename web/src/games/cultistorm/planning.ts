// Reading everyone's drafts, and changing those of the seat on screen.
import { signal } from "@preact/signals";
import type { Plan, Prospect } from "../../generated/cultistorm";
import { boardOf, locationOfEnemy, type Table, without } from "./lookups";
import type { Face, GameSymbol } from "./symbols";

/** The card in hand that was touched last, in the phase in which it was. */
const picked = signal<{ moment: string; index: number; card: string }>();

export const phaseKey = ({ view, state }: Table) =>
  `${state.code} ${state.seat} ${view.round} ${view.phase}`;

export function pickedCard(table: Table) {
  const { seat } = table.state;
  const pick = picked.value;
  if (seat === null || pick?.moment !== phaseKey(table)) return;
  return boardOf(table, seat).hand[pick.index] === pick.card ? pick : undefined;
}

export function pickCard(table: Table, index: number, card: string) {
  picked.value = { moment: phaseKey(table), index, card };
}

export function putCardDown() {
  picked.value = undefined;
}

/** The outlook, once the screen has reached the phase that it is about. */
function planOf({ drafts, view, state }: Table) {
  const plan = drafts.plan as Plan | null;
  const current = plan?.view.round === view.round && plan.view.phase === view.phase;
  return current && !state.result ? plan : undefined;
}

/** A seat's board as its plan would leave it. */
export const plannedBoard = (table: Table, seat: number) =>
  planOf(table)?.view.investigators[seat] ?? boardOf(table, seat);

export const outlookOf = (table: Table, seat: number | null) =>
  seat === null ? undefined : planOf(table)?.seats[seat];

export const prospectsOf = (table: Table, seat: number | null) =>
  outlookOf(table, seat)?.prospects ?? [];

export const prospectOf = (table: Table, seat: number | null, enemy: string) =>
  prospectsOf(table, seat).find((prospect) => prospect.enemy === enemy);

/** The prospects against a seat's own targets. */
export const targetProspects = (table: Table, seat: number): Prospect[] =>
  plannedBoard(table, seat).targets.flatMap((enemy) => prospectOf(table, seat, enemy) ?? []);

/** What is lacking when each of two targets could be paid for, but not both. */
export function combinedShortfall(table: Table, seat: number) {
  const outlook = outlookOf(table, seat);
  return (!outlook?.short_of_one && outlook?.together) || undefined;
}

/** The prospects for which a seat's plan may need help. */
export function unmetProspects(table: Table, seat: number) {
  const both = combinedShortfall(table, seat);
  return both ? [both] : targetProspects(table, seat);
}

/**
 * A fight's expected outcome, as a `data-odds` value and a label. A `named` Investigator's label
 * stands between their name and the symbols that they lack.
 */
export const verdict = ({ verdict = "short", missing }: Prospect, named = false) =>
  ({
    beats: { odds: "won", words: "Can beat" },
    "beats-next": { odds: "won", words: "Beat next" },
    "not-both": { odds: "near", words: "Not both" },
    short: {
      odds: missing.length > 1 ? "poor" : "near",
      words: named ? "Lacks" : `You lack ${missing.length}`,
    },
    "no-reach": { odds: "far", words: "Out of reach" },
  })[verdict];

export const draftsOf = (table: Table, seat: number | null) =>
  planOf(table) ? table.drafts.keys(seat) : [];

/** The rest of each drafted key that begins with this verb. */
export const drafted = (table: Table, seat: number | null, verb: string) =>
  draftsOf(table, seat)
    .map((key) => key.split(":"))
    .flatMap(([first, ...rest]) => (first === verb ? [rest] : []));

/** The seat on screen, if it can draft now. */
export function planningSeat(table: Table) {
  const { seat } = table.state;
  return seat !== null && planOf(table) && table.drafts.of(seat) ? seat : undefined;
}

export const draftable = (table: Table, key: string) =>
  table.drafts.of(planningSeat(table) ?? null)?.next.find((move) => move.key === key);

function change(table: Table, edit: (keys: string[], seat: number) => string[]) {
  const seat = planningSeat(table);
  if (seat !== undefined) table.drafts.change(seat, (keys) => edit(keys, seat));
}

const withoutVerbs = (keys: string[], ...verbs: string[]) =>
  keys.filter((key) => !verbs.includes(key.split(":")[0] as string));

export function undraft(table: Table, key: string) {
  // Targets were chosen for the place that a move leads to.
  change(table, (keys) =>
    key.startsWith("move:") ? withoutVerbs(keys, "move", "target") : without(keys, key),
  );
}

export const dieKey = (face: Face, as?: GameSymbol) => `take-die:${face}${as ? `:${as}` : ""}`;

/** It takes the place of the die already drafted, unless a second one is allowed. */
export function draftDie(table: Table, key: string) {
  change(table, (keys) => [
    ...(draftable(table, key) ? keys : withoutVerbs(keys, "take-die")),
    key,
  ]);
}

function withMoveTo(table: Table, keys: string[], seat: number, location: string) {
  if (plannedBoard(table, seat).location === location) return keys;
  const rest = withoutVerbs(keys, "move", "target", "untarget");
  return boardOf(table, seat).location === location ? rest : [...rest, `move:${location}`];
}

export function draftMove(table: Table, location: string) {
  change(table, (keys, seat) => withMoveTo(table, keys, seat, location));
}

/** Put a Target marker on an enemy, going there if need be, or take it off again. */
export function draftTarget(table: Table, enemy: string) {
  change(table, (keys, seat) => {
    const [on, off] = [`target:${enemy}`, `untarget:${enemy}`];
    if (keys.includes(on) || keys.includes(off)) return without(keys, on, off);
    if (plannedBoard(table, seat).targets.includes(enemy)) return [...keys, off];
    const there = withMoveTo(table, keys, seat, locationOfEnemy(table.view, enemy)?.id ?? "");
    const { location, targets } = boardOf(table, seat);
    const stillOn = targets.includes(enemy) && location === locationOfEnemy(table.view, enemy)?.id;
    return stillOn ? there : [...there, on];
  });
}

export const supportKey = (table: Table, card: string, ally: number) =>
  `support:${card}:${boardOf(table, ally).id}`;

export function draftSupport(table: Table, card: string, ally: number) {
  putCardDown();
  change(table, (keys) => [...keys, supportKey(table, card, ally)]);
}

/** The seats whose targets lack something that this card of the giver's would supply. */
export const helpedBy = (table: Table, giver: number, card: string) =>
  table.view.investigators.flatMap((_, seat) =>
    unmetProspects(table, seat).some(({ cards }) =>
      cards.some((loan) => loan.giver === giver && loan.card === card),
    )
      ? [seat]
      : [],
  );
