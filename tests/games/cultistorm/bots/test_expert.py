"""The expert bot, on the test pack. A Guard takes three Shields, a Diver three Tentacles."""

import pytest

import eldertable
from eldertable.bots import Bot
from eldertable.games.cultistorm.bots.expert import chance_to_win, evaluation, hint, playouts
from eldertable.games.cultistorm.bots.expert.lines import alternatives
from eldertable.kernel.chance import Seeded
from tests.games.cultistorm.invariants import conserved
from tests.games.cultistorm.stories import FOUR_SEALED, PACK, position
from tests.support.stories import TEAM

EXPERT, STANDARD = Bot("expert", seed=1), Bot("standard", seed=1)


def hinted(game):
    return hint(game.state.seen_by(0), Seeded(1), TEAM)


def one_fight_for_bo():
    """Ada can beat either Cultist, and Bo only the Diver."""
    return position(
        abbey="guard",
        docks="diver",
        hand="wild wild wild",
        bo={"hand": "tentacle tentacle tentacle"},
    )


def test_it_leaves_a_teammate_the_only_fight_that_they_can_win():
    greedy, game = one_fight_for_bo(), one_fight_for_bo()

    greedy.played_by(STANDARD)
    game.played_by(EXPERT)

    assert (greedy.ada.trophies, greedy.bo.trophies) == (("tentacle",), ())
    assert (game.ada.trophies, game.bo.trophies) == (("shield",), ("tentacle",))


def test_a_hint_says_what_the_move_does_better_than_the_obvious_one():
    assert hinted(one_fight_for_bo()) == (
        "target:guard",
        "You hold the symbols to beat Guard, and the team lacks 3 Shield Trophies for the Bridge. "
        "This should leave Bo a fight too.",
    )


@pytest.mark.parametrize(
    ("pieces", "move", "reason"),
    [
        (
            {"abbey": "guard", "hand": "shield shield", "pool": "eye shield"},
            "take-die:shield",
            "You lack Shield against Guard.",
        ),
        (
            {"abbey": "guard", "bridge": "diver diver-2 diver-3", "hand": "wild wild wild"},
            "move:bridge",
            "the Bridge summons a Great Old One next round.",
        ),
        (
            {"phase": "sealing", "abbey": {"seal_holder": 0, "trophies": 3}, **FOUR_SEALED},
            "seal:abbey",
            "This is the last Location",
        ),
    ],
)
def test_a_hint_names_what_matters_here(pieces, move, reason):
    advised, why = hinted(position(**pieces))

    assert advised == move
    assert reason in why


def test_it_never_weighs_a_reroll_that_cannot_win_the_fight():
    game = position(
        phase="combat", abbey="guard", targets="guard", hand="shield", dice="shield eye"
    )

    lines = alternatives(game.state.position, game.prompt(), "stand-down")

    assert game.moves(kind="reroll") == ["reroll:own:shield", "reroll:own:eye"]
    assert [line.moves for line in lines] == [("reroll:own:eye",)]


def test_it_leaves_a_claimed_enemy_even_when_that_fight_would_be_better():
    game = one_fight_for_bo()
    game.state.say(2, "claim:guard")

    assert "ada target:guard" not in game.played_by(EXPERT)


def test_it_leaves_a_claimed_die_even_when_it_needs_it():
    game = position(abbey="guard", hand="shield shield", pool="shield eye")
    game.state.say(1, "claim-die:shield")

    assert "ada take-die:shield" not in game.played_by(EXPERT)


def test_it_answers_a_call_for_a_symbol_with_one_card():
    game = position(hand="star eye eye")
    game.state.say(1, "need:eye")

    assert [move for move in game.played_by(EXPERT) if "support" in move] == [
        "ada support:ada/eye:bo"
    ]


def test_it_supports_a_target_that_a_teammate_cannot_beat():
    game = position(hand="shield", estate="guard", bo={"hand": "shield shield"})
    game.play("bo target:guard", "bo pass")

    assert "ada support:ada/shield:bo" in game.played_by(EXPERT)


def test_it_stops_using_an_ability_that_pays_for_itself():
    game = position(
        hand="eye", abilities="{pay: {discard: 1}, use: [{draw: 1}, {calm: 1}, {draw: 1}]}"
    )

    assert game.played_by(EXPERT).count("ada use:item/charm") == 5


def test_a_playout_stops_before_the_next_round_and_leaves_the_position_alone():
    game = one_fight_for_bo()
    saved = game.state.position.copy()

    end, _ = playouts.future(game.state.position, 1, 0, playouts.Line(("target:guard",)))

    assert (end.round, end.prompts, end.result, end.cultists) == (1, (), None, 0)
    assert game.state.position.investigators == saved.investigators


def test_the_terror_clock_counts_the_steps_to_the_final_act():
    state = position().state.position
    state.prompts, state.afterwards = (), None
    for location in state.locations:
        location.active = True
    state.final_crystals = state.pack.numbers.final_act_gems - 1
    state.terror_marker = len(state.circle) - 2

    assert evaluation.steps_to_final_act(state) == 2
    state.terror_marker = len(state.circle)
    assert evaluation.steps_to_final_act(state) == len(state.circle) + 1


def test_the_chance_to_win_follows_the_position():
    def chance(**pieces):
        return chance_to_win(position(phase="sealing", **pieces).state.position)

    last = {"seal_holder": 0, "trophies": 3}

    assert chance(abbey=last, **FOUR_SEALED) == 1
    assert 1 > chance(abbey=last, docks={"sealed": True}) > chance(abbey=last) > 0
    assert chance(abbey=last) > chance(abbey=last, bo={"insanity": 4})
    assert chance(abbey=last, crypt={"enemies": "yig", "in_front": True}) == 0


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 3, "pack": PACK}])
def test_hints_play_a_whole_game_whoever_is_asked(options):
    state, rng = eldertable.load("cultistorm", **options).new(1), Seeded(1)
    for _ in range(1_000):
        if state.result:
            break
        seat = rng.pick(state.waiting)
        move, reason = hint(state.seen_by(seat), rng, TEAM)
        assert reason.endswith(".")
        assert "\n" not in reason
        state.play(seat, move)

    assert state.result
    conserved(state)
