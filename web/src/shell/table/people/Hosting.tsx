// Taking over from a host who is away.
import type { Table } from "../model/table";
import { Notice } from "../Notice";
import { nameOf, ownerOf } from "./guests";
import { timeLeft, useLongAbsence, useSecondsUntil } from "./time";

/** When this browser's person may take over. Undefined if they may not at all. */
function takeoverTime({ state, lastUpdate }: Table) {
  const update = lastUpdate.value;
  const plays = state.person !== null && state.players.some((p) => ownerOf(p) === state.person);
  if (!plays || state.host || typeof update?.takeover_in !== "number") return undefined;
  return update.at + 1000 * update.takeover_in;
}

export function TakeOverButton({ table }: { table: Table }) {
  const left = useSecondsUntil(takeoverTime(table));
  if (left === undefined) return null;
  return (
    <button
      type="button"
      class="button small take-over"
      disabled={left > 0}
      onClick={() => table.request("PUT", "/host", { person: table.state.person })}
    >
      Take over hosting{left > 0 && ` in ${timeLeft(left)}`}
    </button>
  );
}

/** For between games, when nothing can happen without a host. */
export function HostAwayNotice({ table }: { table: Table }) {
  const [away] = useLongAbsence(takeoverTime(table) !== undefined);
  return away ? (
    <Notice says={`The host, ${nameOf(table, table.state.host_id)}, is away.`}>
      <TakeOverButton table={table} />
    </Notice>
  ) : null;
}
