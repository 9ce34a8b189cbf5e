// Which room a passage, a route or the start means, so that a map can be drawn offline.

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
