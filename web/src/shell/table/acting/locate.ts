/** A CSS selector, or several in order of preference. */
export type Selectors = string | string[];

export function centreOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** It is laid out, and its middle has not been panned or scrolled away. */
function isInView(element: Element) {
  if (!element.getClientRects().length) return false;
  const { x, y } = centreOf(element);
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const { left, right, top, bottom } = outer.getBoundingClientRect();
    const inside = x >= left && x <= right && y >= top && y <= bottom;
    if (!inside && getComputedStyle(outer).overflow !== "visible") return false;
  }
  return true;
}

/** The first match that can be seen. A small screen may show none. */
export function locate(selectors: Selectors) {
  return [selectors]
    .flat()
    .flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)])
    .find(isInView);
}
