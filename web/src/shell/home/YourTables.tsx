import { useState } from "preact/hooks";
import type { TableView } from "../../generated/api";
import { type ApiError, api, replayPage, tableRoute } from "../api";
import { Cover } from "../art/Cover";
import { useLoaded } from "../loading";
import { tokens } from "../storage";
import { listing } from "../text";
import { showError } from "../ui/Toast";

const INITIAL_TABLES = 12;
/** More would push the shelf of games out of sight. */
const LATEST_GAMES = 3;

async function loadTables(limit: number) {
  const asked = tokens
    .newestFirst()
    .slice(0, limit)
    .map(({ code, token }) =>
      api<TableView>(`${tableRoute(code)}?curtain=true`, { token }).catch(
        ({ status }: ApiError) => {
          if (status === 401) showError({ message: `You were removed from table ${code}.` });
          if (status === 401 || status === 404) tokens.forget(code);
          return [];
        },
      ),
    );
  return (await Promise.all(asked)).flat();
}

function statusLabel({ prompts, status }: TableView) {
  if (prompts.some(({ optional }) => !optional)) return "Your move";
  return status === "lobby" ? "In the lobby" : "In play";
}

/** A table's finished games, the latest first. */
function finishedGames(state: TableView) {
  const { past_games, result, game_number } = state;
  const games = [...past_games, ...(result ? [{ game_number, text: result.text }] : [])];
  return games.reverse().map((game) => ({ state, ...game }));
}

export function YourTables() {
  const [limit, setLimit] = useState(INITIAL_TABLES);
  const { value: tables = [] } = useLoaded(() => loadTables(limit), String(limit));
  const unfinished = tables.filter(({ status }) => status !== "over");
  const finished = tables.flatMap(finishedGames);
  return (
    <>
      {unfinished.length > 0 && (
        <section>
          <h2 class="flourish">Your tables</h2>
          <ul class="your-tables">
            {unfinished.map((state) => (
              <Unfinished key={state.code} state={state} />
            ))}
          </ul>
        </section>
      )}
      {finished.length > 0 && <History games={finished} />}
      {tables.length > 0 && tokens.newestFirst().length > limit && (
        <button type="button" class="link" onClick={() => setLimit(limit * 2)}>
          Show older tables
        </button>
      )}
    </>
  );
}

function Unfinished({ state }: { state: TableView }) {
  return (
    <li>
      <a class="panel" href={`t/${state.code}`}>
        <Cover game={state.game} />
        <b>{state.title}</b>
        <span class="muted">{listing(state.players.flatMap(({ name }) => name ?? []))}</span>
        <span>
          <span class="tag">{statusLabel(state)}</span> <small>{state.code}</small>
        </span>
      </a>
    </li>
  );
}

function History({ games }: { games: ReturnType<typeof finishedGames> }) {
  const [all, setAll] = useState(false);
  return (
    <section>
      <h2 class="flourish">Finished games</h2>
      <ul class="history" aria-label="Finished games">
        {games.slice(0, all ? undefined : LATEST_GAMES).map(({ state, game_number, text }) => (
          <li key={`${state.code} ${game_number}`} class="panel">
            <Cover game={state.game} />
            <b>
              {state.title} {state.game_number > 1 && <small>Game {game_number}</small>}
            </b>
            <span class="muted">{text}</span>
            <span class="actions">
              <a href={replayPage(state.code, game_number)}>Watch the replay</a>
              <a href={`t/${state.code}`}>Table {state.code}</a>
            </span>
          </li>
        ))}
      </ul>
      {!all && games.length > LATEST_GAMES && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show all {games.length}
        </button>
      )}
    </section>
  );
}
