"""Two players who choose at random, with the rulebook's die: 54.45% to 37.58%."""

from collections import Counter, defaultdict

import pytest

import eldertable
from tests.support.chance import rigged
from tests.support.playing import play_out

GAME = eldertable.load("cthulhu-dice", 2)


def branches(state):
    """Every way that one move can go, with its chance."""
    seat = state.waiting[0]
    moves, die = state.moves(seat), Counter(state.view(None)["die"])
    for move in moves:
        for face, sides in die.items():
            after = rigged(state, face)
            after.play(seat, move)
            yield after, sides / 12 / len(moves)


def test_the_exact_odds_follow_from_the_rules():
    graph, wins = {}, Counter()

    def node(state):
        circle = state.position
        key = state.result or (*circle.sanity, circle.caster, circle.prompts[0].question)
        if state.result is None and key not in graph:
            graph[key] = []
            graph[key] += [(node(after), chance) for after, chance in branches(state)]
        return key

    live = {node(GAME.new(seed=1)): 1.0}
    while sum(live.values()) > 1e-9:
        following = defaultdict(float)
        for key, weight in live.items():
            if key not in graph:
                wins[key.winners] += weight
            for after, chance in graph.get(key, ()):
                following[after] += weight * chance
        live = following

    assert (round(100 * wins[0,], 2), round(100 * wins[1,], 2)) == (54.45, 37.58)


def test_random_play_with_real_dice_matches_them():
    winners = Counter(play_out(GAME.new(seed), seed).winners for seed in range(10_000))

    # Three standard errors.
    assert winners[0,] == pytest.approx(5445, abs=150)
    assert winners[1,] == pytest.approx(3758, abs=150)
