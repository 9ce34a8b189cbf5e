"""Cards that change a roll's symbols, or care for whom an attack was taken."""

import pytest

import eldertable
from eldertable.games.death_may_die.view.odds.rolls import figures_for
from eldertable.packs.problems import BrokenPack
from tests.games.death_may_die.stories import pack_with, position

SECOND_SIGHT = "{when: you keep an attack roll, do: {convert: 1, from: [elder signs, tentacles]}}"
BODYGUARD = """
- {when: you would be attacked, whose: an ally here, optional: yes, do: take_the_attack}
- {when: you would take wounds, if: taken for an ally, do: {prevent: 1}}
- {bonus: black dice, amount: -1, on: enemy attacks, if: not taken for an ally}
"""


def attacking(abilities, dice="success elder-sign tentacle", **pieces):
    game = position(abilities=abilities, enemies="ghoul", dice=dice, **pieces)
    return game.play("attack:ghoul-1", "keep")


@pytest.mark.parametrize(
    ("move", "wounds", "sanity"),
    [("convert:tentacle", 2, 0), ("convert:elder-sign", 2, 1), ("stop", 1, 1)],
)
def test_the_player_chooses_which_symbol_to_convert(move, wounds, sanity):
    game = attacking(SECOND_SIGHT)

    assert game.moves == ["convert:tentacle", "convert:elder-sign", "stop"]
    assert (game.play(move).enemies["ghoul-1"].wounds, game.ada.sanity) == (wounds, sanity)


def test_a_conversion_in_words():
    game = attacking(SECOND_SIGHT).play("convert:tentacle")

    assert "Ada changes a tentacle into a success with Charm." in game.log
    assert game.rules_of("house/charm") == (
        "When you keep your roll to attack an enemy, "
        "change up to 1 elder sign or tentacle into a success."
    )


def test_the_odds_count_a_conversion_that_costs_nothing():
    every = "{when: you keep a roll, do: {convert: all, from: [elder sign, tentacle, blank]}}"
    game = position(abilities=every, enemies="ghoul")

    figures = {one.label: one.value for one in figures_for(game.state.position, "attack:ghoul-1")}

    assert (figures["to kill"], figures["sanity lost"]) == (pytest.approx(1), 0)


def test_a_forced_conversion_cannot_be_declined():
    curse = (
        "{when: you keep a roll, do: {convert: all, from: elder sign, into: tentacle, forced: yes}}"
    )
    game = attacking(curse)

    assert game.ada.sanity == 2
    assert game.rules_of("house/charm") == (
        "When you keep any roll, change every elder sign into a tentacle."
    )


def test_the_bot_converts_only_what_helps_it():
    game = position(
        abilities="{when: you keep a roll against you, do: {convert: 1, from: [elder sign]}}",
        enemies="ghoul",
        dice="elder-sign blank",
    ).play("end-actions", "face:ghoul-1", "keep")
    bot = eldertable.bot("standard", 1)

    assert bot.choose(game.state.seen_by(0)) == "stop"
    assert bot.choose(attacking(SECOND_SIGHT).state.seen_by(0)) != "stop"


@pytest.mark.parametrize("strategy", ["standard", "expert"])
def test_a_bot_does_not_pay_to_reroll_what_it_can_convert(strategy):
    game = position(
        abilities="{when: you keep a roll, do: {convert: 2, from: [tentacle, blank]}}",
        enemies="ghoul",
        dice="tentacle blank success",
    ).play("attack:ghoul-1")

    assert eldertable.bot(strategy, 1).choose(game.state.seen_by(0)) == "keep"


def test_a_roll_waits_while_a_card_calls_for_another():
    gamble = """
        when: you keep an attack roll
        do: [{roll: {heal_stress: 1 per success}}, {convert: 1, from: tentacle}]
    """
    game = attacking(gamble, "success blank tentacle success success blank", stress=3)

    game.play("roll", "keep", "convert:tentacle")

    assert (game.enemies["ghoul-1"].wounds, game.ada.stress, game.roll) == (2, 1, None)


def test_an_attack_that_was_taken_for_an_ally():
    game = position(abilities=BODYGUARD, enemies="ghoul", dice="success " * 3, active=1)

    game.play("end-actions", "face:ghoul-1", "use:house/charm", "keep")
    assert (game.ada.wounds, game.bo.wounds) == (1, 0)

    game.play("end-actions", "face:ghoul-1", "keep")
    assert (game.ada.wounds, game.dice_left) == (2, [])
    assert "if the attack is taken for an ally, prevent 1 wound." in game.rules_of("house/charm")


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("{when: you attack, do: {convert: 1, from: tentacle}}", "no dice are on the table"),
        ("{when: you keep a roll, do: {convert: 1, from: success}}", "both `from` and `into`"),
        ("{when: you attack, if: taken for an ally, do: {stress: 1}}", "no enemy's attack"),
        ("{when: you take wounds, against: fire, do: {stress: its health}}", "has no health"),
        ("{use: {for_each: a fire, do: {stress: its remaining health}}}", "has no health"),
        ("{use: {for_each: an ally, do: {stress: half its health}}}", "has no health"),
    ],
)
def test_a_word_that_cannot_work_is_refused(ability, reason):
    with pytest.raises(BrokenPack, match=reason):
        pack_with(abilities=ability)
