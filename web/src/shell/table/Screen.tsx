import "./screen.css";
import { Invitation } from "../lobby/Invitation";
import { Seats } from "../lobby/Seats";
import { Cover } from "../parts/Cover";
import { useTitle } from "../router";
import type { Table } from "./table";

/** The lobby on a television: how to join, and who has. */
export function ScreenLobby({ table }: { table: Table }) {
  const { title, game, code } = table.sight;
  useTitle(`Table ${code}`, title);
  return (
    <main class="screen-lobby">
      <section class="panel stack">
        <Cover game={game} />
        <h1>{title}</h1>
        <Invitation code={code} />
      </section>
      <section class="stack">
        <h2>Seats</h2>
        <Seats table={table} levels={[]} />
      </section>
    </main>
  );
}
