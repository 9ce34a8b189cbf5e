"""Running, followers, Fire, and the paths of what a card moves."""

import pytest

from tests.games.death_may_die.stories import position

LOCKED = "setup: {lock: [hall, porch], with: door}"


def after(effect, **pieces):
    return position(mythos=effect, **pieces).play("end-actions")


def runs(game):
    return {move.removeprefix("run:") for move in game.moves if move.startswith("run:")}


def actions_left(game):
    return game.state.view(0)["actions_left"]


def test_a_run_goes_up_to_three_spaces_through_passages():
    game = position()

    assert runs(game) == {"porch", "study", "kitchen"}
    game.play("run:study", "run:library", "run:gallery")

    assert (game.ada.space, actions_left(game)) == ("gallery", 2)
    assert "stop" not in game.moves


def test_matching_staircases_and_tunnels_are_adjacent():
    assert runs(position(space="attic")) == {"cellar", "well"}
    assert runs(position(space="well")) == {"attic"}


def test_a_locked_passage_opens_when_its_lock_is_broken_from_either_side():
    game = position(episode=LOCKED, space="porch", dice="success success blank")

    assert runs(game) == set()
    assert runs(game.play("attack:door-1", "keep")) == {"hall"}


def test_ruling_10_a_run_cannot_be_split():
    game = position(enemies="ghoul@study").play("run:study")

    assert game.moves == ["run:hall", "run:library", "run:parlour", "stop"]
    assert actions_left(game.play("stop", "run:hall")) == 1


def test_ruling_10_followers_and_fire_are_collected_from_every_space_left():
    game = position(
        enemies="ghoul cultist@study cultist@library",
        tokens="fire fire@study fire@study fire@library",
    )

    game.play("run:study", "run:library", "stop")

    assert game.at("library") == ["cultist-1", "cultist-2", "fire-4", "ghoul-1"]
    assert (game.at("hall"), game.at("study")) == (["fire-1"], ["fire-2", "fire-3"])
    assert (game.at("ada"), game.bo.space) == (["fire-5", "fire-6", "fire-7"], "hall")


@pytest.mark.parametrize(
    ("effect", "ghoul", "fire"),
    [("{move: you, toward: porch}", "porch", ["fire-2"]), ("{place: you, at: porch}", "hall", [])],
)
def test_ruling_11_a_forced_move_drags_enemies_and_catches_fire_but_placing_does_not(
    effect, ghoul, fire
):
    game = after(effect, active=1, bo={"space": "hall"}, enemies="ghoul", tokens="fire")

    assert (game.bo.space, game.enemies["ghoul-1"].space, game.at("bo")) == ("porch", ghoul, fire)


def test_ruling_11_the_elder_one_follows_even_while_immortal():
    game = position(stage=2, enemies="sleeper@hall").play("run:porch")

    assert game.at("porch") == ["sleeper"]


def test_enemies_do_not_catch_fire():
    game = after(
        "{move: ghoul, toward: you, spaces: 2}", enemies="ghoul@library", tokens="fire@study"
    )

    assert (game.at("hall"), len(game.tokens)) == (["ghoul-1"], 1)


def test_a_skill_leaves_so_many_followers_behind_in_each_run():
    game = position(abilities="{bonus: sneak}", enemies="ghoul cultist")

    assert game.play("run:study").moves == ["go", "leave:ghoul-1", "leave:cultist-1"]
    game.play("leave:ghoul-1", "run:library", "stop")

    assert (game.at("hall"), game.at("library")) == (["ghoul-1"], ["cultist-1"])


def test_carried_allies_catch_fire_too():
    game = position(players=4, abilities="{bonus: carry, amount: 2}", tokens="fire")

    game.play("run:study:with:bo", "bring:di", "stop")

    assert [board.space for board in game.investigators] == ["study", "study", "hall", "study"]
    assert [len(game.at(name)) for name in ("ada", "bo", "cy", "di")] == [1, 1, 0, 1]


def test_a_free_run_is_used_before_an_action():
    game = position(abilities="{bonus: free runs}")

    assert actions_left(game.play("run:porch", "stop")) == 3
    assert actions_left(game.play("run:hall", "stop")) == 2


def test_a_run_ends_where_the_runner_dies():
    game = position(stage=2, abilities="{when: you enter a space, do: {take_wounds: 5}}")

    game.play("run:study")

    assert (game.ada.space, game.asked) == ("study", "bo")


def test_fire_is_a_black_die_each_and_may_be_rerolled():
    game = position(tokens="fire@ada fire@ada", dice="success success  success+tentacle")

    game.play("end-actions", "roll", "reroll:black:success", "keep")

    assert (game.ada.wounds, game.ada.sanity, game.ada.stress, game.tokens) == (2, 1, 1, {})


def test_ruling_12_fire_caught_off_turn_waits_for_your_own_turn_and_is_one_roll():
    game = after("{put: fire, on: each ally}", tokens="fire@porch", dice="success success")

    assert (game.asked, game.at("bo"), game.bo.wounds) == ("bo", ["fire-2"], 0)
    game.play("run:porch", "run:hall", "stop", "end-actions", "roll", "keep")

    assert (game.asked, game.at("bo"), game.bo.wounds) == ("ada", [], 2)


def test_ruling_12_carried_fire_comes_out_of_the_eight_and_the_map_goes_without():
    game = after("{put: fire, on: porch, count: 3}", tokens="fire@bo " * 7)

    assert game.at("porch") == ["fire-8"]


def test_ruling_12_stand_ins_burn_like_fire_once_the_reserve_is_empty():
    game = position(tokens="fire " * 3 + "fire@well " * 4, dice="success " * 3).play("run:porch")

    assert (len(game.at("ada")), game.state.view(0)["fire_reserve"]) == (3, 0)
    game.play("stop", "end-actions", "roll", "keep")

    assert (game.ada.wounds, game.at("ada"), game.state.view(0)["fire_reserve"]) == (3, [], 1)


@pytest.mark.parametrize("verb", ["remove", "drop"])
def test_ruling_12_a_card_can_take_stand_ins_off_you_but_not_add_them_to_the_map(verb):
    game = after(
        f"[{{put: fire, on: you, count: 2}}, {{{verb}: your fire}}]", tokens="fire@well " * 8
    )

    assert (game.at("ada"), game.at("hall"), game.asked) == ([], [], "bo")


@pytest.mark.parametrize(("spaces", "end"), [(1, "attic"), (2, "cellar"), (4, "hall"), (9, "hall")])
def test_ruling_13_an_enemy_takes_tunnels_and_stairs_and_stops_at_its_goal(spaces, end):
    game = after(f"{{move: ghoul, toward: you, spaces: {spaces}}}", enemies="ghoul@well")

    assert game.enemies["ghoul-1"].space == end


def test_ruling_13_range_is_walking_distance():
    game = position(
        abilities="{bonus: range}", space="cellar", enemies="ghoul@attic ghoul@well cultist@parlour"
    )

    assert [move for move in game.moves if move.startswith("attack")] == ["attack:ghoul-1"]


def test_ruling_13_an_enemy_with_no_path_stays():
    game = after("{move: ghoul, toward: you, spaces: 3}", episode=LOCKED, enemies="ghoul@porch")

    assert game.enemies["ghoul-1"].space == "porch"


def test_ruling_13_the_active_player_breaks_a_tie_between_paths():
    game = after("{move: ghoul, toward: an ally}", enemies="ghoul@parlour")

    assert (game.asked, game.moves) == ("ada", ["to:study", "to:kitchen"])
    assert game.play("to:kitchen").at("kitchen") == ["ghoul-1"]


def test_ruling_13_a_tie_is_not_asked_when_both_paths_end_alike():
    game = after("{move: ghoul, toward: you, spaces: 2}", enemies="ghoul@parlour")

    assert game.moves == ["face:ghoul-1"]


@pytest.mark.parametrize(
    ("tokens", "moves"),
    [
        ("fire@study", ["to:parlour:via:study", "to:parlour"]),
        ("fire@study fire@kitchen", ["roll"]),
    ],
)
def test_ruling_13_an_investigators_path_is_asked_only_if_the_way_makes_a_difference(tokens, moves):
    assert after("{move: you, toward: parlour, spaces: 2}", tokens=tokens).moves == moves
