export const summary: [string, string][] = [
  ["1. Declare", "Peek at your hand, and say what you hold. Anyone may lie."],
  ["2. Pick", "Turn up a card in another player’s row. Its owner picks next."],
  ["3. Deal again", "After as many picks as players, the face-down cards are shuffled and dealt."],
  ["Investigators", "Win by finding every Elder Sign."],
  ["Cultists", "Win if Cthulhu is turned up, or when the fourth round ends."],
];
