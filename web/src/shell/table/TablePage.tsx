import { useEffect, useMemo } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { DeadEnd, Loading } from "../parts/Page";
import { Play } from "./Play";
import { Table } from "./table";

export function TablePage({ code }: { code: string }) {
  const table = useMemo(() => new Table(code), [code]);
  useEffect(() => table.open(), [table]);
  if (table.failure.value) return <DeadEnd reason={table.failure.value} />;
  return (
    <>
      {table.offline && (
        <p class="offline" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
      {!table.ready ? (
        <Loading />
      ) : table.sight.status === "lobby" ? (
        <Lobby table={table} />
      ) : (
        <Play table={table} />
      )}
    </>
  );
}
