import { useEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../../generated/api";
import { dialogIsOpen } from "../../focus";
import { count } from "../../text";
import { caption, fold, type Item, markLabel } from "../log/rows";
import type { Table } from "../model/table";

/** In milliseconds: the wait for more of the same move, and the least gap while others play. */
const DEBOUNCE = 300;
const MIN_GAP = 4000;
const MOST_LINES = 8;

/** By version, because an undo or a change of seat replaces the whole log. */
function linesSince(heard: Line[], lines: Line[]) {
  const version = heard.at(-1)?.version ?? -1;
  const reached = lines.at(-1)?.version ?? -1;
  // A replay can go backwards.
  if (reached < version) return lines.filter((line) => line.version === reached);
  const sameVersion = (line: Line) => line.version === version;
  return [
    ...lines.filter(sameVersion).slice(heard.filter(sameVersion).length),
    ...lines.filter((line) => line.version > version),
  ];
}

function spoken(item: Item | Line) {
  if (item.kind === "chat") return `${item.name} says: ${item.text}`;
  if (item.kind === "event" || item.kind === "note") return item.text;
  if (item.kind !== "row") return `${item.title}.`;
  const results = item.marks.map((mark) => markLabel(mark).replace(/\.$/, ""));
  return `${[caption(item), ...results].join(". ")}.`;
}

/** A few sentences are read as they are. Many are read as the log's rows, without their dice. */
function summary(all: Line[]) {
  const lines = all.filter(({ text }) => text);
  const told = lines.length > MOST_LINES ? fold(all) : lines;
  const skipped = told.length - MOST_LINES;
  return [
    ...(skipped > 0 ? [`${count(skipped, "earlier line")} in the Chronicle.`] : []),
    ...told.slice(-MOST_LINES).map(spoken),
  ];
}

/** Tells a screen reader what happened and then whose turn it is, in few and whole messages. */
export function Announcer({ table, now = "" }: { table: Table; now?: string }) {
  const { lines, prompt, event } = table;
  const asked = prompt && !prompt.optional ? prompt.id : undefined;
  const turn = asked ? `Your move. ${now}` : event ? "" : now;
  const [announced, setAnnounced] = useState({ lines, asked: "", turn: "", at: 0, text: "" });
  const latest = useRef({ lines, asked, turn });
  latest.current = { lines, asked, turn };
  const turnIsNew = (at: typeof latest.current) =>
    at.turn !== "" && (at.turn !== announced.turn || (at.asked ?? "") !== announced.asked);
  const hasNews = turnIsNew(latest.current) || linesSince(announced.lines, lines).length > 0;

  useEffect(() => {
    if (!hasNews) return;
    const timer = setInterval(() => {
      const at = latest.current;
      // Behind a dialog the page is inert, and nothing on it would be heard.
      if (dialogIsOpen() || (!at.asked && Date.now() < announced.at + MIN_GAP)) return;
      const text = [
        ...summary(linesSince(announced.lines, at.lines)),
        turnIsNew(at) ? at.turn : "",
      ];
      setAnnounced({ ...at, asked: at.asked ?? "", at: Date.now(), text: text.join(" ").trim() });
    }, DEBOUNCE);
    return () => clearInterval(timer);
  }, [hasNews, announced]);

  return (
    <div class="unseen announcer" aria-live="polite">
      {/* A new element each time, so that the same words twice are heard twice. */}
      <p key={announced.at}>{announced.text}</p>
    </div>
  );
}
