"""The expert looks ahead, says why, and knows how the game stands."""

import pytest

import eldertable
from eldertable import games
from eldertable.bots import Bot
from eldertable.games.death_may_die.bots.expert import chance_to_win, expert, hint
from eldertable.kernel.chance import Seeded
from eldertable.tables.commands.play import play_command
from tests.games.death_may_die.stories import pack_with, position
from tests.games.death_may_die.test_bot import RITUALS

BOT = Bot("expert", seed=1)
NAMES = ["Ann", "Ben"]


def seen(game):
    return game.state.seen_by(game.state.waiting[0])


def advice(game):
    return hint(seen(game), Seeded.of(1), NAMES)


@pytest.mark.parametrize("ritual", RITUALS)
def test_it_disrupts_a_ritual_that_is_not_in_the_starter_box(ritual):
    state = games.load("death-may-die", 2, {}, pack_with(episode=RITUALS[ritual])).new(0)

    while not state.position.disrupted:
        assert state.position.turn <= 10
        state.play(state.waiting[0], BOT.choose(state.seen_by(state.waiting[0])))


def test_through_a_whole_game_its_hints_are_its_moves_and_the_chance_is_a_chance():
    state, standard = eldertable.load("death-may-die", players=2).new(3), Bot("standard", 1)
    moves = 0
    while state.result is None:
        observation = state.seen_by(state.waiting[0])
        assert 0 <= chance_to_win(state.position) <= 1
        if moves % 17 == 0:
            before = state.dumps()
            command, reason = hint(observation, Seeded.of(moves), NAMES)
            move = command.split()[0]
            assert play_command(state.copy(), observation.seat, command)[0] in (
                command,
                command.removesuffix(" stop"),
            )
            assert move == expert(observation, Seeded.of(moves))
            assert move in observation.moves
            assert reason.endswith(".")
            assert state.dumps() == before
        state.play(observation.seat, standard.choose(observation))
        moves += 1

    assert chance_to_win(state.position) == bool(state.result.winners)


def test_it_finds_a_win_by_way_of_a_card():
    game = position(
        stage=4,
        track=7,
        discards="omen omen",
        disrupted=True,
        enemies="cultist",
        abilities="""
            when: you wound an enemy
            against: a cultist
            do: {deal_wounds: 6, to: elder one}
            """,
    )
    game.state.position.actions_spent = 2

    assert advice(game) == (
        "attack:cultist-1",
        "This can finish Sleeper and win the game.",
    )


def test_it_goes_at_the_elder_one_when_time_is_short_and_the_standard_bot_would_rest():
    game = position(
        stage=4,
        disrupted=True,
        track=7,
        discards="omen omen omen",
        enemies="sleeper@study",
        wounds=2,
    )

    assert Bot("standard", 1).choose(seen(game)).startswith("rest:")
    assert {expert(seen(game), Seeded.of(seed)) for seed in range(4)} == {"run:study"}


def test_a_hint_is_the_whole_route():
    game = position(stage=4, disrupted=True, track=7, enemies="sleeper@gallery")

    assert advice(game)[0] == "run:study run:library run:gallery stop"


def test_it_names_the_risk_that_it_runs_from():
    game = position(enemies="cultist ghoul", wounds=4, stress=4, abilities="{cannot: be followed}")
    game.state.position.actions_spent = 2

    assert advice(game) == (
        "run:porch stop",
        "This will leave you with 2 enemies fewer to face.",
    )


def test_it_avoids_a_move_that_never_ends():
    game = position(
        abilities="""
            - {use: {take_wounds: 1}}
            - {when: you take wounds, do: [{heal_wounds: 1}, {take_wounds: 1}]}
            """
    )

    assert "use:house/charm" in game.moves
    assert BOT.choose(seen(game)) != "use:house/charm"


def test_it_rerolls_the_success_that_would_kill_it():
    game = position(enemies="ghoul", wounds=4, dice="success blank").play(
        "end-actions", "face:ghoul-1"
    )

    assert advice(game) == (
        "reroll:black:success",
        "You face 1 success while 1 wound would kill you, "
        "and this reroll takes a success away 50% of the time.",
    )


def test_it_counts_a_bonus_that_reads_the_roll():
    bonus = "{bonus: successes, amount: 2 per elder sign, on: attacks}"
    won = position(enemies="cultist", abilities=bonus, dice="elder-sign blank blank")
    short = position(enemies="ghoul", abilities=bonus, dice="elder-sign blank blank")

    assert advice(won.play("attack:cultist-1"))[0] == "keep"
    assert advice(short.play("attack:ghoul-1"))[0] == "reroll:black:blank"


def test_it_keeps_a_roll_that_already_kills():
    game = position(enemies="cultist", sanity=12, dice="success success blank blank")
    game.play("attack:cultist-1")

    assert advice(game) == (
        "keep",
        "You have 2 successes where Cultist 1 has 2 health left, "
        "and no reroll that you have left would do any good.",
    )


def test_a_hint_needs_a_move_to_make():
    with pytest.raises(ValueError, match="Seat 1 has no move"):
        hint(position().state.seen_by(1), Seeded.of(1), NAMES)


@pytest.mark.parametrize(
    "worse",
    [
        {"wounds": 4},
        {"stress": 4},
        {"track": 4},
        {"discards": "omen omen"},
        {"enemies": "ghoul ghoul"},
    ],
    ids=str,
)
def test_the_chance_falls_with_each_setback(worse):
    assert chance_to_win(position(**worse).state.position) < chance_to_win(
        position().state.position
    )


def test_the_chance_rises_as_the_ritual_and_then_the_elder_one_give_way():
    steps = [
        {"counters": {"seals": 0}},
        {"counters": {"seals": 2}},
        {"disrupted": True, "stage": 2},
        {"disrupted": True, "stage": 4},
    ]

    chances = [chance_to_win(position(track=4, **step).state.position) for step in steps]

    assert chances == sorted(set(chances))
