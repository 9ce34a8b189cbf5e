import pytest

from eldertable import IllegalMove
from tests.games.dont_mess.stories import declare, reveal, table
from tests.support.playing import told


def test_anyone_may_talk_out_of_turn_and_no_prompt_changes():
    state = table()
    prompts = state.position.prompts

    events = [*state.say(2, "accuse:1"), *state.say(3, "vouch:1"), *state.say(3, "advise:3")]

    assert state.position.prompts == prompts
    assert list(state.seen_by(0).history[-3:]) == events
    assert told(state, events) == [
        "Cy accuses Bo of being a Cultist.",
        "Di vouches for Bo.",
        "Di advises picking from their own row.",
    ]


def test_vouching_replaces_an_accusation():
    state = table()

    state.say(2, "accuse:1")
    state.say(2, "vouch:1")

    player = state.view(None)["players"][2]
    assert (player["accuses"], player["vouches_for"]) == ([], [1])


def test_advice_lasts_for_one_pick():
    state = declare(table())

    state.say(1, "advise:2")
    assert state.view(None)["players"][1]["advises"] == 2
    reveal(state, "2:4")
    assert state.view(None)["players"][1]["advises"] is None


def test_a_declaration_can_be_amended_or_taken_back_but_stays_on_record():
    state = declare(table(), 1, 1, 1, 1)

    state.say(3, "amend:0+cthulhu")
    state.say(3, "retract")

    assert state.view(None)["rounds"][0][3]["declarations"] == [
        {"signs": 1, "cthulhu": False},
        {"signs": 0, "cthulhu": True},
        None,
    ]


@pytest.mark.parametrize("remark", ["amend:1", "retract", "accuse:1", "advise:0", "accuse:9", ""])
def test_a_remark_that_makes_no_sense_is_refused(remark):
    """Bo has not declared, and Ada cannot pick her own row."""
    state = table()
    before = state.dumps()

    with pytest.raises(IllegalMove, match="is not table talk that seat 1 can make now"):
        state.say(1, remark)
    assert state.dumps() == before
