import { useEffect, useMemo } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { TableSound } from "../sound/TableSound";
import { GameScope } from "../ui/GameScope";
import { ErrorPage, Loading } from "../ui/Page";
import { GameScreen } from "./GameScreen";
import { Table } from "./model/table";
import { LinkConflict } from "./people/LinkConflict";
import { acceptLink, takeToken } from "./people/linkToken";
import { ScreenLobby } from "./ScreenLobby";
import { Moments } from "./story/Moments";

export function TablePage({ code }: { code: string }) {
  const table = useMemo(
    () => new Table(code, new URLSearchParams(location.search).has("screen")),
    [code],
  );
  useEffect(() => {
    const token = takeToken();
    if (table.isSharedScreen) return table.open();
    const opening = acceptLink(code, token).then(() => table.open());
    return () => void opening.then((close) => close());
  }, [table]);
  useEffect(() => {
    // A link that is pasted over this very page changes only its fragment.
    const pasted = () => location.hash.includes("token=") && location.reload();
    addEventListener("hashchange", pasted);
    return () => removeEventListener("hashchange", pasted);
  }, [code]);
  if (table.failure.value) return <ErrorPage reason={table.failure.value} />;
  return (
    <div class={table.isSharedScreen ? "on-screen" : undefined}>
      {table.ready && <GameScope game={table.state.game} />}
      {table.offline && (
        <p class="offline" role="alert">
          {table.offline}
        </p>
      )}
      {!table.ready ? (
        <Loading />
      ) : table.state.status !== "lobby" ? (
        <GameScreen table={table} />
      ) : table.isSharedScreen ? (
        <ScreenLobby table={table} />
      ) : (
        <Lobby table={table} />
      )}
      {table.ready && <TableSound table={table} />}
      {table.ready && !table.state.sandbox && <Moments table={table} />}
      {table.ready && <LinkConflict table={table} />}
    </div>
  );
}
