// What keeps the top layer of a game's screen from fitting, as a list of sentences.
() => {
  const [SMALLEST_TEXT, SMALLEST_TARGET, SLACK] = [12, 44, 1];
  const layer =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector('[data-sheet="open"] > .sheet') ??
    document.querySelector(".play");
  // Lists that are read by scrolling, and a map that is dragged.
  const SCROLLS = 'dialog, .sheet-body, [role="log"], [data-scrolls], [data-pans]';
  const problems = new Set();
  const report = (element, problem) => {
    const name = element.ariaLabel ?? element.textContent.trim().slice(0, 40);
    problems.add(`${element.localName}.${element.classList[0] ?? ""} "${name}" ${problem}`);
  };
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !ancestors(element).some((one) => getComputedStyle(one).clipPath === "inset(50%)") &&
    !element.closest(".skip-links, [inert]");
  const within = (box, { left, top, right, bottom }, leeway = 0) =>
    box.left >= left - SLACK &&
    box.right <= right + SLACK &&
    box.top + leeway >= top - SLACK &&
    box.bottom - leeway <= bottom + SLACK;

  /** "whole", "cut", or "scrolled" out of a box that the player can move. */
  function standing(element, box, leeway) {
    for (const outer of ancestors(element)) {
      if (getComputedStyle(outer).overflow === "visible") continue;
      if (!within(box, outer.getBoundingClientRect(), leeway))
        return outer.matches(SCROLLS) ? "scrolled" : "cut";
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return within(box, screen, leeway) ? "whole" : "cut";
  }

  const isOpaque = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const clear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
    return !clear || element.matches("img, path");
  };

  function checkText(node) {
    const element = node.parentElement;
    const { fontSize } = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const scale = element.getScreenCTM?.().a ?? (box.width / element.offsetWidth || 1);
    const size = Number.parseFloat(fontSize) * (Math.abs(scale - 1) < 0.1 ? 1 : scale);
    if (size < SMALLEST_TEXT - 0.05) report(element, `is set in ${size.toFixed(1)} px`);
    for (const word of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      // A hash is no word, and may break anywhere.
      if (range.getClientRects().length > 1 && element.localName !== "code")
        report(element, `breaks "${word[0]}"`);
      const at = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const stands = standing(element, at, size / 4);
      if (stands === "cut") report(element, "is cut");
      if (stands !== "whole" || element.closest("[data-pans]")) continue;
      // What takes no touches is missing from the pile, so its place there cannot be told.
      if (getComputedStyle(element).pointerEvents === "none") continue;
      const pile = document.elementsFromPoint(at.x + at.width / 2, at.y + at.height / 2);
      const above = pile.slice(0, Math.max(0, pile.findIndex((one) => one.contains(element))));
      if (above.some(isOpaque)) report(element, "is covered");
    }
  }

  function checkTarget(element) {
    const box = element.getBoundingClientRect();
    const stands = standing(element, box, 0);
    if (stands === "cut") report(element, "is cut");
    if (stands !== "whole") return;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const hits = (dx, dy) => element.contains(document.elementFromPoint(x + dx, y + dy));
    // A pseudo-element may make it larger to the touch than to the eye.
    const reach = SMALLEST_TARGET / 2 - SLACK;
    const broad = box.width >= SMALLEST_TARGET - SLACK || (hits(-reach, 0) && hits(reach, 0));
    const tall = box.height >= SMALLEST_TARGET - SLACK || (hits(0, -reach) && hits(0, reach));
    // On a map that magnifies, a finger on something small brings it closer.
    if ((!broad || !tall) && !element.closest("[data-magnifies]"))
      report(element, `is ${box.width | 0} by ${box.height | 0} px`);
    const parts = [0, -0.4, 0.4];
    const free = parts.some((dx) => parts.some((dy) => hits(dx * box.width, dy * box.height)));
    if (!free && !element.closest("[data-pans]")) report(element, "cannot be touched");
  }

  for (const box of document.querySelectorAll("html, .play, .play > main, .board")) {
    const over = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    if (over > SLACK) problems.add(`${box.className || box.localName} overflows by ${over} px`);
  }
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.data.trim() && isShown(node.parentElement)) checkText(node);
  }
  for (const element of layer.querySelectorAll("button, a, input, select, summary")) {
    // A link within a sentence is as large as its words.
    const inSentence = element.closest("p") && element.closest("p").childNodes.length > 1;
    if (isShown(element) && !inSentence) checkTarget(element.closest("label") ?? element);
  }
  return [...problems];
};
