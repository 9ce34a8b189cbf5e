from collections import Counter

import pytest

from eldertable.lab import simulation
from eldertable.lab.simulation import Plan, Setup
from eldertable.lab.tally import Tally
from eldertable.lab.workers import batches, on_this_machine

DICE = (Setup("cthulhu-dice", 2),)


def rows(plan, games, workers=1):
    with on_this_machine((plan,), workers) as crew:
        return [row for batch in batches(crew, range(games)) for [row] in batch.games]


def tallied(plan, games):
    tally = Tally()
    for row in rows(plan, games):
        tally.add(row)
    return tally


def test_the_results_do_not_depend_on_the_number_of_workers():
    uncertain = Setup("dont-mess", 4, (("roles", "uncertain"),))
    plan = Plan((uncertain,), ("standard", "random"), 1)

    assert rows(plan, 61, workers=3) == rows(plan, 61, workers=1)


def test_each_game_is_played_once_and_comes_back_in_order():
    played = rows(Plan(DICE, ("random",), 1), 103, workers=2)

    assert [row.number for row in played] == list(range(103))
    assert len({row.seed for row in played}) == 103


def test_another_seed_gives_other_games():
    one, other = (rows(Plan(DICE, ("random",), seed), 50) for seed in (1, 2))

    assert [row.moves for row in one] != [row.moves for row in other]


def test_random_bots_match_the_exact_odds_and_show_the_first_seats_advantage():
    tally = tallied(Plan(DICE, ("random",), 1), 3000)

    # Three standard errors.
    assert [tally.seats[0].rate, tally.seats[1].rate] == pytest.approx([0.5445, 0.3758], abs=0.027)
    assert tally.seat_advantage() == (0, 1)
    assert (
        tally.endings(["last-sane"])["last-sane"].hits == tally.seats[0].hits + tally.seats[1].hits
    )


def test_a_few_games_show_no_advantage():
    assert tallied(Plan(DICE, ("random",), 1), 5).seat_advantage() is None


def test_each_seat_is_played_by_its_own_bot():
    rivals = Setup("cthulhu-dice", 2, (("cultists", 2),))

    tally = tallied(Plan((rivals,), ("random", "standard"), 1), 60)

    assert tally.seats[1].hits > 2 * tally.seats[0].hits


def test_rotation_gives_the_first_bot_every_seat_at_every_size_of_table():
    sizes = (Setup("cthulhu-dice", 2), Setup("cthulhu-dice", 4))
    plan = Plan(sizes, ("standard", "random", "random", "random"), 1, rotated=True)

    places = Counter((len(plan.seating(n)), plan.seating(n).index("standard")) for n in range(8))

    assert places == {(2, 0): 2, (2, 1): 2, (4, 0): 1, (4, 1): 1, (4, 2): 1, (4, 3): 1}
    assert all(plan.seating(n)[plan.first_bots_seat(n)] == "standard" for n in range(8))


def test_a_game_that_never_ends_stops_the_run_and_keeps_the_games_before_it(monkeypatch):
    plan = Plan(DICE, ("random",), 1)
    first_long = next(row for row in rows(plan, 200) if row.moves >= 20)
    monkeypatch.setattr(simulation, "MOVE_LIMIT", 20)

    with on_this_machine((plan,), 1) as crew:
        played = list(batches(crew, range(200)))

    assert sum(len(batch.games) for batch in played) == first_long.number > 0
    assert f"with seed {first_long.seed}, never ended" in played[-1].crash.reason
