import type { Payable } from "../../../generated/cultistorm";
import { movesOf, touch, whyNot } from "../../../shell/table/board/touch";
import { capitalise } from "../../../shell/text";
import { showTooltip } from "../../../shell/ui/Tooltip";
import { boardOf, nameOf, openOnClick, type SeatProps } from "../lookups";
import { fightInView, paymentParts, paymentProps, selectedTarget } from "../payment";
import { targetProspects } from "../planning";
import { Needs, Pips } from "../symbols";
import { EnemyArt } from "../town/Enemy";
import { NoFightCost } from "./NoFightCost";

/** The seat's fights, and the payment for the one in view. */
export function Fights({ table, seat }: SeatProps) {
  const fight = fightInView(table, seat);
  const { fought } = boardOf(table, seat);
  const rerolls = movesOf(table, "reroll");
  const partName = ({ kind, thing }: Payable) =>
    kind === "die" ? `${capitalise(thing)} die` : nameOf(table, thing);
  const aims = targetProspects(table, seat);
  function touchFoe({ currentTarget }: MouseEvent, enemy: string) {
    if (enemy === fight?.enemy) openOnClick(table, enemy)();
    else if (table.move(`fight:${enemy}`)) selectedTarget.value = enemy;
    else showTooltip(currentTarget as Element, whyNot(table, `fight:${enemy}`));
  }
  return (
    <>
      <div class="panel-body" data-scrolls>
        <div class="fights">
          {aims.map(({ enemy, needs, missing }) => (
            <button
              key={enemy}
              type="button"
              class="option"
              aria-current={enemy === fight?.enemy}
              onClick={(event) => touchFoe(event, enemy)}
            >
              <EnemyArt table={table} id={enemy} />
              <span class="foe">
                <b>{nameOf(table, enemy)}</b>
                <Needs of={needs} missing={missing} />
              </span>
            </button>
          ))}
        </div>
        <p class="hint">
          {fight
            ? "You fight with the lit cards and dice. Touch one to hold it back."
            : aims[0] && whyNot(table, `fight:${aims[0].enemy}`)}
        </p>
        <div class="support-options payment">
          {/* The cards are lit in the hand. */}
          {paymentParts(table, seat)
            .filter(({ kind }) => kind !== "card")
            .map((part) => (
              <button key={part.id} type="button" {...paymentProps(table, seat, part)}>
                <Pips of={part.pips} /> {partName(part)}
              </button>
            ))}
          {rerolls.length > 0 && (
            <button
              type="button"
              data-action="reroll"
              onClick={() => table.offer("Reroll", rerolls)}
            >
              Reroll
            </button>
          )}
        </div>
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
