"""The moments that abilities react to, the numbers that they add to, and what they forbid."""

from eldertable.packs.language import BonusKind, Window


def _about_you(yours: str, anothers: str, against: str = "({})", would: bool = False) -> Window:
    return Window(f"when you {yours}", f"when {{}} {anothers}", against, changeable=would)


def _would(what: str, against: str = "from {}") -> Window:
    return _about_you(f"would {what}", f"would {what}", against, would=True)


WINDOWS = {
    "start of turn": Window("at the start of your turn", "at the start of the turn of {}"),
    "end of turn": Window("at the end of your turn", "at the end of the turn of {}"),
    "before you attack": Window("before you attack", "before {} attacks", "{}"),
    "you attack": _about_you("attack", "attacks", "{}"),
    "you would be attacked": _would("be attacked", "by {}"),
    "you are attacked": _about_you("are attacked", "is attacked", "by {}"),
    "you roll": Window("after any roll of yours", "after any roll of {}"),
    "you would take wounds": _would("take wounds"),
    "you take wounds": _about_you("take wounds", "takes wounds", "from {}"),
    "you would lose sanity": _would("lose sanity"),
    "you lose sanity": _about_you("lose sanity", "loses sanity", "from {}"),
    "you would catch fire": _would("catch Fire"),
    "you would be killed": _would("be killed"),
    "you would go mad": _would("be consumed by madness"),
    "you reach a threshold": _about_you("reach a threshold", "reaches a threshold"),
    "you rest": _about_you("Rest", "Rests"),
    "you run": Window("after you Run", "after {} Runs"),
    "you enter a space": _about_you("enter a space", "enters a space"),
    "you leave an enemy behind": _about_you("leave an enemy behind", "leaves an enemy behind"),
    "you investigate": Window("after you investigate", "after {} investigates"),
    "you draw a mythos card": _about_you("draw a Mythos card", "draws a Mythos card", would=True),
    "you would wound an enemy": _would("wound an enemy", "({})"),
    "you wound an enemy": _about_you("wound an enemy", "wounds an enemy"),
    "you kill an enemy": _about_you("kill an enemy", "kills an enemy"),
    "you destroy a token": _about_you("destroy a token", "destroys a token"),
    "an enemy is summoned": Window("when an enemy is summoned", "when an enemy is summoned"),
    "the elder one advances": Window("when the Elder One advances", "when the Elder One advances"),
}

EVERYONES = ("an enemy is summoned", "the elder one advances")
"""These happen to nobody in particular, so every investigator's abilities hear them."""

ROLLS_COVERED = {
    "your rolls": ("attack", "test"),
    "attacks": ("attack",),
    "tests": ("test",),
    "enemy attacks": ("enemy-attack",),
    "fire": ("fire",),
    "rolls against you": ("enemy-attack", "fire", "hostile"),
    "any roll": ("attack", "test", "enemy-attack", "fire", "hostile"),
}
OCCASIONS = {
    "your rolls": "on your own rolls",
    "attacks": "on your attacks",
    "tests": "on your rolls that are not attacks",
    "enemy attacks": "on enemy attacks",
    "fire": "on Fire rolls",
    "rolls against you": "on rolls against you",
    "any roll": "on any roll",
}
_OWN = tuple(OCCASIONS)
_ANY = ("any roll", *_OWN[:-1])

BONUSES = {
    "green dice": BonusKind("add {}", "green die", "green dice", "remove {}", _OWN[:-1]),
    "black dice": BonusKind("add {}", "black die", "black dice", "remove {}", _OWN[:-1]),
    "successes": BonusKind("add {}", "success", "successes", "ignore {}", _OWN),
    "elder signs as successes": BonusKind("gain a success for {}", "elder sign", "", "", _OWN),
    "tentacles as successes": BonusKind("gain a success for {}", "tentacle", "", "", _OWN),
    "free rerolls": BonusKind("you have {}", "free reroll", "", "", _ANY),
    "free rerolls per turn": BonusKind("each turn, you have {}", "free reroll", "", "", _ANY),
    "range": BonusKind("you may attack from {} farther away", "space"),
    "split hits": BonusKind("you may split your hits among {} in the same space", "more target"),
    "hit all": BonusKind("your hits also land in full on {} in the same space", "more target"),
    "sneak": BonusKind("in each Run, you may leave {} behind", "follower"),
    "run spaces": BonusKind("you may Run {}", "more space", "", "your Runs lose {}"),
    "free runs": BonusKind("you have {} in your turn", "free Run"),
    "carry": BonusKind("as you Run, you may bring {} along", "ally", "allies"),
    "actions": BonusKind("you have {} in your turn", "extra action", "", "you lose {}"),
    "rest": BonusKind("your Rests heal {}", "more", "more", "your Rests heal {} slowly"),
    "health": BonusKind("enemies have {}", "extra health", "extra health", "enemies lose {}"),
}

PROHIBITIONS = {
    "run": "you cannot Run",
    "attack": "you cannot make attacks",
    "rest": "you cannot Rest",
    "trade": "you cannot Trade",
    "reroll": "you cannot reroll",
    "be followed": "you are not followed",
    "be attacked": "you are not attacked",
}

AURAS = frozenset(
    {
        *("start of turn", "end of turn", "you rest", "you run", "you enter a space"),
        *("you investigate", "you draw a mythos card", "you reach a threshold"),
        *("you would catch fire", "the elder one advances", "use"),
        *("sneak", "run spaces", "free runs", "carry", "actions", "rest"),
        *("cannot run", "cannot rest", "cannot trade"),
    }
)
"""Topics that concern no piece. An enemy's or token's ability on one of them works once for each
such piece on the map. On any other topic it works only for the piece concerned."""
