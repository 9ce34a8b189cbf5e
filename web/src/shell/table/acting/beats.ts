// A beat is one of the log's headings or rows, as far as it has been acted out.
import type { Line } from "../../../generated/api";
import { fold, type Row } from "../log/rows";

/** A heading counts as a row of one line. A beat is known by its first line while it grows. */
export type Beat = Row;

export const isHeading = (line: Line) =>
  line.kind === "event" && ["heading", "subheading"].includes(line.outline?.role ?? "");

/** The beat that the last event of these lines belongs to. */
export function latestBeat(lines: Line[]): Beat | undefined {
  const events = lines
    .slice(Math.max(0, lines.findLastIndex(isHeading)))
    .filter((line) => line.kind === "event");
  const last = events.at(-1);
  if (!last) return;
  for (const item of fold(events)) {
    if (item.kind === "row" && item.lines.includes(last)) return item;
    if ("line" in item && item.line === last)
      return { ...item, kind: "row", name: "", dice: [], marks: [], lines: [last] };
  }
}

export const isSameBeat = (one?: Beat, other?: Beat) => one?.lines[0] === other?.lines[0];
