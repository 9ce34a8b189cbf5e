import "./lobby.css";
import type { GameListing, Option } from "../../generated/api";
import { api } from "../api";
import { Facts, playerCounts } from "../home/GameCard";
import { useLoaded } from "../loading";
import { Choices } from "../parts/Choices";
import { Cover } from "../parts/Cover";
import { NameField } from "../parts/NameField";
import { Bar } from "../parts/Page";
import { useTitle } from "../router";
import { Log } from "../table/Log";
import { Farewell } from "../table/people/Comings";
import { nameOf } from "../table/people/who";
import { Tools } from "../table/Tools";
import type { Table } from "../table/table";
import { count } from "../words";
import { Companion } from "./Companion";
import { Invitation } from "./Invitation";
import { Seats } from "./Seats";

export function Lobby({ table }: { table: Table }) {
  const { sight } = table;
  const { setUp } = table.game;
  const { value: games } = useLoaded(() => api<GameListing[]>("/games"));
  const listing = games?.find(({ id }) => id === sight.game);
  const options = sight.offered.filter((o) => o.choices.length > 1 && !setUp?.handles(o.name));
  useTitle(`Table ${sight.code}`, sight.title);
  return (
    <>
      <Bar title={sight.title}>
        <Tools table={table} />
      </Bar>
      <main class="lobby">
        <Farewell table={table} />
        <section class="panel lobby-head" aria-label="The game">
          <Cover game={sight.game} />
          <div class="stack">
            <p class="lobby-blurb">{listing?.blurb}</p>
            {listing && <Facts game={listing} />}
            {sight.name === null ? <Arrival table={table} /> : <Start table={table} />}
          </div>
        </section>
        <section class="panel stack">
          <h2>Invite friends</h2>
          <Invitation code={sight.code} />
        </section>
        <section class="panel stack lobby-seats">
          <h2>Seats</h2>
          <Seats table={table} levels={listing?.bots ?? []} />
          <Companion table={table} />
        </section>
        <section class="panel stack lobby-options">
          <h2>Options</h2>
          {listing && (
            <Choices
              title="Players"
              choices={playerCounts(listing)}
              value={sight.players.length}
              disabled={!sight.host}
              onChoose={(players) => table.ask("PATCH", "", { players })}
            />
          )}
          {options.map((option) => (
            <OptionChoices key={option.name} table={table} option={option} />
          ))}
        </section>
        {setUp && (
          <section class="panel lobby-set-up" aria-label="Set-up">
            <setUp.Panel table={table} />
          </section>
        )}
        <div class="panel lobby-chat">
          <Log
            table={table}
            title="Chat"
            lines={table.lines.filter(({ kind }) => kind === "chat")}
          />
        </div>
      </main>
    </>
  );
}

function OptionChoices({ table, option }: { table: Table; option: Option }) {
  const choices = option.choices.map((choice) =>
    option.picks_seat ? { ...choice, label: table.name(Number(choice.value)) } : choice,
  );
  return (
    <Choices
      title={option.title}
      choices={choices}
      value={table.sight.options[option.name]}
      disabled={!table.sight.host}
      onChoose={(value) => table.setOptions({ [option.name]: value })}
    />
  );
}

const freeSeats = ({ sight }: Table) => sight.players.filter(({ name }) => name === null).length;

function Arrival({ table }: { table: Table }) {
  const full = freeSeats(table) === 0;
  if (table.sight.locked) return <p class="lobby-waiting">The host has locked this table.</p>;
  function arrive(event: SubmitEvent) {
    event.preventDefault();
    void table.enter(event.submitter?.id === "sit" ? "join" : "watch");
  }
  return (
    <form class="arrival" onSubmit={arrive}>
      <NameField autofocus />
      {!full && (
        <button type="submit" id="sit" class="button primary">
          Take a seat
        </button>
      )}
      <button type="submit" class="button">
        {full ? "The table is full: watch" : "Just watch"}
      </button>
    </form>
  );
}

function Start({ table }: { table: Table }) {
  const free = freeSeats(table);
  if (!table.sight.host) {
    const host = nameOf(table, table.sight.host_id);
    return (
      <p class="lobby-waiting" role="status">
        Waiting for <bdi>{host}</bdi> to begin.
      </p>
    );
  }
  return (
    <div class="actions">
      <button type="button" class="button primary" onClick={() => table.ask("POST", "/start")}>
        Begin the game
      </button>
      <span class="muted">
        {free ? `Bots will fill ${count(free, "empty seat")}.` : "Every seat is taken."}
      </span>
    </div>
  );
}
