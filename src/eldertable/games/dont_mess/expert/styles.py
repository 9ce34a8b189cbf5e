"""The ways in which players declare. A listener learns who has which, so no lie is unthinkable."""

from functools import cache

import numpy as np

from eldertable.games.dont_mess.expert.bluffs import bluff
from eldertable.games.dont_mess.expert.deals import HANDS, Floats
from eldertable.games.dont_mess.habits import habit
from eldertable.games.dont_mess.rounds import claims
from eldertable.games.dont_mess.state import FIRST_HAND, ROLES, Hand, Role

Claim = Hand | None
"""None declines."""

STYLES = {
    "expert": (0.45, 0.3),
    "standard": (0.35, 0.4),
    "truthful": (0.14, 0.08),
    "lying": (0.01, 0.08),
    "silent": (0.02, 0.06),
    "wild": (0.03, 0.08),
}
"""How common each is among Investigators and among Cultists, before anything is known."""
LAPSES: dict[Role, float] = {"investigator": 0.03, "cultist": 0.05}
"""How often a player of any style says something wild."""


@cache
def likelihoods(story: tuple[Claim, ...], size: int, signs: int) -> Floats:
    """By role, style and hand, the chance of a declaration and of its last amendment, if any."""
    if not story:
        return np.ones((len(ROLES), len(STYLES), len(HANDS)))
    if len(story) > 1:
        # The story that stands counts most, but to own up to a lie is only half an excuse.
        first, last = (likelihoods((claim,), size, signs) for claim in story)
        return np.sqrt(first) * (1 if story[-1] is None else last)
    (claim,), most = story, min(size, signs)
    wild = _wild(size, most)[claim]
    return np.array(
        [
            [
                [
                    LAPSES[role] * wild
                    + (1 - LAPSES[role]) * _chance(claim, style, role, hand, size, most)
                    for hand in HANDS
                ]
                for style in STYLES
            ]
            for role in ROLES
        ]
    )


def _chance(claim: Claim, style: str, role: Role, hand: Hand, size: int, most: int) -> float:
    wild = _wild(size, most)
    match style:
        case "expert":
            return bluff(role, hand, most).get(claim, 0) if claim else 0
        case "standard":
            return habit(role, hand, most).get(claim, 0) if claim else 0
        case "truthful":
            return claim == hand
        case "lying":
            lies = 1 - wild.get(hand, 0) - wild.get(None, 0)
            return 0 if claim in (hand, None) else wild[claim] / lies
        case "silent":
            return claim == (Hand(0, False) if size == FIRST_HAND else None)
    return wild[claim]


@cache
def _wild(size: int, most: int) -> dict[Claim, float]:
    """Declarations made with no regard to the hand. Even these are mostly modest and possible."""
    weights: dict[Claim, float] = {
        claim: 0.5**claim.signs * 0.4**claim.cthulhu * 0.1 ** (claim.signs > most)
        for claim in claims("declare", size).values()
    }
    weights[None] = 0 if size == FIRST_HAND else 0.3
    return {claim: weight / sum(weights.values()) for claim, weight in weights.items()}
