import { useState } from "preact/hooks";
import quill from "~icons/game-icons/quill-ink";
import type { Player } from "../../generated/api";
import type { Table } from "../table/model/table";
import { isAway, nameOf, ownerOf, spectators } from "../table/people/guests";
import { RenameDialog } from "../table/people/Rename";
import { capitalise } from "../text";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";

interface Props {
  table: Table;
  /** The bots' levels. */
  levels: string[];
}

export function Seats({ table, levels }: Props) {
  return (
    <ol class="seats">
      {table.state.players.map((player) => (
        <Seat key={player.seat} table={table} levels={levels} player={player} />
      ))}
    </ol>
  );
}

/** Those who have no seat. Where none is open, the host can hand them a bot's. */
export function Spectators({ table }: { table: Table }) {
  const { host, players, person } = table.state;
  const watching = spectators(table).filter(({ id }) => !players.some((p) => ownerOf(p) === id));
  const bots = players.filter(({ bot }) => bot);
  const spare =
    players.find(({ open }) => open) ?? bots.find((p) => p.kept_for === null) ?? bots[0];
  if (!watching.length) return null;
  return (
    <>
      <h3 class="eyebrow">Watching</h3>
      <ul class="roster" aria-label="Watching">
        {watching.map(({ id, name }) => (
          <li key={id}>
            <bdi class="roster-name">{name}</bdi>
            {host && spare && id !== person && (
              <button
                type="button"
                class="button small"
                onClick={() => table.request("PUT", `/seats/${spare.seat}/person`, { person: id })}
              >
                {spare.name ? `Seat in place of ${spare.name}` : "Give a seat"}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Seat({ table, levels, player }: Props & { player: Player }) {
  const { seat, name, bot, kept_for } = player;
  const { host, seats, name: me, person, companions } = table.state;
  const [renaming, setRenaming] = useState(false);
  const isCompanion = companions.includes(seat);
  const mine = seats.includes(seat);
  const away = isAway(table, player.person);
  const free = name === null;
  const hostsLast = host && mine && seats.length === 1;
  const seatBot = (level: string) => table.request("PUT", `/seats/${seat}/bot`, { bot: level });
  return (
    <li data-free={free} aria-label={`Seat ${seat + 1}`}>
      <Emblem seat={seat} />
      <span class="seat-name">
        <bdi>{name ?? "Empty seat"}</bdi>
        <small>
          {[
            mine && "You",
            player.host && "Host",
            away && "Away",
            bot && `${capitalise(bot)} bot`,
            kept_for !== null && `Kept for ${nameOf(table, kept_for)}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      {mine && (isCompanion || name === me) && (
        <button
          type="button"
          class="tool rename"
          aria-label={`Rename ${name}`}
          title="Change name"
          onClick={() => setRenaming(true)}
        >
          <Icon of={quill} />
        </button>
      )}
      {renaming && (
        <RenameDialog
          table={table}
          seat={isCompanion ? seat : undefined}
          onClose={() => setRenaming(false)}
        />
      )}
      {me !== null && (free || (seats.length ? kept_for === person : player.open)) && (
        <button
          type="button"
          class="button small"
          title={seats.length ? "Play this seat as well as your own" : undefined}
          onClick={() => table.request("POST", "/seats", { seat })}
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
              {capitalise(level)}
            </option>
          ))}
        </select>
      )}
      {!free && (host || mine) && !hostsLast && (
        <button
          type="button"
          class="dismiss"
          aria-label={mine ? "Leave this seat" : `Remove ${name}`}
          onClick={() => table.request("DELETE", `/seats/${seat}`)}
        />
      )}
    </li>
  );
}
