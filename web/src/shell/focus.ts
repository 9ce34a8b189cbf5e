import { useEffect } from "preact/hooks";
import { shortcuts } from "./settings";

const TYPING = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea";

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

/** Whether the focus is in a field that holds some text. */
export const isTyping = () =>
  Boolean(document.querySelector<HTMLInputElement>(`:is(${TYPING}):not(select):focus`)?.value);

/** Gives the focus to any element, such as a region from whose start Tab should go on. */
export function focusElement(element: HTMLElement | null, options?: FocusOptions) {
  if (!element) return false;
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus(options);
  return document.activeElement === element;
}

/**
 * A move often removes the focused button, and the browser then loses the focus. This moves it to
 * the nearest remaining ancestor of the button, or of its dialog's opener.
 */
export function keepFocus() {
  /** The focused element and its ancestors, and the same for the last one outside a dialog. */
  let ancestors: HTMLElement[] = [];
  let pageAncestors: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    ancestors = event
      .composedPath()
      .filter((node): node is HTMLElement => node instanceof Element)
      .filter((element) => !element.matches("html, body, #app"));
    if (!ancestors.some((element) => element.matches("dialog"))) pageAncestors = ancestors;
  });

  new MutationObserver((changes) => {
    const [last] = ancestors;
    if (!last || (document.activeElement !== document.body && !last.matches(":disabled"))) return;
    const affectsFocus = ({ removedNodes, type, target }: MutationRecord) =>
      (type === "attributes" ? [target] : [...removedNodes]).some((node) => node.contains(last));
    if (!changes.some(affectsFocus)) return;
    [...ancestors, ...pageAncestors, document.querySelector("main")].some(
      (element) => element?.isConnected && focusElement(element, { preventScroll: true }),
    );
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

/** Calls `act` on a letter key, unless it is being typed or a dialog is open. */
export function useShortcut(letter: string, act: () => void) {
  useEffect(() => {
    function listener(event: KeyboardEvent) {
      if (event.key?.toLowerCase() !== letter || shortcuts.value === "off") return;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if ((event.target as Element).matches(TYPING) || dialogIsOpen()) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [letter]);
}

/** The arrow keys step round the menus of a dialog, from wherever in it the focus is. */
export function stepThroughMenus(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const entries = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".menu button"),
  ];
  if (!step || !entries.length || (event.target as Element).matches("input, select")) return;
  event.preventDefault();
  const at = entries.indexOf(event.target as HTMLElement);
  entries.at(at < 0 ? Math.min(step, 0) : (at + step) % entries.length)?.focus();
}
