import { RulesText } from "../../../shell/cards/RulesText";
import { cardOf, investigatorName, openOnClick, type SeatProps } from "../lookups";
import { draftable, helpedBy, putCardDown, supportKey } from "../planning";
import { Portrait, withSymbols } from "../symbols";
import { supportProps } from "../team/Mat";

/** A card that is picked up, and the teammates that it could go to. */
export function SupportPicker({ table, seat, card }: SeatProps & { card: string }) {
  const face = cardOf(table, card);
  const helped = helpedBy(table, seat, card);
  const allies = table.view.investigators.flatMap((_, ally) => (ally === seat ? [] : [ally]));
  const offers = allies.flatMap((ally) => draftable(table, supportKey(table, card, ally)) ?? []);
  const effects = [...new Set(offers.map(({ preview }) => preview?.text ?? ""))];
  return (
    <>
      <div class="panel-body">
        <p class="aim">
          <button type="button" class="chip-name" onClick={openOnClick(table, card)}>
            {face.name}
          </button>
          <button type="button" class="dismiss" aria-label="Put it back" onClick={putCardDown} />
        </p>
        <RulesText card={face} illustrate={withSymbols} />
        <p class="hint">
          {offers.length === 0 && "Nobody can take it now."}
          {effects.length === 1 && effects[0]}
        </p>
      </div>
      <fieldset class="allies" aria-label="Support whom?">
        <span class="eyebrow group-name" aria-hidden="true">
          Support whom?
        </span>
        {allies.map((ally) => (
          <button
            key={ally}
            type="button"
            class="option"
            data-wanted={helped.includes(ally)}
            {...supportProps(table, card, ally)}
          >
            <Portrait table={table} seat={ally} />
            <span class="chip-name">{investigatorName(table, ally)}</span>
            {effects.length > 1 && (
              <small>{draftable(table, supportKey(table, card, ally))?.preview?.text}</small>
            )}
          </button>
        ))}
      </fieldset>
    </>
  );
}
