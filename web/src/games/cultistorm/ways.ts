/** What a lesson marks for a move that takes more than one touch. */
export function waysTo(move: string) {
  const [verb, thing] = move.split(":");
  if (verb === "commit" || verb === "pass") return [".decide .primary"];
  if (verb === "support") return [`.dock [data-card="${thing}"]`];
  return [`[data-deed="${move}"]`, `[data-deed="${verb}"]`];
}
