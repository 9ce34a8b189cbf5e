export const summary: [string, string][] = [
  [
    "1. Three actions",
    "Run up to 3 spaces, Attack, Rest where it is safe, Trade, or an episode action.",
  ],
  ["2. Mythos", "Draw a card and resolve it from top to bottom."],
  [
    "3. Investigate or fight",
    "With no enemy here, draw a Discovery card. Otherwise each enemy here attacks you.",
  ],
  [
    "4. End of turn",
    "Effects, then Fire. Three Summoning symbols advance the Elder One. It may arrive, and then it acts.",
  ],
  ["Any roll", "A reroll costs 1 stress. Each tentacle costs 1 sanity."],
  ["To win", "Disrupt the ritual, then kill the Elder One’s final stage."],
  [
    "You lose",
    "If anyone falls before it is summoned, if everyone falls, or at the end of the track.",
  ],
];
