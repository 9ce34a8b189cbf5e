import pytest

import eldertable
from eldertable.lab import simulation
from eldertable.lab.intervals import interval
from eldertable.lab.simulation import Plan, Setup, simulate

DICE = Setup("cthulhu-dice", 2)


def test_the_results_do_not_depend_on_the_number_of_workers():
    plan = Plan(Setup("dont-mess", 4, (("roles", "uncertain"),)), ("standard", "random") * 2, 1)

    assert simulate(plan, 61, workers=3) == simulate(plan, 61, workers=1)


def test_each_game_is_counted_once():
    done = []

    tally = simulate(Plan(DICE, ("random", "random"), 1), 103, progress=done.append)

    assert tally.games == tally.endings.total() == done[-1] == 103
    assert tally.wins.total() == tally.endings["last-sane"]


def test_another_seed_gives_other_games():
    one, other = (simulate(Plan(DICE, ("random", "random"), seed), 50) for seed in (1, 2))

    assert one != other


def test_random_bots_match_the_exact_odds():
    tally = simulate(Plan(DICE, ("random", "random"), 1), 3000)

    # Three standard errors.
    assert [tally.wins[0] / 30, tally.wins[1] / 30] == pytest.approx([54.45, 37.58], abs=2.7)


def test_each_seat_is_played_by_its_own_bot():
    rivals = Setup("cthulhu-dice", 2, (("cultists", 2),))

    tally = simulate(Plan(rivals, ("random", "standard"), 1), 60)

    assert tally.wins[1] > 2 * tally.wins[0]


def test_a_game_that_never_ends_is_named_by_its_seed(monkeypatch):
    monkeypatch.setattr(simulation, "MOVE_LIMIT", 2)

    with pytest.raises(eldertable.EndlessMove, match=r"The game with seed \d+ never ended"):
        simulate(Plan(DICE, ("random", "random"), 1), 5)


@pytest.mark.parametrize(
    ("hits", "trials", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilsons_interval(hits, trials, expected):
    assert interval(hits, trials) == pytest.approx(expected, abs=1e-4)
