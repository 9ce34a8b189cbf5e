"""What can lose the game, and what is said to have ended it."""

import pytest

from tests.games.death_may_die.stories import position


def threats(game):
    listed = game.state.game.rules.view(game.state.position, None).threats
    return [(t.name, t.count, t.loses_at, t.left, t.urgent) for t in listed]


def outcome(game):
    return game.wording.outcome(game.state.position)


def test_before_the_summoning_one_fall_loses():
    assert threats(position(bo={"wounds": 3}, sanity=5)) == [
        ("Bo's wounds", 3, 5, None, False),
        ("Summoning track", 1, 8, 21, False),
        ("Ada's lost sanity", 5, 20, None, False),
    ]


def test_a_fall_comes_before_the_track_only_from_halfway():
    assert threats(position(sanity=9, wounds=2))[0][0] == "Summoning track"
    assert threats(position(sanity=10))[0][0] == "Ada's lost sanity"


def test_a_fight_that_could_kill_is_urgent_unless_a_companion_can_take_it():
    assert threats(position(wounds=3, enemies="ghoul"))[0] == ("Ada's wounds", 3, 5, 1, True)
    assert not threats(position(wounds=3, enemies="ghoul", cards="dog"))[0][-1]


def test_after_the_summoning_only_the_last_fall_loses():
    assert threats(position(stage=2, track=5, wounds=4)) == [
        ("Summoning track", 5, 8, 9, False),
        ("Fallen investigators", 0, 2, None, False),
    ]
    alone = position(stage=2, track=5, sanity=19, bo={"fate": "killed"})
    assert threats(alone)[0] == ("Ada's lost sanity", 19, 20, None, True)


@pytest.mark.parametrize(("track", "discards", "turns"), [(7, 2, 1), (7, 0, 3), (6, 1, 5)])
def test_the_turns_left_are_those_that_a_symbol_in_every_turn_leaves(track, discards, turns):
    game = position(stage=2, track=track, discards="omen " * discards, draws="omen " * 6)

    for left in range(turns, 0, -1):
        assert threats(game)[0][3:] == (left, left == 1)
        game.play("end-actions")

    assert outcome(game) == (
        f"The advance of Sleeper ran the Summoning track out, in turn {turns}. All is lost."
    )
    assert threats(game) == []


def track(game):
    return game.state.game.rules.view(game.state.position, None).threats[0]


def test_the_last_turn_is_no_estimate_once_the_third_symbol_shows():
    game = position(stage=2, track=7, discards="omen omen", draws="omen", enemies="ghoul")
    assert (track(game).left, track(game).estimated) == (1, True)

    game.play("end-actions")

    assert (track(game).left, track(game).estimated) == (1, False)
    assert track(game).text.startswith("It runs out at the end of this turn")


def test_the_symbols_of_an_advance_are_not_counted_again_while_it_asks_a_question():
    game = position(
        stage=2,
        track=6,
        discards="omen omen omen",
        abilities="{when: the elder one advances, do: level_up}",
    ).play("end-actions")

    assert "level:skill/aim" in game.moves
    assert threats(game)[0] == ("Summoning track", 7, 8, 4, False)


def test_a_stage_that_would_run_the_track_out_is_a_threat_and_is_named_at_the_end():
    def at(track):
        return position(
            stage=3,
            disrupted=True,
            track=track,
            enemies="sleeper@hall",
            elder_one="stages: {name: Risen, reveal: advance}",
            abilities="{bonus: successes, amount: 2, on: attacks}",
            dice="success success success",
        )

    assert threats(at(6))[0][0] == "Summoning track"
    assert threats(at(7))[0] == ("Defeating stage 3", None, None, None, True)
    assert outcome(at(7).play("attack:sleeper", "keep")) == (
        "Risen ran the Summoning track out, in turn 1. All is lost."
    )


def test_an_ending_names_who_fell_where_and_of_what():
    early = position(enemies="ghoul", wounds=4, dice="success blank")
    last = position(stage=2, sanity=19, mythos="{lose_sanity: 1}", bo={"fate": "killed"})

    assert outcome(early.play("end-actions", "face:ghoul-1", "keep")) == (
        "Ada died of wounds from Ghoul 1 in the Hall, before Sleeper was summoned. All is lost."
    )
    assert outcome(last.play("end-actions")) == (
        "Ada went mad from Event in the Hall, and nobody is left to face Sleeper. All is lost."
    )
