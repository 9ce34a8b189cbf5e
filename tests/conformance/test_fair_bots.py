"""No bot's move depends on what its seat cannot see, or on the dice to come."""

from functools import cache
from itertools import count

import pytest

import eldertable
from eldertable.games import LEVELS, catalogue
from tests.conformance.invariants import invariants_of
from tests.conformance.test_secrets import disguised

CHOICES_TRIED = 10


@cache
def real_choices(game_id):
    """From all through games that standard bots play, since random ones end the co-ops early."""
    game, bot, seeds, found = eldertable.load(game_id), eldertable.bot(seed=2), count(), []
    while len(found) < CHOICES_TRIED:
        state = game.new(next(seeds))
        while state.result is None:
            seat = state.waiting[0]
            if len(state.moves(seat)) > 1:
                found.append((state.copy(), seat))
            state.play(seat, bot.choose(state.seen_by(seat)))
    return [found[n * len(found) // CHOICES_TRIED] for n in range(CHOICES_TRIED)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", catalogue())
def test_other_secrets_and_other_dice_leave_a_bots_move_as_it_was(game_id, level):
    for seed, (state, seat) in enumerate(real_choices(game_id)):
        twin, before = disguised(state, seat, invariants_of(state.game.rules)), state.dumps()

        move = eldertable.bot(level, seed).choose(state.seen_by(seat))

        assert twin.dumps() != before == state.dumps()
        assert move in state.moves(seat)
        assert eldertable.bot(level, seed).choose(twin.seen_by(seat)) == move
