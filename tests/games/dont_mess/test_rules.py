"""Don't Mess with Cthulhu, rule by rule."""

from collections import Counter

import pytest

import eldertable
from eldertable import IllegalMove, Result
from tests.games.dont_mess.stories import ROWS, declare, reveal, table
from tests.support.playing import play, told


def last_round():
    """Three rounds have turned up three Elder Signs. Ada is about to pick."""
    state = table(ROWS, "S... S... S... C...", "S.. S.. ... C..", "S. .. .. C.")
    for picks in ("1:0 0:1 1:1 0:2", "1:0 0:1 1:1 0:2", "1:0 0:1 1:1 0:2"):
        reveal(declare(state), *picks.split())
    return declare(state)


@pytest.mark.parametrize(
    ("roles", "players", "investigators", "cultists"),
    [
        ("rulebook", 4, 2, 2),
        ("rulebook", 5, 3, 2),
        ("rulebook", 6, 4, 2),
        ("rulebook", 7, 5, 3),
        ("rulebook", 8, 5, 3),
        ("uncertain", 4, 3, 2),
        ("uncertain", 5, 4, 2),
        ("uncertain", 6, 4, 2),
        ("uncertain", 7, 5, 3),
        ("uncertain", 8, 6, 3),
    ],
)
def test_roles_are_dealt_from_the_pool_and_any_token_may_be_the_spare(
    roles, players, investigators, cultists
):
    game = eldertable.load("dont-mess", players, roles=roles)
    view = game.new(seed=0).view(None)

    dealt = {game.new(seed).position.roles.count("cultist") for seed in range(40)}

    assert (view["investigators"], view["cultists"]) == (investigators, cultists)
    assert dealt == {cultists, players - investigators}


@pytest.mark.parametrize(("players", "futile"), [(4, 15), (5, 19), (6, 23), (7, 27), (8, 31)])
def test_the_deck_is_dealt_five_each(players, futile):
    rows = eldertable.load("dont-mess", players).new(seed=1).position.rows

    assert [len(row.cards) for row in rows] == [5] * players
    cards = Counter(card for row in rows for card in row.cards)
    assert cards == {"futile": futile, "elder-sign": players, "cthulhu": 1}


def test_anyone_may_start():
    game = eldertable.load("dont-mess", 4)

    assert {game.new(seed).waiting[0] for seed in range(40)} == {0, 1, 2, 3}


def test_a_player_knows_how_many_of_each_card_they_hold_but_not_which_is_which():
    rows = table("S.... S.... S.... .S.C.").view(3)["rounds"][0]

    assert [row["dealt"] for row in rows] == [None, None, None, {"signs": 1, "cthulhu": True}]
    assert rows[3]["cards"] == [None] * 5


def test_a_card_is_as_likely_to_lie_in_any_place():
    game = eldertable.load("dont-mess", 4)
    places = Counter(
        row.cards.index("cthulhu")
        for seed in range(1000)
        for row in game.new(seed).position.rows
        if "cthulhu" in row.cards
    )

    assert [places[place] for place in range(5)] == pytest.approx([200] * 5, abs=40)


def test_cultists_do_not_know_each_other():
    players = table(roles="iicc").view(2)["players"]

    assert [player["role"] for player in players] == [None, None, "cultist", None]


def test_the_log_never_spells_a_role_or_a_hand():
    state = eldertable.load("dont-mess", 4).new(seed=1)
    role, _, hand = told(state, state.seen_by(0).history)

    assert (role, hand) == ("Ada is dealt a secret role.", "Ada has a new hand to peek at.")


def test_everyone_declares_in_turn_from_the_starting_player_who_then_picks():
    state = table(active=2)

    events = play(state, *["declare:1"] * 4)

    assert [event.seat for event in events] == [2, 3, 0, 1]
    assert state.waiting == [2]


def test_any_declaration_that_fits_the_hand_is_legal():
    assert table().moves(0) == (
        *(f"declare:{signs}" for signs in (0, 1, 2, 3, 4, 5)),
        *(f"declare:{signs}+cthulhu" for signs in (0, 1, 2, 3, 4)),
    )


def test_nothing_compares_a_declaration_with_the_truth():
    one, other = table(ROWS), table("C.... S.... SS... S....")

    assert play(one, "declare:1") == play(other, "declare:1")
    assert one.view(1) == other.view(1)


def test_a_player_may_decline_only_after_the_first_round():
    state = table()
    with pytest.raises(IllegalMove, match="Everyone must declare in the first round"):
        state.play(0, "decline")

    reveal(declare(state), "1:4", "0:4", "1:3", "0:3")

    assert told(state, state.play(0, "decline")) == ["Ada declines to declare."]


def test_any_face_down_card_of_another_player_may_be_picked_and_there_is_no_passing():
    state = reveal(declare(table()), "1:0", "0:0")

    assert state.moves(0) == (
        *(f"reveal:1:{place}" for place in (1, 2, 3, 4)),
        *(f"reveal:{owner}:{place}" for owner in (2, 3) for place in range(5)),
    )
    with pytest.raises(IllegalMove, match="cannot pick your own cards"):
        state.play(0, "reveal:0:1")
    with pytest.raises(IllegalMove, match="already face up"):
        state.play(0, "reveal:1:0")


def test_everyone_sees_the_card_and_its_owner_picks_next():
    state = declare(table())

    events = state.play(0, "reveal:2:1")

    view = state.view(None)
    assert told(state, events) == ["Ada turns over one of Cy's cards: an Elder Sign."]
    assert view["rounds"][0][2]["cards"] == [None, "elder-sign", None, None, None]
    assert (view["signs_found"], view["actions_left"], state.waiting) == (1, 3, [2])


def test_after_an_action_for_each_player_the_rest_is_dealt_again_one_card_fewer():
    state = reveal(declare(table()), "1:0", "2:0", "1:1", "3:1")

    cards = [row.cards for row in state.position.rows]
    assert [len(row) for row in cards] == [4, 4, 4, 4]
    assert Counter(card for row in cards for card in row) == {
        "futile": 13,
        "elder-sign": 2,
        "cthulhu": 1,
    }


def test_the_owner_of_the_last_card_opens_the_next_round():
    state = reveal(declare(table()), "1:0", "2:0", "1:1", "3:1")

    events = play(state, *["decline"] * 4)

    assert [event.seat for event in events] == [3, 0, 1, 2]
    assert state.waiting == [3]


def test_a_row_can_run_out_and_its_owner_still_picks():
    state = reveal(last_round(), "1:0", "2:0", "1:1")

    assert state.moves(1) == ("reveal:0:0", "reveal:0:1", "reveal:2:1", "reveal:3:0", "reveal:3:1")


def test_cthulhu_ends_the_game_at_once_for_the_cultists():
    state = reveal(declare(table(roles="icic")), "3:0")

    assert state.result == Result((1, 3), "cthulhu")


def test_the_last_elder_sign_ends_the_game_at_once_for_the_investigators():
    assert reveal(last_round(), "1:0", "0:0").result == Result((0, 1), "elder-signs")


def test_the_last_elder_sign_on_the_very_last_action_wins():
    state = reveal(last_round(), "1:0", "2:0", "1:1", "0:0")

    assert state.result == Result((0, 1), "elder-signs")


def test_the_cultists_win_when_four_rounds_are_over():
    state = reveal(last_round(), "1:0", "2:0", "1:1", "0:1")

    assert state.result == Result((2, 3), "time")


def test_a_game_that_can_no_longer_be_won_is_played_out():
    state = table(ROWS, "S... S... SS.. C...", "S.. S.. SS. C..", "SS SS .. C.")
    for picks in ("1:1 0:1 1:2 0:2",) * 3:
        reveal(declare(state), *picks.split())

    reveal(declare(state), "2:0", "3:1", "2:1")

    assert (state.result, state.view(None)["signs_found"], state.waiting) == (None, 0, [2])


def test_at_the_end_everyone_sees_all_roles_and_every_rounds_hands():
    state = table(ROWS, "SS.. .... S... C...")
    reveal(declare(state, 1, 1, 0, 2), "1:0", "0:1", "1:1", "0:2")
    play(state, "declare:2", "decline", "declare:1", "declare:1", "reveal:3:0")

    view = state.view(None)
    board = state.game.wording(["Ada", "Bo", "Cy", "Di"]).board(state.seen_by(0).typed_view)

    assert [player["role"] for player in view["players"]] == ["investigator"] * 2 + ["cultist"] * 2
    signs = [[row["dealt"]["signs"] for row in rows] for rows in view["rounds"]]
    assert signs == [[1, 1, 2, 0], [2, 0, 1, 0]]
    assert board[8:11] == [
        "Cy (Cultist): [hidden] [hidden] [hidden] [hidden] declares 1 Elder Sign",
        "  Round 1: held 2 Elder Signs, but declared no Elder Signs",
        "  Round 2: held 1 Elder Sign, and said so",
    ]


@pytest.mark.parametrize(
    ("winners", "tokens", "champions"),
    [
        ([(0, 1), (0, 2)], (0, 1, 1, 2), ()),
        ([(0, 1), (0, 2), (0, 1)], (0, 1, 2, 3), (0,)),
        ([(0, 1), (0, 2), (1, 2)], (1, 1, 1, 3), (0, 1, 2)),
    ],
)
def test_losers_take_insanity_and_when_one_has_three_the_fewest_win(winners, tokens, champions):
    series = eldertable.load("dont-mess", 4).rules.series

    standings = series.standings(4, [Result(seats, "time") for seats in winners])

    assert (standings.scores, standings.champions) == (tokens, champions)
