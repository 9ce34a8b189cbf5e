// A pack as its author wrote it. Nothing here changes a tree: an edit shares what it leaves alone.

export type Value = string | Value[] | Tree;
export interface Tree {
  [key: string]: Value;
}
/** The keys and indexes that lead to a value. */
export type Trail = readonly (string | number)[];

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An author may write a key such as `constructor`, which every object inherits. */
export function childOf(value: Value | undefined, key: string | number) {
  if (typeof key === "number") return Array.isArray(value) ? value[key] : undefined;
  return isTree(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export const valueAt = (root: Value | undefined, trail: Trail) =>
  trail.reduce<Value | undefined>(childOf, root);

/** Makes the lists and mappings on the way. `undefined` removes a key, or an item of a list. */
export function withValue(root: Tree, trail: Trail, value: Value | undefined): Tree {
  return isEqual(valueAt(root, trail), value) ? root : (replace(root, trail, value) as Tree);
}

function replace(parent: Value | undefined, trail: Trail, value?: Value): Value | undefined {
  const [key, ...rest] = trail;
  if (key === undefined) return value;
  const child = replace(childOf(parent, key), rest, value);
  if (typeof key === "number") {
    const items = Array.isArray(parent) ? parent : [];
    return child === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, child);
  }
  const tree = isTree(parent) ? parent : {};
  if (child !== undefined) return { ...tree, [key]: child };
  const { [key]: _removed, ...others } = tree;
  return others;
}

export function isEqual(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  if (!isTree(a) || !isTree(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], childOf(b, key)))
  );
}

/** Every piece of text in a value. */
export function textsIn(value: Value, found = new Set<string>()) {
  if (typeof value === "string") found.add(value);
  else for (const child of Object.values(value ?? {})) textsIn(child, found);
  return found;
}

export function textAt(root: Value | undefined, ...trail: Trail) {
  const value = valueAt(root, trail);
  return typeof value === "string" ? value : "";
}
