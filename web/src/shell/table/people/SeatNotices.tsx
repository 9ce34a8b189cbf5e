// Notices about people who come and go.
import { useState } from "preact/hooks";
import { NameField } from "../../forms/NameField";
import { KeptOutNotice } from "../../owner/KeptOutNotice";
import { listing } from "../../text";
import { Dialog } from "../../ui/Dialog";
import type { Table } from "../model/table";
import { Notice } from "../Notice";
import { takeSeat } from "./actions";
import { isAway, mayTake, nameOf, newcomers } from "./guests";
import { HostAwayNotice } from "./Hosting";
import { OldSeatButton, OwnSeatRequest, SeatRequestVote } from "./OldSeat";
import { ownRequest } from "./ownRequest";
import { PlayersPanel } from "./Players";
import { isLongClock, useLongAbsence } from "./time";

interface Props {
  table: Table;
}

/** What anyone may have to be told or asked about seats, in the lobby and in play. */
export function SeatNotices({ table }: Props) {
  const { status, unseated_by } = table.state;
  const removal = table.removalMessage.value;
  return (
    <>
      {removal && <Notice says={removal} onDismiss={() => (table.removalMessage.value = "")} />}
      {unseated_by && (
        <Notice says={`${unseated_by} has taken you out of your seat, so you are watching.`} />
      )}
      <KeptSeatNotice table={table} />
      <KeptOutNotice table={table} />
      <OwnSeatRequest table={table} />
      <SeatRequestVote table={table} />
      {status !== "playing" && <HostAwayNotice table={table} />}
    </>
  );
}

const keptSeats = ({ state: { players, person } }: Table) =>
  players.filter((player) => player.kept_for === person && mayTake(player, person));

export function KeptSeatNotice({ table }: Props) {
  const kept = keptSeats(table);
  if (!kept.length || table.state.seats.length) return null;
  const playing = table.state.status === "playing";
  return (
    <Notice says={playing ? "A bot is playing for you." : "A bot is keeping your seat."}>
      <button
        type="button"
        class="button small"
        onClick={() => kept.map(({ seat }) => takeSeat(table, seat))}
      >
        I am back
      </button>
    </Notice>
  );
}

/** Tells someone with no seat, once a game has begun, how to get one. */
export function SeatlessNotice({ table }: Props) {
  const { seats, players, person, host, host_id, locked, result } = table.state;
  const [dismissed, setDismissed] = useState(false);
  const [naming, setNaming] = useState(false);
  const toldElsewhere =
    table.removalMessage.value || keptSeats(table).length || ownRequest.get(table.code);
  if (seats.length || host || table.isSharedScreen || dismissed || toldElsewhere) return null;
  const dismiss = () => setDismissed(true);
  const hostName = nameOf(table, host_id);
  if (person !== null) {
    const when = players.some((player) => mayTake(player, person)) ? "" : " once this game is over";
    return (
      <Notice says={`${hostName} can hand you a seat${when}.`} onDismiss={dismiss}>
        <OldSeatButton table={table} />
      </Notice>
    );
  }
  const says = locked
    ? "The host has locked this table."
    : result
      ? "This game is over."
      : "This game has begun.";
  function requestSeat(event: Event) {
    event.preventDefault();
    void table.enter("watch");
  }
  return (
    <Notice says={says} onDismiss={dismiss}>
      <OldSeatButton table={table} />
      {!locked && (
        <button type="button" class="button small" onClick={() => setNaming(true)}>
          Ask for a seat
        </button>
      )}
      {naming && (
        <Dialog title="Ask for a seat" onClose={() => setNaming(false)}>
          <p class="muted">{hostName} will see that you are here, and can hand you one.</p>
          <form class="join-form" onSubmit={requestSeat}>
            <NameField autofocus />
            <button type="submit" class="button primary">
              Ask
            </button>
          </form>
        </Dialog>
      )}
    </Notice>
  );
}

/** Tells the host of a newcomer, and the players of someone absent who holds up the game. */
export function PresenceNotices({ table }: Props) {
  const { host, person, players, waiting, seats, clock } = table.state;
  const [known, setKnown] = useState<number[]>([]);
  const [open, setOpen] = useState(false);
  const arrived = newcomers(table).filter(({ id }) => host && id !== person && !known.includes(id));
  const absent = waiting
    .filter(({ seat }) => !seats.includes(seat) && isAway(table, players[seat]?.person ?? null))
    .map(({ seat }) => table.name(seat));
  // In a game over days, being away is the rule.
  const [longAbsence, dismissAbsence] = useLongAbsence(absent.length > 0 && !isLongClock(clock));
  const dismiss = () => setKnown([...known, ...arrived.map(({ id }) => id)]);
  const are = (names: string[]) => `${listing(names)} ${names.length > 1 ? "are" : "is"}`;
  const openButton = (label: string) => (
    <button type="button" class="button small" onClick={() => setOpen(true)}>
      {label}
    </button>
  );
  return (
    <>
      {arrived.length > 0 && (
        <Notice says={`${are(arrived.map(({ name }) => name))} watching.`} onDismiss={dismiss}>
          {openButton("Offer a seat")}
        </Notice>
      )}
      {longAbsence && (host || seats.length > 0) && (
        <Notice says={`${are(absent)} away.`} onDismiss={dismissAbsence}>
          {openButton("See the players")}
        </Notice>
      )}
      {open && (
        <Dialog title="Players" kind="players" onClose={() => setOpen(false)}>
          <PlayersPanel table={table} />
        </Dialog>
      )}
    </>
  );
}
