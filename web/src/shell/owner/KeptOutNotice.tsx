import { useEffect, useState } from "preact/hooks";
import type { Table } from "../table/model/table";
import { Notice } from "../table/Notice";
import { isAway } from "../table/people/guests";
import { changeReach, reach, refreshReach } from "./ownership";

/** A server starts closed, so after a restart its owner's friends are cut off with no way to say so. */
export function KeptOutNotice({ table }: { table: Table }) {
  const { players, status } = table.state;
  const connected = !table.offline;
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    if (connected) refreshReach().catch(() => {});
  }, [connected]);
  const closed = reach.value && !reach.value.lan && !reach.value.public;
  const missed = status !== "lobby" && players.some(({ person }) => isAway(table, person));
  if (!closed || !missed || !connected || dismissed || table.isSharedScreen) return null;
  return (
    <Notice says="Only this computer can reach the table." onDismiss={() => setDismissed(true)}>
      <button type="button" class="button small" onClick={() => changeReach({ lan: true })}>
        Let phones on my Wi-Fi join
      </button>
    </Notice>
  );
}
