"""The moments that abilities react to, the numbers that they add to, and what they forbid."""

from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.packs.language.context import Need
from eldertable.packs.language.dialect import BonusKind, Window

ROLL = Need("no dice are showing there. Put it under a `roll`, or at a moment after one")
HELD = Need("nobody holds the card there")
PARTNER = Need("nobody picks one. Give the insanity `partner: yes`")
ACTIONS_AHEAD = Need("no action can be taken after it in that turn")
DICE_OUT = Need("no dice are on the table there. It needs a moment such as `you keep a roll`")
ATTACKED = Need("no enemy's attack is resolving there")

TURN_FOR_EACH = "turn for each enemy"


def _about_you(yours: str, anothers: str) -> Window:
    return Window(f"when you {yours}", f"when {{}} {anothers}", "from {}")


def _would(
    what: str, cancelled: str, unit: str = "", plural: str = "", cause: str = "from"
) -> Window:
    yours, anothers = f"when you would {what}", f"when {{}} would {what}"
    return Window(yours, anothers, f"{cause} {{}}", True, unit, plural or unit, cancelled)


WINDOWS = {
    "start of turn": Window("at the start of your turn", "at the start of the turn of {}"),
    "end of turn": Window("at the end of your turn", "at the end of the turn of {}"),
    "before you attack": Window("before you attack an enemy", "before {} attacks an enemy"),
    "you attack": _about_you("attack an enemy", "attacks an enemy"),
    "you would be attacked": Window(
        "when an enemy would attack you",
        "when an enemy would attack {}",
        changeable=True,
        cancelled="cancel the attack",
    ),
    "you are attacked": Window("when an enemy attacks you", "when an enemy attacks {}"),
    "you keep a roll": Window(
        "when you keep any roll", "when {} keeps any roll", "that involves {}"
    ),
    "you keep an attack roll": _about_you(
        "keep your roll to attack an enemy", "keeps their roll to attack an enemy"
    ),
    "you keep a roll against you": Window(
        "when you keep a roll against you", "when {} keeps a roll against them", "that involves {}"
    ),
    "you roll": Window("after any roll of yours", "after any roll of {}", "that involves {}"),
    "you would take wounds": _would("take wounds", "prevent them all", "wound", "wounds"),
    "you take wounds": _about_you("take wounds", "takes wounds"),
    "you would lose sanity": _would("lose sanity", "prevent the loss", "sanity loss"),
    "you lose sanity": _about_you("lose sanity", "loses sanity"),
    "you would catch fire": _would("catch Fire", "prevent all of it", "Fire"),
    "you would be killed": _would("be killed", "prevent the death", cause="by"),
    "you would go mad": _would("be consumed by madness", "prevent it", cause="because of"),
    "you reach a threshold": _about_you("reach a threshold", "reaches a threshold"),
    "you rest": Window("after you Rest", "after {} Rests"),
    "you run": Window("after you Run", "after {} Runs"),
    "you trade": Window("after you Trade", "after {} Trades"),
    "you take an episode action": Window(
        "after you take an episode action", "after {} takes an episode action"
    ),
    "you enter a space": _about_you("enter a space", "enters a space"),
    "you leave an enemy behind": _about_you("leave an enemy behind", "leaves an enemy behind"),
    "before you investigate": Window(
        "before you investigate in a Safe space", "before {} investigates in a Safe space"
    ),
    "before your mythos card": Window(
        "before you draw your turn's Mythos card", "before {} draws their turn's Mythos card"
    ),
    "you investigate": Window("after you investigate", "after {} investigates"),
    "you draw a mythos card": Window(
        "when you draw a Mythos card",
        "when {} draws a Mythos card",
        changeable=True,
        cancelled="cancel it (in the discards, its Summoning symbol still counts)",
        happened=True,
    ),
    "you would wound an enemy": _would("wound an enemy", "deal no wounds", "wound", "wounds"),
    "you wound an enemy": _about_you("wound an enemy", "wounds an enemy"),
    "you kill an enemy": _about_you("kill an enemy", "kills an enemy"),
    "you destroy a token": _about_you("destroy a token", "destroys a token"),
    "an enemy is summoned": Window("when an enemy is summoned"),
    "the elder one advances": Window("when the Elder One advances"),
}

KEEPING = {
    "you keep a roll": ("attack", "test", "enemy-attack", "fire", "hostile"),
    "you keep an attack roll": ("attack",),
    "you keep a roll against you": ("enemy-attack", "fire", "hostile"),
}
"""The moments after the rerolls and before a roll counts, each with the rolls that it is for."""

EVERYONES = ("an enemy is summoned", "the elder one advances", "health")
"""These concern nobody in particular, so every investigator's abilities hear them."""

ROLLS_COVERED = {
    "your rolls": OWN_ROLLS,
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
    "tests": "on your own rolls other than attacks",
    "enemy attacks": "when an enemy attacks you",
    "fire": "on Fire rolls",
    "rolls against you": "on rolls against you",
    "any roll": "on any roll",
}
_OWN = tuple(OCCASIONS)
_ANY = ("any roll", *_OWN[:-1])


def _dice(colour: str) -> BonusKind:
    more, fewer = "roll {n} more {unit}", "roll {n} fewer {unit}"
    return BonusKind(more, f"{colour} die", f"{colour} dice", fewer, _OWN[:-1])


def _as_successes(symbol: str, reminder: str = "") -> BonusKind:
    return BonusKind(
        "count up to {} as successes",
        symbol,
        occasions=_OWN,
        one=f"count 1 {symbol} as a success",
        every=f"count every {symbol} as a success",
        reminder=reminder,
    )


def _free(action: str) -> BonusKind:
    return BonusKind("you have {} in your turn", f"free {action}")


FREE_ACTIONS = {
    "free attacks": "Attack",
    "free rests": "Rest",
    "free trades": "Trade",
    "free episode actions": "episode action",
}
CONVERSIONS = ("elder signs as successes", "tentacles as successes")

BONUSES = {
    "green dice": _dice("green"),
    "black dice": _dice("black"),
    "successes": BonusKind("add {}", "success", "successes", "ignore {}", _OWN),
    "elder signs as successes": _as_successes("elder sign"),
    "tentacles as successes": _as_successes("tentacle", "it still costs sanity"),
    "free rerolls": BonusKind("you have {}", "free reroll", "", "you have {n} fewer {unit}", _ANY),
    "free rerolls per turn": BonusKind(
        "you have {} per turn", "free reroll", "", "you have {n} fewer {unit} per turn", _ANY
    ),
    "range": BonusKind(
        "you may attack from {} farther away",
        "space",
        "",
        "your range is {} shorter",
        every="you may attack at any distance",
    ),
    "split hits": BonusKind(
        "you may split your hits between your target and up to {} in its space",
        "other enemy",
        "other enemies",
        every="you may split your hits among all enemies in your target's space",
    ),
    "hit all": BonusKind(
        "your hits may also land in full on up to {} in your target's space",
        "other enemy",
        "other enemies",
        every="your hits may also land in full on any other enemies in your target's space",
    ),
    "sneak": BonusKind(
        "you may leave {} behind in each Run",
        "follower",
        every="you may leave any followers behind as you Run",
    ),
    "run spaces": BonusKind("you may Run {} farther", "space", "", "your Runs are {} shorter"),
    "free runs": BonusKind("you have {} in your turn", "free Run", "", "you have {n} fewer {unit}"),
    **{bonus: _free(action) for bonus, action in FREE_ACTIONS.items()},
    "carry": BonusKind(
        "you may bring {} along as you Run",
        "ally",
        "allies",
        every="you may bring any allies along as you Run",
    ),
    "actions": BonusKind(
        "you have {n} more {unit} in your turn",
        "action",
        "",
        "you have {n} fewer {unit} in your turn",
    ),
    "rest": BonusKind(
        "you heal {n} more when you Rest",
        "",
        "",
        "you heal {n} less when you Rest",
        every="you heal all stress and wounds when you Rest",
    ),
    "rest among enemies": BonusKind("you may Rest in a space that is not Safe", "", switch=True),
    "health": BonusKind("each enemy has {n} more health", "", "", "each enemy has {n} less health"),
}

PROHIBITIONS = {
    "run": "you cannot Run",
    "attack": "you cannot attack an enemy",
    "rest": "you cannot Rest",
    "trade": "you cannot Trade",
    "investigate": "you cannot investigate",
    "take episode actions": "you cannot take an episode action",
    "be moved": (
        "you cannot be moved or placed, except by your own actions, skills, Items and Companions"
    ),
    "move enemies": "you cannot move or place an enemy, even for a Mythos card",
    "reroll": "you cannot reroll dice",
    "be followed": "you cannot be followed by an enemy",
    "be attacked": "you cannot be attacked by an enemy",
}

AURAS = frozenset(
    {
        *("start of turn", "end of turn", "you rest", "you run", "you enter a space"),
        *("before you investigate", "before your mythos card"),
        *("you investigate", "you draw a mythos card", "you reach a threshold"),
        *("you would catch fire", "the elder one advances", "use"),
        *("sneak", "run spaces", "free runs", "carry", "actions", "rest"),
        *("cannot run", "cannot rest", "cannot trade", "cannot investigate"),
        *("cannot take episode actions", "cannot be moved", "rest among enemies"),
        *("you trade", "you take an episode action", *FREE_ACTIONS),
    }
)
"""Topics that concern no piece. An enemy's or token's ability on one of them works once for each
such piece on the map. On any other topic it works only for the piece concerned."""
