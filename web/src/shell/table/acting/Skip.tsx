import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useShortcut } from "../../focus";
import { Icon } from "../../ui/Icon";
import { shownCard } from "../board/shownCard";
import type { Table } from "../model/table";

const FORWARD = "M40 112L250 256L40 400ZM230 112L440 256L230 400ZM420 112H472V400H420Z";

/** What does its own job even while a turn is acted out. */
const OWN_BUSINESS = '[data-no-skip], [aria-expanded], [data-sheet="open"], dialog';
const CONTROL = "button, a, label, input, select, [role=button], [data-move], [data-draft]";
/** In milliseconds: how long one must have watched to want a skip, and how long a finger takes. */
const [LONG_WATCH, REACTION] = [1500, 300];

/** Drafting goes on during animations, and so does an optional move. */
function meansSkip(table: Table, target: Element) {
  if (!target.closest(".board") || target.closest(OWN_BUSINESS)) return false;
  // A tap on a card that is up to be read only puts it down.
  if (target.closest(".spotlight") && shownCard.value?.reading !== "glance") return false;
  return table.skippable && !((table.prompt || table.state.plan) && target.closest(CONTROL));
}

/** A tap on the board skips, and does nothing else, even if a question appears under the finger. */
function skipOnTap(table: Table) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let pressedToSkip = false;
  const pressed = ({ target }: Event) => (pressedToSkip = meansSkip(table, target as Element));
  const clicked = (event: Event) => {
    if (!pressedToSkip) return;
    pressedToSkip = false;
    event.preventDefault();
    event.stopPropagation();
    table.skip();
  };
  document.addEventListener("pointerdown", pressed, options);
  document.addEventListener("keydown", () => (pressedToSkip = false), options);
  document.addEventListener("click", clicked, options);
  return () => listening.abort();
}

/** A finger may be on its way down to skip when the acting ends. The layer then takes its tap. */
function useLateTapGuard(table: Table) {
  const since = useRef(Infinity);
  const { skippable } = table;
  useLayoutEffect(() => {
    const watched = performance.now() - since.current;
    since.current = skippable ? performance.now() : Infinity;
    const layer = document.querySelector(".effects");
    if (watched < LONG_WATCH || !table.prompt || !layer) return;
    const release = () => layer.classList.remove("takes-taps");
    const timer = setTimeout(release, REACTION);
    layer.classList.add("takes-taps");
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [skippable]);
}

/** The three ways to skip: this button, its key, and a tap on the board. */
export function Skip({ table }: { table: Table }) {
  useEffect(() => skipOnTap(table), [table]);
  useShortcut("s", () => table.skip());
  useLateTapGuard(table);
  if (!table.skippable) return null;
  return (
    <button type="button" class="skip" aria-keyshortcuts="S" onClick={() => table.skip()}>
      <Icon of={FORWARD} />
      Skip
    </button>
  );
}
