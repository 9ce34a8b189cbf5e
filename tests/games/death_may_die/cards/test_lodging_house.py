"""Cards that use the rarer words together read well, and can be played through."""

from functools import cache
from pathlib import Path

import pytest

import eldertable
from eldertable.games.death_may_die.pack.card_text import rules_text
from tests.games.death_may_die.invariants import conserved
from tests.games.death_may_die.stories import pack_with
from tests.support.previews import check_preview
from tests.support.words import check_words


@cache
def house():
    return pack_with(episode=Path(__file__).with_name("lodging_house.yaml").read_text())


@pytest.mark.parametrize(
    ("key", "words"),
    [
        (
            "house/mythos/rent-is-due",
            "The investigator with the most Pass Keys resolves this: \u201cYou may set down 1 of "
            "your Pass Keys. If you do not, lose sanity equal to half your stress "
            "(rounded up)\u201d.",
        ),
        (
            "house/lodger",
            "It attacks with 1 black die, plus 1 for every 2 wounds on it, "
            "and 1 green die for each Damp Patch in its space.",
        ),
        (
            "house/smoked-glasses",
            "When you keep your roll to attack an enemy, you may take 1 stress to change up to 1 "
            "tentacle or blank, plus 1 for each threshold you have reached (at most 3 in all), "
            "into successes.",
        ),
    ],
)
def test_a_card_reads(key, words):
    assert rules_text(house().cards[key])[0].text == words


@pytest.mark.parametrize(("strategy", "seed"), [("random", 1), ("random", 2), ("standard", 3)])
def test_a_game_is_previewed_worded_and_encoded(strategy, seed):
    game = eldertable.load("death-may-die", players=3, pack=house())
    state, bot, wording = game.new(seed=seed), eldertable.bot(strategy, seed), game.wording()
    encoding = game.rules.encoding(game)

    while state.result is None:
        seat = state.waiting[0]
        seen = state.seen_by(seat)
        move = bot.choose(seen)
        check_preview(state, seat, move, ())
        assert encoding.numbers(seen)
        assert move in encoding.legal(seen).values() or ":via:" in move
        for event in state.play(seat, move):
            check_words(wording.event(event))
        conserved(state)
