// Three-way merging of two edited copies of a tree.
import { childOf, isEqual, isTree, type Tree, textAt, type Value } from "./tree";

type Maybe = Value | undefined;
type Collide = (ours: Maybe) => Maybe;

/** Both sides' changes to `base`. Where they collide, ours are taken and `collided` is set. */
export function merge(base: Tree, ours: Tree, theirs: Tree) {
  let collided = false;
  const data = mergeValues(base, ours, theirs, (kept) => {
    collided = true;
    return kept;
  }) as Tree;
  return { data, collided };
}

function mergeValues(base: Maybe, ours: Maybe, theirs: Maybe, collide: Collide): Maybe {
  if (isEqual(base, theirs) || isEqual(ours, theirs)) return ours;
  if (isEqual(base, ours)) return theirs;
  if (isTree(ours) && isTree(theirs)) {
    const keys = new Set([...Object.keys(ours), ...Object.keys(theirs)]);
    const entries = [...keys].flatMap((key) => {
      const [old, mine, other] = [base, ours, theirs].map((tree) => childOf(tree, key));
      const value = mergeValues(old, mine, other, collide);
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(entries);
  }
  if (Array.isArray(ours) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], ours, theirs, collide);
  return collide(ours);
}

/** An item of an edited list, and its index in the base unless it is new. */
interface Traced {
  value: Value;
  origin?: number;
}

/** Items have no ids. Each is known by its content, else by its name, else by its place. */
function trace(base: Value[], edited: Value[]) {
  const items: Traced[] = edited.map((value) => ({ value }));
  const unmatched = new Set(base.keys());
  for (const keyOf of [JSON.stringify, (value: Value) => textAt(value, "name")]) {
    const origins = new Map<string, number[]>();
    for (const origin of unmatched) {
      const key = keyOf(base[origin] as Value);
      if (key && !origins.get(key)?.push(origin)) origins.set(key, [origin]);
    }
    for (const item of items) {
      item.origin ??= origins.get(keyOf(item.value))?.shift();
      unmatched.delete(item.origin ?? -1);
    }
  }
  let previous = -1;
  for (const item of items) {
    const isEdit = item.origin === undefined && resembles(base[previous + 1], item.value);
    if (isEdit && unmatched.delete(previous + 1)) item.origin = previous + 1;
    previous = item.origin ?? previous;
  }
  return items;
}

/** Whether one may be an edit of the other. Mappings with no value in common are strangers. */
const resembles = (old: Maybe, value: Value) =>
  !isTree(old) ||
  Object.keys(old).length < 2 ||
  Object.entries(old).some(([key, part]) => isEqual(part, childOf(value, key)));

const originsOf = (items: Traced[]) => items.flatMap(({ origin }) => origin ?? []);
const isReordered = (items: Traced[]) =>
  originsOf(items).some((origin, index, all) => origin < (all[index - 1] ?? -1));
const byOrigin = (items: Traced[]) => new Map(items.map(({ origin, value }) => [origin, value]));

function mergeLists(base: Value[], ours: Value[], theirs: Value[], collide: Collide) {
  const [mine, other] = [trace(base, ours), trace(base, theirs)];
  if (isReordered(mine) && isReordered(other)) collide(ours);
  const [leading, following] =
    isReordered(other) && !isReordered(mine) ? [other, mine] : [mine, other];
  const [ourItems, theirItems] = [byOrigin(mine), byOrigin(other)];
  return interleave(leading, following).flatMap(({ value, origin }) => {
    if (origin === undefined) return [value];
    const kept = mergeValues(base[origin], ourItems.get(origin), theirItems.get(origin), collide);
    return kept === undefined ? [] : [kept];
  });
}

/** The leading list, with what only the other has put in before the item that it came before. */
function interleave(leading: Traced[], following: Traced[]) {
  const shared = new Set(originsOf(leading));
  const added = new Set(
    leading.flatMap(({ origin, value }) => (origin === undefined ? JSON.stringify(value) : [])),
  );
  const before = new Map<number | undefined, Traced[]>();
  let waiting: Traced[] = [];
  for (const item of following) {
    if (item.origin !== undefined && shared.has(item.origin)) {
      before.set(item.origin, waiting);
      waiting = [];
    } else if (item.origin !== undefined || !added.has(JSON.stringify(item.value))) {
      waiting.push(item);
    }
  }
  return [...leading.flatMap((item) => [...(before.get(item.origin) ?? []), item]), ...waiting];
}
