"""The Location Sealing Phase, and the win."""

from functools import partial

import pytest

from tests.games.cultistorm.stories import FOUR_SEALED, fighter, position

sealing = partial(position, phase="sealing")


def ready(**more):
    return {"trophies": 3, "seal_holder": 0, **more}


def test_the_holder_of_the_seal_seals_and_the_trophies_go_back():
    game = sealing(abbey=ready(trophies=4))
    assert game.awaited == ["ada"]

    game.play("seal:abbey")

    assert (game.abbey.sealed, game.trophies_in_supply("star"), game.ada.insanity) == (True, 30, 0)


def test_each_seat_is_told_its_part_in_a_seal():
    game = sealing(abbey=ready(trophies=2), bo={"trophies": "star"})

    def asked(seat):
        state = game.state.position
        return game.wording.question(state, state.prompt_for(seat).question)

    assert asked(1) == "Your Trophies can complete a seal. Do you place them?"
    game.play_as(1, "place:abbey")
    assert asked(0) == "You can seal the Abbey."


@pytest.mark.parametrize(("players", "needed"), [(2, 3), (3, 3), (4, 4), (5, 5)])
def test_it_takes_a_trophy_for_each_player_and_three_for_two(players, needed):
    def phase(trophies):
        return sealing(players=players, abbey=ready(trophies=trophies)).phase

    assert (phase(needed - 1), phase(needed)) == ("investigator", "sealing")


@pytest.mark.parametrize(
    "abbey", [ready(seal_holder=None), ready(seal_holder=1), ready(enemies="yig")]
)
def test_it_takes_the_seal_its_holder_and_no_great_old_one(abbey):
    assert sealing(abbey=abbey).round == 2


def test_the_last_trophies_may_be_placed_in_this_phase():
    game = sealing(abbey=ready(trophies=1), bo={"trophies": "star"}, cy={"trophies": "star"})
    assert game.awaited == ["bo", "cy"]

    game.play("cy place:abbey", "bo place:abbey", "seal:abbey")

    assert game.abbey.sealed


def test_a_holder_who_passed_is_asked_again_when_the_last_trophy_arrives():
    game = sealing(abbey=ready(trophies=2), trophies="star", bo={"trophies": "star"})

    assert game.play("pass", "bo place:abbey").moves(kind="seal") == ["seal:abbey"]
    assert game.awaited == ["ada"]


def test_sealing_costs_an_insanity_for_each_cultist_there():
    game = sealing(abbey=ready(enemies="guard diver")).play("seal:abbey")

    assert (game.ada.insanity, game.abbey.column) == (2, ("guard", "diver"))


def test_ruling_28_sealing_is_optional_and_in_any_order():
    game = sealing(abbey=ready(), estate=ready(seal_holder=2)).play("cy seal:estate", "pass")

    assert (game.abbey.sealed, game.estate.sealed, game.round) == (False, True, 2)


def test_the_fifth_seal_wins_for_everyone():
    game = sealing(abbey=ready(), **FOUR_SEALED).play("seal:abbey")

    assert (game.ending, game.result.winners) == ("sealed", (0, 1, 2))


def test_heroic_sacrifice_going_insane_on_the_fifth_seal_wins():
    game = sealing(abbey=ready(enemies="guard diver"), insanity=4, **FOUR_SEALED)
    assert game.warning("seal:abbey") is None

    assert (game.play("seal:abbey").ending, game.ada.insanity) == ("sealed", 5)


def test_ruling_28_going_insane_on_the_fourth_loses():
    game = sealing(abbey=ready(enemies="guard"), insanity=4, **FOUR_SEALED | {"docks": ""})

    assert game.play("seal:abbey").ending == "insane"


def test_ruling_28_the_dread_of_the_last_great_old_one_is_no_heroic_sacrifice():
    game = position(phase="combat", abbey="yig", **fighter("yig", insanity=4), **FOUR_SEALED)

    assert game.play("fight:yig").ending == "insane"
