import { useEffect, useMemo } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { DeadEnd, Loading } from "../parts/Page";
import { Play } from "./Play";
import { acceptLink } from "./people/handover";
import { RivalLink } from "./people/RivalLink";
import { ScreenLobby } from "./Screen";
import { Table } from "./table";

export function TablePage({ code }: { code: string }) {
  const table = useMemo(() => {
    acceptLink(code);
    return new Table(code, new URLSearchParams(location.search).has("screen"));
  }, [code]);
  useEffect(() => table.open(), [table]);
  useEffect(() => {
    // A link that is pasted over this very page changes only its fragment.
    const pasted = () => acceptLink(code) && location.reload();
    addEventListener("hashchange", pasted);
    return () => removeEventListener("hashchange", pasted);
  }, [code]);
  if (table.failure.value) return <DeadEnd reason={table.failure.value} />;
  return (
    <div class={table.onScreen ? "on-screen" : undefined}>
      {table.offline && (
        <p class="offline" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
      {!table.ready ? (
        <Loading />
      ) : table.sight.status !== "lobby" ? (
        <Play table={table} />
      ) : table.onScreen ? (
        <ScreenLobby table={table} />
      ) : (
        <Lobby table={table} />
      )}
      {table.ready && <RivalLink table={table} />}
    </div>
  );
}
