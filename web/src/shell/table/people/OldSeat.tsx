// Getting a seat back on a browser that has lost it: asking, waiting, and the others' answer.
import { useEffect, useState } from "preact/hooks";
import type { AskedSeat, SeatAsked } from "../../../generated/api";
import { type ApiError, api, tableRoute } from "../../api";
import { listing } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Emblem } from "../../ui/Emblem";
import { showError } from "../../ui/Toast";
import type { Table } from "../model/table";
import { Notice } from "../Notice";
import { nameOf, ownerOf } from "./guests";
import { ownRequest } from "./ownRequest";

interface Props {
  table: Table;
}

/** Opens the list of players, for someone who has no part at this table and is not yet asking. */
export function OldSeatButton({ table, look = "button small" }: Props & { look?: string }) {
  const [open, setOpen] = useState(false);
  const { players, person, host } = table.state;
  const owners = players.map(ownerOf).filter((owner) => owner !== null);
  const hasPart = host || owners.some((owner) => owner === person);
  if (hasPart || !owners.length || table.isSharedScreen || ownRequest.get(table.code)) return null;
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        I had a seat
      </button>
      {open && <WhoAreYou table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

function WhoAreYou({ table, onClose }: Props & { onClose(): void }) {
  const { code, state } = table;
  const [refusal, setRefusal] = useState("");
  const [asking, setAsking] = useState(false);
  const firstSeats = state.players.filter(
    (player) =>
      ownerOf(player) !== null &&
      player === state.players.find((other) => ownerOf(other) === ownerOf(player)),
  );
  function ask(seat: number) {
    setAsking(true);
    const call = { body: { seat }, asPlayer: table.asPlayer };
    api<SeatAsked>(`${tableRoute(code)}/seat-requests`, call)
      .then(
        (request) => ownRequest.set(code, request),
        ({ message }: ApiError) => setRefusal(message),
      )
      .finally(() => setAsking(false));
  }
  return (
    <Dialog title="Get your seat back" onClose={onClose}>
      <p>Say who you are, and the others are asked to let you back in.</p>
      <ul class="roster" aria-label="Players">
        {firstSeats.map((player) => (
          <li key={player.seat}>
            <Emblem seat={player.seat} />
            <bdi class="roster-name">{nameOf(table, ownerOf(player))}</bdi>
            <button
              type="button"
              class="button small"
              aria-label={`That is me: ${nameOf(table, ownerOf(player))}`}
              disabled={asking}
              onClick={() => ask(player.seat)}
            >
              That is me
            </button>
          </li>
        ))}
      </ul>
      {refusal ? (
        <p class="old-seat-refusal" role="alert">
          {refusal}
        </p>
      ) : (
        <p class="muted">
          If nobody can answer, whoever runs the server can make you a new link on the owner’s page.
        </p>
      )}
    </Dialog>
  );
}

const awaitedNames = (table: Table, { awaited }: AskedSeat) =>
  listing(awaited.map((person) => nameOf(table, person)));

/** Shows the asker their number, and seats them once the request is granted. */
export function OwnSeatRequest({ table }: Props) {
  const { code, state } = table;
  const [refused, setRefused] = useState(false);
  const own = table.isSharedScreen ? null : ownRequest.get(code);
  const request = state.seat_requests.find(({ id }) => id === own?.id);
  const settled = own !== null && !request && state.version >= own.id;
  useEffect(() => {
    if (own) setRefused(false);
    if (!settled || table.offline) return;
    // Only the token can tell how it was settled: it is good if the request was granted.
    table.become(own.token).then(
      () => ownRequest.set(code, null),
      (error: ApiError) => {
        if (error.status !== 401) return showError(error);
        setRefused(ownRequest.get(code) !== null);
        ownRequest.set(code, null);
      },
    );
  }, [own?.id, settled, table.offline]);
  if (refused) {
    return (
      <Notice says="Your request for a seat was refused." onDismiss={() => setRefused(false)} />
    );
  }
  if (!own || !request) return null;
  async function withdraw() {
    const body = { token: own?.token };
    if (await table.request("POST", "/seat-requests/withdraw", body)) {
      ownRequest.set(code, null);
      setRefused(false);
    }
  }
  const atOldDevice = request.awaited.includes(request.person);
  const next = atOldDevice
    ? "That seat is still open on another device, which is asked."
    : `Tell it to ${awaitedNames(table, request)}, who can let you back in.`;
  const says = (
    <>
      You ask for <bdi>{nameOf(table, request.person)}</bdi>’s seat, with the number{" "}
      <b class="request-number">{request.number}</b>. {next}
    </>
  );
  return (
    <Notice says={says}>
      <button type="button" class="button small" onClick={withdraw}>
        Withdraw
      </button>
    </Notice>
  );
}

/** The oldest request in which this browser's person has a say. */
export function SeatRequestVote({ table }: Props) {
  const { seat_requests, person, result, status } = table.state;
  if (person === null) return null;
  const request =
    seat_requests.find(({ awaited }) => awaited.includes(person)) ??
    seat_requests.find(({ agreed }) => agreed.includes(person));
  if (!request) return null;
  const answer = (method: "POST" | "DELETE", label: string) => (
    <button
      type="button"
      class="button small"
      onClick={() => table.request(method, `/seat-requests/${request.id}`)}
    >
      {label}
    </button>
  );
  const name = nameOf(table, request.person);
  if (!request.awaited.includes(person)) {
    const says = `You agreed to let ${name} back in. Asking ${awaitedNames(table, request)}.`;
    return <Notice says={says}>{answer("DELETE", "Refuse")}</Notice>;
  }
  const number = <b class="request-number">{request.number}</b>;
  const secrets = table.game.secrets && status === "playing" && !result;
  const says =
    request.person === person ? (
      <>
        Another device asks for your seat, with the number {number}. Refuse unless that is you: this
        device would lose the seat.
      </>
    ) : (
      <>
        Someone asks for <bdi>{name}</bdi>’s seat{secrets && ", and would see its secrets"}. Agree
        only if <bdi>{name}</bdi> tells you the number {number}.
      </>
    );
  return (
    <Notice says={says}>
      {answer("DELETE", "Refuse")}
      {answer("POST", "Agree")}
    </Notice>
  );
}
