export const summary: [string, string][] = [
  ["Cultists", "Great Old Ones feed, the marker brings new Cultists, and their dice are rolled."],
  ["Terror", "The marker drops a crystal. A card that is full of them strikes."],
  ["Preparation", "Discard what you like, refill your hand, and roll the dice pool."],
  ["Plan", "All at once: take a die, move, search, support, learn, and choose up to two targets."],
  ["Combat", "Match every symbol of a target to win its Trophy."],
  ["Sealing", "Bring a Location its Trophies and its Gate Seal. Five seals win."],
];
