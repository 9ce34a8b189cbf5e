"""What holds of every game's starter box. Each game's `cards/test_starter.py` has the rest."""

import pytest

import eldertable
from eldertable.games import catalogue
from eldertable.lab.workshop.checking import try_out
from tests.support.words import check_sentence

pytestmark = pytest.mark.parametrize("id", [id for id, rules in catalogue().items() if rules.packs])


def test_all_rules_text_is_whole_sentences(id):
    faces = eldertable.load(id).components().cards.values()
    lines = [line for face in faces for rule in face.rules for line in rule.text.splitlines()]

    assert lines
    for line in lines:
        check_sentence(line.replace("hoose one:", "hoose one.").removeprefix("\u2022 "))


def test_every_part_of_every_card_does_something(id):
    findings = try_out(eldertable.load(id).pack)

    assert (findings.problems, findings.warnings, findings.assumed) == ([], [], [])
