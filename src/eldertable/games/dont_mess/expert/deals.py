"""Sums over every way to deal a round, without listing the ways.

Arrays have these axes: a *cult* is one way to hand out the roles, a *role* is 0 for an Investigator
and 1 for a Cultist, and a *hand* is an index into `HANDS`.
"""

from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from eldertable.games.dont_mess.state import Hand

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

HANDS = tuple(Hand(signs, cthulhu) for signs in range(6) for cthulhu in (False, True))
SIGNS, CTHULHU = np.divmod(np.arange(len(HANDS)), 2)


def shares(weights: Floats) -> Floats:
    """Scaled so that the last axis adds up to one, unless it is all noughts."""
    total: Floats = weights.sum(-1, keepdims=True)
    return weights / np.maximum(total, 1e-300)


@cache
def all_cults(players: int, pool: tuple[int, int]) -> Ints:
    """Each seat's role in each cult. All are as likely, and some leave a Cultist as the spare."""
    cults = combinations(range(sum(pool)), pool[1])
    return np.array([[seat in cult for seat in range(players)] for cult in cults], np.intp)


@cache
def ways_to_hold(size: int) -> Floats:
    """In how many orders a row of this size can hold each hand."""
    return np.array([comb(size, h.signs) * (size - h.signs) ** h.cthulhu for h in HANDS], float)


def hands_that_add_up(weights: Floats, signs: int) -> Floats:
    """For each cult, seat and hand, the weight of the deals in which the seat holds that hand.

    A deal weighs the product of its hands' `weights`, and holds `signs` signs and one Cthulhu.
    """
    cults, players, hands = weights.shape
    totals = 2 * (signs + 1)
    adding = _padded(weights[..., :totals], totals)[..., _differences(totals)]
    before, after = np.zeros((2, cults, players, totals, 1))
    before[:, 0, 0] = after[:, -1, 0] = 1
    for seat in range(1, players):
        np.matmul(adding[:, seat - 1], before[:, seat - 1], out=before[:, seat])
        np.matmul(adding[:, -seat], after[:, -seat], out=after[:, -seat - 1])
    others = _padded(after[..., 0], totals)[..., _differences(totals)] @ before
    # Backwards, the totals run through what each hand leaves for the others.
    return weights * _padded(others[..., ::-1, 0], max(hands, totals))[..., :hands]


@cache
def _differences(totals: int) -> Ints:
    """What takes one total to another, or -1 if nothing does. Totals are numbered as hands are."""
    to, start = np.indices((totals, totals))
    return np.where((to >= start) & (to % 2 >= start % 2), to - start, -1)


def _padded(weights: Floats, length: int) -> Floats:
    """With noughts up to this length, and one more for an index of -1 to find."""
    padded = np.zeros((*weights.shape[:-1], length + 1))
    padded[..., : weights.shape[-1]] = weights
    return padded
