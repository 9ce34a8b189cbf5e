import "./accessibility.css";
import { useEffect } from "preact/hooks";
import { focusElement, useShortcut } from "../../focus";
import { wide } from "../../settings";
import { openSheet } from "../frame/Sheet";
import type { Table } from "../model/table";
import { BoardDescription } from "./BoardDescription";
import { close, openDialog, opener } from "./openDialog";

const skipTo = (selector: string) => () => focusElement(document.querySelector(selector));

/** Skip links, hidden until they have the focus. */
export function SkipLinks({ table }: { table: Table }) {
  const { seat, seats, result } = table.state;
  useShortcut("b", opener("board"));
  useEffect(() => close, []);
  return (
    <nav class="skip-links" aria-label="Shortcuts">
      {seats.length > 0 && seat !== null && !result && (
        <button type="button" aria-keyshortcuts="M" onClick={opener("moves")}>
          Skip to the list of moves <kbd>M</kbd>
        </button>
      )}
      <button type="button" aria-keyshortcuts="B" onClick={opener("board")}>
        Read the board in words <kbd>B</kbd>
      </button>
      <button type="button" onClick={skipTo(".board")}>
        Skip to the board
      </button>
      <button
        type="button"
        onClick={wide.value ? skipTo('[role="log"]') : () => (openSheet.value = "log")}
      >
        Skip to the Chronicle
      </button>
      {openDialog.value === "board" && <BoardDescription table={table} />}
    </nav>
  );
}
