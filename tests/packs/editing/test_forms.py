from dataclasses import replace

import pytest

from eldertable.games import cultistorm
from eldertable.lab.workshop import editing
from eldertable.packs.editing.forms import forms_of
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.selectors import Investigators
from eldertable.packs.model import default
from tests.packs.editing.drafting import (
    CULTISTORM,
    DMD,
    GAMES,
    MILL,
    SCRATCHING,
    at,
    blank,
    check,
    playable,
    preview,
    problems,
    rules,
    suggestions,
    template,
)

MOVE = (*SCRATCHING, "effect", 0, "move")


class Whistle(Effect):
    """Makes a noise in the `dark`."""

    whistle: Amount
    who: Investigators = default("you")
    """Whoever has the breath."""


def test_a_new_verb_has_a_form_by_itself():
    usual = cultistorm.CultistormPack.language

    class Whistling(cultistorm.CultistormPack):
        language = replace(usual, effects={**usual.effects, "whistle": Whistle})

    starter = Whistling(cultistorm.RULES.packs.starter().source)

    [form] = (form for form in forms_of(starter).effects if form.id == "whistle")

    assert (form.title, form.meaning) == ("Whistle", "Makes a noise in the “dark”.")
    assert form.blank == {"whistle": "1"}
    assert [(f.label, f.input.kind, f.required, f.default) for f in form.fields] == [
        ("How many", "amount", True, ""),
        ("Who", "selector", False, "you"),
    ]
    assert form.fields[1].help == "Whoever has the breath."


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_explained_without_a_files_punctuation(game):
    forms = editing.forms(game)
    steps = [*forms.effects, *forms.abilities]
    fields = [field for form in (*steps, *forms.cards.values()) for field in form.fields]
    [moments] = (field.input.choices for field in fields if field.key == "when")

    assert [form.id for form in steps if not form.meaning] == []
    assert [field.key for field in fields if "`" in field.help or "_" in field.label] == []
    assert all(moment.meaning for moment in moments)


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_step_lacks_only_what_its_author_must_choose(game):
    draft, forms = blank(game), editing.forms(game)
    for key, steps in (("setup", forms.effects), ("abilities", forms.abilities)):
        for step in steps:
            draft.data["modes"] = [{"name": "Odd", key: [step.blank]}]

            for trail, cause in problems(preview(draft, "modes", 0)).items():
                assert not at(draft, *trail) or "would happen" in cause, (step.id, cause)


@pytest.mark.parametrize(
    ("game", "lists"),
    [
        (DMD, "episodes elder_ones skills insanities modes"),
        (CULTISTORM, "sects locations investigators great_old_ones items terrors final_acts"),
    ],
)
def test_blank_cards_can_be_played_as_they_are(game, lists):
    draft, forms = blank(game), editing.forms(game).cards
    for field in forms["pack"].fields:
        if field.key in lists.split():
            draft.data[field.key] = [forms[field.input.item.form].blank]

    checked = check(draft)

    assert checked.problems == []
    assert {card.key for card in checked.cards} < playable(draft).cards.keys()


def test_a_selector_is_offered_the_boxs_own_names_though_they_are_faulty():
    draft = template()
    at(draft, *MILL, "monsters", 0)["health"] = "lots"
    at(draft, *SCRATCHING)["effect"] = [{"move": ""}]

    assert suggestions(draft, *MOVE, typed="near rat") == {
        "nearest Rat King": "The nearest Rat King"
    }
    assert "each Sack" in suggestions(draft, *MOVE)
    assert "Lane" not in suggestions(draft, *MOVE)


def test_a_phrase_is_offered_ways_to_go_on():
    offered = suggestions(template(), *MOVE, typed="each monster wi")

    assert offered["each monster within 2"] == "Each monster within 2 spaces of you"


def test_amounts_conditions_and_names_are_offered_too():
    draft, cult = template(), template(CULTISTORM)
    spaces = (*SCRATCHING, "effect", 0, "spaces")

    assert suggestions(draft, *spaces, typed="2 sack")["2 per Sack"] == "2 for each Sack"
    assert suggestions(draft, *MILL, "disrupted_when", typed="no")["no Sack"] == "There is no Sack"
    assert [*suggestions(draft, *SCRATCHING, "summon", 0, "enemy")] == ["Cultist", "Rat King"]
    assert "The Grinder" in suggestions(cult, "sects", 0, "cultists", 0, "worships")


def test_things_are_offered_by_the_names_on_their_cards():
    draft = template()
    at(draft, *MILL)["counters"] = [{"name": "Lamp Oil"}]
    at(draft, *MILL)["actions"] = [{"name": "Rob the Dead", "do": [{"raise": ""}, {"drop": ""}]}]
    at(draft, *MILL)["abilities"] = [{"bonus": "free episode actions", "action": ""}]
    steps = (*MILL, "actions", 0, "do")

    assert [*suggestions(draft, *steps, 0, "raise")] == ["Lamp Oil"]
    assert {"one of your Sacks", "each Fire"} < suggestions(draft, *steps, 1, "drop").keys()
    assert [*suggestions(draft, *MILL, "abilities", 0, "action")] == ["Rob the Dead"]


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("lane", "you at Lane"),
        ("you are in the Lane", "you at Lane"),
        ("sack", "you holding a Sack"),
        ("carrying a sack", "you holding a Sack"),
    ],
)
def test_a_condition_about_you_is_found_by_the_name_in_it(typed, wanted):
    assert wanted in [*suggestions(template(), *MILL, "disrupted_when", typed=typed)][:5]


def test_only_narrowings_that_make_sense_are_offered():
    offered = suggestions(template(), *MOVE, typed="a Sack").keys()

    assert {"a Sack here", "a Sack at Lane", "a Sack with a Cultist"} < offered
    assert not offered & {"a Sack at a Cultist", "a Sack is a Cultist", "a Sack on a threshold"}
    assert [*suggestions(template(), *MOVE, typed="a Sack here")] == ["a Sack here"]
    assert "a Sack here unattended" in suggestions(template(), *MOVE, typed="a Sack here un")


def test_a_suggestion_can_be_written_as_it_is():
    draft = template()
    for phrase in suggestions(draft, *MOVE):
        at(draft, *SCRATCHING)["effect"] = [{"move": phrase, "toward": "you"}]

        assert "toward you" in rules(preview(draft, *SCRATCHING)), phrase


def test_a_phrase_may_be_written_as_cards_print_it():
    draft = template()
    room = at(draft, *MILL)["start"]
    action = {"name": "Unload", "if": f"you in the {room}", "do": [{"remove": "1 of your Sacks"}]}
    at(draft, *MILL)["actions"] = [action]

    text = rules(preview(draft, *MILL, "actions", 0))

    assert f"you are at the {room}" in text
    assert "1 of your Sacks" in text


def test_steps_carry_everyday_words_and_say_where_they_work():
    steps = {form.id: form for form in forms_of(playable(template())).effects}

    assert "pick up" in steps["take"].search_words
    assert steps["claim"].only_under == ("discoveries", "effect")
    assert not steps["take"].only_under
