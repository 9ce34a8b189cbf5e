import json

import pytest

from eldertable.games import catalogue


@pytest.mark.parametrize("rules", catalogue().values(), ids=catalogue())
def test_json_is_one_object_with_a_count_for_each_seat_and_ending(run, rules):
    status, out, err = run(f"simulate {rules.id} --bots random --games 3 --seed 1 --json")
    summary = json.loads(out)

    assert (status, err) == (0, "")
    assert summary["games"] == sum(summary["endings"].values()) == 3
    assert len(summary["wins"]) == rules.usual_players
    assert tuple(summary["endings"]) == rules.endings


def test_a_short_list_of_bots_is_repeated_round_the_table(run):
    out = run("simulate cthulhu-dice --players 3 --bots standard,random --games 1 --json").out

    assert json.loads(out)["bots"] == ["standard", "random", "standard"]


def test_options_are_read_as_the_values_that_they_spell(run):
    out = run(
        "simulate cthulhu-dice --players 2 --set cultists=3 --set die=Retail --games 1 --json"
    )

    assert json.loads(out.out)["options"] == {"die": "retail", "cultists": 3, "first": 0}


def test_a_run_without_a_seed_names_the_one_that_repeats_it_on_any_workers(run):
    words = "simulate cthulhu-dice --bots random --games 30 --json"
    out = run(words).out

    assert run(f"{words} --seed {json.loads(out)['seed']} --workers 2").out == out


def test_the_table_shows_the_same_counts_with_their_intervals(run):
    words = "simulate cthulhu-dice --players 2 --bots random --games 100 --seed 1"
    wins = json.loads(run(f"{words} --json").out)["wins"]

    row = next(line for line in run(words).out.splitlines() if line.startswith("Seat 1 ("))

    _, _, bot, count, _, share, low, _, high = row.replace("%", "").split()
    assert (bot, int(count), float(share)) == ("(random)", wins[1], wins[1])
    assert float(low) < wins[1] < float(high)
