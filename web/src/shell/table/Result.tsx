import "./story/result.css";
import { useEffect, useState } from "preact/hooks";
import laurels from "~icons/game-icons/laurel-crown";
import { replayPage, tableRoute } from "../api";
import { Cover } from "../art/Cover";
import { Dialog, ToolButton } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import type { Table } from "./model/table";
import { nameOf } from "./people/guests";
import { HostAwayNotice } from "./people/Hosting";
import { SeatRequestVote } from "./people/OldSeat";
import { KeptSeatNotice } from "./people/SeatNotices";
import { Standings } from "./Standings";
import { Credits } from "./story/Credits";

/** In milliseconds: how long a television shows the result. */
const ON_TELEVISION = 45_000;

function resultTitle({ state }: Table) {
  if (state.cooperative) return state.result?.winners.length ? "Victory" : "Defeat";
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

/** It opens when the game ends, and can be closed to see the board. */
export function Result({ table }: { table: Table }) {
  const { isSharedScreen, state } = table;
  // Nobody can close it on a television, so there it opens only as news, and goes by itself.
  const [open, setOpen] = useState(!isSharedScreen || !table.lastUpdate.peek()?.full);
  const close = () => setOpen(false);
  useEffect(() => {
    if (!isSharedScreen) return;
    const timer = setTimeout(close, ON_TELEVISION);
    return () => clearTimeout(timer);
  }, []);
  const won = Boolean(state.result?.winners.length);
  const ending = table.game.story?.ending(table, won);
  return (
    <>
      <ToolButton icon={laurels} label="Result" onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          title={resultTitle(table)}
          kind={isSharedScreen ? "result unattended" : "result"}
          banner={
            <div class="result-art" data-dawn={ending && won}>
              {ending?.art ?? <Cover game={state.game} />}
            </div>
          }
          onClose={close}
        >
          <div class="result-account" data-scrolls>
            <p class="result-text">{state.result?.text}</p>
            <KeptSeatNotice table={table} />
            <SeatRequestVote table={table} />
            <HostAwayNotice table={table} />
            {ending && <p class="result-tale">{ending.text}</p>}
            <Credits table={table} />
            {state.series && <Standings table={table} />}
            {!isSharedScreen && <Records table={table} />}
          </div>
          {!isSharedScreen && <WhatNext table={table} close={close} />}
        </Dialog>
      )}
    </>
  );
}

function Records({ table }: { table: Table }) {
  const { game_number, aids } = table.state;
  return (
    <p class="result-links">
      {aids.review && <a href={`${replayPage(table.code, game_number)}#review`}>Review the game</a>}
      <a href={replayPage(table.code, game_number)}>Watch the replay</a>
      <a href={`api${tableRoute(table.code)}/record?game=${game_number}`} download>
        Download the record
      </a>
    </p>
  );
}

function WhatNext({ table, close }: { table: Table; close(): void }) {
  const { host, host_id } = table.state;
  const rematch = (lobby: boolean) => table.request("POST", "/rematch", { lobby });
  return (
    <div class="actions result-actions">
      {host ? (
        <>
          <button type="button" class="button primary" onClick={() => rematch(false)}>
            Play again
          </button>
          <button type="button" class="button" onClick={() => rematch(true)}>
            Back to the lobby
          </button>
        </>
      ) : (
        <p class="muted">
          <bdi>{nameOf(table, host_id)}</bdi> can begin another game.
        </p>
      )}
      <button type="button" class="button" onClick={close}>
        See the table
      </button>
    </div>
  );
}
