import "./beacon.css";
import { useLayoutEffect } from "preact/hooks";
import { still } from "../settings";
import type { Table } from "./table";

interface Wanted {
  /** A move's key, or whatever else the game's `waysTo` understands. */
  key: string;
  label?: string;
}

function pieceFor({ game }: Table, { key, label }: Wanted) {
  const listed = [...document.querySelectorAll("dialog .menu button")];
  if (listed.length) return listed.find(({ textContent }) => textContent === label);
  const quoted = CSS.escape(key);
  const selectors = [
    `[data-move="${quoted}"]:not([aria-disabled="true"]), [data-draft="${quoted}"]`,
    ...(game.waysTo?.(key) ?? []),
  ];
  return selectors
    .map((selector) => document.querySelector(`.board :is(${selector})`))
    .find(Boolean);
}

/**
 * Marks the piece to touch, and keeps the mark on it as the board redraws and dialogs open. It is
 * brought into view again whenever one of `occasions` changes.
 */
export function useBeacon(table: Table, wanted: Wanted | undefined, occasions: unknown[] = []) {
  useLayoutEffect(() => {
    if (!wanted) return;
    let marked: Element | null | undefined;
    const mark = () => {
      const piece = pieceFor(table, wanted);
      if (piece === marked) return;
      marked?.removeAttribute("data-beacon");
      marked = piece;
      piece?.setAttribute("data-beacon", "");
      piece?.scrollIntoView({ block: "nearest", behavior: still.value ? "auto" : "smooth" });
    };
    const watcher = new MutationObserver(mark);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    mark();
    return () => {
      watcher.disconnect();
      marked?.removeAttribute("data-beacon");
    };
  }, [wanted?.key, wanted?.label, ...occasions]);
}
