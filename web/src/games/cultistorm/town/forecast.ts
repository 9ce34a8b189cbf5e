import type { LocationView } from "../../../generated/cultistorm";
import type { Table } from "../lookups";

/** What the next Cultist Phase brings to a Location. */
export function forecast({ view }: Table, at: LocationView) {
  const room = at.old_ones.length ? 0 : Math.max(0, at.places - at.column.length);
  const due = view.phase === "cultist" ? 0 : Math.min(at.due, room);
  const summons = at.summons && due > 0 && due === room;
  const words =
    (at.ward > 0 && "Warded") ||
    (summons && "Summons next round") ||
    (due > 0 && `${due} more next round`) ||
    (at.summons && room === 1 && "One more summons") ||
    undefined;
  return { summons, words };
}
