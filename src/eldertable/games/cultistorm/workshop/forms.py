"""For the editor: what new cards start as, and captions for the keys that say too little."""

from typing import Any

from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.pips import Demands, Gives
from eldertable.games.cultistorm.verbs import board, decks, sanity
from eldertable.games.cultistorm.verbs.time import Last
from eldertable.packs.language.abilities import Trigger
from eldertable.packs.model import Model
from eldertable.packs.tools.design_tools import Captions

_SYMBOLS = {"sect": "star", "symbols": ["star", "shield", "eye"]}
_GIVES = {"abilities": [{"gives": ["star"]}]}
_SUFFER = {"effect": [{"suffer": "1", "who": "everyone"}]}

BLANKS: dict[type[Model], dict[str, Any]] = {
    models.LocationCard: _GIVES,
    models.Knowledge: _GIVES,
    models.ActionCard: {"support": [{"heal": "1"}]},
    models.InvestigatorCard: {
        "deck": [
            {
                "name": "Lend a Hand",
                "symbol": "any",
                "copies": "12",
                "combat": [{"gives": ["star"]}],
            }
        ]
    },
    models.OldOneCard: {"sect": "star", "symbols": ["star", "star", "shield", "eye"]},
    models.CultistCard: _SYMBOLS,
    models.Sect: {
        "great_old_one": {"name": "The Nameless One", **_SYMBOLS},
        "cultists": [{"name": "Acolyte", **_SYMBOLS, "worships": "The Nameless One"}],
    },
    models.Item: {"duration": "permanent", **_GIVES},
    models.Terror: _SUFFER,
    models.FinalAct: {"rounds": "3"},
    board.Swap: {"swap": "a location", "with": "a location"},
}

SEARCH_WORDS: dict[type[Model], str] = {
    sanity.Suffer: "hurt harm damage wound madness lose sanity",
    sanity.Heal: "cure recover restore sanity",
    sanity.Protect: "guard block armour",
    board.Move: "teleport travel push pull",
    board.Spawn: "summon add appear",
    board.Awaken: "wake",
    board.Banish: "kill remove",
    board.Defeat: "kill destroy",
    board.Swap: "exchange switch",
    decks.LookAtTerror: "peek reveal spy",
    Demands: "tougher stronger harder",
}

CAPTIONS: Captions = {
    models.Cards: {
        "sects": ("Special sects", "Cultists with a Great Old One of their own."),
        "investigators": ("Investigators", "Each has a deck and Forbidden Knowledge."),
        "items": ("Items", "The deck that is searched, Unexpected Events and all."),
        "locations": ("Locations", "Each game draws five."),
        "cultists": ("Cultists", "The deck that every game uses."),
        "great_old_ones": ("Great Old Ones", "Those that the usual Cultists worship."),
        "terrors": ("Terror cards", "They lie face down in the Terror circle."),
        "final_acts": ("Final Acts", "One of them ends the Terror circle."),
        "creatures": ("Creature sets", "Five Creatures that replace as many Cultists."),
        "modes": ("Difficulties", "The first is the default."),
        "numbers": ("The board", "Leave this alone to play with the usual one."),
    },
    models.ActionCard: {
        "support": ("Support", "What its receiver does. “You” is the receiver."),
        "optional": ("For the giver", "What its giver may do as well. “You” is the giver."),
        "combat": ("In combat", ""),
        "no_draw": ("No draw", ""),
        "search": ("Search icons", "From none to three."),
    },
    models.InvestigatorCard: {
        "title": ("Title", "Such as “the lighthouse keeper”."),
        "knowledge": ("Forbidden Knowledge", "Its three levels."),
        "deck": ("Deck", "Their Investigator cards."),
    },
    models.OldOneCard: {
        "sect": ("Sect symbol", "The Trophy that it gives."),
        "symbols": ("Symbols to defeat it", "From one to nine."),
        "wave": (
            "Wave",
            "Leave it at 1 for one that Cultists worship. One of wave 2 comes only when a card "
            "awakens it.",
        ),
    },
    models.CultistCard: {
        "sect": ("Sect symbol", ""),
        "symbols": ("Symbols to defeat it", "Exactly three."),
        "worships": (
            "Worships",
            "Who is summoned when this card is the fourth in a column: a Great Old One of the "
            "first wave, or its own special sect's.",
        ),
        "players": ("Fewest players", "At 4 or 5, smaller games leave this card out."),
    },
    models.Sect: {
        "great_old_one": ("Great Old One", "The one that this sect worships."),
        "cultists": (
            "Cultists",
            "One is enough to play, and the starter box's sect has seven. Each replaces one of "
            "the usual Cultists, so the more you write, the more often you meet them.",
        ),
    },
    models.Item: {
        "duration": (
            "Duration",
            "Discard: used once, then discarded. Remove: used once, then out of the game. "
            "Permanent: kept. Event: an Unexpected Event, which happens when it is drawn.",
        ),
        "effect": (
            "Effect of an event",
            "Only where the Duration is Event. For an Item that is kept, add an ability above, "
            "such as “Something to use”.",
        ),
    },
    models.FinalAct: {"lost_when": ("The game is lost when", "")},
    Trigger: {
        "when": (
            "Moment",
            "On an enemy's card, a moment about an enemy means that enemy alone, and “you” is "
            "whoever fights or defeats it.",
        )
    },
    board.Swap: {
        "swap": ("One Location", "“a location” lets a player pick, and “here” is your own."),
        "with": ("The other", "It is never the same as the first."),
    },
    Gives: {"gives": ("Symbols", "")},
    Demands: {"demands": ("Symbols", "")},
    Last: {"lasting": ("Rounds", "")},
}
