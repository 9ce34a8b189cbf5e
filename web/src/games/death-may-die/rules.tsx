import type { Rule } from "../../shell/games";
import { figure, points, rule, steps } from "../../shell/rules/markup";
import { DieFace } from "./symbols";

const symbol = (face: string, words: string) =>
  figure(
    <span class="die-sides">
      <DieFace colour="black" face={face} />
    </span>,
    words,
  );

export const rules: Rule[] = [
  rule(
    "winning",
    "How to win",
    "A cult is calling an Elder One into the world, and your team means to kill it. First wreck the ritual, in the way that the episode sets out. That makes the thing mortal. Then beat its stages one after another. When the last falls, everyone wins.",
    "Everyone loses if:",
    points(
      "anyone dies or goes mad while the Elder One is still off the map;",
      "it is on the map and no investigator is left;",
      "the Summoning track reaches its skull.",
    ),
    "If one blow both wins and loses the game, you have won.",
  ),
  rule(
    "table",
    "Playing at this table",
    "Whatever glows gold can be touched: a space to run to, an enemy to attack, a die to reroll, a skill to raise. Touch anything else to read it. The bar under the map shows where the turn stands and what else you can do.",
    "On an enemy, the number by the heart is the health that it has left, and #2 tells it from its twins. A lit space shows the steps of the Run there and, in red, the followers and Fire that it costs, or ? if you will be asked something on the way. Stairs with the same letter are joined.",
    "Drag the map to move it, and pinch or use its buttons to zoom. The numbers on this page are those of the starter box; another pack may change them.",
  ),
  rule(
    "setup",
    "Setting up",
    "A game pairs one episode with one Elder One. The episode brings the map, the ritual, two actions, monsters and the Discovery deck. The Elder One brings cultists, minions and four stages. Each brings half of the Mythos deck.",
    "Investigators start together, each with three skills at level 1 and a random insanity. Some insanities ask you to name a partner. The first player is drawn by lot. To play alone, take two seats.",
  ),
  rule(
    "turn",
    "A turn",
    steps(
      "Take three actions.",
      "Draw a Mythos card.",
      "Investigate if no enemy is in your space. Otherwise, fight.",
      "End the turn: Fire burns, and the Elder One may advance.",
    ),
    "Then the next seat plays.",
  ),
  rule(
    "actions",
    "Actions",
    "Run, Attack, Rest, Trade, or do one of the episode's own actions. Repeat any as you like, or stop early.",
    "Cards and skills that you may use on your turn can be used between actions, phases, enemies' attacks and the steps that end a turn. They cost an action only if they say so.",
  ),
  rule(
    "run",
    "Run",
    "Go up to three spaces, through doorways that are not locked. Two staircases with the same mark are one step apart, and so are two tunnels.",
    "Every enemy in a space that you leave comes with you, and you catch one Fire for each that burns there. The same happens when a card moves you, but not when it places you.",
    "Touch any lit space and you take the least harmful route to it. Its corner shows the steps, and in red the followers and Fire. A question mark means that you will be asked something on the way. To pick your own route, press Run first and go step by step.",
  ),
  rule(
    "attack",
    "Attack",
    "Name one enemy in your space, and roll. Each success wounds it, and it dies when it has no health left. Spare hits are lost, unless a skill says otherwise. Tentacles cost sanity even if it dies.",
  ),
  rule(
    "rest",
    "Rest",
    "In a Safe space, one with no enemies, heal three in all, shared as you like between stress and wounds. Sanity does not come back.",
  ),
  rule(
    "trade",
    "Trade",
    "Pass any Items and Companions among the investigators in your space, even with enemies there. A card leaves its holder only if they agree. Conditions stay where they are.",
  ),
  rule(
    "dice",
    "Dice",
    "Your own rolls use three black dice, and all the green dice that you have earned. You also roll for whatever attacks you, with its dice alone.",
    symbol("success", "A success is a hit, or counts towards a number that you need."),
    symbol("tentacle", "A tentacle costs you one sanity, on any roll. Green dice have none."),
    symbol("elder-sign", "An elder sign matters only to a skill, card or enemy that names it."),
    "Take one stress to reroll one die, again and again while you have room for the stress. When you keep the roll, successes count first, then whatever the result sets off, and tentacles last.",
  ),
  rule(
    "wounds",
    "Wounds and stress",
    "The fifth wound kills you. Stress pays for rerolls and for some cards, and stops at four. You cannot pay stress that you have no room for; stress that is forced on you beyond that is ignored.",
  ),
  rule(
    "sanity",
    "Sanity",
    "Losing your mind is how you grow strong. The tall spaces on the sanity track are thresholds. A loss stops at the next one, and then:",
    steps(
      "If it shows a green die, you add one to your own rolls from now on.",
      "Your insanity strikes.",
      "You raise one skill by a level.",
    ),
    "At the skull, madness takes you out of the game.",
  ),
  rule(
    "skills",
    "Skills",
    "Your first skill is yours alone, and the other two are common ones. Each has four levels. A new level adds to those before it, unless it says that it comes instead of one.",
  ),
  rule(
    "mythos",
    "Mythos cards",
    "The card happens from top to bottom, leaving out what cannot be done. “You” is whoever's turn it is, and they make its choices.",
    "Enemies walk by a shortest path, and you settle ties. A summoned enemy appears at the Gate of the colour named, if such a figure is left in the reserve. A Summoning symbol does nothing yet: it is counted at the end of the turn.",
  ),
  rule(
    "investigate",
    "Investigate",
    "If your space is Safe after the Mythos card, you must draw a Discovery card and follow it. It may leave you with one of its sides: an Item, a Companion or a Condition. You can hold any number. Once the deck is empty, there is nothing more to find.",
  ),
  rule(
    "companions",
    "Companions",
    "A Companion can take wounds in your place. They never heal, and are gone when their health runs out. One who lends you a level of a skill takes it with them.",
  ),
  rule(
    "fight",
    "Fight",
    "If enemies are in your space after the Mythos card, each attacks you once, in the order that you choose. Roll its dice: a success wounds you, and a tentacle costs sanity. You can reroll these too. An enemy that arrives during the fight joins in.",
  ),
  rule(
    "end-of-turn",
    "The end of a turn",
    steps(
      "End-of-turn effects of cards and skills happen.",
      "The Fire that you carry burns.",
      "With three Summoning symbols in the discards, the Elder One advances.",
      "If its time has come, it is summoned.",
      "The end-of-turn effects of its revealed stages happen.",
    ),
  ),
  rule(
    "fire",
    "Fire",
    "Standing in Fire is harmless, but leaving it sets you alight: you catch one for each token in the space. At the end of your turn, roll a black die for each that you carry. Successes wound you, tentacles cost sanity, and then it goes out. Enemies do not catch it.",
  ),
  rule(
    "advancing",
    "The Summoning track",
    "When a turn ends with three or more Summoning symbols among the Mythos discards, the Elder One advances one space. The advance effects of its revealed stages happen, then the episode's, and the discards are shuffled back.",
    "It is summoned on the first red space. From then on the Progression token, an hourglass, advances for it. At the skull you lose.",
  ),
  rule(
    "ritual",
    "The ritual",
    "The Story board shows what the episode asks of you, and how far you have come. The moment it is all true, the ritual is disrupted for good. Until then nothing can harm the Elder One.",
  ),
  rule(
    "summoning",
    "The Elder One",
    "It comes onto the map at the end of the turn in which it reaches a red space or the ritual is disrupted, and shows its second stage. It follows and fights like any enemy, with the dice of all its revealed stages together.",
    "Each stage has health of its own, and spare wounds do not carry over. A beaten stage reveals the next, but its effects and dice stay.",
  ),
  rule(
    "elimination",
    "Death and madness",
    "Before the Elder One is on the map, one loss ends the game. Afterwards the rest fight on. The fallen lose their cards, and drop the episode's tokens where they lie. If it was their turn, only the check of the Mythos discards remains of it.",
  ),
  rule(
    "adjusting",
    "Adjusting by hand",
    "A home-made card may ask you to do something by hand. The game then waits: open Adjust, change the tracks, pieces or cards, and say that it is done. You can also adjust at any other time, if every player agrees. The log and the result say so.",
  ),
  rule(
    "timing",
    "Things that happen at once",
    "When several effects are set off together, whoever's turn it is puts them in order. You are asked about a reaction only when you could use it.",
  ),
];
