import type { Prospect } from "../../../generated/cultistorm";
import { textOf } from "../../../shell/cards/RulesText";
import { cardOf, openOnClick, type SeatProps } from "../lookups";
import { verdict } from "../planning";
import { Needs } from "../symbols";
import { Verdict } from "../town/Verdict";
import { SupportOptions } from "./SupportOptions";

/** How a fight with a target would go, and what would help. */
export function TargetSummary({ table, seat, aim }: SeatProps & { aim: Prospect }) {
  const { odds } = verdict(aim);
  const card = cardOf(table, aim.enemy);
  return (
    <div class="advice" data-odds={odds}>
      <button type="button" class="foe" onClick={openOnClick(table, aim.enemy)}>
        <span class="aim">
          <b>{card.name}</b>
          <Verdict of={aim} />
        </span>
        <Needs of={aim.needs} missing={aim.missing} />
      </button>
      <SupportOptions table={table} seat={seat} aim={aim} />
      {odds === "far" && <p class="hint">Whatever stands before it must fall first.</p>}
      {textOf(card) && <p class="hint">{textOf(card)}</p>}
    </div>
  );
}
