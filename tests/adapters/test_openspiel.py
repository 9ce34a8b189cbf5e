import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import eldertable
from eldertable.adapters.openspiel import GAMES

DICE, DONT_MESS = "eldertable_cthulhu_dice", "eldertable_dont_mess(players=4,roles=uncertain)"


def odds(state):
    return {state.action_to_string(action): odds for action, odds in state.chance_outcomes()}


def advance(state, rng, moves=0):
    """Make so many random moves, and stop at a decision or the end."""
    while state.is_chance_node() or (moves and not state.is_terminal()):
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            moves -= 1
    return state


def test_the_two_small_games_are_registered():
    assert GAMES == ("eldertable_cthulhu_dice", "eldertable_dont_mess")


@pytest.mark.parametrize("name", [DICE, f"{DICE}(players=2,cultists=2,die=retail)", DONT_MESS])
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", [DICE, DONT_MESS])
def test_ismcts_plays_a_game_out(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 3, random_state=rng)
    state, chance = game.new_initial_state(), random.Random(1)

    while not advance(state, chance).is_terminal():
        state.apply_action(bot.step(state))

    assert set(state.returns()) <= {-1, 1}


def test_a_roll_is_a_chance_node_with_the_odds_of_the_die():
    state = pyspiel.load_game(DICE, {"die": "retail"}).new_initial_state()
    state.apply_action(state.string_to_action("curse:+1"))
    assert odds(state) == pytest.approx(
        {"yellow-sign": 5 / 12, "tentacle": 4 / 12}
        | dict.fromkeys(["elder-sign", "cthulhu", "eye"], 1 / 12)
    )

    state.apply_action(state.string_to_action("tentacle"))

    assert state.current_player() == 1
    assert "Seat 0 (Caster): 4 Sanity" in state.observation_string(1)


def test_roles_are_dealt_one_by_one_without_replacement():
    state = pyspiel.load_game(DONT_MESS).new_initial_state()
    assert odds(state) == pytest.approx({"investigator": 3 / 5, "cultist": 2 / 5})

    state.apply_action(state.string_to_action("cultist"))

    assert odds(state) == pytest.approx({"investigator": 3 / 4, "cultist": 1 / 4})
    assert "'cultist'" in advance(state, random.Random(1)).information_state_string(0)


@pytest.mark.parametrize("moves", [0, 6, 17, 100])
def test_a_resampled_state_looks_the_same_to_that_player_and_has_a_real_history(moves):
    game, rng = pyspiel.load_game(DONT_MESS), random.Random(4)
    state = advance(game.new_initial_state(), rng, moves)
    twins = [state.resample_from_infostate(2, rng.random) for _ in range(6)]

    for twin in twins:
        assert twin.information_state_string(2) == state.information_state_string(2)
        assert twin.information_state_tensor(2) == state.information_state_tensor(2)
    replayed = game.new_initial_state()
    for action in twins[0].history():
        replayed.apply_action(action)
    assert replayed.information_state_string(1) == twins[0].information_state_string(1)
    if not state.is_terminal():
        assert len({twin.information_state_string(1) for twin in twins}) > 1


def test_what_is_not_allowed_is_refused_with_a_reason():
    with pytest.raises(ValueError, match="takes 2 to 6 players"):
        pyspiel.load_game(DICE, {"players": 9})
    state = pyspiel.load_game(DICE).new_initial_state()
    with pytest.raises(eldertable.IllegalMove, match=r"3 \(roll\) is masked out"):
        state.apply_action(3)
    state.apply_action(1)
    with pytest.raises(eldertable.IllegalMove, match="not among the outcomes"):
        state.apply_action(5)
    assert state.history() == [1]
