export const PHASE_SUMMARIES = {
  cultist: [
    "Cultists",
    "Great Old Ones feed, the marker brings new Cultists, and their dice are rolled.",
  ],
  terror: ["Terror", "The marker drops a crystal. A card that is full of them strikes."],
  preparation: ["Preparation", "Discard what you like, refill your hand, and roll the dice pool."],
  investigator: [
    "Plan",
    "All at once: take a die, move, search, support, learn, and choose up to two targets.",
  ],
  combat: ["Combat", "Match every symbol of a target to win its Trophy."],
  sealing: ["Sealing", "Bring a Location its Trophies and its Gate Seal. Five seals win."],
} satisfies Record<string, [string, string]>;

export const summary: [string, string][] = Object.values(PHASE_SUMMARIES);
