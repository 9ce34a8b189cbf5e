/** What a lesson or a hint marks for a move: its piece, or else what brings that into view. */
export function selectorsFor(move: string) {
  const [verb, thing] = move.split(":");
  if (verb === "commit" || verb === "pass") return [".decide .primary"];
  const card = `.dock [data-card="${thing}"]`;
  if (verb === "support") return [card];
  const piece = [
    `[data-action="${move}"]`,
    `[data-action="${verb}"]`,
    `[data-draft="${verb}:${thing}"]`,
    `[data-move^="${verb}:${thing}:"]`,
    card,
  ];
  const wayThere = [
    verb === "take-die" ? '[data-step="die"]' : `[data-opens~="${verb}"]`,
    `.district[data-location="${thing}"]`,
    `.district:has([data-enemy="${thing}"])`,
    '[data-opens="town"]',
  ];
  return [...piece, ...wayThere];
}
