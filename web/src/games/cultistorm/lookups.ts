// Lookups in the table's view and components.

import gate from "~icons/game-icons/magic-portal";
import type {
  CardFace,
  Components,
  GameEvent,
  InvestigatorView,
  LocationView,
  View,
} from "../../generated/cultistorm";
import { picture, withPicture } from "../../shell/art/picture";
import * as pictures from "../../shell/art/pictures";
import { openOnClick as openCause } from "../../shell/table/board/touch";
import type { Table as AnyTable } from "../../shell/table/model/table";

export type Table = AnyTable<View, GameEvent, Components>;
/** The part of a table that card lookups need. */
export type WithComponents = Pick<Table, "components">;
export interface TableProps {
  table: Table;
}
export interface SeatProps extends TableProps {
  seat: number;
}
export interface LocationProps extends TableProps {
  at: LocationView;
}

/** What each type of card is called, and its picture when the pack gives none that is known. */
const TYPES: Record<string, [string, string]> = {
  action: ["Investigator card", pictures.hand],
  knowledge: ["Forbidden Knowledge", pictures.book],
  investigator: ["Investigator", pictures.person],
  location: ["Location", gate],
  cultist: ["Cultist", pictures.cultist],
  "old-one": ["Great Old One", pictures.tentacles],
  item: ["Item", pictures.chest],
  event: ["Unexpected Event", pictures.lightning],
  terror: ["Terror", pictures.skull],
  "final-act": ["Final Act", pictures.hourglass],
  mode: ["Difficulty", pictures.candle],
  sect: ["Special sect", pictures.mask],
  "creature-set": ["Creature set", pictures.claw],
};

export const typeOf = (card: CardFace) => (card.duration === "event" ? "event" : card.type);
export const typeName = (card: CardFace) => TYPES[typeOf(card)]?.[0] ?? "Card";
export const iconOf = (card: CardFace) => picture(card.icon) ?? TYPES[typeOf(card)]?.[1] ?? gate;

/** The key of a card, or of whatever on the board has this id. */
export const keyOf = (table: WithComponents, thing: string) =>
  table.components.keys[thing] ?? thing;

export const cardOf = (table: WithComponents, thing: string): CardFace =>
  withPicture(
    table.components.cards[keyOf(table, thing)] ?? {
      type: "",
      name: thing,
      flavour: "",
      icon: "",
      rules: [],
    },
    table.components.pictures,
  );

export const nameOf = (table: WithComponents, thing: string) => cardOf(table, thing).name;

export const boardOf = (table: Table, seat: number) =>
  table.view.investigators[seat] as InvestigatorView;

export const investigatorName = (table: Table, seat: number) =>
  nameOf(table, boardOf(table, seat).id);

/** From 0 to 1, for a portrait. */
export function madnessOf(table: Table, seat: number) {
  const { insanity, permanent } = boardOf(table, seat);
  return (insanity + Number(permanent)) / table.view.insane_at;
}

export const seatOf = (view: View, id: string) =>
  view.investigators.findIndex((board) => board.id === id);

export const locationOfEnemy = (view: View, enemy: string) =>
  view.locations.find(({ column, old_ones }) =>
    [...column, ...old_ones].some(({ id }) => id === enemy),
  );

export const openOnClick = (table: Table, thing: string) => openCause(table, keyOf(table, thing));

/** A copy of `things` with one of each of `gone` removed. */
export function without<Thing>(things: Thing[], ...gone: Thing[]) {
  const left = [...things];
  for (const thing of gone) if (left.includes(thing)) left.splice(left.indexOf(thing), 1);
  return left;
}

/** Which copy of its kind, from 1, lies at this place in the list. */
export const copyAt = <Thing>(things: Thing[], index: number) =>
  things.slice(0, index + 1).filter((thing) => thing === things[index]).length;

export const copiesOf = <Thing>(things: Thing[], thing: Thing) =>
  things.filter((other) => other === thing).length;

/** The phases of a round, in this table's order. */
export function phasesOf({ terror_first }: View) {
  const middle = terror_first ? ["terror", "preparation"] : ["preparation", "terror"];
  return ["cultist", ...middle, "investigator", "combat", "sealing"];
}

export const countsCultists = ({ name }: View["threats"][number]) => name === "Cultists";
