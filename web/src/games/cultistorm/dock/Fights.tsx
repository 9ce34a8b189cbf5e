import { touch, whyNot } from "../../../shell/table/touch";
import { capital } from "../../../shell/words";
import { type AtSeat, boardOf, nameOf, read } from "../box";
import { facing, fightInView, paying, pipsOf, thingIn } from "../paying";
import { aimsOf } from "../planning";
import { Needs, Pips } from "../symbols";

/** The seat's fights, and the payment for the one in view. */
export function Fights({ table, seat }: AtSeat) {
  const fight = fightInView(table, seat);
  const { spared, fought } = boardOf(table, seat);
  const sourceName = (source: string) =>
    source.startsWith("die:") ? `${capital(thingIn(source))} die` : nameOf(table, thingIn(source));
  return (
    <>
      <div class="counsel">
        {aimsOf(table, seat).map(({ enemy, needs, missing }) => (
          <div key={enemy} class="advice" data-odds={enemy === fight?.enemy ? "won" : undefined}>
            <p class="aim">
              <button
                type="button"
                class="chip-name"
                onClick={enemy === fight?.enemy ? read(table, enemy) : () => (facing.value = enemy)}
              >
                {nameOf(table, enemy)}
              </button>
              <Needs of={needs} missing={missing} />
            </p>
            {!table.move(`fight:${enemy}`) && <p class="hint">{whyNot(table, `fight:${enemy}`)}</p>}
            {enemy === fight?.enemy && (
              <div class="remedies">
                {[...fight.payment, ...spared].map((source) => (
                  <button key={source} type="button" {...paying(table, seat, source)}>
                    <Pips of={pipsOf(table, seat, source)} /> {sourceName(source)}
                  </button>
                ))}
              </div>
            )}
          </div>
        ))}
        {fight && <p class="hint">Touch a part of the payment to keep it and pay another way.</p>}
      </div>
      <div class="decide">
        {table.move("stand-down") && (
          <button type="button" class="button" {...touch(table, "stand-down")}>
            {fought ? "Stop" : "Do not fight"}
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
