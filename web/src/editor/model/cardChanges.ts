// Adding, moving and deleting cards. Each is one step to undo.
import type { EditorForm, FormField } from "../../generated/api";
import { childOf, type Trail, type Tree, type Value, withValue } from "../draft/tree";
import { type CardNode, nameOf, withFreeName } from "./cards";
import type { Session } from "./session";
import { asList, readAt } from "./trails";

export const WITH_STARTER = "with_starter";
const EVERY_LIST = ["all", "yes", "true"];

const starterLists = (data: Tree) => asList(childOf(data, WITH_STARTER));
const isEvery = (list: Value) => EVERY_LIST.includes(String(list).toLowerCase());

export const keepsStarter = (data: Tree, list: string) =>
  starterLists(data).some((one) => isEvery(one) || one === list);

/** `lists` are all that the pack has, since "all" must be spelled out for one to be left off. */
export function withStarter(data: Tree, lists: string[], list: string, kept: boolean) {
  const written = starterLists(data).flatMap((one) => (isEvery(one) ? lists : [one]));
  const others = [...new Set(written)].filter((one) => one !== list);
  const wanted = kept ? [...others, list] : others;
  return withValue(data, [WITH_STARTER], wanted.length ? wanted : undefined);
}

export const hasRoom = ({ input }: FormField, held: number) =>
  held < (input.kind === "list" ? (input.most ?? Infinity) : 1);

/** A new card names what its neighbour does, where it must name something: a sect has one god. */
export function blankAfter({ blank, fields }: EditorForm, neighbour: Value | undefined) {
  const names = fields
    .filter(({ key, input }) => input.kind === "name" && blank[key] === "")
    .map(({ key }) => [key, childOf(neighbour, key) ?? ""]);
  return { ...blank, ...Object.fromEntries(names) } as Value;
}

/** Puts a card into a field of `holder`, last unless `index` is given. Opens it, and returns its trail. */
export function addCard(
  session: Session,
  holder: Trail,
  { key, input }: FormField,
  card: Value,
  index?: number,
) {
  const { draft } = session;
  const place = [...holder, key];
  if (input.kind !== "list") {
    session.write(place, card);
    session.open(place);
    return place;
  }
  const cards = asList(readAt(draft.data.peek(), place));
  const at = index ?? cards.length;
  const longer = cards.toSpliced(at, 0, withFreeName(card, cards));
  const data = draft.data.peek();
  // A list that is given replaces the starter box's, which nobody means by adding one card.
  if (!holder.length && !cards.length && !keepsStarter(data, key)) {
    const lists = [...starterLists(data), key];
    draft.edit(() => ({ ...data, [WITH_STARTER]: lists, [key]: longer }));
  } else session.write(place, longer);
  session.open([...place, at]);
  return [...place, at];
}

/** A card's list, and its place there. One that stands alone has none. */
export function siblingsOf({ draft }: Session, { trail }: CardNode) {
  const index = trail.at(-1);
  if (typeof index !== "number") return;
  const place = trail.slice(0, -1);
  return { place, index, cards: asList(readAt(draft.data.value, place)) };
}

export function moved<Item>(items: Item[], from: number, to: number) {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);
}

export function deleteCard(session: Session, card: CardNode) {
  const siblings = siblingsOf(session, card);
  const holder = session.cardsOn(card.trail).at(-2) as CardNode;
  // An empty list would shut the starter box's cards out.
  session.write(siblings?.cards.length === 1 ? siblings.place : card.trail, undefined);
  session.open(holder.trail);
  session.say(`Deleted ${nameOf(card)}.`, { undoable: true });
}
