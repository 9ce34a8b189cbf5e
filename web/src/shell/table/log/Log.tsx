import "./log.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import back from "~icons/game-icons/backward-time";
import type { Line } from "../../../generated/api";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { canRewind, moveStarts, ProposeRewind } from "../undo/Rewind";
import { Chat, ChatNameForm } from "./Chat";
import { Entries, RewindPoints } from "./Entries";
import { turnBefore } from "./rows";
import { SeedHash } from "./SeedHash";

/** How near the end, in pixels, a reader must be for the log to keep scrolling by itself. */
const NEAR_THE_END = 60;
/** About how many lines are drawn at first, and how many more each time that the reader asks. */
const LINES_AT_A_TIME = 80;

const versionOf = (element: HTMLElement) => Number(element.dataset.version);

/** The game's events and the chat, in one list. */
export function Log({ table, title, lines = table.lines }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  /** Where it was last scrolled to, and how far it could be scrolled then. */
  const scrolled = useRef({ top: 0, end: 0 });
  const [rewinding, setRewinding] = useState(false);
  const [picked, setPicked] = useState<number>();
  const { seed_hash, name, status } = table.state;
  const picking = rewinding && canRewind(table);
  // Old turns drop off the top, but never under a reader who has scrolled back.
  const first = useRef(0);
  const recent = turnBefore(lines, lines.length - LINES_AT_A_TIME);
  first.current = following.current ? recent : turnBefore(lines, Math.min(first.current, recent));
  /** Set when earlier lines are asked for: how far from the end the reader then was. */
  const [kept, setKept] = useState<{ fromEnd: number }>();
  function showEarlier() {
    const box = scroller.current as HTMLElement;
    following.current = false;
    first.current -= LINES_AT_A_TIME;
    setKept({ fromEnd: box.scrollHeight - box.scrollTop });
    // The button may be about to go.
    box.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    if (kept) scroller.current?.scrollTo(0, scroller.current.scrollHeight - kept.fromEnd);
  }, [kept]);
  /** The log holds still for someone who has opened a row above its end. */
  function showDetail({ target, currentTarget }: Event) {
    const [row, box] = [target as HTMLDetailsElement, currentTarget as HTMLElement];
    if (!row.open) return;
    row.scrollIntoView({ block: "nearest" });
    following.current = box.scrollHeight - box.clientHeight - box.scrollTop < NEAR_THE_END;
  }
  /** The version at the top of the box when Rewind was pressed, which the list then opens at. */
  const reading = useRef(Infinity);
  function togglePicking() {
    const box = scroller.current as HTMLElement;
    const { top } = box.getBoundingClientRect();
    const rows = following.current ? [] : [...box.querySelectorAll<HTMLElement>(".log-row")];
    const row = rows.find((one) => one.getBoundingClientRect().bottom > top);
    reading.current = row ? versionOf(row) : Infinity;
    following.current ||= picking;
    setRewinding(!picking);
  }
  function pick(version: number) {
    following.current = true;
    setRewinding(false);
    setPicked(version);
  }
  /**
   * The log's own scrolling is reported a frame late, when more lines may have come. So only a move
   * upward is the reader's, and not even that if the log has shrunk or its box has grown.
   */
  function trackScroll(box: HTMLElement) {
    const [top, end] = [box.scrollTop, box.scrollHeight - box.clientHeight];
    const before = scrolled.current;
    scrolled.current = { top, end };
    if (end - top < NEAR_THE_END) following.current = true;
    else if (top < before.top && end >= before.end) following.current = false;
  }
  useLayoutEffect(() => {
    const points = [...(scroller.current?.querySelectorAll<HTMLElement>(".log-point") ?? [])];
    (points.find((point) => versionOf(point) >= reading.current) ?? points.at(-1))?.focus();
  }, [picking]);
  useLayoutEffect(() => {
    // Measuring at once would lay the whole page out, perhaps several times for one frame.
    // An observer calls once the frame is laid out, and again if the log's box changes.
    const observer = new ResizeObserver(() => {
      const box = scroller.current;
      if (!box) return;
      if (following.current) box.scrollTo(0, box.scrollHeight);
      trackScroll(box);
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  });
  return (
    <section class="log">
      <div class="log-head">
        <h2 class="eyebrow">{title}</h2>
        {canRewind(table) && (
          <button type="button" class="tool" aria-pressed={picking} onClick={togglePicking}>
            <Icon of={back} />
            <span>Rewind</span>
          </button>
        )}
        {seed_hash && <SeedHash hash={seed_hash} />}
      </div>
      {picking && (
        <p class="log-hint">
          {moveStarts(lines).length ? "Pick the first move to take back." : "Nobody has moved yet."}
        </p>
      )}
      <div
        ref={scroller}
        role="log"
        // During a game, `Announcer` reads out a summary instead.
        aria-live={table.state.status === "lobby" ? "polite" : "off"}
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => trackScroll(currentTarget)}
        onToggleCapture={showDetail}
      >
        {first.current > 0 && (
          <button type="button" class="log-earlier" onClick={showEarlier}>
            Show earlier turns
          </button>
        )}
        {picking ? (
          <RewindPoints lines={lines} from={first.current} onPick={pick} />
        ) : (
          <Entries table={table} lines={lines} from={first.current} />
        )}
        {lines.length === 0 && <p class="log-empty">All is quiet, for now.</p>}
      </div>
      {picked !== undefined && (
        <ProposeRewind table={table} version={picked} onClose={() => setPicked(undefined)} />
      )}
      {name !== null ? (
        <Chat table={table} />
      ) : (
        status !== "lobby" && !table.isSharedScreen && <ChatNameForm table={table} />
      )}
    </section>
  );
}

interface Props {
  table: Table;
  title: string;
  lines?: Line[];
}
