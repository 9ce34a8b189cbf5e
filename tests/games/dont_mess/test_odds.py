"""Four players who pick blindly: 15.03% `elder-signs`, 74.37% `cthulhu` and 10.61% `time`."""

from collections import Counter
from itertools import combinations

import pytest

import eldertable
from tests.support.playing import play_out

EXACT = {"elder-signs": 15.03, "cthulhu": 74.37, "time": 10.61}


def test_the_figures_are_those_of_sixteen_blind_draws_from_twenty_cards():
    endings = Counter()
    for signs in combinations(range(20), 4):
        for cthulhu in set(range(20)) - set(signs):
            first = min((max(signs), "elder-signs"), (cthulhu, "cthulhu"), (15.5, "time"))
            endings[first[1]] += 1

    assert {name: round(100 * n / endings.total(), 2) for name, n in endings.items()} == EXACT


def test_random_play_matches_them():
    game = eldertable.load("dont-mess", 4)

    endings = Counter(play_out(game.new(seed), seed).ending for seed in range(10_000))

    # Three standard errors of the widest.
    assert {name: n / 100 for name, n in endings.items()} == pytest.approx(EXACT, abs=1.3)
