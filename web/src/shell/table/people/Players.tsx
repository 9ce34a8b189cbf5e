import "./people.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import friends from "~icons/game-icons/three-friends";
import type { Guest, Player } from "../../../generated/api";

import { capitalise } from "../../text";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { DialogButton } from "../../ui/Dialog";
import { Emblem } from "../../ui/Emblem";
import { HouseRules } from "../HouseRules";
import type { Table } from "../model/table";
import { type PlayerAction, personActions, seatActions } from "./actions";
import { guestOf, nameOf, spectators } from "./guests";
import { HandoverVote } from "./HandoverVote";
import { TakeOverButton } from "./Hosting";
import { OldSeatButton, SeatRequestVote } from "./OldSeat";
import { RenameDialog } from "./Rename";

export function Players({ table }: { table: Table }) {
  return (
    <DialogButton icon={friends} label="Players" kind="players">
      {() => <PlayersPanel table={table} />}
    </DialogButton>
  );
}

export function PlayersPanel({ table }: { table: Table }) {
  const { status, players, people } = table.state;
  // The lobby shows its seats itself.
  const begun = status !== "lobby";
  const rest = begun ? spectators(table) : people;
  const [renaming, setRenaming] = useState(false);
  const actionsFor = (guest: Guest) => personActions(table, guest, () => setRenaming(true));
  return (
    <>
      <HandoverVote table={table} />
      <SeatRequestVote table={table} />
      {begun && (
        <ul class="roster" aria-label="Seats">
          {players.map((player) => (
            <SeatRow key={player.seat} table={table} player={player} actionsFor={actionsFor} />
          ))}
        </ul>
      )}
      {begun && rest.length > 0 && <h3 class="eyebrow">Watching</h3>}
      {rest.length > 0 && (
        <ul class="roster" aria-label="People">
          {rest.map((guest) => (
            <Row key={guest.id} name={guest.name} actions={actionsFor(guest)}>
              <Presence table={table} guest={guest} />
            </Row>
          ))}
        </ul>
      )}
      <div class="actions roster-actions">
        <TakeOverButton table={table} />
        <OldSeatButton table={table} />
      </div>
      <HouseRules table={table} />
      {renaming && <RenameDialog table={table} onClose={() => setRenaming(false)} />}
    </>
  );
}

interface SeatRowProps {
  table: Table;
  player: Player;
  actionsFor(guest: Guest): PlayerAction[];
}

function SeatRow({ table, player, actionsFor }: SeatRowProps) {
  const { seat, person, bot, kept_for, shared } = player;
  const [name, role, guest] = [table.name(seat), table.role(seat), guestOf(table, person)];
  const notes = [
    role !== name && role,
    bot && `${capitalise(bot)} bot`,
    kept_for !== null && `Kept for ${nameOf(table, kept_for)}`,
    guest && guest.name !== name && `Held by ${guest.name}`,
    shared && "Shared",
  ];
  const actions = [...seatActions(table, player), ...(guest ? actionsFor(guest) : [])];
  return (
    <Row name={name} seat={seat} actions={actions}>
      {guest && <Presence table={table} guest={guest} />}
      {notes.map((note) => note && <span key={note}>{note}</span>)}
    </Row>
  );
}

function Presence({ table: { state }, guest }: { table: Table; guest: Guest }) {
  return (
    <>
      <span class="presence" data-here={guest.connected}>
        {guest.id === state.person ? "You" : guest.connected ? "Here" : "Away"}
      </span>
      {guest.id === state.host_id && <span>Host</span>}
    </>
  );
}

interface RowProps {
  name: string;
  seat?: number;
  actions: PlayerAction[];
  children: ComponentChildren;
}

function Row({ name, seat, actions, children }: RowProps) {
  const [expanded, setExpanded] = useState(false);
  const [confirming, setConfirming] = useState<PlayerAction>();
  const first = actions.findLast(({ likely }) => likely);
  const others = actions.filter((action) => action !== first);
  function pick(action: PlayerAction) {
    setExpanded(false);
    if (action.warning) setConfirming(action);
    else action.run();
  }
  const button = (action: PlayerAction, key: string) => (
    <button key={key} type="button" class="button small" onClick={() => pick(action)}>
      {action.label}
    </button>
  );
  return (
    <li aria-label={name}>
      {seat !== undefined && <Emblem seat={seat} />}
      <span class="roster-name">
        <bdi>{name}</bdi>
        <small>{children}</small>
      </span>
      {first && button(first, "first")}
      {others.length > 0 && (
        <button
          type="button"
          class="unfold"
          aria-label={`More for ${name}`}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      )}
      {expanded && (
        <div class="actions">{others.map((action) => button(action, action.label))}</div>
      )}
      {confirming && (
        <ConfirmDialog
          title={`${confirming.label}?`}
          yes={confirming.label}
          onYes={confirming.run}
          onClose={() => setConfirming(undefined)}
        >
          <p>{confirming.warning}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
