"""Shares, distances, limits and dice that depend on the game, and whoever has the most."""

import pytest

from eldertable.games.death_may_die.state import events
from eldertable.packs.problems import BrokenPack
from tests.games.death_may_die.stories import pack_with, position


def at_an_enemy(amount):
    return f"{{for_each: nearest enemy, do: {{deal_wounds: {amount}, to: it}}}}"


@pytest.mark.parametrize(
    ("amount", "wounds", "words"),
    [
        ("half its health", 2, "half its health (rounded up)"),
        ("half of its health rounded down", 1, "half its health (rounded down)"),
        ("distance to it", 2, "your distance from it"),
        ("the distance to the Tower up to 1", 1, "your distance from the Tower (at most 1)"),
        ("twice your stress", 2, "twice your stress"),
        ("your relics", 2, "the number of Relics you have"),
    ],
)
def test_wounds_equal_to_a_number_in_the_game(amount, wounds, words):
    game = position(
        mythos=at_an_enemy(amount), enemies="ghoul@library", stress=1, tokens="relic@ada relic@ada"
    )

    assert game.play("end-actions").enemies["ghoul-1"].wounds == wounds
    assert game.rules_of("house/mythos/event") == (
        f"Pick the nearest enemy and deal wounds to it equal to {words}."
    )


def test_remaining_health_leaves_out_the_wounds():
    effect = f"[{at_an_enemy(1)}, {at_an_enemy('half its remaining health')}]"
    game = position(mythos=effect, enemies="ghoul@library")

    assert game.play("end-actions").enemies["ghoul-1"].wounds == 2


def test_a_dead_enemy_still_has_its_printed_health():
    game = position(
        abilities="{when: you kill an enemy, do: {regain_sanity: its health}}",
        enemies="ghoul",
        sanity=5,
        dice="success " * 3,
    )

    assert game.play("attack:ghoul-1", "keep").ada.sanity == 2


@pytest.mark.parametrize(("enemies", "stress"), [("ghoul@tower ghoul@library", 2), ("", 0)])
def test_a_distance_is_to_the_nearest_and_nothing_is_at_none(enemies, stress):
    game = position(mythos="{stress: 1 per distance to a monster}", enemies=enemies)

    assert game.play("end-actions").ada.stress == stress
    assert game.rules_of("house/mythos/event") == (
        "Take 1 stress for each space from you to the nearest monster."
    )


def test_half_of_what_would_happen_is_prevented():
    game = position(
        abilities="{when: you would take wounds, do: {prevent: half that many rounded down}}",
        mythos="{take_wounds: 3}",
    )

    assert game.play("end-actions").ada.wounds == 2


def test_a_bonus_for_every_two_with_a_limit():
    game = position(
        abilities="{bonus: green dice, amount: 1 per 2 wounds up to 1, on: attacks}",
        wounds=4,
        enemies="ghoul",
        dice="blank " * 4,
    )

    assert len(game.play("attack:ghoul-1").roll.dice) == 4
    assert game.rules_of("house/charm") == (
        "For every 2 wounds you have, roll 1 more green die on your attacks (at most 1 in all)."
    )


def test_a_roll_against_you_has_a_die_for_each_token():
    game = position(
        mythos="{roll_against: {black: 1 per your relic}}",
        tokens="relic@ada relic@ada relic@bo",
        dice="success success",
    )

    assert game.play("end-actions", "roll", "keep").ada.wounds == 2
    assert game.rules_of("house/mythos/event") == (
        "Make a roll against yourself with 1 black die for each Relic you have, "
        "and take 1 wound for each success."
    )


def test_your_own_roll_has_a_die_for_each_token():
    game = position(
        episode="{actions: {name: Chant, do: {roll: [], extra_dice: {green: your relics}}}}",
        tokens="relic@ada relic@ada",
        dice="blank " * 5,
    )

    assert [die.colour for die in game.play("action:chant").roll.dice].count("green") == 2


def test_an_enemy_has_a_die_for_each_token_and_the_board_shows_it():
    game = position(
        episode="{monsters: {name: Ghoul, dice: {black: 1 + 1 per relic there}}}",
        enemies="ghoul",
        tokens="relic relic relic@study",
        dice="success " * 3,
    )

    assert game.state.view(0)["enemies"][0]["black_dice"] == 3
    assert game.play("end-actions", "face:ghoul-1", "keep").ada.wounds == 3
    assert game.rules_of("house/ghoul") == (
        "It attacks with 1 black die, plus 1 for each Relic in its space."
    )


def test_a_stage_adds_a_die_for_each_token():
    game = position(
        elder_one="{stages: {name: Asleep, dice: {green: 1 per fire}}}", stage=2, tokens="fire"
    )
    plain = position(stage=2).state.view(0)["enemies"][0]["green_dice"]

    assert game.state.view(0)["enemies"][0]["green_dice"] == plain + 1


@pytest.mark.parametrize(
    ("who", "stress", "words"),
    [
        ("whoever holds the most relics", [0, 1, 0], "The investigator with the most Relics takes"),
        ("each investigator with the fewest items", [0, 1, 1], "Each investigator with the fewest"),
        ("the ally with the least lost sanity", [0, 0, 1], "The ally with the least lost sanity"),
        (
            "each investigator with the most companions",
            [0, 0, 0],
            "Each investigator with the most",
        ),
    ],
)
def test_whoever_has_the_most_or_the_fewest(who, stress, words):
    game = position(
        players=3,
        mythos=f"{{stress: 1, who: {who}}}",
        tokens="relic@ada relic@bo relic@bo",
        cards="lamp",
        bo={"sanity": 1},
    )

    assert [one.stress for one in game.play("end-actions").investigators] == stress
    assert game.rules_of("house/mythos/event").startswith(words)


def test_a_player_breaks_a_tie_for_the_most():
    game = position(
        players=3,
        mythos="{stress: 1, who: whoever holds the most relics}",
        tokens="relic@bo relic@cy",
    )

    assert game.play("end-actions").moves == ["pick:bo", "pick:cy"]


@pytest.mark.parametrize(("tokens", "actions"), [("relic@ada", 4), ("relic@bo", 3), ("", 3)])
def test_a_bonus_while_you_have_the_most(tokens, actions):
    game = position(abilities="{bonus: actions, if: you have the most relics}", tokens=tokens)

    assert game.state.view(0)["actions_left"] == actions
    assert game.rules_of("house/charm").startswith("While you have the most Relics, ")


def test_the_space_and_the_enemy_with_the_most():
    game = position(
        mythos="""
        - {put: fire, on: the space with the most cultists}
        - {destroy: the enemy with the most health}
        """,
        enemies="cultist@porch cultist@well cultist@well ghoul@tower",
    )

    assert game.play("end-actions").at("well") == ["cultist-2", "cultist-3", "fire-1"]
    assert [event.piece for event in game.events(events.PieceDestroyed)] == ["ghoul-1"]


@pytest.mark.parametrize(("sanity", "wounds"), [(2, 0), (3, 1), (4, 2)])
def test_being_on_or_just_before_a_threshold(sanity, wounds):
    game = position(
        mythos="""
        - {if: just before a threshold, then: {take_wounds: 1}}
        - {take_wounds: 2, who: each investigator on a threshold}
        """,
        sanity=sanity,
    )

    assert (game.play("end-actions").ada.wounds, game.bo.wounds) == (wounds, 0)
    assert game.rules_of("house/mythos/event") == (
        "If your sanity is just before a threshold, take 1 wound. "
        "Each investigator on a sanity threshold takes 2 wounds."
    )


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("{stress: half its health}", "no piece is concerned there"),
        ("{stress: distance to it}", "no piece is concerned there"),
        ("{stress: distance to a random gate}", "cannot be to a random thing"),
        ("{stress: 2 up to 3}", "leaves nothing to count"),
        ("{stress: plenty}", "is not an amount"),
        ("{stress: safe}", "is not an amount"),
        ("{stress: 1, who: whoever has the most seals}", "cannot be counted for an investigator"),
        ("{roll_against: {black: all}}", "at most 20 dice"),
    ],
)
def test_an_amount_that_cannot_work_is_refused(effect, reason):
    with pytest.raises(BrokenPack, match=reason):
        pack_with(mythos=effect)


def test_a_box_may_call_its_own_things_by_these_words():
    game = position(
        episode="{tokens: [{name: Most Holy Book, count: 1}, {name: On a Threshold, count: 1}]}",
        mythos="{if: on a threshold, then: {put: fire, on: space with the most holy book}}",
        tokens="on-a-threshold most-holy-book@well",
    )

    assert "fire-1" in game.play("end-actions").at("well")
