// Lookups in the table's view and components.
import mythos from "~icons/game-icons/evil-book";
import discovery from "~icons/game-icons/magnifying-glass";
import monster from "~icons/game-icons/monster-grasp";
import type {
  CardFace,
  Components,
  ElderOneFace,
  EpisodeFace,
  GameEvent,
  InvestigatorView,
  SpaceFace,
  View,
} from "../../generated/death-may-die";
import { ELDER_SIGN } from "../../shell/art/glyphs";
import { picture, withPicture } from "../../shell/art/picture";
import * as pictures from "../../shell/art/pictures";
import type { Table as AnyTable } from "../../shell/table/model/table";

export type Table = AnyTable<View, GameEvent, Components>;
export interface TableProps {
  table: Table;
}

export const FIRE = "fire";

/** What each type of card is called, and its picture when the pack gives none that is known. */
const TYPES: Record<string, [string, string]> = {
  mythos: ["Mythos", mythos],
  discovery: ["Discovery", discovery],
  item: ["Item", pictures.chest],
  companion: ["Companion", pictures.person],
  condition: ["Condition", pictures.chain],
  insanity: ["Insanity", pictures.brain],
  skill: ["Skill", pictures.star],
  stage: ["Stage", pictures.tentacles],
  counter: ["Counter", pictures.hourglass],
  mode: ["Difficulty", pictures.skull],
  episode: ["Episode", pictures.map],
  "episode-action": ["Episode action", pictures.hand],
  "elder-one": ["Elder One", pictures.tentacles],
  "enemy-kind": ["Enemy", monster],
  "token-kind": ["Token", pictures.coin],
  "investigator-card": ["Investigator", pictures.person],
};

export const typeOf = (card: CardFace) => TYPES[card.type]?.[0] ?? "Card";

export const iconOf = (card: CardFace) =>
  picture(card.icon) ?? picture(card.id) ?? TYPES[card.type]?.[1] ?? ELDER_SIGN;

const FIRE_CARD = { id: FIRE, type: "token-kind", name: "Fire", flavour: "", icon: "", rules: [] };

/** Pieces must differ by more than colour, so those with no picture take these in turn. */
const FALLBACK_ICONS: Record<string, string[]> = {
  "investigator-card": "raven anchor cat key lantern clock compass pistol candle camera".split(" "),
  "enemy-kind": "claw spider snake worm wings eye hound insect slime".split(" "),
  "token-kind": "coin gem amulet scroll idol crystal gear".split(" "),
};

export function cardOf({ components }: Pick<Table, "components">, key = ""): CardFace {
  // Fire is the one piece that is in no box.
  const card = withPicture<CardFace>(components.cards[key] ?? FIRE_CARD, components.pictures);
  const words = FALLBACK_ICONS[card.type];
  if (!words || picture(card.icon) || picture(card.id)) return card;
  const rank = Object.values(components.cards)
    .filter(({ type }) => type === card.type)
    .indexOf(card);
  return { ...card, icon: words[rank % words.length] as string };
}

export const episodeOf = ({ components, view }: Table) =>
  components.episodes[view.episode] as EpisodeFace;

export const elderOneOf = ({ components, view }: Table) =>
  components.elder_ones[view.elder_one] as ElderOneFace;

export const boardOf = (table: Table, seat: number) =>
  table.view.investigators[seat] as InvestigatorView;

/** `deep-one-2` is a `deep-one`. */
export const kindOf = (piece: string) => piece.replace(/-\d+$/, "");

/** The key of the card of an investigator, enemy, token or counter. */
export function keyOf(table: Table, thing: string) {
  const inBoxes = (kind: string) => episodeOf(table).kinds[kind] ?? elderOneOf(table).kinds[kind];
  if (thing === table.view.elder_one) return elderOneOf(table).card;
  return table.components.investigators[thing]?.card ?? inBoxes(thing) ?? inBoxes(kindOf(thing));
}

export const faceOf = (table: Table, thing: string) => cardOf(table, keyOf(table, thing));

/** A figure's number, as the log gives it. */
export function numberOf(table: Table, thing: string) {
  const { id } = faceOf(table, thing);
  return id === FIRE ? "" : thing.slice(id.length + 1);
}

export const nameOf = (table: Table, thing: string) =>
  `${faceOf(table, thing).name} ${numberOf(table, thing)}`.trim();

export const spaceOf = (table: Table, id: string) =>
  episodeOf(table).spaces.find((space) => space.id === id);

export function whereIs({ investigators, enemies, tokens }: View, thing: string) {
  return [...investigators, ...enemies, ...tokens].find(({ id }) => id === thing)?.space;
}

/** The seat that everyone is watching: the one that is asked, or else the active one. */
export const seatInFocus = ({ state, view, event }: Table) =>
  event ? view.active : (state.waiting[0]?.seat ?? view.active);

/** A lesson and a replay are shared screens too, but have no code and are seen from close by. */
export const isTelevision = (table: Table) => table.isSharedScreen && table.code !== "";

/** They start where the map prints them, and the players can move them by hand. */
export const gatesIn = ({ moved_gates: moved }: View, { id, gates }: SpaceFace) =>
  (["red", "yellow", "blue"] as const).filter((colour) =>
    moved?.[colour] ? moved[colour] === id : gates.includes(colour),
  );
