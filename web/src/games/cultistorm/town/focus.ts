// Which Location a small screen shows in full.
import { signal } from "@preact/signals";
import type { LocationView } from "../../../generated/cultistorm";
import type { Table } from "../lookups";
import { drafted, phaseKey, plannedBoard } from "../planning";

const looked = signal<{ moment: string; location: string }>();

const momentOf = (table: Table) => `${phaseKey(table)} ${table.view.fighting_at}`;

export function lookAt(table: Table, location: string) {
  looked.value = { moment: momentOf(table), location };
}

/** The player's own choice, which lasts until the phase or the fight moves on. */
export const lookedAt = (table: Table) =>
  looked.value?.moment === momentOf(table) ? looked.value.location : undefined;

/** Where a Great Old One is in its last round, until the player has chosen something else. */
function besieged(table: Table) {
  const { seat } = table.state;
  if (seat === null || table.view.phase !== "investigator") return;
  if (plannedBoard(table, seat).targets.length || drafted(table, seat, "move").length) return;
  const due = table.view.locations.filter((at) => at.old_ones.some((one) => one.in_front));
  return due.find(({ id }) => id === plannedBoard(table, seat).location) ?? due[0];
}

export function locationInFull(table: Table) {
  const { locations, fighting_at, cultist_marker } = table.view;
  const { seat } = table.state;
  const own = seat === null ? undefined : plannedBoard(table, seat).location;
  const id = lookedAt(table) ?? fighting_at ?? besieged(table)?.id ?? own;
  return (locations.find((at) => at.id === id) ??
    locations.find((at) => at.old_ones.length) ??
    locations[cultist_marker] ??
    locations[0]) as LocationView;
}
