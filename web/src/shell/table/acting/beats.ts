// A beat is one of the log's headings or rows, as far as it has been acted out.
import type { EventLine, Line, Mark } from "../../../generated/api";
import { fold } from "../log/rows";

export interface Beat {
  /** Its first line, by which it is known while it grows. */
  opening: EventLine;
  who: string;
  name: string;
  title: string;
  marks: Mark[];
}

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
    if ("line" in item && item.line === last)
      return { opening: last, who: item.who, name: "", title: item.title, marks: [] };
    if (item.kind === "row" && item.lines.includes(last)) {
      const { who, name, title, marks } = item;
      return { opening: item.lines[0] ?? last, who, name, title, marks };
    }
  }
}
