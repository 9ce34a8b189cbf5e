import type { Guest, Player } from "../../../generated/api";
import type { Table } from "../model/table";

export const guestOf = ({ state }: Table, person: number | null) =>
  state.people.find(({ id }) => id === person);

export const nameOf = (table: Table, person: number | null) =>
  guestOf(table, person)?.name ?? "Someone";

export const isAway = (table: Table, person: number | null) =>
  guestOf(table, person)?.connected === false;

/** A seat's holder, or else the person for whom a bot keeps it. */
export const ownerOf = ({ person, kept_for }: Player) => person ?? kept_for;

export const mayTake = ({ takers }: Player, person: number | null) =>
  person !== null && (takers?.includes(person) ?? true);

/** People who gave a name and hold no seat. */
export const spectators = ({ state }: Table): Guest[] =>
  state.people.filter(({ id }) => !state.players.some(({ person }) => person === id));

/** Spectators who are connected and could be handed a seat, and for whom no bot is keeping one. */
export const newcomers = (table: Table) =>
  spectators(table).filter(
    ({ id, connected }) =>
      connected &&
      table.state.players.some((p) => mayTake(p, id)) &&
      !table.state.players.some((p) => p.kept_for === id),
  );
