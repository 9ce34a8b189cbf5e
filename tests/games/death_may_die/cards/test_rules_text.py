"""Generated text reads like a card, and shows which step belongs to which branch."""

import pytest

from eldertable.games.death_may_die.pack.card_text import rules_text
from tests.games.death_may_die.stories import pack_with, position


def text(key, **cards):
    return " ".join(paragraph.text for paragraph in rules_text(pack_with(**cards).cards[key]))


ABILITIES = [
    ("{bonus: free rerolls, amount: 99}", "You have 99 free rerolls on any roll."),
    (
        "{pay: {repeat: 3, do: {stress: 1}}, use: {heal_wounds: 1}}",
        "You may take 1 stress (3 times) to heal 1 wound.",
    ),
    (
        "{pay: {lower: seals, by: all}, use: {move: each monster, toward: you, spaces: all}}",
        "You may lower Seals to 0 to move each monster as far as possible toward you.",
    ),
    (
        "{pay: {raise: seals, by: all}, use: {move: you, spaces: all}}",
        "You may raise Seals to its maximum to move any distance.",
    ),
    (
        "{bonus: hit all, amount: all}",
        "Your hits may also land in full on any other enemies in your target's space.",
    ),
    (
        "{bonus: health, amount: 2, against: elder one}",
        "The Elder One has 2 more health.",
    ),
    (
        "{bonus: rest, amount: -1, if: not safe}",
        "While your space is not Safe, you heal 1 less when you Rest.",
    ),
    (
        "{bonus: green dice, amount: 1 per item, on: enemy attacks, against: monster}",
        "For each Item you have, roll 1 more green die when a monster attacks you.",
    ),
    (
        "{bonus: black dice, amount: -2, on: attacks, whose: an ally here}",
        "Each ally in your space rolls 2 fewer black dice on their attacks.",
    ),
    (
        "{cannot: be followed, against: a wounded ghoul}",
        "You cannot be followed by a wounded Ghoul.",
    ),
    (
        "{when: an enemy is summoned, against: an enemy within 2, do: {deal_wounds: 1 per "
        "stress, to: it}}",
        "When an enemy within 2 spaces of you is summoned, deal 1 wound to it for each stress "
        "you have.",
    ),
    (
        "{when: you would take wounds, once_per: turn, pay: {stress: 1}, do: {prevent: 2}}",
        "Once per turn, when you would take wounds, you may take 1 stress to prevent 2 wounds.",
    ),
    (
        "{when: you would be attacked, whose: an ally, optional: yes, do: cancel}",
        "When an enemy would attack an ally, you may cancel the attack.",
    ),
    (
        "{action: yes, pay: {remove: one of your relics}, use: {heal: all, who: an ally here}}",
        "As an action, you may discard 1 of your Relics. If you do, an ally in your space heals"
        " all stress and wounds.",
    ),
    (
        "{use: {as: each ally, do: {move: a cultist here, away_from: you}}}",
        "Once per turn, you may have each ally move a Cultist in their space 1 space away from "
        "them.",
    ),
]

EFFECTS = [
    (
        "{put: fire, on: each gate without fire}",
        "Put 1 Fire at each Gate without Fire.",
    ),
    (
        "{stress: 2 + 1 per cultist here, who: an ally with a relic}",
        "An ally in a space with a Relic takes 2 stress, plus 1 for each Cultist in your space.",
    ),
    (
        "{if: {not: [at least 2 stress, a relic here]}, then: {raise: seals}}",
        "If you have fewer than 2 stress or there is no Relic in your space, raise Seals by 1.",
    ),
    (
        "{if: at least 2 seals, else: {reset: seals}}",
        "If Seals is less than 2, set Seals to 0.",
    ),
    (
        "{may: [{if: safe, then: {stress: 1}}, {heal_wounds: 1}]}",
        "If you wish, if your space is Safe, take 1 stress. Either way, heal 1 wound.",
    ),
    (
        "{if: alone, then: {pay: {stress: 1}, or_else: relapse}, else: level_up}",
        "If an ally is with you, level up a skill. Otherwise, you may take 1 stress. If you do "
        "not, resolve your insanity.",
    ),
    (
        "{if: alone, then: {if: safe, then: relapse}, else: {may: level_up}}",
        "If no ally is with you, if your space is Safe, resolve your insanity.\nIf instead an "
        "ally is with you, you may level up a skill.",
    ),
    (
        "{roll_against: {green: 1}, who: each ally}",
        "Have each ally roll 1 green die against themselves and take 1 wound for each success.",
    ),
    (
        "{roll: [], need: 1, or_else: advance}",
        "Make a roll. With no successes, the Elder One advances.",
    ),
]


@pytest.mark.parametrize(("written", "printed"), ABILITIES)
def test_abilities(written, printed):
    assert text("house/charm", abilities=written) == printed


@pytest.mark.parametrize(("written", "printed"), EFFECTS)
def test_effects(written, printed):
    assert text("house/mythos/event", mythos=written) == printed


def test_an_enemys_abilities_speak_of_that_enemy():
    episode = """
    monsters:
      name: Ghoul
      abilities:
        - {bonus: green dice, on: enemy attacks}
        - {when: you kill an enemy, do: {put: relic, on: there}}
    """

    assert text("house/ghoul", episode=episode) == (
        "Roll 1 more green die when this enemy attacks you. "
        "When you kill this enemy, put 1 Relic in its space."
    )


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ("{use: {take_wounds: all}}", "you may take fatal wounds."),
        ("{use: {stress: all}}", "you may take as much stress as fits."),
        ("{use: {summon: ghoul, at: here, count: all}}", "all the reserve's Ghouls in your space."),
        ("{use: {draw_mythos: all}}", "draw and resolve the rest of the Mythos deck."),
        ("{use: {move: you, spaces: your items}}", "X spaces, where X is the number of Items you"),
        ("{use: {repeat: 2, do: {stress: 1}}}", "do this twice: take 1 stress."),
        ("{use: {as: you, do: {stress: 1}}}", "you may take 1 stress."),
        ("{use: {may: {stress: 1}}}", "Once per turn, you may take 1 stress."),
        ("{use: {pay: {stress: 1}, or_else: relapse}}", "you may resolve this: you may take 1"),
        ("{use: advance, if: safe}", "if you wish and your space is Safe, the Elder One advances."),
        ("{use: {place: you, at: a space adjacent}}", "place yourself in an adjacent space."),
        ("{use: {roll_against: {black: 2, green: 1}}}", "roll 2 black dice and 1 green die"),
        ("{when: you would be killed, against: fire, do: cancel}", "would be killed by Fire,"),
        ("{when: you would lose sanity, do: {increase: 1}}", "increase the sanity loss by 1."),
        ("{bonus: free rerolls, amount: -1}", "You have 1 fewer free reroll on any roll."),
        ("{cannot: run, whose: an ally here}", "No ally in your space can Run."),
    ],
)
def test_a_rare_wording_is_still_good_english(ability, words):
    assert words in text("house/charm", abilities=ability)


def test_an_enemys_aura_says_in_its_heading_which_of_them_count():
    ability = "{when: end of turn, against: a wounded enemy, do: {stress: 1}}"
    pack = pack_with(episode=f"{{monsters: {{name: Ghoul, abilities: {ability}}}}}")

    [line] = rules_text(pack.cards["house/ghoul"])

    assert line.heading == "For each wounded Ghoul on the map"
    assert line.text == "At the end of your turn, take 1 stress."


def test_a_numbered_room_has_no_article_on_a_card_a_button_or_in_the_log():
    game = position(
        episode="{spaces: {name: Room 7, at: [0, 1], to: Hall}}",
        mythos="{move: each ally, toward: Room 7}",
    )

    assert game.rules_of("house/mythos/event") == "Move each ally 1 space toward Room 7."
    assert game.wording.move(game.state.position, game.question, "run:room-7") == "Run to Room 7"
    assert "Bo moves to Room 7." in game.play("end-actions").log


def test_a_plain_s_still_names_several_of_an_irregular_noun():
    words = text(
        "house/charm",
        episode="{tokens: {name: Watchman, count: 3}}",
        abilities="{bonus: range, if: [at least 2 watchmans, at most 2 watchmen]}",
    )

    assert words.startswith("While there are at least 2 Watchmen and there are at most 2 Watchmen")
