// What the person at this screen can do about each seat and each person.
import type { Guest, Player } from "../../../generated/api";
import type { Table } from "../model/table";
import { isAway, mayTake, newcomers } from "./guests";

export interface PlayerAction {
  label: string;
  run(): unknown;
  /** Shown outside the "More" menu. */
  likely?: boolean;
  /** If set, the action asks for confirmation with this text. */
  warning?: string;
}

const when = (condition: boolean, action: PlayerAction) => (condition ? [action] : []);

export const takeSeat = (table: Table, seat: number) => table.request("POST", "/seats", { seat });

export function seatActions(table: Table, player: Player): PlayerAction[] {
  const { host, person: me, people, seats, cooperative, status } = table.state;
  const { seat, person, bot, kept_for, shared } = player;
  if (me === null) return [];
  const mine = person === me;
  const wanting = newcomers(table);
  const unattended = bot !== null || isAway(table, person);
  const others = people.filter(
    ({ id }) => id !== person && mayTake(player, id) && !(id === me && kept_for === me),
  );
  const teammate = cooperative && seats.length > 0 && status === "playing";
  return [
    ...when(bot !== null && mayTake(player, me) && (kept_for === me || teammate), {
      label: kept_for === me ? "Take it back" : "Take over",
      likely: true,
      run: () => takeSeat(table, seat),
    }),
    ...when(!bot && (mine || host), {
      label: mine ? "Leave to a bot" : "Seat a bot",
      likely: mine || unattended,
      run: () => table.request("PUT", `/seats/${seat}/bot`, {}),
    }),
    ...["standard", "expert"].flatMap((level) =>
      when(host && (bot ? bot !== level : level === "expert"), {
        label: bot ? `Make it ${level}` : "Seat an expert bot",
        run: () => table.request("PUT", `/seats/${seat}/bot`, { bot: level }),
      }),
    ),
    ...when(mine && cooperative && people.length > 1, {
      label: shared ? "Stop sharing" : "Share with the team",
      likely: shared,
      run: () => table.request("PATCH", `/seats/${seat}`, { shared: !shared }),
    }),
    ...others.flatMap((other) =>
      when((mine || host) && !(other.id === me && bot !== null && teammate), {
        label: other.id === me ? "Play it myself" : `Hand to ${other.name}`,
        likely: other.id === kept_for || (unattended && wanting.includes(other)),
        run: () => table.request("PUT", `/seats/${seat}/person`, { person: other.id }),
      }),
    ),
  ];
}

export function personActions(
  table: Table,
  { id, name }: Guest,
  rename: () => void,
): PlayerAction[] {
  const { host, person: me, status } = table.state;
  const makeHost = () => table.request("PUT", "/host", { person: id });
  const seatsGo = status === "lobby" ? "is freed" : "goes to a bot";
  return [
    ...when(host && id !== me, { label: "Make host", run: makeHost }),
    ...when(id === me, { label: "Change name", run: rename }),
    ...when(host && id !== me, {
      label: `Remove ${name}`,
      warning: `Any seat of theirs ${seatsGo}. Lock the table too, to keep them from joining again.`,
      run: () => table.request("DELETE", `/people/${id}`),
    }),
    ...when(host && id === me, {
      label: "Delete the table",
      warning: "It is gone for everyone, with its games and their replays.",
      run: () => table.request("DELETE", ""),
    }),
    ...when(!host && id === me, {
      label: "Leave the table",
      warning: `Any seat of yours ${seatsGo}, and will not be kept for you.`,
      run: () => table.leave(),
    }),
  ];
}
