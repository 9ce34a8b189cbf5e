"""Rolls and rerolls, and the Attack action."""

import pytest

from eldertable.games.death_may_die.state import events
from tests.games.death_may_die.stories import position


def colours(game):
    return "".join(die.colour[0] for die in game.roll.dice)


def test_each_success_is_a_wound_and_each_tentacle_costs_sanity():
    game = position(enemies="ghoul", dice="success+tentacle success elder-sign")

    game.play("attack:ghoul-1", "keep")

    assert (game.enemies["ghoul-1"].wounds, game.ada.sanity) == (2, 1)


def test_wounds_stay_until_they_reach_the_health_and_extra_ones_are_wasted():
    game = position(enemies="ghoul ghoul", dice="success success blank " + "success " * 3)

    game.play("attack:ghoul-1", "keep", "attack:ghoul-1", "keep")

    assert (game.at("hall"), game.enemies["ghoul-2"].wounds) == (["ghoul-2"], 0)


def test_only_an_enemy_in_your_space_can_be_attacked():
    game = position(enemies="ghoul cultist@study")

    assert [move for move in game.moves if move.startswith("attack")] == ["attack:ghoul-1"]


@pytest.mark.parametrize(
    ("dice", "seals"), [("success success blank", 1), ("success blank blank", 0)]
)
def test_successes_count_toward_a_target_number(dice, seals):
    game = position(dice=dice).play("action:decipher", "keep")

    assert game.counters["seals"] == seals


@pytest.mark.parametrize(
    ("moves", "dice"),
    [
        ("attack:ghoul-1", "bbbgg"),
        ("action:pray", "bbbgg"),
        ("end-actions face:ghoul-1", "bb"),
        ("end-actions face:ghoul-1 keep roll", "b"),
        ("action:tempt roll", "g"),
    ],
)
def test_ruling_1_bonus_dice_join_your_own_rolls_and_none_against_you(moves, dice):
    game = position(
        sanity=15,
        enemies="ghoul",
        tokens="fire@ada",
        dice="blank " * 5,
        episode="""
            actions:
              - {name: Pray, do: {roll: {raise: seals}}}
              - {name: Tempt, do: {roll_against: {green: 1}}}
        """,
    )

    assert colours(game.play(*moves.split())) == dice


@pytest.mark.parametrize("move", ["attack:ghoul-1", "end-actions face:ghoul-1"])
def test_ruling_1_a_skill_for_any_roll_works_on_both(move):
    game = position(
        abilities="{bonus: free rerolls, on: any roll}", enemies="ghoul", dice="blank " * 4
    )

    assert game.play(*move.split(), "reroll:black:blank").ada.stress == 0


def test_ruling_2_one_die_is_rerolled_at_a_time_until_stress_is_full():
    game = position(stress=2, enemies="ghoul", dice="blank success success  tentacle  elder-sign")

    game.play("attack:ghoul-1", "reroll:black:blank")
    assert game.moves == ["keep", "reroll:black:tentacle", "reroll:black:success"]
    game.play("reroll:black:tentacle")

    assert (game.ada.stress, game.ada.sanity, game.roll) == (4, 0, None)
    assert game.enemies["ghoul-1"].wounds == 2


def test_a_green_die_is_rerolled_as_a_green_die():
    game = position(sanity=8, enemies="ghoul", dice="blank " * 4 + "success+elder-sign")

    game.play("attack:ghoul-1", "reroll:green:blank", "keep")

    assert game.log[-2] == "The roll stands: 1 success and 1 elder sign."


def test_ruling_2_free_rerolls_work_at_full_stress_and_come_back_with_each_roll():
    game = position(stress=4, abilities="{bonus: free rerolls}", enemies="ghoul", dice="blank " * 8)

    game.play("attack:ghoul-1", "reroll:black:blank", "attack:ghoul-1", "reroll:black:blank")

    assert (game.roll, game.ada.stress, game.dice_left) == (None, 4, [])


def test_a_reroll_for_the_turn_can_be_saved_and_is_spent_once():
    game = position(abilities="{bonus: free rerolls per turn}", enemies="ghoul", dice="blank " * 9)

    game.play("attack:ghoul-1", "stress-reroll:black:blank", "keep")
    game.play("attack:ghoul-1", "reroll:black:blank")
    assert game.ada.stress == 1
    assert game.play("reroll:black:blank").ada.stress == 2


def test_ruling_2_symbols_are_converted_after_rerolling():
    game = position(
        abilities="{bonus: elder signs as successes, amount: all}",
        enemies="ghoul",
        dice="elder-sign blank blank  tentacle elder-sign",
    )

    game.play("attack:ghoul-1", "reroll:black:elder-sign", "reroll:black:blank", "keep")

    assert game.enemies["ghoul-1"].wounds == 1


def test_a_tentacle_that_counts_as_a_success_still_costs_sanity():
    game = position(
        abilities="{bonus: tentacles as successes}", enemies="ghoul", dice="tentacle tentacle blank"
    )

    game.play("attack:ghoul-1", "keep")

    assert (game.enemies["ghoul-1"].wounds, game.ada.sanity) == (1, 2)


def test_successes_resolve_then_tied_effects_then_tentacles():
    game = position(
        abilities="{when: you roll, if: an elder sign, do: {put: relic, on: here}}",
        enemies="ghoul",
        dice="tentacle elder-sign success",
    )

    game.play("attack:ghoul-1", "keep")

    assert game.log[-4:] == [
        "Ghoul 1 takes 1 wound.",
        "Charm takes effect for Ada.",
        "Relic 1 is now in the Hall.",
        "Ada loses 1 sanity from tentacles rolled (now 1 lost in all).",
    ]


def test_ruling_3_a_die_gained_in_a_roll_counts_from_the_next():
    game = position(sanity=7, enemies="ghoul", dice="tentacle blank blank " + "blank " * 4)

    game.play("attack:ghoul-1", "keep", "level:skill/aim")
    assert len(game.dice_left) == 4

    assert colours(game.play("attack:ghoul-1")) == "bbbg"


def test_ruling_3_a_level_gained_in_a_roll_counts_from_the_next():
    game = position(
        dice="success tentacle blank " + "blank tentacle blank",
        episode="actions: {name: Study Hard, do: {roll: level_up, need: 1}}",
        pack="""
            skills:
              name: Wits
              levels:
                - &idle {abilities: {bonus: range}}
                - abilities: {when: you would lose sanity, do: {prevent: 1}}
                - *idle
                - *idle
        """,
    )

    assert game.play("action:study-hard", "keep", "level:skill/wits").ada.sanity == 1
    assert game.play("action:study-hard", "keep").ada.sanity == 1


def test_ruling_4_tentacles_resolve_although_the_enemy_dies():
    game = position(enemies="cultist", dice="success success tentacle")

    game.play("attack:cultist-1", "keep")

    assert (game.enemies, game.ada.sanity) == ({}, 1)


def test_ruling_4_the_next_stage_is_revealed_before_the_tentacles():
    game = position(
        stage=2,
        disrupted=True,
        enemies="sleeper@hall",
        dice="success success+tentacle success",
        elder_one="stages: [{name: Stirring, health: 3}, {name: Awake, reveal: {stress: 1}}]",
    )

    game.play("attack:sleeper", "keep")

    assert game.log[-3:] == [
        "Stage 3 is revealed: Awake.",
        "Ada takes 1 stress from Awake (now 1 stress).",
        "Ada loses 1 sanity from tentacles rolled (now 1 lost in all).",
    ]


@pytest.mark.parametrize(
    ("moves", "lost"), [("attack:ghoul-1", 1), ("end-actions face:ghoul-1", 0)]
)
def test_the_tentacles_of_your_own_attack_do_not_come_from_the_enemy(moves, lost):
    game = position(
        abilities="{when: you would lose sanity, against: an enemy, do: {prevent: 1}}",
        enemies="ghoul",
        dice="tentacle blank blank",
    )

    assert game.play(*moves.split(), "keep").ada.sanity == lost


def test_a_skill_may_split_hits():
    game = position(abilities="{bonus: split hits}", enemies="ghoul cultist", dice="success " * 3)

    game.play("attack:ghoul-1", "keep")
    assert game.moves == ["hit:ghoul-1:3", "hit:cultist-1:1", "hit:cultist-1:2", "hit:cultist-1:3"]
    game.play("hit:cultist-1:2")

    assert (game.at("hall"), game.enemies["ghoul-1"].wounds) == (["ghoul-1"], 1)


def test_a_skill_may_hit_further_targets_in_full():
    game = position(
        abilities="{bonus: hit all}", enemies="cultist cultist ghoul", dice="success success blank"
    )

    game.play("attack:cultist-1", "keep", "hit:cultist-2")

    assert (game.at("hall"), game.enemies["ghoul-1"].wounds) == (["ghoul-1"], 0)


def test_hits_never_spread_to_an_immortal_elder_one():
    game = position(
        abilities="{bonus: hit all, amount: all}",
        stage=2,
        enemies="cultist sleeper@hall",
        dice="success " * 3,
    )

    game.play("attack:cultist-1", "keep")

    assert (game.at("hall"), game.enemies["sleeper"].wounds) == (["sleeper"], 0)


def test_nothing_is_rolled_at_a_target_that_died_before_the_attack():
    game = position(abilities="{when: before you attack, do: {destroy: it}}", enemies="ghoul")

    game.play("attack:ghoul-1")

    assert (game.enemies, game.events(events.DiceRolled)) == ({}, [])


def test_an_enemy_dies_when_its_health_shrinks_to_its_wounds():
    game = position(
        episode="abilities: {bonus: health, amount: 2, if: no seals}",
        enemies="cultist",
        dice="success success success",
    )

    assert game.play("attack:cultist-1", "keep").at("hall") == ["cultist-1"]
    assert game.play("action:chant").at("hall") == []
