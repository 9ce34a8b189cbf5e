import { useState } from "preact/hooks";
import { capitalise } from "../../../shell/text";
import { Dialog } from "../../../shell/ui/Dialog";
import { showTooltip } from "../../../shell/ui/Tooltip";
import { copyAt, investigatorName, openOnClick, type Table, type TableProps } from "../lookups";
import {
  dieKey,
  draftDie,
  drafted,
  planningSeat,
  prospectsOf,
  undraft,
  unmetProspects,
} from "../planning";
import { Die, type Face, Portrait, SYMBOLS } from "../symbols";

/** The drafts on dice of one face, in the order of the seats. */
const claimsOn = (table: Table, face: Face) =>
  table.view.investigators.flatMap((_, seat) =>
    drafted(table, seat, "take-die").flatMap((faces) =>
      faces[0] === face ? [{ seat, key: ["take-die", ...faces].join(":") }] : [],
    ),
  );

/** The fights that a die should serve: the targets, or with none that is won, the nearly won. */
function wishes(table: Table, seat: number) {
  const aims = unmetProspects(table, seat);
  const near = prospectsOf(table, seat).filter((one) => one.in_reach && one.missing.length < 2);
  return aims.length || near.some(({ missing }) => !missing.length) ? aims : near;
}

export function Pool({ table }: TableProps) {
  const [choosing, setChoosing] = useState(false);
  const { pool } = table.view;
  const me = planningSeat(table);
  const aims = me === undefined ? [] : wishes(table, me);
  function touch(event: MouseEvent, face: Face, claim?: { seat: number; key: string }) {
    if (me === undefined) openOnClick(table, "dice")();
    else if (claim?.seat === me) undraft(table, claim.key);
    else if (claim) {
      showTooltip(
        event.currentTarget as Element,
        `${investigatorName(table, claim.seat)} plans to take it.`,
      );
    } else if (face === "re-choose") setChoosing(true);
    else draftDie(table, dieKey(face));
  }
  return (
    <fieldset class="pool" aria-label="Dice pool">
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
              <span
                class="claim"
                role="img"
                aria-label={`${investigatorName(table, claim.seat)}'s draft`}
              >
                <Portrait table={table} seat={claim.seat} drafted />
              </span>
            )}
            {wanted && <span class="claim helps">Helps</span>}
          </button>
        );
      })}
      {pool.length === 0 && <span class="hint">The pool is empty.</span>}
      {choosing && me !== undefined && (
        <Dialog title="Take the re-choose die as…" onClose={() => setChoosing(false)}>
          <div class="faces">
            {SYMBOLS.map((sign) => (
              <button
                key={sign}
                type="button"
                onClick={() => {
                  setChoosing(false);
                  draftDie(table, dieKey("re-choose", sign));
                }}
              >
                <Die face={sign} />
                {capitalise(sign)}
                {aims.some(({ missing }) => missing.includes(sign)) && <b class="helps">Helps</b>}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}
