// The payment that the table proposes for a fight, and sparing a part of it.
import { signal } from "@preact/signals";
import { explain } from "../../shell/parts/Tooltip";
import { movesOf, touch } from "../../shell/table/touch";
import { boardOf, cardOf, type Table } from "./box";
import { aimsOf } from "./planning";
import type { Sign } from "./symbols";

/** Of two targets, the one whose payment is lit. */
export const facing = signal<string>();

export function fightInView(table: Table, seat: number) {
  const here = table.view.fighting_at === boardOf(table, seat).location;
  const open = aimsOf(table, seat).filter((aim) => here && aim.in_reach && aim.payment.length);
  return open.find(({ enemy }) => enemy === facing.value) ?? open[0];
}

/** A source's id is `kind:what`, with `#n` for one of a card's abilities and `:2` for a copy. */
export const sourceId = (kind: string, what: string, copy = 1) =>
  copy > 1 ? `${kind}:${what}:${copy}` : `${kind}:${what}`;

export const thingIn = (source: string) => source.split(":")[1]?.split("#")[0] ?? "";

export function pipsOf(table: Table, seat: number, source: string): Sign[][] {
  const [kind, thing] = [source.split(":")[0], thingIn(source)];
  if (kind === "die") return [[thing as Sign]];
  if (kind === "boon") return boardOf(table, seat).boons[Number(source.split("#")[1])]?.pips ?? [];
  const { icons, gives = [] } = cardOf(table, thing);
  return kind === "card" && icons ? [icons.symbol] : gives;
}

/** Attributes for a card or die that the payment uses or spares. Otherwise undefined. */
export function paying(table: Table, seat: number, source: string) {
  const own = seat === table.sight.seat && table.prompt?.kind === "fight";
  if (boardOf(table, seat).spared.includes(source)) {
    return { "data-paying": "spared", ...(own && touch(table, "spare-nothing")) };
  }
  if (!fightInView(table, seat)?.payment.includes(source)) return;
  // Of identical cards only one is offered, and a touch on any of them means that one.
  const alike = `spare:${source.split(":", 2).join(":")}`;
  const spare = movesOf(table, "spare").find(
    ({ key }) => key === alike || key.startsWith(`${alike}:`),
  );
  const needed = own && !spare;
  const onClick = ({ currentTarget }: MouseEvent) =>
    explain(currentTarget as Element, "You cannot win this fight without it.");
  return {
    "data-paying": "spent",
    ...(own && touch(table, spare?.key ?? alike)),
    ...(needed && { onClick }),
  };
}
