import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../generated/api";
import { Connection } from "../table/model/connection";
import { Notice } from "../table/Notice";

/** The table whose replay is open, as a spectator sees it now. */
export function useLiveTable(code: string) {
  const [table, setTable] = useState<TableView>();
  useEffect(() => {
    const connection = new Connection(code, {
      asPlayer: () => false,
      opened() {},
      updated: (update) => setTable(update.table),
      refused: () => connection.close(),
    });
    connection.open();
    return () => connection.close();
  }, [code]);
  return table;
}

/** Says that the table has moved on, and leads back to it. */
export function TableNews({ table }: { table?: TableView }) {
  if (!table || table.status === "over") return null;
  const says =
    table.status === "lobby"
      ? "The table is back in its lobby, for another game."
      : "A new game has begun at this table.";
  return (
    <Notice says={says}>
      <a class="button small" href={`t/${table.code}`}>
        Back to the table
      </a>
    </Notice>
  );
}
