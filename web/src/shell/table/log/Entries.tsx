import { untracked } from "@preact/signals";
import { Component } from "preact";
import back from "~icons/game-icons/backward-time";
import type { ChatLine, Line, NoteLine } from "../../../generated/api";
import { Icon } from "../../ui/Icon";
import { explanation } from "../board/BoardDialogs";
import { openOnClick } from "../board/touch";
import type { Table } from "../model/table";
import { moveStarts } from "../undo/Rewind";
import { RowSummary } from "./RowSummary";
import { fold, type Row } from "./rows";

interface Props {
  table: Table;
  lines: Line[];
  /** The place of the first line to show. */
  from?: number;
}

/** The log as headings and rows, each of which opens to its sentences. */
export function Entries({ table, lines: all, from = 0 }: Props) {
  const lines = all.slice(from);
  const places = new Map(lines.map((line, at) => [line, from + at]));
  const items = fold(lines);
  const newest = items.findLast(({ kind }) => kind === "row");
  let turnOf = "";
  return (
    <div class="log-entries" onKeyDownCapture={moveFocus}>
      {items.map((item) => {
        switch (item.kind) {
          case "row": {
            const key = places.get(item.lines[0] as Line);
            return <Action key={key} {...{ table, turnOf }} row={item} newest={item === newest} />;
          }
          case "heading":
            turnOf = item.who;
            return (
              <h3 key={places.get(item.line)} class="log-heading">
                <Explained table={table} cause={item.line.cause} text={item.title} tabIndex={-1} />
              </h3>
            );
          case "subheading":
            return (
              <p key={places.get(item.line)} class="log-subheading">
                <Explained table={table} cause={item.line.cause} text={item.title} tabIndex={-1} />
              </p>
            );
          default:
            return <Aside key={places.get(item)} line={item} />;
        }
      })}
    </div>
  );
}

/** Only the newest row is in the tab order, which a long log would swamp. Arrows reach the rest. */
function moveFocus(event: KeyboardEvent) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const rows = [...(event.currentTarget as Element).querySelectorAll("summary")];
  const at = rows.findIndex((row) => row.parentElement?.contains(event.target as Node));
  const next = rows[at + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

interface ActionProps {
  table: Table;
  row: Row;
  turnOf: string;
  newest: boolean;
}

/** It is drawn again only when it gains a line, so that a move costs the same in a long log. */
class Action extends Component<ActionProps> {
  override shouldComponentUpdate({ row, newest }: ActionProps) {
    return row.lines.at(-1) !== this.props.row.lines.at(-1) || newest !== this.props.newest;
  }

  override render({ table, row, turnOf, newest }: ActionProps) {
    return (
      <details class="log-row" data-version={row.lines[0]?.version}>
        <summary tabIndex={newest ? 0 : -1}>
          <RowSummary table={table} row={row} turnOf={turnOf} />
        </summary>
        {row.lines.map(
          (line, at) =>
            line.text && (
              <p key={at} class="log-event">
                <Explained table={table} cause={line.cause} text={line.text} />
              </p>
            ),
        )}
      </details>
    );
  }
}

interface ExplainedProps {
  table: Table;
  cause: string;
  text: string;
  tabIndex?: number;
}

/** Words that open the rule or card behind them, if there is one. */
function Explained({ table, cause, text, tabIndex }: ExplainedProps) {
  if (!untracked(() => explanation(table, cause))) return <span>{text}</span>;
  return (
    <button
      type="button"
      tabIndex={tabIndex}
      title="Read the rule"
      onClick={openOnClick(table, cause)}
    >
      {text}
    </button>
  );
}

function Aside({ line }: { line: ChatLine | NoteLine }) {
  if (line.kind === "note") return <p class="log-note">{line.text}</p>;
  return (
    <p class="log-chat">
      <bdi>{line.name}</bdi> <span dir="auto">{line.text}</span>
    </p>
  );
}

interface PointsProps {
  lines: Line[];
  from: number;
  onPick(version: number): void;
}

/** A rewind goes by moves, which rows gather out of their order. So this lists every sentence. */
export function RewindPoints({ lines, from, onPick }: PointsProps) {
  const pickable = new Set(moveStarts(lines));
  return lines.slice(from).map((line, at) => {
    if (line.kind !== "event") return <Aside key={from + at} line={line} />;
    if (pickable.has(line)) {
      return (
        <p key={from + at} class="log-event">
          <button
            type="button"
            class="log-point"
            data-version={line.version}
            onClick={() => onPick(line.version)}
          >
            <Icon of={back} label="Go back to before:" /> {line.text}
          </button>
        </p>
      );
    }
    const look = line.outline?.role === "heading" ? "log-heading" : "log-aftermath";
    return (
      line.text && (
        <p key={from + at} class={look}>
          {line.text}
        </p>
      )
    );
  });
}
