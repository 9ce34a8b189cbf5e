"""A user's pack in a game, in a save and on the command line."""

import json
import pickle
import shutil

import pytest

import eldertable
from tests.cli.conftest import run
from tests.games.death_may_die.stories import position
from tests.server.running import Caller, serving
from tests.support.playing import play, play_out

__all__ = ["run"]

HOUSE = "episodes/house.yaml"


def test_a_save_carries_its_pack(draft):
    state = eldertable.load("death-may-die", pack=draft.folder).new(seed=1)
    play(state, "action:chant", "action:decipher")
    text = state.dumps()
    shutil.rmtree(draft.folder)

    loaded = eldertable.loads(text)

    assert loaded.game.pack.digest == state.game.pack.digest
    assert play_out(loaded) == play_out(state)
    assert loaded.dumps() == state.dumps()


def test_a_save_whose_pack_is_damaged_is_refused(draft):
    save = json.loads(eldertable.load("death-may-die", pack=draft.folder).new(seed=1).dumps())
    del save["pack"]["skills"]

    with pytest.raises(ValueError, match="The pack: `skills` is missing"):
        eldertable.loads(json.dumps(save))


def test_a_pack_can_be_sent_to_a_worker(draft):
    assert pickle.loads(pickle.dumps(draft.read())).cards.keys() == draft.read().cards.keys()


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        (
            {"abilities": "{when: you take wounds, do: [{heal_wounds: 1}, {take_wounds: 1}]}"},
            "Charm",
        ),
        ({"insanity": "relapse"}, "Dread"),
        ({"mythos": "{repeat: 99, do: {repeat: 99, do: {repeat: 99, do: {stress: 0}}}}"}, "Event"),
    ],
)
def test_a_looping_card_is_rolled_back_and_named(cards, name):
    game = position(**{"mythos": "[{take_wounds: 1}, relapse]", **cards}).play("action:chant")
    before = game.state.dumps()

    with pytest.raises(
        eldertable.EndlessMove, match=f"'{name}' was still going after 100,000 steps"
    ):
        game.state.play(0, "end-actions")

    assert game.state.dumps() == before
    assert game.play("action:chant").counters["seals"] == 2


def test_pack_check_passes_a_sound_pack(run, draft):
    status, out, err = run(f"pack check {draft.folder}")

    assert (status, err) == (0, "")
    assert "Bare Boards is a sound pack for Cthulhu: Death May Die, with 55 cards.\n" in out


@pytest.mark.parametrize(
    "command",
    ["pack check", "play death-may-die --pack", "simulate death-may-die --pack", "serve --pack"],
)
def test_every_command_refuses_a_broken_pack_in_the_same_words(run, draft, command):
    draft.change(HOUSE, "health: 3", "health: x")

    assert run(f"{command} {draft.folder}") == (
        1,
        "",
        f"{HOUSE}, line 24: `health` must be a whole number, not 'x'.\n",
    )


def test_a_pack_is_simulated(run, draft):
    outcome = run(f"simulate death-may-die --pack {draft.folder} --games 4 --seed 1 --json")

    assert sum(json.loads(outcome.out)["endings"].values()) == 4


def test_a_pack_is_played_in_the_terminal(run, draft):
    outcome = run(f"play death-may-die --pack {draft.folder} --seed 1", typed=b"1\n" * 5000)

    assert outcome.status == 0
    assert "House, against Sleeper at stage 1." in outcome.out
    assert "You leave the table." not in outcome.out


def test_a_served_table_keeps_its_pack_after_a_restart_without_it(draft, tmp_path):
    with serving(tmp_path / "data", f"--pack={draft.folder}") as server:
        host = Caller.host(server, "death-may-die", options={"episode": "house"})
        host.post("/seats", seat=1)
        host.post("/start")

    with serving(tmp_path / "data") as host.server:
        host.post("/moves", prompt=host.first_move()["prompt"], move="action:chant")

        assert host.get()["view"]["counters"] == {"seals": 1}
