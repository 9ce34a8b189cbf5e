import { touch, waitingText } from "../../../shell/table/board/touch";
import { boardOf, type SeatProps } from "../lookups";
import { pickedCard, targetProspects } from "../planning";
import type { DockProps } from "./Dock";
import { Guide } from "./Guide";
import { NoFightCost } from "./NoFightCost";
import { SupportPicker } from "./SupportPicker";
import { progress } from "./steps";

/** The plan of the seat on screen: the guide through it, and the commit buttons. */
export function Planner(props: DockProps) {
  const { table, seat } = props;
  const picked = pickedCard(table);
  if (picked) return <SupportPicker table={table} seat={seat} card={picked.card} />;
  return (
    <>
      <Guide {...props} />
      <Commit table={table} seat={seat} drafts={table.drafts.of(seat)?.moves.length ?? 0} />
    </>
  );
}

function Commit({ table, seat, drafts }: SeatProps & { drafts: number }) {
  const busy = table.drafts.committing.value.includes(seat);
  const commit = (last?: string) => () => table.drafts.commit(seat, last);
  if (!drafts && boardOf(table, seat).ready) {
    return (
      <div class="decide">
        <span class="hint">You are ready.</span>
        <button type="button" class="button" {...touch(table, "unpass")}>
          Not yet
        </button>
      </div>
    );
  }
  if (!table.drafts.of(seat)?.can_commit) {
    const why = table.prompt?.moves.length
      ? "Your plan rests on a teammate's draft. You can commit once they have."
      : `${waitingText(table)} Then you can go on.`;
    return <p class="hint decide">{why}</p>;
  }
  const idle = targetProspects(table, seat).every((aim) =>
    ["short", "no-reach"].includes(aim.verdict ?? "short"),
  );
  return (
    <div class="decide">
      {drafts > 0 && (
        <button type="button" class="button" disabled={busy} onClick={commit()}>
          Commit
        </button>
      )}
      <button
        type="button"
        class="button primary"
        data-early={idle && progress(table, seat).current !== "ready"}
        disabled={busy}
        aria-describedby={idle ? "no-fight-cost" : undefined}
        onClick={commit("pass")}
      >
        {drafts ? "Commit and ready" : "Ready"}
        {idle && <NoFightCost table={table} seat={seat} lead="No fight: " />}
      </button>
    </div>
  );
}
