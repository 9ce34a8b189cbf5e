import type { GameEvent } from "../../../generated/cultistorm";
import { shownCard } from "../../../shell/table/board/shownCard";
import { nameOf, type Table, type TableProps } from "../lookups";
import { Face } from "./Face";

function headlineFor(table: Table, event: GameEvent) {
  switch (event.type) {
    case "round-began":
      return `Round ${event.round}`;
    case "phase-began":
      return event.phase === "combat" ? "Combat" : undefined;
    case "stepped-in-front":
      return `${nameOf(table, event.old_one)} is at the gate`;
  }
}

/** A card just revealed. It takes the dock's place, so that its effect is seen on the town. */
export function Spotlight({ table }: TableProps) {
  const held = shownCard.value;
  if (!held) return null;
  return (
    <div key={held.key} class="spotlight">
      <Face table={table} card={held.key} />
      <button type="button" class="button" onClick={held.done}>
        Go on
      </button>
    </div>
  );
}

export function Headline({ table }: TableProps) {
  const headline = table.event && headlineFor(table, table.event);
  return headline ? (
    <p key={headline} class="headline" data-event={table.event?.type}>
      {headline}
    </p>
  ) : null;
}
