import "./highlight.css";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../../settings";
import type { Table } from "../model/table";

/** A move or command, by its key, or else any part of the board. */
type HighlightTarget = { key: string } | { selector: string };

function findElement({ game }: Table, target: HighlightTarget) {
  if ("selector" in target) return document.querySelector(`.board ${target.selector}`);
  const quoted = CSS.escape(target.key);
  if (document.querySelector("dialog .menu button")) {
    return document.querySelector(`dialog .menu [data-key="${quoted}"]`);
  }
  const selectors = [
    `[data-move="${quoted}"]:not([aria-disabled="true"]), [data-draft="${quoted}"]`,
    ...(game.selectorsFor?.(target.key) ?? []),
  ];
  return selectors
    .map((selector) => document.querySelector(`.board :is(${selector})`))
    .find(Boolean);
}

/** A small or round element is highlighted from outside, where the mark hides no text. */
const isCramped = (piece: Element) =>
  piece.clientWidth < 56 ||
  (piece.clientHeight < 32 && piece.clientWidth < innerWidth) ||
  getComputedStyle(piece).borderRadius === "50%";

function bringIntoView(piece: Element) {
  const behavior = reducedMotion.value ? "auto" : "smooth";
  piece.scrollIntoView({ block: "nearest", inline: "nearest", behavior });
}

/**
 * Highlights an element, and keeps the highlight on it as the board redraws and dialogs open. It is
 * brought into view again when the page's layout or one of `triggers` changes.
 */
export function useHighlight(
  table: Table,
  target: HighlightTarget | undefined,
  triggers: unknown[] = [],
) {
  useEffect(() => {
    if (!target) return;
    let marked: Element | null | undefined;
    // It calls in the next frame, so after any scrolling that the board's own effects do.
    const layout = new ResizeObserver(() => marked && bringIntoView(marked));
    const mark = () => {
      const piece = findElement(table, target);
      if (piece === marked) return;
      marked?.removeAttribute("data-highlight");
      marked = piece;
      layout.disconnect();
      if (!piece) return;
      piece.setAttribute("data-highlight", isCramped(piece) ? "around" : "within");
      // A map goes back to the action when its frame or its scale changes.
      const frame = piece.closest("[data-pans]");
      for (const box of [piece.closest("main") ?? piece, frame, frame?.firstElementChild])
        if (box) layout.observe(box);
    };
    const watcher = new MutationObserver(mark);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    mark();
    return () => {
      watcher.disconnect();
      layout.disconnect();
      marked?.removeAttribute("data-highlight");
    };
  }, [JSON.stringify(target), ...triggers]);
}
