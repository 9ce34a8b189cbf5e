// How one part of an episode names a room. It is here so that a map can be edited offline.
import { isTree, type Value } from "../../../editor/draft/tree";

const words = (text: string) =>
  (text.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}\p{Sm}\p{Sc}\p{So}*]+/gu) ?? [])
    .join("-")
    .replace(/^the-/, "");

/** Case, punctuation and a leading "the" do not matter. */
export const spelling = (name: string) => words(name.normalize("NFKC").toLowerCase());

const unaccented = (name: string) =>
  spelling(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

/** The index of the name that is meant, or -1. Accents matter only between two that differ in them. */
export function findNamed(names: string[], written: string) {
  if (!spelling(written)) return -1;
  for (const form of [String, spelling, unaccented]) {
    const wanted = form(written);
    const index = names.findIndex((name) => form(name) === wanted);
    if (index >= 0) return index;
  }
  return -1;
}

/** These hold an author's own words, or words of a list, and never a room's name. */
const NO_NAMES = new Set(
  `name flavour story victory defeat goal text told label by_hand art icon picture plural phases
  floor gate staircase tunnel holds type when bonus cannot once_per`.split(/\s+/),
);
/** Within a phrase, as in "each cultist at Yard", a room's name follows one of these. */
const BEFORE_A_ROOM = /(?<=(?:^|\s)(?:at|with|without|is|than|per|no|not)\s+)(?=\S)/giu;

/** Under any other key a number is a number, even if a room is called by it. */
const PLACES = new Set(["start", "to", "route", "lock", "toward", "on", "at"]);
const NUMBER = /^[\d\s+-]*$/;

/** A value in which whatever meant `names[index]` says `name`. */
export function withRenamed(
  value: Value,
  names: string[],
  index: number,
  name: string,
  key = "",
): Value {
  const renamed = (part: Value, under = key) => withRenamed(part, names, index, name, under);
  // Only as a list is `at` a column and a row.
  if (NO_NAMES.has(key) || (key === "at" && Array.isArray(value))) return value;
  if (Array.isArray(value)) return value.map((part) => renamed(part));
  if (isTree(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([under, part]) => [under, renamed(part, under)]),
    );
  }
  if (NUMBER.test(value) && !PLACES.has(key)) return value;
  const starts = [0, ...[...value.matchAll(BEFORE_A_ROOM)].map((found) => found.index)];
  const ends = [...value.matchAll(/\S+/g)].map((word) => word.index + word[0].length).reverse();
  for (const start of starts) {
    // The longest name wins, so that Yard is not found in Yard Gate.
    for (const end of start ? ends.filter((one) => one > start) : [value.length]) {
      const meant = findNamed(names, value.slice(start, end));
      if (meant === index) return value.slice(0, start) + name + renamed(value.slice(end), "");
      if (meant >= 0 && !start) return value;
      if (meant >= 0) break;
    }
  }
  return value;
}
