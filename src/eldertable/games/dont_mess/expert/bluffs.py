"""What the expert declares: a mixed strategy for each team.

The shares were found by playing simulated games and shifting weight towards what won. An
Investigator is then held to conventions that a stranger can follow, though a private code would
win more among experts: the signs that it holds are declared, unless Cthulhu lies among them.
"""

from collections import defaultdict
from functools import cache
from typing import Literal

from eldertable.games.dont_mess.state import Hand, Role

Plan = Literal["truth", "one more", "two more", "one fewer", "nothing", "false alarm", "no warning"]

PLANS: dict[tuple[Role, bool], tuple[dict[Plan, float], ...]] = {
    ("investigator", False): (
        {"truth": 0.55, "false alarm": 0.42, "one more": 0.03},
        {"truth": 0.85, "one more": 0.15},
        {"truth": 0.95, "one more": 0.05},
    ),
    ("investigator", True): (
        {"truth": 0.15, "nothing": 0.85},
        {"truth": 0.2, "nothing": 0.8},
        {"truth": 0.2, "nothing": 0.8},
    ),
    ("cultist", False): (
        {"truth": 0.15, "false alarm": 0.05, "one more": 0.65, "two more": 0.15},
        {"truth": 0.35, "false alarm": 0.08, "nothing": 0.2, "one more": 0.37},
        {"truth": 0.2, "false alarm": 0.15, "nothing": 0.25, "one fewer": 0.4},
    ),
    ("cultist", True): (
        {"truth": 0.05, "no warning": 0.05, "one more": 0.75, "two more": 0.15},
        {"truth": 0.15, "no warning": 0.4, "one more": 0.45},
        {"truth": 0.1, "no warning": 0.45, "nothing": 0.1, "one fewer": 0.25, "one more": 0.1},
    ),
}
"""By role and whether one holds Cthulhu, and then for no signs, for one, and for more."""


@cache
def bluff(role: Role, hand: Hand, most: int) -> dict[Hand, float]:
    """The chance of each declaration. Claims of more than `most` signs would fool nobody."""
    claims: dict[Plan, Hand] = {
        "truth": hand,
        "one more": Hand(min(hand.signs + 1, most), False),
        "two more": Hand(min(hand.signs + 2, most), False),
        "one fewer": Hand(hand.signs - 1, False),
        "nothing": Hand(0, False),
        "false alarm": Hand(0, True),
        "no warning": Hand(hand.signs, False),
    }
    chances: dict[Hand, float] = defaultdict(float)
    for plan, chance in PLANS[role, hand.cthulhu][min(hand.signs, 2)].items():
        chances[claims[plan]] += chance
    return dict(chances)
