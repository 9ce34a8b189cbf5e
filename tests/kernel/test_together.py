"""Several seats asked at once."""

import pytest

from eldertable import IllegalMove
from tests.kernel.toy import TOY, reopened


@pytest.fixture
def market():
    state = TOY.new(seed=1)
    state.play(0, "market")
    return state


def ids(state):
    return [state.position.prompt_for(seat).id for seat in range(3)]


def test_seats_answer_in_any_order_and_the_game_goes_on_after_the_last(market):
    assert market.waiting == [0, 1, 2]
    market.play(2, "pass")
    market.play(0, "pass")
    assert (market.waiting, market.position.diary) == ([1], [])

    market.play(1, "pass")

    assert (market.waiting, market.position.diary) == ([0], ["market closed"])
    assert market.moves(1) == market.moves(2) == ()


def test_a_seat_that_has_passed_may_act_but_nobody_waits_for_it(market):
    market.play(2, "pass")

    market.play(2, "buy:lamp")

    assert (market.waiting, market.moves(2)) == ([0, 1], ("buy:idol", "buy:map"))


def test_another_seats_move_changes_my_choices_but_not_my_prompts_id(market):
    before = ids(market)

    market.play(0, "buy:lamp")

    assert ids(market)[1:] == before[1:]
    assert ids(market)[0] not in before
    with pytest.raises(IllegalMove, match="Choose buy:idol, buy:map or pass"):
        market.play(1, "buy:lamp")


def test_a_new_question_covers_the_one_that_it_interrupts(market):
    before = ids(market)

    market.play(0, "buy:idol")
    assert (market.waiting, market.moves(0), market.moves(1)) == ([1, 2], (), ("scream", "laugh"))
    assert market.position.prompt_for(1).id not in before
    market.play(1, "laugh")

    assert market.position.diary == ["1 laughs", "idol bought"]
    assert ids(market)[1:] == before[1:]


def test_a_seat_that_has_passed_is_awaited_for_an_interrupt(market):
    market.play(1, "pass")
    market.play(2, "pass")

    market.play(0, "buy:idol")

    assert market.waiting == [1]


def test_a_question_with_one_answer_is_not_asked(market):
    market.play(1, "buy:lamp")

    market.play(0, "buy:map")

    assert (market.position.wares, market.position.diary) == ([], ["map read"])


def test_a_question_whose_answers_others_took_is_dropped_and_its_action_finishes(market):
    market.play(0, "buy:map")
    assert market.moves(0) == ("take:idol", "take:lamp")

    market.play(2, "buy:lamp")
    market.play(1, "buy:idol")

    assert (market.moves(0), market.position.diary) == (("pass",), ["map read"])


def test_a_game_saves_with_two_seats_in_mid_action(market):
    market.position.wares.append("rope")
    market.play(0, "buy:map")
    market.play(1, "buy:idol")

    loaded = reopened(market)

    assert loaded.position.prompts == market.position.prompts
    for seat, move in [(2, "scream"), (0, "take:rope"), (0, "pass"), (1, "pass"), (2, "pass")]:
        loaded.play(seat, move)
    assert loaded.position.diary == ["2 screams", "idol bought", "map read", "market closed"]


def test_a_prompts_id_is_never_used_again_even_after_a_save():
    state, answered = TOY.new(seed=1), []

    for seat, move in [(0, "rest"), (0, "market"), (2, "pass"), (0, "buy:idol"), (1, "laugh")]:
        answered.append(state.position.prompt_for(seat).id)
        state.play(seat, move)
        state = reopened(state)

    assert len({*answered, *ids(state)}) == 8
