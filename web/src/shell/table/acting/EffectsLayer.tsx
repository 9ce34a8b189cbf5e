import { useEffect } from "preact/hooks";
import type { Table } from "../model/table";
import { clearEffects } from "./effects";

const TOUCHABLE = '.board :is(button, [role="button"]):not([aria-disabled="true"], :disabled)';

/** Marks what is under a finger. `:active` comes late on a phone, which waits for a scroll. */
function showPresses() {
  const listening = new AbortController();
  let pressed: Element | null = null;
  function press({ type, target }: Event) {
    pressed?.removeAttribute("data-pressed");
    pressed = type === "pointerdown" ? (target as Element).closest(TOUCHABLE) : null;
    pressed?.setAttribute("data-pressed", "");
  }
  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    document.addEventListener(type, press, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

/** Where `stage.effects` draws. It fills its positioned parent. */
export function EffectsLayer({ table }: { table: Table }) {
  useEffect(() => table.watch({ skipped: clearEffects }), [table]);
  useEffect(showPresses, []);
  return <div class="effects" aria-hidden="true" />;
}
