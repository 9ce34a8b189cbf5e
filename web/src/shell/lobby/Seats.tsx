import type { Player } from "../../generated/api";
import { Emblem } from "../parts/Emblem";
import { isAway } from "../table/people/who";
import type { Table } from "../table/table";
import { capital } from "../words";

interface Props {
  table: Table;
  /** The bots' levels. */
  levels: string[];
}

export function Seats({ table, levels }: Props) {
  return (
    <ol class="seats">
      {table.sight.players.map((player) => (
        <Seat key={player.seat} table={table} levels={levels} player={player} />
      ))}
    </ol>
  );
}

function Seat({ table, levels, player }: Props & { player: Player }) {
  const { seat, name, bot } = player;
  const { host, seats, name: me } = table.sight;
  const mine = seats.includes(seat);
  const away = isAway(table, player.person);
  const free = name === null;
  const hostsLast = host && mine && seats.length === 1;
  const seatBot = (level: string) => table.ask("PUT", `/seats/${seat}/bot`, { bot: level });
  return (
    <li data-free={free} aria-label={`Seat ${seat + 1}`}>
      <Emblem seat={seat} />
      <span class="seat-name">
        <bdi>{name ?? "Empty seat"}</bdi>
        <small>
          {[mine && "You", player.host && "Host", away && "Away", bot && `${capital(bot)} bot`]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      {free && me !== null && (
        <button
          type="button"
          class="button small"
          title={seats.length ? "Play this seat as well as your own" : undefined}
          onClick={() => table.ask("POST", "/seats", { seat })}
        >
          {seats.length ? "Play too" : "Sit here"}
        </button>
      )}
      {free && host && (
        <button type="button" class="button small" onClick={() => seatBot("standard")}>
          Add bot
        </button>
      )}
      {bot && host && (
        <select
          aria-label={`Level of ${name}`}
          value={bot}
          onChange={(event) => seatBot(event.currentTarget.value)}
        >
          {levels.map((level) => (
            <option key={level} value={level}>
              {capital(level)}
            </option>
          ))}
        </select>
      )}
      {!free && (host || mine) && !hostsLast && (
        <button
          type="button"
          class="dismiss"
          aria-label={mine ? "Leave this seat" : `Remove ${name}`}
          onClick={() => table.ask("DELETE", `/seats/${seat}`)}
        />
      )}
    </li>
  );
}
