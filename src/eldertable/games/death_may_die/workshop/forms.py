"""For the editor: what new cards start as, and captions for the keys that say too little."""

from typing import Any

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.numbers import Dice, Numbers
from eldertable.games.death_may_die.verbs import counting, movement, pieces, tracks
from eldertable.games.death_may_die.verbs.cards import Claim, Give, Take
from eldertable.games.death_may_die.verbs.rolls import MakeRoll
from eldertable.games.death_may_die.verbs.symbols import Convert
from eldertable.packs.language.abilities import Bonus
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.control import Choose
from eldertable.packs.model import Model
from eldertable.packs.tools.design_tools import Captions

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
    Take: {"take": ""},
    Convert: {"from": ["tentacle"]},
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

SEARCH_WORDS: dict[type[Model], str] = {
    Take: "pick up grab collect carry steal",
    Give: "pass trade",
    pieces.Drop: "put down deliver",
    pieces.Remove: "spend use up",
    pieces.Summon: "spawn appear monster",
    pieces.DealWounds: "damage hurt harm hit",
    pieces.TurnUp: "search flip",
    tracks.TakeWounds: "damage hurt harm suffer lose health",
    tracks.LoseSanity: "madness insanity horror",
    tracks.HealWounds: "cure recover restore health",
    movement.Move: "push pull walk",
    movement.Place: "teleport jump",
    counting.Raise: "increase add progress",
    counting.Lower: "decrease reduce subtract",
    MakeRoll: "test check",
    Choose: "choice either decide",
    ByHand: "manual custom",
}

ONLY_UNDER: dict[type[Model], tuple[str, ...]] = {Claim: ("discoveries", "effect")}

CAPTIONS: Captions = {
    models.Cards: {
        "episodes": (
            "Episodes",
            "Each is a map, a ritual to disrupt and the cards that go with it.",
        ),
        "elder_ones": ("Elder Ones", "Any Elder One plays with any episode."),
        "investigators": ("Investigators", "Each has a signature skill and two shared ones."),
        "insanities": ("Insanities", "Each investigator is dealt one."),
        "skills": ("Skills", "Those that several investigators share."),
        "modes": ("Difficulties", "The first is the default."),
        "numbers": ("Dice and tracks", "Leave these alone to play with the usual ones."),
    },
    Numbers: {
        "black_die": (
            "Black die",
            "Its faces: success, tentacle, elder sign or blank, joined by +.",
        ),
        "green_die": ("Green die", "Its faces, written in the same way."),
        "max_stress": ("Most stress", "The length of the stress track."),
        "fatal_wounds": ("Fatal wounds", "So many kill an investigator."),
        "madness_at": ("Madness at", "The lost sanity that consumes an investigator."),
        "fire_tokens": ("Fire tokens", "How many the box holds."),
    },
    Dice: {"black": ("Black dice", ""), "green": ("Green dice", "")},
    MakeRoll: {
        "roll": ("After the roll", "What a roll that has enough successes does."),
        "need": ("Successes needed", "Leave it empty if any roll will do."),
    },
    Bonus: {"on": ("On which rolls", "Only for a bonus to dice or to what they show.")},
    models.InvestigatorCard: {
        "signature": ("Signature skill", "A skill that only they have."),
        "skills": ("Shared skills", "Their other two skills."),
    },
    models.Side: {"type": ("Type", "A Companion also needs health.")},
    models.Insanity: {"statuses": ("Statuses", "Conditions that its effects can give.")},
    models.Discovery: {
        "effect": (
            "Effect",
            "The centre of the card. A side is taken only by the step “Claim”. To let the player "
            "pick a side, add “Choose one”, with a “Claim” in each option.",
        ),
        "left": ("Left side", "An Item, a Companion or a Condition to keep."),
        "right": ("Right side", "Another Item, Companion or Condition."),
    },
    models.Summoning: {"enemy": ("Enemy", ""), "gate": ("At the Gate", "")},
    models.Mythos: {
        "summoning": ("Summoning symbol", "At three in the discards, the Elder One advances."),
        "summon": ("Enemies that it summons", "They appear after the effect."),
    },
    models.EnemyKind: {"health": ("Health", "The wounds that kill it.")},
    models.TokenKind: {
        "reveal": ("When found", ""),
        "carried": ("Abilities while carried", ""),
    },
    models.Counter: {
        "start": ("Starts at", ""),
        "max": ("At most", "It never goes past this."),
    },
    models.Space: {"to": ("Passages to", "Each needs writing on one side only.")},
    models.EpisodeAction: {"safe": ("Only in a Safe space", "That is one with no enemy.")},
    models.Box: {
        "tokens": ("Tokens", "Things that lie on the map, or are carried."),
        "counters": ("Counters", "Numbers on the table, such as a tide or an alarm."),
        "statuses": ("Statuses", "Conditions that effects can give to investigators."),
        "mythos": ("Mythos cards", "One is drawn each turn. A box usually has eight."),
    },
    models.Episode: {
        "disrupted_when": (
            "The ritual is disrupted when",
            "Such as none of a token being left, or a counter reaching a number. "
            "“Goal”, below, tells the players in your own words.",
        ),
        "start": ("Starting space", ""),
        "advance": ("When the Elder One advances", ""),
        "actions": ("Episode actions", "What investigators can do besides the usual actions."),
        "monsters": ("Monsters", "Its own enemies. Cultists come with the Elder One."),
        "discoveries": ("Discovery cards", "Whoever ends their actions in a Safe space draws one."),
    },
    models.Stage: {
        "appears": ("Appears at", ""),
        "reveal": ("When revealed", ""),
        "advance": ("When the Elder One advances", ""),
    },
    models.ElderOne: {
        "minions": ("Minions", "The monsters that it brings to any episode."),
        "stages": ("Stages", "It is summoned at the second, and beaten after the fourth."),
    },
}
