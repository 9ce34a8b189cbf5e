"""For the editor: what new cards start as, and captions for the keys that say too little."""

from typing import Any

from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.pips import Demands, Gives
from eldertable.games.cultistorm.verbs.time import Last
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
    },
    models.CultistCard: {
        "sect": ("Sect symbol", ""),
        "symbols": ("Symbols to defeat it", "Exactly three."),
        "worships": ("Worships", "A Great Old One of the first wave, or its own special sect's."),
        "players": ("Fewest players", ""),
    },
    models.Sect: {
        "great_old_one": ("Great Old One", "The one that this sect worships."),
        "cultists": ("Cultists", "They replace as many of the usual ones."),
    },
    models.Item: {
        "duration": (
            "Duration",
            "After one use it is discarded or removed, unless it is permanent. An event happens "
            "at once, and is not kept.",
        ),
        "effect": ("Effect", "Only an event has this. Any other Item has abilities."),
    },
    models.FinalAct: {"lost_when": ("The game is lost when", "")},
    Gives: {"gives": ("Symbols", "")},
    Demands: {"demands": ("Symbols", "")},
    Last: {"lasting": ("Rounds", "")},
}
