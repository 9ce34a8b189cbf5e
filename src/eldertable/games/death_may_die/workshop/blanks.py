"""What new cards start as in the editor: the least that can be played."""

from typing import Any

from eldertable.games.death_may_die.cards import models
from eldertable.packs.model import Model

_LEVEL = {"abilities": [{"bonus": "green dice", "on": "attacks"}]}
_ENEMY = {"health": "2", "dice": {"black": "1", "green": "1"}}
_MYTHOS = {"summoning": "yes", "copies": "8", "summon": [{"enemy": "cultist", "gate": "red"}]}

BLANKS: dict[type[Model], dict[str, Any]] = {
    models.Skill: {"levels": [_LEVEL] * models.MAX_LEVEL},
    models.Insanity: {"effect": [{"stress": "1"}]},
    models.Discovery: {"effect": [{"heal_stress": "1"}]},
    models.Summoning: {"enemy": "cultist"},
    models.EnemyKind: {**_ENEMY, "figures": "2"},
    models.Cultists: _ENEMY,
    models.TokenKind: {"count": "3"},
    models.Episode: {
        "disrupted_when": "at least 3 Progress",
        "start": "Hall",
        "spaces": [
            {"name": "Hall", "to": ["Library", "Cellar"], "gate": ["yellow"]},
            {"name": "Library", "gate": ["blue"]},
            {"name": "Cellar", "gate": ["red"]},
        ],
        "counters": [{"name": "Progress"}],
        "actions": [{"name": "Break the Spell", "safe": "yes", "do": [{"raise": "Progress"}]}],
        "mythos": [{"name": "Footsteps", **_MYTHOS}],
    },
    models.ElderOne: {
        "mythos": [{"name": "Chanting", **_MYTHOS}],
        "stages": [
            {"name": "First Stage"},
            {"name": "Second Stage", **_ENEMY, "health": "12", "appears": "red gate"},
            {"name": "Third Stage", **_ENEMY, "health": "12"},
            {"name": "Last Stage", **_ENEMY, "health": "12"},
        ],
    },
}
