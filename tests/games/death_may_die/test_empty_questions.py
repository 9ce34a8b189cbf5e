"""What a table answers by itself, and what it leaves to the player."""

import pytest

from eldertable import games
from eldertable.bots import Bot
from eldertable.tables.model import shortcuts
from tests.games.death_may_die.random_packs import random_pack
from tests.games.death_may_die.stories import position
from tests.support.empty_questions import is_empty


def obvious(game):
    return shortcuts.obvious_answer(game.state, game.state.waiting[0])


def attack(dice, enemy="cultist", **pieces):
    return position(enemies=enemy, dice=dice, **pieces).play(f"attack:{enemy}-1")


@pytest.mark.parametrize(
    ("dice", "enemy", "answer"),
    [
        ("success success blank", "cultist", "keep"),
        ("success success elder-sign", "cultist", "keep"),
        ("success blank blank", "cultist", None),
        ("success success+tentacle blank", "cultist", None),
        ("success success blank", "ghoul", None),
    ],
)
def test_an_attack_is_kept_when_it_kills_at_no_cost(dice, enemy, answer):
    assert obvious(attack(dice, enemy)) == answer


def test_a_roll_that_only_two_rerolls_could_improve_is_asked():
    episode = "actions: {name: Pray, do: {roll: {heal_wounds: 1}, need: 2}}"

    def prayer(stress):
        game = position(episode=episode, dice="blank blank blank", wounds=1, stress=stress)
        return obvious(game.play("action:pray"))

    assert (prayer(stress=2), prayer(stress=3)) == (None, "keep")


@pytest.mark.parametrize(("sanity", "answer"), [(2, "keep"), (3, None), (4, "keep")])
def test_a_player_one_tentacle_from_a_threshold_may_want_it(sanity, answer):
    assert obvious(attack("success success blank", sanity=sanity)) == answer


@pytest.mark.parametrize(
    "abilities",
    [
        "{when: you attack, do: {heal_wounds: 1 per elder sign}}",
        "{when: you kill an enemy, do: {take_wounds: 1}}",
        "{bonus: successes, amount: 1 per stress}",
    ],
)
def test_a_card_can_give_a_reason_to_reroll_a_kill(abilities):
    assert obvious(attack("success success blank", wounds=1, abilities=abilities)) is None


@pytest.mark.parametrize(("dice", "answer"), [("blank blank", "keep"), ("success blank", None)])
def test_an_enemy_that_misses_needs_no_answer(dice, answer):
    game = position(enemies="cultist", dice=dice).play("end-actions", "face:cultist-1")

    assert obvious(game) == answer


@pytest.mark.parametrize(("sanity", "answer"), [(0, None), (3, "skip")])
def test_a_card_is_not_offered_against_a_loss_that_a_threshold_stops_anyway(sanity, answer):
    ward = "{when: you would lose sanity, pay: {stress: 1}, do: {prevent: 1}}"
    game = attack("tentacle tentacle blank", sanity=sanity, abilities=ward).play("keep")

    assert (game.moves[-1], obvious(game)) == ("skip", answer)


@pytest.mark.parametrize(("wounds", "asked"), [(2, False), (1, True)])
def test_triggers_are_ordered_only_if_the_order_matters(wounds, asked):
    both = """
        - {when: you kill an enemy, do: {take_wounds: 1}}
        - {when: you kill an enemy, do: {heal_wounds: 2}}
    """
    game = attack("success success blank", wounds=wounds, abilities=both).play("keep")

    assert game.moves[0].startswith("first:")
    assert (obvious(game) is None) == asked


def test_the_last_chance_to_undo_stays():
    game = attack("success success blank")
    game.state.position.actions_spent = 3

    shortcuts.answer_empty_questions(game.state, pause_for=(0,))

    assert (game.at("hall"), game.phase, game.moves) == ([], "actions", ["continue"])


@pytest.mark.parametrize(
    ("level", "seeds", "pack"),
    [("standard", 5, None), ("random", 20, None), ("random", 8, random_pack)],
)
def test_brute_force_finds_nothing_in_a_skipped_question(level, seeds, pack):
    skipped = 0
    for seed in range(100, 100 + seeds):
        game = games.load("death-may-die", 2 + seed % 3, {}, pack and pack(seed))
        state, bot = game.new(seed), Bot(level, seed)
        while state.result is None:
            seat = state.waiting[0]
            if move := shortcuts.obvious_answer(state, seat):
                assert is_empty(state, seat), (seed, state.position.prompt_for(seat).question)
                skipped += 1
            state.play(seat, move or bot.choose(state.seen_by(seat)))

    assert skipped >= 5
