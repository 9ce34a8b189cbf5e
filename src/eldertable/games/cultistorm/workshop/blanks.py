"""What new cards start as in the editor: the least that can be played."""

from typing import Any

from eldertable.games.cultistorm.cards import models
from eldertable.packs.model import Model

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
