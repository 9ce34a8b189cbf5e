import "./spotlight.css";
import type { GameEvent } from "../../../generated/death-may-die";
import { shownCard } from "../../../shell/table/board/shownCard";
import { openOnClick } from "../../../shell/table/board/touch";
import { useCuts } from "../fitting";
import { cardOf, faceOf, nameOf, type Table, type TableProps } from "../lookups";
import { Spread } from "./Face";

/** A drawn card whose question is answered with the card in sight, and not the map. */
export function cardToAnswer({ prompt, view }: Table) {
  if (prompt?.kind !== "decide" && prompt?.kind !== "roll-for-card") return;
  return view.resolving.find((card) => card === prompt.cause);
}

function headlineFor(table: Table, event: GameEvent) {
  switch (event.type) {
    case "advanced":
      return event.summoned
        ? "The end draws nearer"
        : `${faceOf(table, table.view.elder_one).name} advances`;
    case "ritual-disrupted":
      return "The ritual is disrupted";
    case "stage-defeated":
      return `Stage ${event.stage} falls`;
    case "eliminated":
      return `${nameOf(table, event.who)} ${event.fate === "mad" ? "is lost to madness" : "is dead"}`;
  }
}

/** A card just drawn, a card to decide on, or a headline. */
export function Spotlight({ table }: TableProps) {
  const { prompt, event, view } = table;
  const held = shownCard.value;
  // It stays up between being drawn and being asked about, or it would turn over twice.
  const drawn =
    event?.type === "discovery-drawn" || event?.type === "mythos-drawn" ? event.source : undefined;
  const watched = table.isSharedScreen && !view.roll ? view.resolving.at(-1) : undefined;
  const key = held?.key ?? drawn ?? cardToAnswer(table) ?? watched;
  const { box, cuts } = useCuts<HTMLElement>(4, `${key} ${prompt?.id}`);
  const headline = event && headlineFor(table, event);
  if (!key) {
    return headline ? (
      <p key={headline} class="headline" data-event={event.type}>
        {headline}
      </p>
    ) : null;
  }
  const { rules, own_text } = cardOf(table, key);
  const isPlain = !cardOf(table, key).sides?.length && prompt?.kind !== "decide";
  return (
    <section
      ref={box}
      key={key}
      class="spotlight"
      aria-label="The card in play"
      data-cuts={cuts}
      data-plain={isPlain}
      data-quoted={prompt?.kind === "decide" && rules.length === 1 && !own_text}
    >
      <Spread table={table} card={cardOf(table, key)} />
      <button
        type="button"
        aria-label={held ? "Go on" : "Read the card"}
        onClick={held?.done ?? openOnClick(table, key)}
      />
    </section>
  );
}
