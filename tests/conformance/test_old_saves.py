"""A game that was once saved must always open. Add to `saves/`; never edit what is there."""

import json
from pathlib import Path

import pytest

import eldertable
from eldertable.games import catalogue
from tests.conformance.invariants import invariants_of
from tests.support.playing import play_out, told

SAVES = sorted(Path(__file__).with_name("saves").glob("*.json"))


def test_every_game_has_one():
    assert {json.loads(path.read_bytes())["game"] for path in SAVES} == set(catalogue())


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_it_opens_where_it_was_left_and_plays_to_the_end(path):
    written = json.loads(path.read_bytes())

    state = eldertable.loads(path.read_bytes())

    assert dict(state.game.options).items() >= written["options"].items()
    assert set(state.waiting) <= {prompt["question"]["seat"] for prompt in written["prompts"]}
    assert len(told(state, state.position.history.events())) == len(written["history"])
    assert play_out(state).ending in state.game.rules.endings
    invariants_of(state.game.rules).conserved(state)
