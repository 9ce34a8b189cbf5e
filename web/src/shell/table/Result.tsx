import laurels from "~icons/game-icons/laurel-crown";
import { replayPage, tableRoute } from "../api";
import { Cover } from "../art/Cover";
import { DialogButton } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import type { Table } from "./model/table";
import { nameOf } from "./people/guests";
import { HostAwayNotice } from "./people/Hosting";
import { SeatRequestVote } from "./people/OldSeat";
import { KeptSeatNotice } from "./people/SeatNotices";
import { Standings } from "./Standings";

function resultTitle({ state }: Table) {
  const won = state.seats.filter((seat) => state.result?.winners.includes(seat)).length;
  if (won > 0 && won === state.seats.length) return "Victory";
  return won === 0 && state.seats.length > 0 ? "Defeat" : "The game is over";
}

export function Winners({ table }: { table: Table }) {
  const winners = table.state.result?.winners;
  return winners ? (
    <ul class="winners" aria-label="Winners">
      {winners.map((seat) => (
        <li key={seat}>
          <Emblem seat={seat} /> <bdi>{table.name(seat)}</bdi>
        </li>
      ))}
    </ul>
  ) : null;
}

/**
 * The result dialog. It opens when the game ends, and can be closed to see the board. Nobody can
 * close it on a television, so there the winners stand beside the board.
 */
export function Result({ table }: { table: Table }) {
  const { result, series, host, host_id, game, game_number, aids } = table.state;
  const rematch = (lobby: boolean) => table.request("POST", "/rematch", { lobby });
  return (
    <DialogButton
      icon={laurels}
      label="Result"
      title={resultTitle(table)}
      kind="result"
      banner={<Cover game={game} />}
      startsOpen={!table.isSharedScreen}
    >
      {(close) => (
        <>
          <p class="result-text">{result?.text}</p>
          <Winners table={table} />
          {series && <Standings table={table} />}
          {!host && (
            <p class="muted">
              <bdi>{nameOf(table, host_id)}</bdi> can begin another game.
            </p>
          )}
          <KeptSeatNotice table={table} />
          <SeatRequestVote table={table} />
          <HostAwayNotice table={table} />
          <div class="actions">
            {host && (
              <>
                <button type="button" class="button primary" onClick={() => rematch(false)}>
                  Play again
                </button>
                <button type="button" class="button" onClick={() => rematch(true)}>
                  Back to the lobby
                </button>
              </>
            )}
            <button type="button" class="button" onClick={close}>
              See the table
            </button>
          </div>
          <p class="result-links">
            {aids.review && (
              <a href={`${replayPage(table.code, game_number)}#review`}>Review the game</a>
            )}
            <a href={replayPage(table.code, game_number)}>Watch the replay</a>
            <a href={`api${tableRoute(table.code)}/record?game=${game_number}`} download>
              Download the record
            </a>
          </p>
        </>
      )}
    </DialogButton>
  );
}
