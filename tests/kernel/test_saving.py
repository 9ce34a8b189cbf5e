"""Saves that were damaged, or that passed through an editor."""

import json
from pathlib import Path

import pytest

import eldertable
from eldertable.kernel import saving
from tests.support.playing import play


@pytest.fixture
def state():
    state = eldertable.load("cthulhu-dice", 3).new(seed=1)
    play(state, "curse:1")
    return state


def test_a_save_cut_short_anywhere_is_refused(state):
    text = state.dumps()

    for length in range(len(text)):
        with pytest.raises(ValueError, match="not a saved game, or it is damaged"):
            eldertable.loads(text[:length])


@pytest.mark.parametrize(
    "text",
    ["[]", "{}", "null", "Ph'nglui", b"\xff\xfe{", "\ud800", '{"a":' + "[" * 100_000],
    ids=range(7),
)
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="not a saved game, or it is damaged"):
        eldertable.loads(text)


def test_a_path_in_place_of_the_text_is_refused():
    with pytest.raises(ValueError, match=r"A saved game is JSON text, not \w*Path"):
        eldertable.loads(Path("game.json"))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save.update(format=2), "has format 2.*Upgrade Elder Table"),
        (lambda save: save.update(game="chess"), "There is no game 'chess'"),
        (lambda save: save.update(players=9), "takes 2 to 6 players, not 9"),
        (lambda save: save["options"].update(die="loaded"), "die must be"),
        (lambda save: save.pop("chance"), "missing required field `chance`"),
        (lambda save: save["pieces"].update(sanity="lots"), r"\$.pieces.sanity"),
        (lambda save: save["pieces"].update(die="loaded"), "damaged: 'loaded'"),
        (lambda save: save["history"][0].update(type="sneezed"), "sneezed"),
        (lambda save: save["prompts"][0]["question"].update(step="os.system"), "os.system"),
        (lambda save: save["prompts"][0]["question"].update(seat=7), "asks nobody"),
        (lambda save: save["prompts"].clear(), "nobody has a move"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(state, damage, cause):
    save = json.loads(state.dumps())
    damage(save)

    with pytest.raises(ValueError, match=cause):
        eldertable.loads(json.dumps(save))


@pytest.mark.parametrize("encode", [str, str.encode])
def test_a_save_opens_after_an_editor_has_rewritten_it(state, encode):
    tidied = json.dumps(json.loads(state.dumps()), indent=2, sort_keys=True)

    loaded = eldertable.loads(encode("\ufeff" + tidied.replace("\n", "\r\n")))

    assert loaded.dumps() == state.dumps()


def test_a_snapshot_leaves_the_history_out_and_still_resumes(state):
    loaded = eldertable.loads(saving.dump(state.game, state.position, with_history=False))

    assert loaded.seen_by(0).history == ()
    assert (loaded.view(0), loaded.waiting) == (state.view(0), state.waiting)
