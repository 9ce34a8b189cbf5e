import { RulesText } from "../../../shell/cards/RulesText";
import { cardOf, investigatorName, openOnClick, type SeatProps } from "../lookups";
import { supportProps } from "../moves";
import { draftable, helpedBy, putCardDown, supportKey } from "../planning";
import { Portrait, withSymbols } from "../symbols";

/** A card that is picked up, and the teammates that it could go to. */
export function SupportPicker({ table, seat, card }: SeatProps & { card: string }) {
  const face = cardOf(table, card);
  const helped = helpedBy(table, seat, card);
  const allies = table.view.investigators.flatMap((_, ally) => (ally === seat ? [] : [ally]));
  const offers = allies.flatMap((ally) => draftable(table, supportKey(table, card, ally)) ?? []);
  const effects = [...new Set(offers.map(({ preview }) => preview?.text ?? ""))];
  return (
    <>
      <div class="panel-body picked" data-scrolls>
        <button type="button" class="dismiss" aria-label="Put it back" onClick={putCardDown} />
        <button type="button" class="foe" onClick={openOnClick(table, card)}>
          <b>{face.name}</b>
          <RulesText card={face} illustrate={withSymbols} />
        </button>
        {effects.length === 1 && effects[0] && <p class="hint">If lent: {effects[0]}</p>}
        {effects.length > 1 &&
          allies.map((ally) => (
            <p key={ally} class="hint lender">
              <Portrait table={table} seat={ally} />
              <span class="unseen">{investigatorName(table, ally)}:</span>
              {draftable(table, supportKey(table, card, ally))?.preview?.text ?? "Cannot take it."}
            </p>
          ))}
        <p class="eyebrow">{offers.length ? "Support whom?" : "Nobody can take it now."}</p>
      </div>
      <fieldset class="allies" aria-label="Support whom?">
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
          </button>
        ))}
      </fieldset>
    </>
  );
}
