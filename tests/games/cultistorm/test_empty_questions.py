"""A table asks, and takes Ready back, only for something to decide."""

import pytest

from eldertable.tables.model import shortcuts
from tests.games.cultistorm.stories import position


def ada_is_asked_again(game, *moves):
    """The rules always ask her. Does a table?"""
    game.play("pass", *moves[:-1])
    before = game.state.copy()
    game.play(moves[-1])
    assert "ada" in game.awaited
    shortcuts.keep_ready(before, game.state, [0])
    return "ada" in game.awaited


@pytest.mark.parametrize(("lends", "asked"), [("planet", True), ("eye", False)])
def test_a_call_for_support_reaches_only_those_who_could_answer(lends, asked):
    game = position(card=f"{{combat: {{gives: {lends}}}}}", estate="pilgrim")

    assert ada_is_asked_again(game, "bo target:pilgrim") == asked


def test_a_card_that_might_help_by_luck_is_asked_for():
    game = position(card="{support: {gain_dice: 1}}", estate="pilgrim")

    assert ada_is_asked_again(game, "bo target:pilgrim")


@pytest.mark.parametrize(("left", "asked"), [("shield", True), ("eye", False)])
def test_a_second_die_is_offered_if_it_would_win_a_fight(left, asked):
    game = position(pool=f"shield planet planet {left}", abbey="guard", hand="shield")
    game.play("take-die:shield", "bo take-die:planet")

    assert ada_is_asked_again(game, "cy take-die:planet") == asked


@pytest.mark.parametrize(("insanity", "asked"), [(2, False), (1, True)])
def test_triggers_are_ordered_only_if_the_order_matters(insanity, asked):
    both = "[{when: you move, do: {suffer: 1}}, {when: you move, do: {heal: 2}}]"
    game = position(insanity=insanity, abilities=both).play("move:bridge")

    assert game.moves()[0].startswith("first:")
    assert (shortcuts.obvious_answer(game.state, 0) is None) == asked
