// Reading and writing a draft that may use shorthand: one value for a list, a keyword alone.
import type { Draft } from "../draft/draft";
import {
  childOf,
  isEqual,
  isTree,
  type Trail,
  type Value,
  valueAt,
  withValue,
} from "../draft/tree";

export type Written = Value | undefined;

export const asList = (value: Written): Value[] =>
  Array.isArray(value) ? value : value == null ? [] : [value];

/** `cancel` stands for `{cancel: yes}`. */
export const asStep = (value: Written) => (typeof value === "string" ? { [value]: "yes" } : value);

export const readAt = (root: Written, trail: Trail) =>
  trail.reduce<Written>(
    (value, key) => childOf(typeof key === "number" ? asList(value) : value, key) ?? undefined,
    root,
  );

/** Spells out any shorthand on the way, which the new value would otherwise replace. */
export function writeAt(draft: Draft, trail: Trail, value: Written) {
  const before = draft.data.peek();
  let data = before;
  trail.forEach((key, depth) => {
    const parent = trail.slice(0, depth);
    const written = valueAt(data, parent);
    if (written == null) return;
    data = withValue(data, parent, typeof key === "number" ? asList(written) : asStep(written));
  });
  if (data === before) draft.set(trail, value);
  else draft.edit(() => withValue(data, trail, value));
}

export const startsWith = (trail: Trail, start: Trail) =>
  start.length <= trail.length && start.every((key, depth) => key === trail[depth]);

export const trailKey = (trail: Trail) => JSON.stringify(trail);

/** The trail of the first thing in `after` that differs from `before`. */
export function firstChange(before: Written, after: Written): Trail {
  if (Array.isArray(before) && Array.isArray(after)) {
    const index = after.findIndex((item, at) => !isEqual(item, before[at]));
    if (index < 0 || after.length < before.length) return [];
    if (after.length > before.length) return [index];
    return [index, ...firstChange(before[index], after[index])];
  }
  if (!isTree(before) || !isTree(after)) return [];
  const key = Object.keys({ ...before, ...after }).find(
    (one) => !isEqual(childOf(before, one), childOf(after, one)),
  );
  return key === undefined ? [] : [key, ...firstChange(childOf(before, key), childOf(after, key))];
}

/** A value on one line, much as YAML has it. */
export function inline(value: Written): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isTree(value)) return value ?? "";
  const pairs = Object.entries(value).map(([key, part]) => `${key}: ${inline(part)}`);
  return `{${pairs.join(", ")}}`;
}
