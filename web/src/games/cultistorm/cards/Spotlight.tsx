import type { GameEvent } from "../../../generated/cultistorm";
import { useShownCard } from "../../../shell/table/board/shownCard";
import { argumentOf, movesOf, touch } from "../../../shell/table/board/touch";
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
    case "sealed":
      return `${nameOf(table, event.location)} is sealed`;
  }
}

/** The overlay on the town: a card just revealed, Items to choose from, or a headline. */
export function Spotlight({ table }: TableProps) {
  const held = useShownCard();
  if (held) {
    return (
      <div key={held.key} class="spotlight" data-aside={table.prompt?.kind === "act"}>
        <Face table={table} card={held.key} />
        <button type="button" class="button small" onClick={held.done}>
          Go on
        </button>
      </div>
    );
  }
  if (table.prompt?.kind === "keep") return <ItemChoices table={table} />;
  const headline = table.event && headlineFor(table, table.event);
  return headline ? (
    <p key={headline} class="headline" data-event={table.event?.type}>
      {headline}
    </p>
  ) : null;
}

function ItemChoices({ table }: TableProps) {
  return (
    <div class="finds">
      {movesOf(table, "keep").map((move) => (
        <div key={move.key}>
          <Face table={table} card={argumentOf(move)} />
          <button type="button" aria-label={`Keep ${move.label}`} {...touch(table, move.key)} />
        </div>
      ))}
    </div>
  );
}
