import type { ComponentChildren } from "preact";
import type { Rule } from "../../shell/games";
import { figure, points, rule, steps } from "../../shell/rules/markup";
import { Die, Needs, Pip, SYMBOLS } from "./symbols";

const signs = (row: ComponentChildren, words: string) =>
  figure(<span class="sign-row">{row}</span>, words);

export const rules: Rule[] = [
  rule(
    "winning",
    "How to win",
    "A cult is prising open five gates. Defeat its members for Trophies, spend some on learning how the gates are shut, and lay the rest on the gates themselves. Everyone wins as soon as all five Locations are sealed and no Great Old One is left.",
    "Everyone loses if:",
    points(
      "anyone takes a fifth Insanity;",
      "a Great Old One reaches its Location;",
      "the Cultists outnumber the threshold;",
      "the Final Act runs its course.",
    ),
  ),
  rule(
    "table",
    "Playing at this table",
    "Everyone plans at once. The steps beside your hand suggest an order (die, place, target, help, ready), but any order will do. Touch an enemy to target it, a Location to go there, a die to take it, or a card and then a teammate to support them. Each of these is a draft: it is drawn with a dashed line, the whole table sees it, and touching it again takes it back.",
    "Commit makes your drafts real. Commit and ready also says that you have finished. Searching, rerolling, using, learning, trading and placing a Trophy are never drafts, and the table asks before it makes one.",
    signs(
      <Needs of={["star", "eye", "shield"]} missing={["shield"]} />,
      "Every enemy shows all that it needs. A hollow symbol in a red ring is one that you would lack, with everyone's drafts counted.",
    ),
    "A die or card marked in green would supply something that is lacking. The small i on a Location or an enemy opens its card, and an Investigator's name opens all of theirs. To play alone, take two seats or more.",
  ),
  rule(
    "symbols",
    "The five symbols",
    signs(<Needs of={SYMBOLS} />, "Star, Shield, Tentacle, Eye and Planet."),
    signs(<Pip of={["star", "planet"]} />, "One or the other, as you need."),
    signs(<Pip of={SYMBOLS} />, "Any one symbol."),
    "A card in your hand has two uses. Its symbol pays for your own fights. Its text is for a teammate, and never for you.",
  ),
  rule(
    "setup",
    "Setting up",
    "Five Locations are dealt, each with a symbol and one Cultist. Everyone picks a Location to start at. Hands are open all game. A lead player, marked with a crown, makes the group's choices, and the crown moves on each round.",
  ),
  rule(
    "round",
    "A round",
    steps(
      "Cultist: Great Old Ones feed, and new Cultists arrive.",
      "Terror: the Terror marker takes a step.",
      "Preparation: hands are refilled and the dice pool is rolled.",
      "Investigator: everyone acts, in any order.",
      "Combat: targets are fought.",
      "Sealing: gates are shut.",
    ),
    "An option puts Preparation before Terror.",
  ),
  rule(
    "cultist-phase",
    "The Cultist Phase",
    "Each Great Old One devours a Cultist. Then the Cultist marker takes one step to the right for each player, going round from the last Location to the first, and a Cultist joins the top of each column that it enters. It jumps over a Location with a Great Old One without using a step. The table shows where next round's Cultists would come.",
    signs(
      <Die face="eye" cultist />,
      "Last, each Location's Cultist die is rolled. Unless it is blank, every enemy there needs that symbol too.",
    ),
  ),
  rule(
    "threshold",
    "The threshold",
    "The town can hold 13 Cultists with two or five players, 11 with three and 12 with four. One more loses the game at once, and that is the number on the gauge, unless a Final Act sets a lower one. Great Old Ones and what they have eaten do not count.",
  ),
  rule(
    "wards",
    "Wards",
    "No Cultist can come to a warded Location, though the marker still spends a step there. The card that sets a ward says how long it lasts. If no ward token is free, the one nearest its end is moved.",
  ),
  rule(
    "summoning",
    "Summoning",
    "A fourth Cultist in an unsealed column calls up the Great Old One that it worships, and everyone suffers 1 Insanity. If that one is already out, another comes. A Great Old One that a card summons goes to the first unsealed Location without one, counting from the Cultist marker; those of the second wave may share.",
    "If there is no Great Old One to call or nowhere to put it, everyone suffers 1 Insanity and the Terror marker takes a step for each player.",
  ),
  rule(
    "great-old-ones",
    "Great Old Ones",
    "A Great Old One eats its way down from the top of the column, one Cultist a round, and each meal adds that Cultist's sect symbol to what it needs. With nothing left to eat it stands at the gate. If it is still there in the next Cultist Phase, the game is lost.",
    "It can be fought only when no Cultist is left at its Location, and the fight begins with 1 Insanity. Defeating it seals the Location outright, and gives no Trophy.",
  ),
  rule(
    "terror-phase",
    "Terror",
    "Each step of the Terror marker drops a crystal on the next card of the circle. When a card has a crystal for every gem, it turns over, strikes and is replaced. A step onto a card with a flame also activates a Location.",
    "The marker steps once each round, once for each ability learned, and once for each Investigator who does not fight. Nobody acts until the step has been dealt with.",
  ),
  rule(
    "locations",
    "Locations",
    "A Location's text is dormant until it is activated and given a Shrine. The lead player chooses which. From then on it serves whoever stands there, as often as its text allows.",
  ),
  rule(
    "preparation-phase",
    "The Preparation Phase",
    "Discard what you like and draw back up to four cards. An empty deck is reshuffled. Unused dice go back, and a new pool is rolled with one die for each player.",
  ),
  rule(
    "investigator-phase",
    "The Investigator Phase",
    "There are no turns. Anyone may take a die, move, use their Location, search, trade, support a teammate, learn an ability, place Trophies and choose targets, in any order, until all are ready.",
  ),
  rule(
    "dice",
    "Dice",
    "Take one die from the pool: it is one more symbol for this round's combat. A second is allowed once everyone has had one. For 1 Insanity you may reroll your own die or one in the pool, and your own even in combat.",
    signs(<Die face="re-choose" />, "Whoever gets this face turns it to any symbol."),
  ),
  rule(
    "movement",
    "Moving",
    "Go to any Location. Your first move of the round is free, and each further one costs 1 Insanity. Moving takes back your Target markers.",
  ),
  rule(
    "search",
    "Searching",
    "Once a round, draw as many Items as your hand shows magnifying glasses, or fewer. The cards stay in your hand. Every Unexpected Event among the Items strikes, and then you may keep one of the rest. The Item deck is reshuffled only when a card says so.",
  ),
  rule(
    "items",
    "Items",
    "You can carry two. An Item says if it is discarded or leaves the game after use; otherwise it lasts. Trophies and Gate Seals are not Items.",
  ),
  rule(
    "trade",
    "Trading",
    "Investigators at one Location may give or swap Items. A swap needs both to agree. Trophies and Gate Seals cannot be traded.",
  ),
  rule(
    "support",
    "Support",
    "Play a card on a teammate, wherever they are. They must be able to resolve its text, and they make its choices; you decide on any optional part. Then you suffer 1 Insanity and draw a card. A unique card costs no Insanity, and some cards let you draw nothing. What a card gives for combat lasts for this round only.",
  ),
  rule(
    "knowledge",
    "Forbidden Knowledge",
    "Your three abilities are learned in order, and each one also gives you a Gate Seal of your choice while any is left.",
    steps(
      "Costs 1 Trophy. The Terror marker steps.",
      "Costs 2 matching Trophies. The marker steps, and a Cultist comes to your Location.",
      "The same, and you also take a permanent Insanity.",
    ),
  ),
  rule(
    "targets",
    "Targets",
    "You have two Target markers, for enemies at your own Location. A melee fighter reaches only the lowest Cultist, and a ranged one any. Reach is judged when the fight comes, so you may target a Cultist that a teammate's kill, or your own, will uncover. Several may target one enemy, but they never pool their symbols.",
  ),
  rule(
    "table-talk",
    "Table talk",
    "You can ask for a symbol or for healing, or ask to be left a die or an enemy. It costs nothing and binds nobody, and bots help or say why not. Point at an enemy to ask a bot to fight it. Your drafts tell them what you have claimed.",
  ),
  rule(
    "pass",
    "Ready",
    "The phase ends when everyone is ready. Until then you may take it back, and it is taken back for you if a teammate gives you something new to think about.",
  ),
  rule(
    "combat-phase",
    "The Combat Phase",
    "Fights go from the leftmost Location to the right, in any order within one. An enemy needs its printed symbols, the Cultist die's, and the Location's if that is also its sect's. Match them all from your hand, dice, support, Items, abilities and Location. Each of these pays for one fight only.",
    "The table lights the cheapest way to pay. Touch a lit card or die to keep it, and the table finds another way if there is one. A fight that you cannot win does not happen.",
  ),
  rule(
    "not-fighting",
    "Not fighting",
    "If you fight nobody, you suffer 1 Insanity when Cultists remain at your Location, and the Terror marker steps unless that option is off. You are spared both if a teammate killed a target that you could have beaten.",
  ),
  rule(
    "trophies",
    "Trophies",
    "A defeated Cultist gives a Trophy of its sect, shown on its card in a gold frame. Spend Trophies on abilities, or touch the sockets of an unsealed Location of the same symbol to place one there for good. You need not be at that Location.",
  ),
  rule(
    "sealing",
    "Sealing",
    "A Location can be sealed when it holds a Trophy for each player, has no Great Old One, and whoever has its Gate Seal, shown as a key, stands there. The sealer suffers 1 Insanity for each Cultist in the column. If that was the fifth gate, you win even though it breaks their mind.",
    "Cultists still gather at a sealed Location and count toward the threshold, but they can summon nothing.",
  ),
  rule(
    "sealing-phase",
    "The Sealing Phase",
    "After combat, anyone may place Trophies and seal. The table asks only those who could seal a Location or complete its Trophies, and sealing is never forced.",
  ),
  rule(
    "insanity",
    "Insanity",
    "Four is the most that a mind can bear: a fifth loses the game, and the table warns before a move that is sure to bring it. A permanent Insanity counts as well and resists ordinary healing. A second permanent one moves the Terror marker instead. The Protection marker stops the next Insanity.",
  ),
  rule(
    "time-markers",
    "Time markers",
    "An effect that lasts shows an hourglass and a number. The number falls at the end of each round, and at zero the effect ends.",
  ),
  rule(
    "adjusting",
    "Adjusting by hand",
    "A home-made card may ask you to do something by hand. The game then waits: open Adjust, change the tracks, pieces or cards, and say that it is done. You can also adjust at any other time, if every player agrees. The log and the result say so.",
  ),
  rule(
    "timing",
    "When cards meet",
    "A card's text outranks these rules. When several of your cards answer the same moment, you choose their order, and you are asked only about those that you could use.",
  ),
  rule(
    "final-act",
    "The Final Act",
    "It begins when the last card of the Terror circle is full of crystals or the Cultist deck first runs out. Its card strikes at once and says how the game can now be lost. Unless it says otherwise, you lose if the last Great Old One falls while a Location is still unsealed.",
  ),
  rule(
    "variants",
    "Variants",
    points(
      "Two players count as three for Cultists, dice and Trophies. Both are ranged and hold five cards.",
      "A special sect replaces some Cultists with worse ones. While one of them is in play, a summoning calls the sect's own Great Old One.",
      "A Creature set replaces five Cultists. A creature without a sect gives no Trophy.",
    ),
  ),
];
