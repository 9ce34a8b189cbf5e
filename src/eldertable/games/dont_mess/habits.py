"""How each team tends to declare. The bot declares this way, and expects much the same."""

from functools import cache

from eldertable.games.dont_mess.state import Hand, Role

ERRATIC: dict[Role, float] = {"investigator": 0.06, "cultist": 0.25}
"""How often a listener expects a declaration that follows no plan."""
DECLINING: dict[Role, float] = {"investigator": 0.4, "cultist": 0.6}


@cache
def habit(role: Role, hand: Hand, most: int) -> dict[Hand, float]:
    """The chance of each declaration. Claims of more than `most` signs would fool nobody."""
    signs = hand.signs
    if role == "investigator" and hand.cthulhu:
        # Warn friends off, or look too dull to pick, so that no Cultist learns where he is.
        plans = [(hand, 0.3), (Hand(0, True), 0.2), (Hand(0, False), 0.5)]
    elif role == "investigator":
        # A rare fib draws the marker to a safe pair of hands, and gives every liar an excuse.
        plans = [
            (hand, 0.94),
            (Hand(signs + 1, False), 0.04),
            (Hand(max(signs - 1, 0), False), 0.02),
        ]
    elif hand.cthulhu:
        # Lure Investigators onto him, or tip off a fellow Cultist.
        plans = [(Hand(signs + 1, False), 0.3), (Hand(signs + 2, False), 0.25), (hand, 0.45)]
    elif signs:
        plans = [(hand, 0.3), (Hand(0, False), 0.55), (Hand(signs - 1, False), 0.15)]
    else:
        plans = [(hand, 0.45), (Hand(1, False), 0.35), (Hand(2, False), 0.2)]
    chances: dict[Hand, float] = {}
    for plan, chance in plans:
        claim = Hand(min(plan.signs, most), plan.cthulhu)
        chances[claim] = chances.get(claim, 0) + chance
    return chances


def likelihood(claim: Hand | None, role: Role, hand: Hand, size: int, most: int) -> float:
    """How likely someone with this role and hand is to make the claim. None declines."""
    if claim is None:
        return DECLINING[role]
    planned = habit(role, hand, most).get(claim, 0)
    return (1 - ERRATIC[role]) * planned + ERRATIC[role] / (2 * size + 1)
