"""An author's own `text` stands beside the generated text, and never in its place."""

import pytest

import eldertable
from eldertable.games.cultistorm.pack import card_text as cultistorm_text
from eldertable.games.death_may_die.pack import card_text as death_may_die_text
from eldertable.packs.model import RulesCard
from tests.games.cultistorm import stories as cultistorm
from tests.games.death_may_die import stories as death_may_die


@pytest.mark.parametrize(
    ("game", "rules_text"),
    [("death-may-die", death_may_die_text.rules_text), ("cultistorm", cultistorm_text.rules_text)],
)
def test_every_card_with_rules_text_takes_the_authors_own(game, rules_text):
    with_rules = [card for card in eldertable.load(game).pack.cards.values() if rules_text(card)]

    assert len(with_rules) > 100
    assert [card.name for card in with_rules if not isinstance(card, RulesCard)] == []


def test_a_card_shows_both_texts_and_does_what_its_effects_say():
    game = death_may_die.position(
        mythos="{stress: 1}", episode="{mythos: {name: Event, text: Heal <b>all</b> stress.}}"
    ).play("end-actions")

    face = game.state.game.components().cards["house/mythos/event"]

    assert face.own_text == "Heal <b>all</b> stress."
    assert [paragraph.text for paragraph in face.rules] == ["Take 1 stress."]
    assert game.ada.stress == 1


def test_a_level_of_a_skill_has_words_of_its_own():
    level = "{abilities: {bonus: actions}}"
    worded = "{text: Hurry., abilities: {bonus: actions}}"
    pack = f"{{skills: {{name: Haste, levels: [{level}, {worded}, {level}, {level}]}}}}"

    cards = death_may_die.position(pack=pack).state.game.components().cards
    haste = next(face for face in cards.values() if face.name == "Haste")

    assert [paragraph.own_text for paragraph in haste.rules] == ["", "Hurry.", "", ""]
    assert haste.rules[1].text == haste.rules[0].text


def test_the_terminal_shows_both_texts():
    pack = "{locations: {name: Abbey, text: Pray., abilities: {use: {heal: 1}}}}"
    game = cultistorm.position(pack=pack, abbey={"active": True})

    board = game.wording.board(game.state.seen_by(0).typed_view)

    assert any("“Pray.” As played: " in line and "heal 1 Insanity" in line for line in board)
