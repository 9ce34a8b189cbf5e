"""Neither bot, and no hint, makes a move that is plainly bad."""

import pytest

import eldertable
from eldertable.bots import Bot
from eldertable.games.death_may_die.bots.expert import hint
from eldertable.kernel.chance import Seeded
from tests.games.death_may_die import bad_moves
from tests.games.death_may_die.stories import position

FAR_DOOR = "{disrupted_when: no door}"
BELL = """
    disrupted_when: no bell
    tokens: {name: Bell, count: 2, health: 3}
    abilities:
      when: you destroy a token
      do: {move: nearest enemy elsewhere, toward: you, spaces: 2}
    actions:
      name: Chant
      do: {for_each: a bell here, do: {roll: {deal_wounds: 1 per success, to: it}}}
    """


@pytest.fixture(params=["standard", "expert", "hints"])
def choice(request):
    def choose(game):
        seen = game.state.seen_by(game.state.waiting[0])
        if request.param == "hints":
            return hint(seen, Seeded.of(1), ["Ann", "Ben"])[0].split()[0]
        return Bot(request.param, 1).choose(seen)

    return choose


def test_a_roll_that_destroys_the_bell_is_kept_though_the_noise_draws_a_monster(choice):
    game = position(
        episode=BELL,
        tokens="bell bell@tower",
        enemies="ghoul@study",
        wounds=3,
        dice="success success success",
    )
    game.state.position.actions_spent = 2

    assert choice(game.play("action:chant")) == "keep"


def test_a_test_that_is_out_of_reach_is_not_rerolled(choice):
    game = position(stress=3, dice="blank blank blank").play("action:decipher")

    assert choice(game) == "keep"


def test_a_tentacle_that_will_be_prevented_is_not_rerolled(choice):
    game = position(
        enemies="ghoul",
        sanity=17,
        abilities="{when: you would lose sanity, against: an enemy, do: {prevent: 1}}",
        dice="tentacle blank",
    )

    assert choice(game.play("end-actions", "face:ghoul-1")) == "keep"


def test_a_run_does_not_turn_back_to_where_it_began(choice):
    game = position(episode=FAR_DOOR, tokens="door", enemies="ghoul").play("run:porch")

    assert choice(game) == "stop"


def test_a_run_does_turn_back_to_leave_a_monster_behind():
    game = position(episode=FAR_DOOR, tokens="door", enemies="ghoul", abilities="{bonus: sneak}")
    game.play("run:porch", "go")

    assert Bot("standard", 1).choose(game.state.seen_by(0)) == "run:hall"


def test_nobody_rests_with_nothing_to_heal(choice):
    game = position(
        episode="{disrupted_when: summoned}",
        abilities="{when: you rest, do: {heal_stress: 1, who: each ally here}}",
        bo={"stress": 1},
    )

    assert "rest:0-stress:0-wounds" in game.moves
    assert not choice(game).startswith("rest:")


def test_a_rest_that_the_ritual_asks_for_is_taken_unhurt():
    game = position(
        episode="""
            abilities: {when: you rest, do: {raise: seals}}
            actions: [{name: Chant, do: {heal: 1}}, {name: Decipher, do: {heal: 1}}]
            """
    )

    assert Bot("standard", 1).choose(game.state.seen_by(0)) == "rest:0-stress:0-wounds"


def test_the_last_action_is_not_thrown_away_beside_an_enemy(choice):
    game = position(
        episode="{disrupted_when: summoned}",
        enemies="ghoul",
        sanity=17,
        abilities="[{cannot: run}, {when: you would take wounds, do: {prevent: 2}}]",
    )
    game.state.position.actions_spent = 2

    assert choice(game) == "attack:ghoul-1"


def test_the_judge_knows_each_kind_of_bad_move():
    won = position(enemies="cultist", dice="success success blank").play("attack:cultist-1")
    short = position(enemies="ghoul", dice="success success blank").play("attack:ghoul-1")
    walk = position(enemies="ghoul")
    before = walk.state.position.copy()

    assert bad_moves.hopeless_reroll(won.state.position, "reroll:black:blank")
    assert bad_moves.hopeless_reroll(short.state.position, "reroll:black:success")
    assert not bad_moves.hopeless_reroll(short.state.position, "reroll:black:blank")
    assert bad_moves.idle_run(before, walk.play("run:porch", "run:hall", "stop").state.position)
    assert bad_moves.work_left(position(wounds=1).state.position)
    assert bad_moves.work_left(position(enemies="cultist@study").state.position)
    assert not bad_moves.work_left(position().state.position)


def test_whole_games_of_standard_bots_have_none():
    games = [eldertable.load("death-may-die", players=2 + seed).new(seed) for seed in range(3)]

    judged = [one for state in games for one in bad_moves.judged_game(state, "standard", 1)]

    assert {kind for kind, _ in judged} == set(bad_moves.KINDS)
    assert [fault for _, fault in judged if fault] == []
