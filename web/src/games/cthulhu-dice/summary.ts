export const summary: [string, string][] = [
  ["A turn", "The Caster picks a sane Victim and rolls. The Victim rolls back."],
  ["Yellow Sign", "The roller’s target loses 1 Sanity to Cthulhu."],
  ["Tentacle", "The Caster takes 1 from the Victim, whoever rolled."],
  ["Elder Sign", "The roller takes 1 from Cthulhu."],
  ["Cthulhu", "Everyone loses 1."],
  ["Eye", "The roller chooses any other face."],
  ["To win", "Be the only one sane when a turn ends."],
];
