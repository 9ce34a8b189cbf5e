"""Why a move is barred, and the warning before one that is sure to be fatal."""

import pytest
from msgspec.structs import replace

from eldertable import IllegalMove
from eldertable.games.death_may_die.rules.drawing import ResolveMythos
from eldertable.kernel.lookahead import warning_for
from tests.games.death_may_die.stories import position

LOST = "This is the end of Ada, and the game is lost."
TRACK = "This loses the game: the Summoning track runs out."
LOCKED = "setup: {lock: [hall, porch], with: door}"


def action(keys):
    return {"episode": f"actions: {{name: Pray, {keys}}}"}


@pytest.mark.parametrize(
    ("pieces", "move", "reason"),
    [
        ({}, "rest", "You have no stress or wounds to heal."),
        ({"enemies": "ghoul"}, "rest", "You can Rest only in a Safe space, one with no enemies."),
        ({"space": "well"}, "trade", "No other investigator is in your space."),
        ({"cards": "curse"}, "trade", "Nobody here has an Item or a Companion to trade."),
        ({"abilities": "{cannot: trade}"}, "trade", "Charm forbids it."),
        ({"abilities": "{cannot: run}"}, "run", "Charm forbids it."),
        ({"episode": LOCKED}, "run:porch", "Door 1 bars the way."),
        ({"enemies": "ghoul@study"}, "attack:ghoul-1", "Ghoul 1 is out of your reach."),
        ({"tokens": "door@study"}, "attack:door-1", "Door 1 is out of your reach."),
        (
            {"enemies": "ghoul", "abilities": "{cannot: attack}"},
            "attack:ghoul-1",
            "Charm forbids it.",
        ),
        (
            {"stage": 2, "enemies": "sleeper@hall"},
            "attack:sleeper",
            "The Elder One cannot be harmed until the ritual is disrupted.",
        ),
        ({"enemies": "ghoul"}, "action:decipher", "It needs a Safe space, one with no enemies."),
        (action("do: {take: a relic here}"), "action:pray", "It would do nothing here."),
        (
            action("if: a relic here, do: {raise: seals}"),
            "action:pray",
            "It can be done only if there is a Relic in your space.",
        ),
        (
            {"stress": 3, **action("pay: {stress: 2}, do: {raise: seals}")},
            "action:pray",
            "You cannot take 2 stress.",
        ),
    ],
)
def test_a_barred_action_is_refused_with_its_reason(pieces, move, reason):
    game = position(**pieces)

    with pytest.raises(IllegalMove) as refusal:
        game.state.play(0, move)

    assert str(refusal.value) == game.barred[move] == reason


def test_what_is_allowed_is_not_barred():
    game = position(stress=1, cards="lamp")

    assert game.barred == {}


def test_a_spent_action_says_so():
    game = position(**action("once_per: turn, do: {raise: seals}")).play("action:pray")

    assert game.barred["action:pray"] == "It can be done once per turn."


def test_with_only_a_free_run_left_the_actions_are_spent():
    game = position(abilities="{bonus: free runs}", stress=1).play(*["action:chant"] * 3)

    assert game.barred["rest"] == "You have no actions left."
    assert "run" not in game.barred


def test_a_lock_bars_the_way_in_the_middle_of_a_run():
    game = position(episode=LOCKED, space="study").play("run:hall")

    assert game.barred == {"run:porch": "Door 1 bars the way."}


def test_a_full_or_borrowed_skill_says_why_it_cannot_rise():
    game = position(mythos="level_up", levels=(4, 1, 1), cards="dog").play("end-actions")

    assert game.barred == {
        "level:skill/aim": "Aim is already at level 4.",
        "level:skill/lore": "Lore is only lent to you, so it cannot rise.",
    }


def test_a_condition_says_why_it_cannot_be_traded():
    game = position(cards="lamp curse").play("trade")

    assert game.barred == {"pass:house/curse:bo": "A Condition can never be traded."}


def attacked(dice="success success", **pieces):
    game = position(enemies="ghoul", dice=dice, **{"wounds": 3, **pieces})
    return game.play("end-actions", "face:ghoul-1")


@pytest.mark.parametrize(
    ("pieces", "warning"),
    [
        ({}, LOST),
        ({"wounds": 2}, None),
        ({"stage": 2}, "This is the end of Ada."),
        ({"stage": 2, "bo": {"fate": "mad"}}, LOST),
        ({"cards": "dog"}, None),
        ({"cards": "dog", "wounds": 4}, LOST),
        ({"abilities": "{when: you would take wounds, do: {prevent: 1}}"}, None),
        ({"abilities": "{when: you would take wounds, do: {prevent: 1}}", "wounds": 4}, LOST),
        ({"abilities": "{when: you would be killed, optional: yes, do: cancel}"}, None),
        ({"dice": "tentacle tentacle", "sanity": 19}, LOST),
        ({"dice": "tentacle tentacle", "sanity": 18}, None),
    ],
)
def test_keeping_a_roll_warns_only_if_nothing_can_save_you(pieces, warning):
    game = attacked(**pieces)
    before = game.state.dumps()

    assert game.warning("keep") == warning
    assert game.warning(game.moves[1]) is None
    assert game.state.dumps() == before


def test_an_extra_life_that_is_spent_no_longer_silences_the_warning():
    game = attacked(
        mythos="{take_wounds: 2}",
        abilities="{when: you would be killed, once_per: game, do: cancel}",
    )

    assert game.warning("keep") == LOST


def test_taking_wounds_that_a_companion_could_take_warns():
    game = attacked(cards="dog").play("keep")

    assert [game.warning(move) for move in game.moves] == [LOST, None]


def test_a_winning_blow_does_not_warn_of_its_tentacles():
    game = position(
        stage=4,
        disrupted=True,
        enemies="sleeper@hall",
        sanity=19,
        dice="success+tentacle " * 3 + "success " * 4,
    )

    assert game.play("attack:sleeper").warning("keep") is None


def test_an_action_with_a_fatal_cost_warns():
    game = position(sanity=19, **action("pay: {lose_sanity: 1}, do: {raise: seals}"))

    assert {move: game.warning(move) for move in game.moves if game.warning(move)} == {
        "action:pray": LOST
    }


def test_a_choice_warns_of_an_allys_death_and_of_the_last_space():
    game = position(
        stage=2,
        track=7,
        mythos="choose: [{do: {take_wounds: 5, who: each ally}}, {do: advance}, {do: {stress: 1}}]",
    ).play("end-actions")

    assert [game.warning(move) for move in game.moves] == [
        "This is the end of Bo.",
        TRACK,
        None,
    ]


def test_a_move_is_not_blamed_for_a_track_that_runs_out_anyway():
    game = position(
        stage=2,
        track=7,
        discards="omen omen omen",
        wounds=4,
        tokens="fire@ada",
        dice="success blank",
    )

    assert game.play("end-actions").warning("roll") is None
    assert game.play("roll", "reroll:black:success").warning("keep") is None
    assert game.play("keep").ending == "track"


def test_no_choice_is_blamed_for_an_end_that_none_could_avoid():
    game = position(mythos="[level_up, {take_wounds: 5}]").play("end-actions")

    assert [game.warning(move) for move in game.moves] == [None, None, None]
    assert game.play("level:skill/aim").ending == "early-death"


def warnings(game):
    """By move or command."""
    state, question = game.state.position, game.question
    keys = (*game.moves, *question.commands(state))
    found = {key: warning_for(game.wording, state, question.seat, key) for key in keys}
    return {key: warning for key, warning in found.items() if warning}


def test_the_turn_is_played_out_once_for_each_room_however_many_actions_lead_there(monkeypatch):
    game, cards, resolve = position(), [], ResolveMythos.happen
    monkeypatch.setattr(ResolveMythos, "happen", lambda *about: cards.append(resolve(*about)))
    assert warnings(game) == {}
    assert cards
    cards.clear()

    assert warnings(game.play("run:study", "run:hall", "stop")) == {}
    assert cards == []


def test_a_way_out_that_was_found_earlier_does_not_count_once_things_are_worse():
    game = position(mythos="{take_wounds: 1}", mythos_deck=["house/mythos/event"], wounds=3)
    assert warnings(game) == {}

    game.state.position.investigators[0].wounds = 4

    assert game.play("run:study", "run:hall", "stop").warning("end-actions") == LOST


def last_turn(**pieces):
    """The track runs out at its end, and one good blow wins."""
    game = position(stage=4, disrupted=True, track=7, discards="omen omen omen", **pieces)
    game.state.position.actions_spent = 2
    game.state.position.enemies["sleeper"] = replace(game.enemies["sleeper"], wounds=4)
    return game


def test_the_last_action_that_could_win_warns_of_every_other_use_and_what_follows_does_not():
    game = last_turn(enemies="sleeper@hall", dice="blank " * 4)

    assert {*game.moves, *game.question.commands(game.state.position)} - set(warnings(game)) == {
        "attack:sleeper"
    }
    assert warnings(game.play("run:study")) == {}
    assert warnings(game.play("stop")) == {}
    assert warnings(game.play("face:sleeper")) == {}
    assert game.play("keep").ending == "track"


def test_a_search_that_runs_out_says_so():
    assert last_turn(enemies="sleeper@hall").warning("end-actions") == (
        "This may well lose the game: the Summoning track runs out. "
        "No way out was found, though not all were tried."
    )


def test_the_end_of_the_actions_says_that_the_track_runs_out_though_nothing_is_aimed_at_it():
    game = position(stage=2, track=7, discards="omen omen omen", enemies="ghoul", dice="blank " * 9)
    told = (
        "The Summoning track runs out this turn, which loses the game. "
        "No way out was found, though not all were tried."
    )

    assert warnings(game) == {"end-actions": told}
    assert game.play("action:chant", "action:chant").warning("run:study") == told
    assert warnings(game.play("run:study")) == {}
    assert warnings(game.play("stop")) == {}


def test_a_free_run_toward_the_elder_one_is_not_taken_for_the_last_action():
    game = last_turn(enemies="sleeper@study", abilities="{bonus: free runs}")
    game.state.position.enemies["sleeper"] = replace(game.enemies["sleeper"], wounds=0)

    assert "end-actions" in warnings(game)
    assert "run:study stop" not in warnings(game)


def test_keeping_the_last_roll_warns_while_a_reroll_could_win():
    game = last_turn(enemies="sleeper@hall", dice="success blank blank").play("attack:sleeper")

    assert set(warnings(game)) == {"keep"}


def test_a_mythos_card_that_may_have_no_symbol_is_a_way_out():
    assert warnings(position(stage=2, track=7, discards="omen omen")) == {}


def test_a_way_out_is_found_beyond_a_long_fight():
    game = position(
        wounds=4,
        enemies="cultist " * 6,
        mythos="{put: relic, on: you}",
        abilities="{when: end of turn, if: your relic, do: {take_wounds: 1}}",
    )

    assert warnings(game) == {}


def test_a_run_is_judged_by_its_whole_route():
    game = position(
        wounds=4,
        tokens="relic@library",
        episode="tokens: {name: Relic, abilities: "
        "{when: you enter a space, if: it here, do: {take_wounds: 1}}}",
    )

    assert warnings(game) == {
        "run:study run:library stop": LOST,
        "run:study run:library run:gallery stop": LOST,
    }


def test_the_last_action_warns_of_harm_at_the_end_of_the_turn():
    game = position(wounds=4, abilities="{when: end of turn, do: {take_wounds: 1}}")

    assert warnings(game) == {"end-actions": LOST}
    assert game.play("action:chant", "action:chant").warning("run:study") == LOST
    assert game.warning("rest:0-stress:3-wounds") is None
    assert warnings(game.play("run:study")) == {}


def test_defeating_a_stage_warns_if_the_next_runs_the_track_out():
    game = position(
        stage=3,
        disrupted=True,
        track=7,
        enemies="sleeper@hall",
        elder_one="stages: {name: Risen, reveal: advance}",
        abilities="{bonus: successes, amount: 2, on: attacks}",
        dice="success success success",
    ).play("attack:sleeper")

    assert warnings(game) == {"keep": TRACK}


def test_one_ability_on_two_pieces_gets_two_labels():
    game = position(
        tokens="relic relic@study", episode="tokens: {name: Relic, abilities: {use: {take: it}}}"
    )
    uses = [move for move in game.moves if move.startswith("use:")]

    assert [game.wording.move(game.state.position, game.question, move) for move in uses] == [
        "Relic: Take it. For Relic 1 (in the Hall).",
        "Relic: Take it. For Relic 2 (in the Study).",
    ]
