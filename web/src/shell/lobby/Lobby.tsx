import "./lobby.css";
import type { GameListing, Option, Standings as Series } from "../../generated/api";
import { api } from "../api";
import { Cover } from "../art/Cover";
import { Choices } from "../forms/Choices";
import { NameField } from "../forms/NameField";
import { Facts } from "../home/GameCard";
import { playerCounts } from "../home/NewTable";
import { useLoaded } from "../loading";
import { NoticeOffer } from "../notices/NoticeOffer";
import { useTitle } from "../router";
import { myName } from "../storage";
import { HouseRules } from "../table/HouseRules";
import { Log } from "../table/log/Log";
import type { Table } from "../table/model/table";
import { nameOf } from "../table/people/guests";
import { OldSeatButton } from "../table/people/OldSeat";
import { ownRequest } from "../table/people/ownRequest";
import { SeatNotices } from "../table/people/SeatNotices";
import { Standings } from "../table/Standings";
import { Toolbar } from "../table/Toolbar";
import { count } from "../text";
import { Loading, TopBar } from "../ui/Page";
import { AddLocalPlayer } from "./AddLocalPlayer";
import { BoxChoice } from "./FromTheShelf";
import { Invitation } from "./Invitation";
import { Seats, Spectators } from "./Seats";

/** With the blurb's font, since a stand-in would break its lines elsewhere. */
async function loadListings() {
  const font = document.fonts.load(`italic 1em ${getComputedStyle(document.body).fontFamily}`);
  const [games] = await Promise.all([api<GameListing[]>("/games"), font.catch(() => [])]);
  return games;
}

export function Lobby({ table }: { table: Table }) {
  const { state } = table;
  const { setUp } = table.game;
  const { value: games, error } = useLoaded(loadListings);
  const listing = games?.find(({ id }) => id === state.game);
  const options = state.offered.filter((o) => o.choices.length > 1 && !setUp?.handles(o.name));
  useTitle(`Table ${state.code}`, state.title);
  // The blurb stands above the buttons, and would move them under a finger if it came later.
  if (!games && !error) return <Loading />;
  return (
    <>
      <TopBar title={state.title}>
        <Toolbar table={table} />
      </TopBar>
      <section class="lobby-notices" aria-label="Notices">
        <SeatNotices table={table} />
        <NoticeOffer table={table} />
      </section>
      <main class="lobby">
        <section class="panel lobby-head" aria-label="The game">
          <Cover game={state.game} />
          <div class="stack">
            <p class="lobby-blurb">{listing?.blurb}</p>
            {listing && <Facts game={listing} />}
            {state.name === null ? <Entrance table={table} /> : <StartButton table={table} />}
          </div>
        </section>
        <section class="panel stack">
          <h2>Invite friends</h2>
          <Invitation code={state.code} />
        </section>
        <section class="panel stack lobby-seats">
          <h2>Seats</h2>
          <Seats table={table} levels={listing?.bots ?? []} />
          <Spectators table={table} />
          <AddLocalPlayer table={table} />
          {state.series && isUnderWay(state.series) && <Standings table={table} />}
        </section>
        <section class="panel stack lobby-options">
          <h2>Options</h2>
          {listing && (
            <Choices
              title="Players"
              choices={playerCounts(listing)}
              value={state.players.length}
              disabled={!state.host}
              onChoose={(players) => table.request("PATCH", "", { players })}
            />
          )}
          {options.map((option) => (
            <OptionChoices key={option.name} table={table} option={option} />
          ))}
          <HouseRules table={table} names={["clock"]} />
        </section>
        {setUp && (
          <section class="panel lobby-set-up" aria-label="Set-up">
            <BoxChoice table={table} />
            <setUp.Panel table={table} />
          </section>
        )}
        <div class="panel lobby-chat">
          <Log
            table={table}
            title="Chat"
            lines={table.lines.filter(({ kind }) => kind !== "event")}
          />
        </div>
      </main>
    </>
  );
}

const isUnderWay = ({ scores, others = {} }: Series) =>
  [...scores, ...Object.values(others)].some(Boolean);

function OptionChoices({ table, option }: { table: Table; option: Option }) {
  const choices = option.choices.map((choice) =>
    option.picks_seat ? { ...choice, label: table.name(Number(choice.value)) } : choice,
  );
  return (
    <Choices
      title={option.title}
      choices={choices}
      value={table.state.options[option.name]}
      disabled={!table.state.host}
      onChoose={(value) => table.setOptions({ [option.name]: value })}
    />
  );
}

const freeSeats = ({ state }: Table) => state.players.filter(({ name }) => name === null).length;

function Entrance({ table }: { table: Table }) {
  const { locked, people, players } = table.state;
  const typed = myName.value.trim().toLowerCase();
  const namesake = people.find(({ name }) => name.toLowerCase() === typed);
  const hostCanSeat = players.some(({ bot }) => bot) && !players.some(({ open }) => open);
  if (ownRequest.get(table.code)) return null;
  return (
    <>
      {locked ? (
        <p class="lobby-waiting">The host has locked this table.</p>
      ) : (
        <JoinForm table={table} />
      )}
      <p class="muted">
        {!locked && hostCanSeat && "The host can hand you a bot’s seat. "}
        {namesake ? (
          <>
            <bdi>{namesake.name}</bdi> is already at this table. Is that you?
          </>
        ) : (
          "Back on another device?"
        )}{" "}
        <OldSeatButton table={table} look="link" />
      </p>
    </>
  );
}

function JoinForm({ table }: { table: Table }) {
  const { players } = table.state;
  const full = !players.some(({ open }) => open);
  const watch =
    full && !players.some(({ bot }) => bot)
      ? "The table is full: watch"
      : full
        ? "Ask for a seat"
        : "Just watch";
  function join(event: SubmitEvent) {
    event.preventDefault();
    void table.enter(event.submitter?.id === "sit" ? "join" : "watch");
  }
  return (
    <form class="join-form" onSubmit={join}>
      <NameField autofocus />
      {!full && (
        <button type="submit" id="sit" class="button primary">
          Take a seat
        </button>
      )}
      <button type="submit" class="button">
        {watch}
      </button>
    </form>
  );
}

function StartButton({ table }: { table: Table }) {
  const free = freeSeats(table);
  if (!table.state.host) {
    const host = nameOf(table, table.state.host_id);
    return (
      <p class="lobby-waiting" role="status">
        Waiting for <bdi>{host}</bdi> to begin.
      </p>
    );
  }
  return (
    <div class="actions">
      <button type="button" class="button primary" onClick={() => table.request("POST", "/start")}>
        Begin the game
      </button>
      <span class="muted">
        {free ? `Bots will fill ${count(free, "empty seat")}.` : "Every seat is taken."}
      </span>
    </div>
  );
}
