// Folds the log's lines into headings and rows, as each line's `outline` says.
import type { ChatLine, EventLine, Line, Mark, NoteLine, ShownDie } from "../../../generated/api";

/** One action, with all that came of it. */
export interface Row {
  kind: "row";
  who: string;
  name: string;
  title: string;
  dice: ShownDie[];
  marks: Mark[];
  lines: EventLine[];
}

export interface Heading {
  kind: "heading" | "subheading";
  who: string;
  title: string;
  line: EventLine;
}

export type Item = Heading | Row | ChatLine | NoteLine;

const titleOf = ({ outline, text }: EventLine) => outline?.title ?? text.replace(/\.$/, "");

function addMark(row: Row, mark: Mark) {
  const alike = (other: Mark) =>
    other.symbol === mark.symbol && other.who === mark.who && other.name === mark.name;
  const at = mark.amount == null ? -1 : row.marks.findIndex(alike);
  const amount = (row.marks[at]?.amount ?? 0) + (mark.amount ?? 0);
  if (at < 0) row.marks.push(mark);
  else if (amount) row.marks[at] = { ...mark, amount };
  else row.marks.splice(at, 1);
}

function addLine(row: Row, line: EventLine) {
  const { role, name, dice = [], replaces_die, marks = [] } = line.outline ?? {};
  row.lines.push(line);
  if (!row.title || (role === "step" && name === row.name)) row.title = titleOf(line);
  if (replaces_die == null) row.dice.push(...dice);
  else if (replaces_die < row.dice.length) row.dice.splice(replaces_die, 1, ...dice);
  for (const mark of marks) addMark(row, { ...mark, name: mark.name ?? line.text });
}

/** Any stretch of the log will do. A detail whose action lies before it gets a row of its own. */
export function fold(lines: Line[]) {
  const items: Item[] = [];
  const topics = new Map<string, Row>();
  /** The newest row, and the row of the line before. */
  let last: Row | undefined;
  let current: Row | undefined;
  for (const line of lines) {
    if (line.kind !== "event") {
      items.push(line);
      continue;
    }
    const { role = "detail", who = "", name = "", title, joins = "" } = line.outline ?? {};
    if (role === "heading" || role === "subheading") {
      // A phase in which nothing happened is left out.
      if (items.at(-1)?.kind === "subheading") items.pop();
      items.push({ kind: role, who, title: titleOf(line), line });
      topics.clear();
      last = current = undefined;
      continue;
    }
    let joined = topics.get(joins);
    // Two rolls would read as one.
    if (title && line.outline?.dice && joined?.dice.length) joined = undefined;
    if (role === "detail") current = joined ?? (title ? undefined : current);
    else current = role === "step" && joined === last ? joined : undefined;
    if (!current) {
      last = current = { kind: "row", who, name, title: "", dice: [], marks: [], lines: [] };
      items.push(current);
    }
    addLine(current, line);
    for (const topic of line.outline?.topics ?? []) topics.set(topic, current);
  }
  return items;
}

/** A row's one line, such as "Odile Marchetti attacks Cultist 2". */
export const caption = ({ name, title }: Row) => `${name} ${title}`.trim();

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A mark in words. */
export const markLabel = ({ name = "", amount }: Mark) =>
  amount == null ? name : `${name} ${signed(amount)}`;

/** The place of the last heading at or before this place, or else the log's beginning. */
export function turnBefore(lines: Line[], place: number) {
  for (let at = place; at > 0; at--) {
    const line = lines[at];
    if (line?.kind === "event" && line.outline?.role === "heading") return at;
  }
  return 0;
}
