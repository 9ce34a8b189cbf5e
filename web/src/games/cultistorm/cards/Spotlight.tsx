import type { GameEvent } from "../../../generated/cultistorm";
import { readingTime, useHeldUp } from "../../../shell/table/holding";
import { movesOf, thingOf, touch } from "../../../shell/table/touch";
import { type AtTable, cardOf, nameOf, type Table } from "../box";
import { Face } from "./Face";

function proclamation(table: Table, event: GameEvent) {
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

/** What lies over the town for a moment: a card just turned up, Items to choose from, great news. */
export function Spotlight({ table }: AtTable) {
  const held = useHeldUp(({ key }) => readingTime(cardOf(table, key)));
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
  if (table.prompt?.kind === "keep") return <Finds table={table} />;
  const news = table.event && proclamation(table, table.event);
  return news ? (
    <p key={news} class="proclamation" data-event={table.event?.type}>
      {news}
    </p>
  ) : null;
}

function Finds({ table }: AtTable) {
  return (
    <div class="finds">
      {movesOf(table, "keep").map((move) => (
        <div key={move.key}>
          <Face table={table} card={thingOf(move)} />
          <button type="button" aria-label={`Keep ${move.label}`} {...touch(table, move.key)} />
        </div>
      ))}
    </div>
  );
}
