"""The moments that abilities react to, the numbers that they add to, and what they forbid."""

from eldertable.packs.language.dialect import BonusKind, Window

_TABLE_WIDE = {
    "start of round": Window("at the start of each round"),
    "start of investigator phase": Window("at the start of the Investigator Phase"),
    "start of combat": Window("at the start of the Combat Phase"),
    "end of round": Window("at the end of each round"),
    "a cultist appears": Window("when a Cultist appears", against="(if it is {})"),
    "a great old one awakens": Window("when a Great Old One enters play", against="(if it is {})"),
    "the terror marker would move": Window(
        "when the Terror marker would move", changeable=True, unit="step", cancelled="hold it back"
    ),
    "a terror card would resolve": Window(
        "when a Terror card would resolve", changeable=True, cancelled="ignore that card"
    ),
}

WINDOWS = {
    **_TABLE_WIDE,
    "you would suffer insanity": Window(
        "when you would suffer Insanity",
        "when {} would suffer Insanity",
        changeable=True,
        cancelled="prevent all of it",
    ),
    "you suffer insanity": Window("when you suffer Insanity", "when {} suffers Insanity"),
    "you move": Window("when you move", "when {} moves"),
    "you search": Window("after you search", "after {} searches"),
    "you support": Window("when you support an ally", "when {} supports an ally"),
    "you are supported": Window("when an ally supports you", "when an ally supports {}"),
    "you gain knowledge": Window("when you gain Knowledge", "when {} gains Knowledge"),
    "you fight an enemy": Window("when you fight an enemy", "when {} fights an enemy"),
    "you defeat an enemy": Window("when you defeat an enemy", "when {} defeats an enemy"),
    "you seal a location": Window("when you seal a Location", "when {} seals a Location"),
}

BONUSES = {
    "hand size": BonusKind(
        "your hand holds {n} more {unit}", "card", less="your hand holds {} fewer"
    ),
    "item limit": BonusKind("you may carry {n} more {unit}", "Item", less="you may carry {} fewer"),
    "search": BonusKind(
        "your Search action may draw {n} more {unit}",
        "Item",
        less="your Search action draws {} fewer",
    ),
    "free moves": BonusKind(
        "you have {n} more {unit} each round", "free move", less="you have {} fewer each round"
    ),
    "free rerolls": BonusKind("you have {} each round", "free reroll"),
    "free supports": BonusKind(
        "you may play {} as support each round without suffering Insanity", "regular card"
    ),
    "pool dice": BonusKind(
        "the pool gets {n} more {unit}", "die", "dice", "the pool gets {} fewer"
    ),
    "ranged": BonusKind("you count as ranged", ""),
    "ignore cultist die": BonusKind("you ignore the Cultist die", ""),
    "ignore location symbol": BonusKind("you ignore the Location's symbol", ""),
}

PROHIBITIONS = {
    "move": "you cannot take a Move action",
    "search": "you cannot search",
    "support": "you cannot play support",
    "be supported": "you cannot be supported",
    "trade": "you cannot trade",
    "reroll": "you cannot reroll",
    "fight": "you cannot fight an enemy",
    "seal": "you cannot seal",
}

TABLE_WIDE_TOPICS = frozenset({*_TABLE_WIDE, "pool dice"})
"""These concern no one Investigator, so everyone's abilities apply."""

SIZED = ("the terror marker would move", "you would suffer insanity", "you suffer insanity")
"""The moments that have an amount."""

_ANY_ENEMY = ("you fight an enemy", "you defeat an enemy", "cannot fight", "demands", "gives")
_EXEMPTIONS = ("ignore cultist die", "ignore location symbol")
CONCERNS = {
    **dict.fromkeys((*_ANY_ENEMY, *_EXEMPTIONS), frozenset({"cultist", "great old one"})),
    **dict.fromkeys(("a cultist appears", "ranged"), frozenset({"cultist"})),
    "a great old one awakens": frozenset({"great old one"}),
    **dict.fromkeys(("you support", "you are supported"), frozenset({"investigator"})),
}
"""The sorts of thing that `it` and `against` may be, for the topics that have such a thing."""

ABOUT_AN_ENEMY = frozenset(topic for topic in CONCERNS if "investigator" not in CONCERNS[topic])
"""An enemy's ability on one of these concerns that enemy alone, unless it says whom it is
`against`. On any other topic it works for as long as the enemy is in play."""
