"""The line that says what a move will do, and the log's line on why a track moved."""

import pytest

from eldertable.games.death_may_die.view.components import components
from eldertable.kernel.lookahead import Lookahead
from tests.games.death_may_die.stories import position

PREVENT = "{when: you would take wounds, do: {prevent: 1}}"
WHO_IS_HIT = " You then choose who is hit."


def preview(game, command):
    state, question = game.state.position, game.question
    trial = Lookahead(game.state.game.rules, state, question.seat).trial(command)
    return game.wording.preview(state, question, command, trial)


@pytest.mark.parametrize(
    ("dice", "pieces", "line"),
    [
        ("success success blank", {}, "Ghoul 1 takes 2 wounds."),
        ("blank blank elder-sign", {}, "No hit lands."),
        (
            "success success success+tentacle",
            {},
            "Ghoul 1 takes 3 wounds and dies. You lose 1 sanity.",
        ),
        (
            "success success success",
            {"abilities": "{when: you would wound an enemy, do: {prevent: 1}}"},
            "Ghoul 1 takes 2 wounds. Charm prevents 1.",
        ),
        (
            "success blank blank",
            {"abilities": "{when: you attack, do: {deal_wounds: 1, to: each enemy there}}"},
            "Ghoul 1 takes 2 wounds. Charm adds 1.",
        ),
        (
            "success success blank",
            {
                "abilities": "[{when: you attack, do: {deal_wounds: 2, to: each enemy there}}, "
                "{when: you would wound an enemy, do: {prevent: 1}}]"
            },
            "Ghoul 1 takes 2 wounds. Charm adds 1. Charm prevents 1.",
        ),
        (
            "tentacle tentacle tentacle",
            {"sanity": 3},
            "You lose 1 sanity and reach a threshold (insanity, then a level up).",
        ),
        (
            "success success blank",
            {"enemies": "ghoul cultist", "abilities": "{bonus: split hits}"},
            "Ghoul 1 takes up to 2 wounds. Cultist 1 takes up to 2 wounds and may die."
            + WHO_IS_HIT,
        ),
    ],
)
def test_an_attack_tells_the_hits_that_land(dice, pieces, line):
    game = position(dice=dice, **{"enemies": "ghoul", **pieces}).play("attack:ghoul-1")

    assert preview(game, "keep") == line


@pytest.mark.parametrize(
    ("dice", "pieces", "line"),
    [
        ("success tentacle", {}, "You take 1 wound and lose 1 sanity."),
        (
            "success blank",
            {"abilities": PREVENT},
            "No wound, and no sanity lost. Charm prevents 1.",
        ),
        ("success success", {"abilities": PREVENT}, "You take 1 wound. Charm prevents 1."),
        ("success success", {"wounds": 3}, "You take 2 wounds and die. The game is lost."),
        (
            "success success+tentacle",
            {"cards": "dog"},
            "You take 1 to 2 wounds and lose 1 sanity. Dog takes up to 1 wound. "
            "You then choose who takes each wound.",
        ),
        (
            "success blank",
            {"abilities": "{when: you would take wounds, pay: {stress: 1}, do: {prevent: 1}}"},
            "You take up to 1 stress and take up to 1 wound. "
            "It depends on which cards you then use.",
        ),
        (
            "success blank",
            {"abilities": "{when: end of turn, do: {stress: 1}}"},
            "You take 1 wound.",
        ),
    ],
)
def test_an_enemys_attack_tells_the_harm_that_gets_through(dice, pieces, line):
    game = position(enemies="ghoul", dice=dice, **pieces).play("end-actions", "face:ghoul-1")

    assert preview(game, "keep") == line


CRACK = """
tokens: {name: Bell, count: 1, health: 10}
counters: {name: Tide, phases: [Low Tide, High Tide], start: %d}
actions:
  - name: Crack
    do:
      for_each: a bell here
      do:
        roll:
          - {deal_wounds: 1 per success, to: it}
          - {if: low tide, then: {deal_wounds: 1, to: it}}
  - {name: Pry, do: {roll: {heal: 1}, need: 2, or_else: {stress: 1}}}
"""
LOW_TIDE = "Crack adds 1 (it is Low Tide)."


@pytest.mark.parametrize(
    ("tide", "abilities", "before", "after"),
    [
        (1, "[]", "", "Bell 1 takes 2 wounds."),
        (
            0,
            "[]",
            f"If every die is blank: Bell 1 takes 1 wound. {LOW_TIDE}",
            f"Bell 1 takes 3 wounds. {LOW_TIDE}",
        ),
        (
            1,
            "{bonus: successes, on: tests}",
            "If every die is blank: Bell 1 takes 1 wound.",
            "Bell 1 takes 3 wounds.",
        ),
        (
            1,
            "{when: you roll, do: {deal_wounds: 2, to: a bell here}}",
            "If every die is blank: Bell 1 takes 2 wounds. Charm adds 2.",
            "Bell 1 takes 4 wounds. Charm adds 2.",
        ),
    ],
)
def test_a_test_tells_its_bonus_before_and_after_the_roll(tide, abilities, before, after):
    game = position(
        episode=CRACK % tide, tokens="bell", abilities=abilities, dice="success success blank"
    )

    assert preview(game, "action:crack") == before
    assert preview(game.play("action:crack"), "keep") == after


def test_a_test_tells_the_price_of_failing():
    game = position(episode=CRACK % 0, wounds=1)

    assert preview(game, "action:pry") == "If every die is blank: Not enough. You take 1 stress."


def test_a_counter_has_a_limit_only_if_its_pack_gives_one():
    game = position(episode="counters: [{name: Alarm, max: 3}, {name: Dust}]")

    limits = {card.name: card.limit for card in components(game.state.game).cards.values()}

    assert (limits["Alarm"], limits["Dust"]) == (3, None)


def test_a_reroll_and_an_action_tell_their_price():
    game = position(
        dice="success blank blank",
        episode="actions: {name: Pray, pay: {lose_sanity: 2}, do: {raise: seals}}",
        abilities="{when: you would lose sanity, do: {prevent: 1}}",
    )

    assert preview(game, "action:pray") == "You lose 1 sanity. Seals becomes 1."
    assert preview(game.play("action:decipher"), "keep") == "Not enough."
    assert preview(game, "reroll:black:blank") == "You take 1 stress."


@pytest.mark.parametrize(
    ("abilities", "line"),
    [
        ("[]", "2 spaces. Ghoul 1 and Cultist 1 will follow. You catch 2 Fire."),
        ("{cannot: be followed}", "2 spaces. Nothing follows. You catch 2 Fire."),
        (
            "{bonus: sneak}",
            "2 spaces. Ghoul 1 and Cultist 1 will follow, unless left behind. You catch 2 Fire.",
        ),
    ],
)
def test_a_run_tells_its_followers_and_fire(abilities, line):
    game = position(enemies="ghoul cultist@study", tokens="fire fire@study", abilities=abilities)

    assert preview(game, "run:study run:library stop") == line


def test_the_log_says_why_each_track_moved():
    game = position(
        enemies="ghoul",
        tokens="fire@ada",
        mythos="{stress: 1}",
        dice="blank tentacle success success",
    ).play("end-actions", "face:ghoul-1", "reroll:black:blank", "keep", "roll", "keep")

    assert [line for line in game.log if "(now" in line] == [
        "Ada takes 1 stress from Event (now 1 stress).",
        "Ada takes 1 stress for a reroll (now 2 stress).",
        "Ada takes 1 wound from Ghoul 1 (now 1 in all).",
        "Ada loses 1 sanity from tentacles rolled (now 1 lost in all).",
        "Ada takes 1 wound from Fire (now 2 in all).",
    ]


def test_a_token_knows_the_actions_that_speak_of_it():
    game = position(
        episode="""
            actions:
              - {name: Lift, do: {take: a relic here}}
              - {name: Knock, if: a door here, do: {raise: seals}}
            """
    )
    actions = components(game.state.game).episodes["house"].actions_on

    assert {kind: [key.rpartition("/")[2] for key in keys] for kind, keys in actions.items()} == {
        "relic": ["lift"],
        "door": ["knock"],
    }


def test_targets_that_fare_alike_share_a_sentence():
    game = position(
        enemies="cultist cultist cultist",
        abilities="{bonus: hit all, amount: all}",
        dice="success success blank",
    ).play("attack:cultist-1")

    assert preview(game, "keep") == (
        "Cultist 1 takes 2 wounds and dies. "
        "Cultist 2 and Cultist 3 each take up to 2 wounds and may die." + WHO_IS_HIT
    )
    assert preview(game.play("keep"), "hit-all") == (
        "Cultist 1, Cultist 2 and Cultist 3 each take 2 wounds and die."
    )


def test_a_failed_roll_names_the_counter_that_it_moves():
    pray = "{name: Pray, do: {roll: {heal_stress: 1}, need: 2, or_else: {raise: seals}}}"
    game = position(episode=f"actions: {pray}", dice="success blank blank").play("action:pray")

    assert preview(game, "keep") == "Not enough. Seals becomes 1."


def test_a_card_that_moves_you_names_its_followers():
    game = position(abilities="{use: {move: you, toward: Library}}", enemies="ghoul")

    assert preview(game, "use:house/charm") == "Ghoul 1 follows you."
