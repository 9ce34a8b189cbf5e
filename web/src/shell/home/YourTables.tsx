import { useState } from "preact/hooks";
import type { GameListing, OwnTable } from "../../generated/api";
import { Cover } from "../art/Cover";
import { useOwnGames } from "../player/ownGames";
import { Results, titleOf } from "../player/Results";
import { useTitle } from "../router";
import { listing } from "../text";

/** More would push the shelf of games out of sight. Tables that wait are never left out. */
const LATEST_TABLES = 6;
const LATEST_GAMES = 3;

function statusLabel({ awaited, removed, seated, status }: OwnTable) {
  if (removed) return "You were removed";
  if (awaited) return "Your move";
  if (status === "lobby") return "In the lobby";
  return seated ? "In play" : "Watching";
}

export function YourTables({ listings }: { listings?: GameListing[] }) {
  const { games, error } = useOwnGames(LATEST_GAMES);
  const [all, setAll] = useState(false);
  const waiting = games?.tables.filter(({ awaited }) => awaited).length ?? 0;
  useTitle(waiting > 0 && `● ${waiting} waiting for you`);
  if (!games) return null;
  const { tables, results, tallies } = games;
  const shown = all ? tables : tables.slice(0, Math.max(waiting, LATEST_TABLES));
  const total = (of: "played" | "won") => tallies.reduce((sum, tally) => sum + tally[of], 0);
  return (
    <>
      {tables.length > 0 && (
        <section>
          <h2 class="flourish">Your tables</h2>
          {error && <p role="status">This list may be out of date. {error}</p>}
          <ul class="your-tables" aria-label="Your tables">
            {shown.map((table) => (
              <li key={table.code}>
                <a class="panel" href={`t/${table.code}`} data-awaited={table.awaited}>
                  <Cover game={table.game} />
                  <b>{titleOf(listings, table.game)}</b>
                  <span class="muted">{listing(table.names)}</span>
                  <span>
                    <span class="tag">{statusLabel(table)}</span> <small>{table.code}</small>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          {shown.length < tables.length && (
            <button type="button" class="link show-more" onClick={() => setAll(true)}>
              Show all {tables.length} tables
            </button>
          )}
        </section>
      )}
      {results.length > 0 && (
        <section>
          <h2 class="flourish">Finished games</h2>
          <Results results={results} listings={listings} />
          <a class="show-more" href="player">
            All your results: {total("won")} won of {total("played")}
          </a>
        </section>
      )}
    </>
  );
}
