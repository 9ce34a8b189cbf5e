import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from pettingzoo import test as their

import eldertable
from eldertable.adapters.pettingzoo import env
from eldertable.games import catalogue

GAMES = Path(__file__).parents[1] / "games"


def step(table, name):
    table.step(table.actions.index(name))


def play_out(table, seed):
    """Gives each agent's last reward and info, with the same game played beside it."""
    table.reset(seed=seed)
    twin, rng, heard = table.game.new(seed), random.Random(seed), {}
    for agent in table.agent_iter():
        numbers, reward, terminated, truncated, info = table.last()
        assert not truncated
        if terminated:
            heard[agent] = reward, info
            table.step(None)
            continue
        seen = table.seen_by(agent)
        legal = table.legal(seen)
        assert reward == 0
        assert [*legal.values()] == [*twin.moves(seen.seat)]
        assert np.flatnonzero(numbers["action_mask"]).tolist() == sorted(legal)
        action = rng.choice([*legal])
        table.step(action)
        twin.play(seen.seat, legal[action])
    return heard, twin.result


# It grumbles at any observation with a mask, unless the environment is one of its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("game", catalogue())
def test_pettingzoos_own_tests_pass(game):
    their.api_test(env(game, render_mode="ansi"), num_cycles=30)
    their.seed_test(lambda: env(game), num_cycles=15)


@pytest.mark.parametrize(
    ("game", "more"),
    [
        *((rules.id, {"players": rules.players[-1]}) for rules in catalogue().values()),
        ("cthulhu-dice", {"players": 2, "cultists": 3}),
        ("death-may-die", {"players": 2, "pack": GAMES / "death_may_die" / "pack"}),
        ("cultistorm", {"players": 2, "pack": GAMES / "cultistorm" / "pack"}),
    ],
)
def test_an_episode_is_the_game_of_that_seed_and_rewards_its_winners(game, more):
    heard, result = play_out(env(game, **more), seed=3)

    assert heard == {
        f"player_{seat}": (1 if seat in result.winners else -1, {"ending": result.ending})
        for seat in range(more["players"])
    }


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (3, r"Action 3 \(roll\) is masked out now. Choose 1 \(curse:\+1\) or 2 \(curse:\+2\)"),
        (8, "from 0 to 7, not 8"),
        (np.int64(-1), "from 0 to 7, not -1"),
        (1.0, "not 1.0"),
        (True, "not True"),
        (None, "not None"),
        ("curse:1", "not 'curse:1'"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, words):
    table = env("cthulhu-dice", players=3)
    table.reset(seed=1)

    with pytest.raises(eldertable.IllegalMove, match=words):
        table.step(action)

    assert (table.agent_selection, table.seen_by("player_0").history) == ("player_0", ())


@pytest.mark.parametrize("whole", [np.int64, np.uint8, np.array])
def test_numpy_integers_are_accepted(whole):
    table = env("cthulhu-dice", players=np.int64(3), first=np.int32(1))
    table.reset(seed=whole(1))

    table.step(whole(2))

    assert table.seen_by("player_0").view["victim"] == 0


@pytest.mark.parametrize(
    ("more", "words"),
    [({"render_mode": "rgb_array"}, "'ansi' or 'human'"), ({"max_moves": 0}, "from 1, not 0")],
)
def test_a_bad_setting_is_refused(more, words):
    with pytest.raises(ValueError, match=words):
        env("cthulhu-dice", **more)


def test_it_must_be_reset_first_and_knows_its_agents():
    table = env("cthulhu-dice")
    with pytest.raises(RuntimeError, match="reset"):
        table.step(1)
    table.reset()
    with pytest.raises(ValueError, match="no agent 'player_9'"):
        table.observe("player_9")


def test_it_encodes_another_games_observation_only_if_the_numbers_fit():
    table = env("cthulhu-dice", players=2)
    alike, unlike = (
        eldertable.load("cthulhu-dice", 2, **options).new(1).seen_by(0)
        for options in ({"die": "retail"}, {"cultists": 2})
    )

    assert table.parts(table.encode(alike)["observation"])["die"].tolist() == [5, 4, 1, 1, 1]
    with pytest.raises(ValueError, match="do not fit"):
        table.encode(unlike)


def test_one_seed_settles_the_games_after_it_and_they_differ():
    def deals(table):
        table.reset(seed=5)
        return [table.reset() or table.observe("player_0")["observation"].tobytes() for _ in "abc"]

    table = env("dont-mess")
    first = deals(table)

    assert deals(pickle.loads(pickle.dumps(table))) == first
    assert deals(pickle.loads(pickle.dumps(env("dont-mess")))) == first
    assert len(set(first)) == 3


def play_on(table, steps):
    """What a seeded player meets in so many steps, through the ends of games too."""
    chance, met = random.Random(1), []
    for _ in range(steps):
        if not table.agents:
            table.reset()
        seen, reward, terminated, truncated, _ = table.last()
        met.append((table.agent_selection, seen["observation"].tobytes(), reward, truncated))
        legal = np.flatnonzero(seen["action_mask"])
        table.step(None if terminated or truncated else chance.choice(legal))
    return met


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
@pytest.mark.parametrize("game", catalogue())
def test_a_copy_in_mid_game_is_the_same_game_and_plays_on_alone(game, duplicate):
    table = env(game, max_moves=30)
    table.reset(seed=3)
    play_on(table, 7)
    before = table.render()

    twin = duplicate(table)
    met = play_on(twin, 45)

    assert table.render() == before
    assert play_on(table, 45) == met


def test_seats_that_act_at_once_take_turns_and_only_the_chosen_one_has_a_mask():
    table = env("cultistorm", players=3)
    table.reset(seed=1)
    order = []

    for _ in range(3):
        order.append(table.agent_selection)
        masks = {agent: table.observe(agent)["action_mask"] for agent in table.agents}
        assert [agent for agent in masks if masks[agent].any()] == order[-1:]
        table.step(masks[order[-1]].argmax())

    assert order == ["player_0", "player_1", "player_2"]


def test_a_game_that_goes_on_too_long_is_truncated_without_reward():
    table = env("dont-mess", max_moves=2)
    table.reset(seed=1)
    step(table, "declare:0")
    step(table, "declare:1")

    for _ in table.agent_iter():
        assert table.last()[1:4] == (0, False, True)
        table.step(None)

    with pytest.raises(RuntimeError, match="over"):
        table.step(None)


def test_rendering_shows_a_spectators_table(capsys):
    quiet, loud = (env("dont-mess", render_mode=mode) for mode in ("ansi", "human"))
    quiet.reset(seed=1)
    loud.reset(seed=1)

    assert capsys.readouterr().out.strip() == quiet.render()
    assert "Waiting for Seat" in quiet.render()
    assert "(Investigator)" not in quiet.render()
