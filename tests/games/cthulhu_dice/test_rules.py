"""Cthulhu Dice, rule by rule. Ada, Bo and Cy sit in seats 0, 1 and 2."""

from collections import Counter

import pytest

import eldertable
from eldertable import IllegalMove, Result
from eldertable.tables.views.labels import Labels
from tests.support.chance import rigged
from tests.support.playing import play, told


def circle(sanity, *dice, cthulhu=0, players=None, **options):
    game = eldertable.load("cthulhu-dice", players or len(sanity), **options)
    return rigged(game.new(seed=1), *dice, sanity=sanity, cthulhu=cthulhu)


def stones(state):
    """Each cultist's Sanity, and Cthulhu's."""
    view = state.view(None)
    return [cultist["sanity"] for cultist in view["cultists"]], view["cthulhu"]


def labels(state):
    question = state.position.prompts[0].question
    wording = state.game.wording(["Ada", "Bo", "Cy"])
    return [wording.move(state.position, question, move) for move in state.moves(question.seat)]


def offered(state):
    [prompt] = state.position.prompts
    labels = Labels(state, state.game.wording(["Ada", "Bo", "Cy"]))
    return labels.prompt("1", prompt, optional=False).moves


def warned(state):
    return [move.key for move in offered(state) if move.warning]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_everyone_starts_with_three_sanity_and_cthulhu_with_none(players):
    state = eldertable.load("cthulhu-dice", players).new(seed=1)

    assert stones(state) == ([3] * players, 0)
    assert state.waiting == [0]


def test_the_first_caster_can_be_chosen():
    assert eldertable.load("cthulhu-dice", 4, first=2).new(seed=1).waiting == [2]


@pytest.mark.parametrize(("die", "yellow_signs", "eyes"), [("rulebook", 4, 2), ("retail", 5, 1)])
def test_the_faces_of_each_die(die, yellow_signs, eyes):
    view = eldertable.load("cthulhu-dice", die=die).new(seed=1).view(None)

    assert Counter(view["die"]) == {
        "yellow-sign": yellow_signs,
        "tentacle": 4,
        "elder-sign": 1,
        "cthulhu": 1,
        "eye": eyes,
    }


def test_the_caster_rolls_the_victim_rolls_back_and_play_passes_clockwise():
    state = circle([3, 3, 3], *["elder-sign"] * 2, first=2)

    assert state.moves(2) == ("curse:0", "curse:1")
    play(state, "curse:1")
    assert (state.waiting, state.moves(1)) == ([1], ("roll",))
    play(state, "roll")
    assert state.waiting == [0]


def test_the_victim_is_another_player_who_is_sane():
    state = circle([3, 0, 3])

    assert state.moves(0) == ("curse:2",)
    with pytest.raises(IllegalMove, match="the mad cannot be Victims"):
        state.play(0, "curse:1")
    with pytest.raises(IllegalMove, match="cannot be their own Victim"):
        state.play(0, "curse:0")


def test_the_yellow_sign_hits_whichever_of_the_pair_did_not_roll():
    state = circle([3, 3, 3], "yellow-sign", "yellow-sign")

    play(state, "curse:1")
    assert stones(state) == ([3, 2, 3], 1)
    play(state, "roll")
    assert stones(state) == ([2, 2, 3], 2)


def test_the_tentacle_feeds_the_caster_whoever_rolled_it_and_past_three():
    state = circle([3, 3, 3], "tentacle", "tentacle")

    play(state, "curse:1")
    assert stones(state) == ([4, 2, 3], 0)
    play(state, "roll")
    assert stones(state) == ([5, 1, 3], 0)


def test_the_tentacle_takes_nothing_from_a_victim_who_has_none():
    state = circle([3, 1, 3], "tentacle", "tentacle")

    events = play(state, "curse:1", "roll")

    assert stones(state) == ([4, 0, 3], 0)
    assert told(state, events) == [
        "Ada curses Bo.",
        "Ada rolls the Tentacle.",
        "Ada takes 1 Sanity from Bo.",
        "Bo goes mad.",
        "Bo rolls the Tentacle.",
        "Bo has no Sanity to take.",
    ]


def test_what_a_mad_caster_steals_goes_to_cthulhu_whoever_rolled():
    state = circle([0, 3, 3], "tentacle", "tentacle")

    play(state, "curse:1", "roll")

    assert stones(state) == ([0, 1, 3], 2)


def test_a_caster_who_has_just_gone_mad_cannot_keep_a_tentacle():
    state = circle([1, 3, 3], "cthulhu", "tentacle")

    play(state, "curse:1", "roll")

    assert stones(state) == ([0, 1, 2], 4)


def test_a_caster_who_has_just_recovered_keeps_a_tentacle():
    state = circle([0, 3, 3], "elder-sign", "tentacle", cthulhu=3)

    events = play(state, "curse:1", "roll")

    assert stones(state) == ([2, 2, 3], 2)
    assert "Ada is sane again." in told(state, events)


def test_the_elder_sign_pays_its_roller_only_while_cthulhu_has_sanity():
    state = circle([3, 2, 3], "elder-sign", "elder-sign", cthulhu=1)

    play(state, "curse:1", "roll")

    assert stones(state) == ([4, 2, 3], 0)


def test_cthulhu_takes_one_from_everyone_who_has_any():
    state = circle([3, 2, 0, 1], "cthulhu")

    play(state, "curse:1")

    assert stones(state) == ([2, 1, 0, 0], 3)


def test_the_mad_lose_nothing_more():
    state = circle([0, 3, 3], "elder-sign", "yellow-sign")

    play(state, "curse:1", "roll")

    assert stones(state) == ([0, 3, 3], 0)


def test_the_mad_still_take_their_turn():
    state = circle([3, 0, 3], "elder-sign", "elder-sign")

    play(state, "curse:2", "roll")

    assert (state.waiting, state.moves(1)) == ([1], ("curse:0", "curse:2"))


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("yellow-sign", ([1, 3, 3], 2)),
        ("tentacle", ([3, 2, 3], 1)),
        ("elder-sign", ([2, 4, 3], 0)),
        ("cthulhu", ([1, 2, 2], 4)),
    ],
)
def test_the_eye_becomes_what_its_roller_chooses(choice, after):
    state = circle([2, 4, 3], "yellow-sign", "eye")
    play(state, "curse:1", "roll")

    state.play(1, f"eye:{choice}")

    assert stones(state) == after


def test_the_eye_offers_all_four_results_even_a_useless_one():
    state = circle([3, 3, 3], "eye")

    play(state, "curse:1")

    assert labels(state) == [
        "Yellow Sign: Bo loses 1 Sanity to Cthulhu",
        "Tentacle: Ada takes 1 Sanity from Bo",
        "Elder Sign: nothing happens",
        "Cthulhu: everyone loses 1 Sanity",
    ]


def test_the_eye_as_an_elder_sign_cures_madness():
    state = circle([0, 3, 3], "eye", cthulhu=3)

    play(state, "curse:1", "eye:elder-sign")

    assert stones(state) == ([1, 3, 3], 2)
    assert state.waiting == [1]


def test_the_last_one_sane_wins_but_only_at_the_end_of_the_turn():
    state = circle([2, 1], "yellow-sign", "yellow-sign")

    play(state, "curse:1")
    assert state.result is None
    play(state, "roll")
    assert state.result == Result((0,), "last-sane")


def test_a_victim_driven_mad_can_roll_back_to_sanity():
    state = circle([2, 1], "yellow-sign", "elder-sign")

    play(state, "curse:1", "roll")

    assert (stones(state), state.result) == (([2, 1], 0), None)


def test_a_bystander_can_win():
    state = circle([1, 1, 1], "yellow-sign", "yellow-sign")

    play(state, "curse:1", "roll")

    assert state.result == Result((2,), "last-sane")


def test_cthulhu_wins_when_everyone_is_mad():
    state = circle([1, 1], "yellow-sign", "yellow-sign")

    play(state, "curse:1", "roll")

    assert state.result == Result((), "cthulhu")


def test_the_victim_responds_even_when_nobody_is_sane():
    state = circle([1, 1], "cthulhu", "elder-sign")

    play(state, "curse:1", "roll")

    assert state.result == Result((1,), "last-sane")


def test_an_eye_that_is_sure_to_lose_carries_a_warning():
    state = circle([2, 2], "yellow-sign", "eye")

    play(state, "curse:1", "roll")

    assert warned(state) == ["eye:tentacle", "eye:cthulhu"]


def test_the_caster_is_warned_only_of_an_eye_that_no_response_can_undo():
    state = circle([1, 1], "eye")

    play(state, "curse:1")

    assert warned(state) == ["eye:cthulhu"]


def test_nobody_is_warned_when_every_eye_loses():
    state = circle([3, 1], "tentacle", "eye")

    play(state, "curse:1", "roll")

    assert {move.preview.until for move in offered(state)} == {"end"}
    assert warned(state) == []


def test_each_eye_tells_who_goes_mad_and_who_wins():
    state = circle([2, 1], "elder-sign", "eye")

    play(state, "curse:1", "roll")

    assert [move.preview.text for move in offered(state)] == [
        "Ada loses 1 Sanity to Cthulhu.",
        "Ada takes 1 Sanity from Bo. Bo goes mad. Ada is the last one sane, and wins.",
        "Cthulhu has no Sanity to take.",
        "Everyone loses 1 Sanity. Bo goes mad. Ada is the last one sane, and wins.",
    ]


def test_an_eye_names_in_one_sentence_all_who_go_mad():
    state = circle([2, 1, 1, 2], "elder-sign", "eye")

    play(state, "curse:1", "roll")

    assert offered(state)[-1].preview.text == "Everyone loses 1 Sanity. Bo and Cy go mad."


@pytest.mark.parametrize("cultists", [2, 3])
def test_rival_cults_give_each_player_several_cultists(cultists):
    view = eldertable.load("cthulhu-dice", 2, cultists=cultists).new(seed=1).view(None)

    assert view["cultists"] == [{"seat": 0, "sanity": 3}, {"seat": 1, "sanity": 3}] * cultists


def test_rival_cults_are_for_two_players():
    with pytest.raises(ValueError, match="With 3 players, cultists must be 1, not 2"):
        eldertable.load("cthulhu-dice", 3, cultists=2)


def test_rival_cultists_cast_in_a_fixed_order_mad_ones_included():
    state = circle([3, 3, 0, 3], *["elder-sign"] * 10, players=2, cultists=2)
    order = []

    for _ in range(5):
        order.append((state.waiting[0], state.view(None)["caster"]))
        play(state, state.moves(state.waiting[0])[0], "roll")

    assert order == [(0, 0), (1, 1), (0, 2), (1, 3), (0, 0)]


def test_a_rival_may_curse_their_own_cultist_and_then_responds():
    state = circle([3, 3, 3, 0], "tentacle", "tentacle", players=2, cultists=2)
    assert labels(state) == ["Curse Bo I", "Curse Ada II"]

    state.play(0, "curse:2")
    state.play(0, "roll")

    assert stones(state) == ([5, 3, 1, 0], 0)


def test_a_rival_wins_once_every_sane_cultist_is_theirs():
    state = circle([3, 1, 3, 0], "yellow-sign", "yellow-sign", players=2, cultists=2)

    play(state, "curse:1", "roll")

    assert (stones(state), state.result) == (([2, 0, 3, 0], 2), Result((0,), "last-sane"))


def test_a_series_scores_cthulhu_too_and_never_ends():
    series = eldertable.load("cthulhu-dice").rules.series
    results = [Result((2,), "last-sane")] * 5 + [Result((), "cthulhu"), Result((0,), "last-sane")]

    standings = series.standings(3, results)

    assert (standings.scores, standings.others) == ((1, 0, 5), {"Cthulhu": 1})
    assert standings.champions == ()


@pytest.mark.parametrize(
    ("result", "first"), [(Result((1,), "last-sane"), 1), (Result((), "cthulhu"), 0)]
)
def test_the_winner_starts_the_next_game_or_after_cthulhu_the_next_seat(result, first):
    game = eldertable.load("cthulhu-dice", 3, die="retail", first=2)

    options = game.rules.series.next_options(game, result)

    assert options == {"die": "retail", "cultists": 1, "first": first}
