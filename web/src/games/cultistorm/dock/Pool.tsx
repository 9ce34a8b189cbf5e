import { useState } from "preact/hooks";
import { Dialog } from "../../../shell/parts/Dialog";
import { explain } from "../../../shell/parts/Tooltip";
import { capital } from "../../../shell/words";
import { type AtTable, copyAt, read, roleOf, type Table } from "../box";
import { dieKey, draftDie, drafted, planner, undraft, wantsOf } from "../planning";
import { Die, type Face, Portrait, SIGNS } from "../symbols";

/** The drafts on dice of one face, in the order of the seats. */
const claimsOn = (table: Table, face: Face) =>
  table.view.investigators.flatMap((_, seat) =>
    drafted(table, seat, "take-die").flatMap((faces) =>
      faces[0] === face ? [{ seat, key: ["take-die", ...faces].join(":") }] : [],
    ),
  );

export function Pool({ table }: AtTable) {
  const [choosing, setChoosing] = useState(false);
  const { pool } = table.view;
  const me = planner(table);
  const aims = me === undefined ? [] : wantsOf(table, me);
  function touch(event: MouseEvent, face: Face, claim?: { seat: number; key: string }) {
    if (me === undefined) read(table, "dice")();
    else if (claim?.seat === me) undraft(table, claim.key);
    else if (claim) {
      explain(event.currentTarget as Element, `${roleOf(table, claim.seat)} plans to take it.`);
    } else if (face === "re-choose") setChoosing(true);
    else draftDie(table, dieKey(face));
  }
  return (
    <fieldset class="pool">
      <legend class="eyebrow">Dice pool</legend>
      {pool.map((face, index) => {
        const claim = claimsOn(table, face)[copyAt(pool, index) - 1];
        const wanted = !claim && aims.some(({ dice }) => dice.includes(face));
        return (
          <button
            key={`${face} ${copyAt(pool, index)}`}
            type="button"
            data-face={face}
            data-thing={`pool:${face}:${copyAt(pool, index)}`}
            data-draft={me !== undefined && !claim ? dieKey(face) : undefined}
            data-wanted={wanted}
            aria-pressed={claim !== undefined && claim.seat === me}
            onClick={(event) => touch(event, face, claim)}
          >
            <Die face={face} />
            {claim && (
              <span class="claim" role="img" aria-label={`${roleOf(table, claim.seat)}'s draft`}>
                <Portrait table={table} seat={claim.seat} drafted />
              </span>
            )}
            {wanted && <span class="claim helps">Helps</span>}
          </button>
        );
      })}
      {pool.length === 0 && <span class="hint">Empty</span>}
      {choosing && me !== undefined && (
        <Dialog title="Take the re-choose die as…" onClose={() => setChoosing(false)}>
          <div class="faces">
            {SIGNS.map((sign) => (
              <button
                key={sign}
                type="button"
                onClick={() => {
                  setChoosing(false);
                  draftDie(table, dieKey("re-choose", sign));
                }}
              >
                <Die face={sign} />
                {capital(sign)}
                {aims.some(({ missing }) => missing.includes(sign)) && <b class="helps">Helps</b>}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}
