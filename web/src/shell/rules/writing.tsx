// Shorthand for a how-to-play page.
import type { ComponentChildren } from "preact";
import type { Rule } from "../games";

/** A string is a paragraph. */
export function rule(id: string, title: string, ...parts: ComponentChildren[]): Rule {
  const body = parts.map((part) => (typeof part === "string" ? <p key={part}>{part}</p> : part));
  return { id, title, body };
}

const items = (lines: string[]) => lines.map((line) => <li key={line}>{line}</li>);
export const steps = (...lines: string[]) => <ol>{items(lines)}</ol>;
export const points = (...lines: string[]) => <ul>{items(lines)}</ul>;
