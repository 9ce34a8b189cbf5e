import type { Payable } from "../../../generated/cultistorm";
import { movesOf, touch, whyNot } from "../../../shell/table/board/touch";
import { capitalise } from "../../../shell/text";
import { boardOf, nameOf, openOnClick, type SeatProps } from "../lookups";
import { fightInView, paymentParts, paymentProps, selectedTarget } from "../payment";
import { targetProspects } from "../planning";
import { Needs, Pips } from "../symbols";
import { NoFightCost } from "./NoFightCost";

/** The seat's fights, and the payment for the one in view. */
export function Fights({ table, seat }: SeatProps) {
  const fight = fightInView(table, seat);
  const { fought } = boardOf(table, seat);
  const rerolls = movesOf(table, "reroll");
  const partName = ({ kind, thing }: Payable) =>
    kind === "die" ? `${capitalise(thing)} die` : nameOf(table, thing);
  return (
    <>
      <div class="panel-body" data-pans>
        {targetProspects(table, seat).map(({ enemy, needs, missing }) => (
          <div key={enemy} class="advice" data-odds={enemy === fight?.enemy ? "won" : undefined}>
            <button
              type="button"
              class="foe"
              onClick={
                enemy === fight?.enemy
                  ? openOnClick(table, enemy)
                  : () => (selectedTarget.value = enemy)
              }
            >
              <b>{nameOf(table, enemy)}</b>
              <Needs of={needs} missing={missing} />
            </button>
            {!table.move(`fight:${enemy}`) && <p class="hint">{whyNot(table, `fight:${enemy}`)}</p>}
            {enemy === fight?.enemy && (
              <div class="support-options">
                {paymentParts(table, seat).map((part) => (
                  <button key={part.id} type="button" {...paymentProps(table, seat, part)}>
                    <Pips of={part.pips} /> {partName(part)}
                  </button>
                ))}
              </div>
            )}
          </div>
        ))}
        {rerolls.length > 0 && (
          <button
            type="button"
            class="option"
            data-action="reroll"
            onClick={() => table.offer("Reroll", rerolls)}
          >
            Reroll a die
          </button>
        )}
        {fight && <p class="hint">Touch a part of the payment to keep it and pay another way.</p>}
      </div>
      <div class="decide">
        {table.move("stand-down") && (
          <button
            type="button"
            class="button"
            aria-describedby={fought ? undefined : "no-fight-cost"}
            {...touch(table, "stand-down")}
          >
            {fought ? "Stop" : "Do not fight"}
            {!fought && <NoFightCost table={table} seat={seat} />}
          </button>
        )}
        {fight && (
          <button type="button" class="button primary" {...touch(table, `fight:${fight.enemy}`)}>
            Fight
          </button>
        )}
      </div>
    </>
  );
}
