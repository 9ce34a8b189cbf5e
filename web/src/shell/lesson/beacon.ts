import { useLayoutEffect } from "preact/hooks";
import { still } from "../settings";
import type { Pupil } from "./pupil";

function pieceFor(pupil: Pupil) {
  const { cue, wanted, game } = pupil;
  if (!cue || cue.deed === "read") return;
  const listed = [...document.querySelectorAll("dialog .menu button")];
  if (listed.length) return listed.find(({ textContent }) => textContent === wanted);
  const key = CSS.escape(cue.touch);
  const selectors = [
    `[data-move="${key}"]:not([aria-disabled="true"]), [data-draft="${key}"]`,
    ...(game.waysTo?.(cue.touch || cue.deed) ?? []),
  ];
  return selectors
    .map((selector) => document.querySelector(`.board :is(${selector})`))
    .find(Boolean);
}

/** Marks the piece to touch, and keeps the mark on it as the board redraws and dialogs open. */
export function useBeacon(pupil: Pupil) {
  useLayoutEffect(() => {
    let marked: Element | null | undefined;
    function mark() {
      const piece = pieceFor(pupil);
      if (piece === marked) return;
      marked?.removeAttribute("data-beacon");
      marked = piece;
      piece?.setAttribute("data-beacon", "");
      piece?.scrollIntoView({ block: "nearest", behavior: still.value ? "auto" : "smooth" });
    }
    const watcher = new MutationObserver(mark);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    mark();
    return () => {
      watcher.disconnect();
      marked?.removeAttribute("data-beacon");
    };
  }, [pupil.cue, pupil.slips.value]);
}
