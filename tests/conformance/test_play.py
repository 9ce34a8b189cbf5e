"""What holds of play in every game."""

import json
import os
import subprocess
import sys

import pytest

import eldertable
from tests.conformance.playthroughs import fingerprints, moments, playthroughs


def test_random_play_ends_in_a_listed_ending_with_nobody_asked(game):
    seats = range(game.players)
    for record in playthroughs(game):
        end = record.end
        assert end.result.ending in game.rules.endings
        assert set(end.result.winners) <= set(seats)
        assert end.waiting == []
        assert not any(end.moves(seat) or end.remarks(seat) for seat in seats)
        with pytest.raises(eldertable.IllegalMove, match="The game is over"):
            end.play(0, "anything")


def test_a_game_that_claims_one_view_for_all_has_it(game):
    states = [moment.state for moment in moments(game)][::5]
    alike = (
        state.view(seat) == state.view(None) for state in states for seat in range(game.players)
    )

    assert all(alike) == game.rules.same_view


def test_pieces_are_conserved(game, invariants):
    for moment in moments(game):
        invariants.conserved(moment.state)
    for record in playthroughs(game):
        invariants.conserved(record.end)


def test_moves_are_distinct_strings_and_a_barred_move_is_never_legal(game):
    for state, seat, *_ in moments(game):
        moves = state.moves(seat)
        barred = game.wording().barred(state.position, state.position.prompt_for(seat).question)
        assert all(isinstance(move, str) and move for move in moves)
        assert len(set(moves)) == len(moves)
        assert not set(barred) & set(moves)


def test_an_illegal_move_changes_nothing(game):
    for original, seat, move, onlooker in moments(game):
        state = original.copy()
        barred = game.wording().barred(state.position, state.position.prompt_for(seat).question)
        attempts = [(seat, bad) for bad in ("", f"{move} ", None, [move], *list(barred)[:2])]
        attempts += [(-1, move), (game.players, move)]
        if move not in state.moves(onlooker):
            attempts.append((onlooker, move))
        for attempt in attempts:
            with pytest.raises(eldertable.IllegalMove, match=r"\.$"):
                state.play(*attempt)
        assert state.dumps() == original.dumps()


def test_a_copy_is_independent_and_plays_the_same(game):
    for original, seat, move, _ in moments(game):
        before = original.dumps()
        first, second = original.copy(), original.copy()

        events = first.play(seat, move)

        assert original.dumps() == second.dumps() == before
        assert second.play(seat, move) == events
        assert second.dumps() == first.dumps()


def test_saving_and_loading_at_any_prompt_changes_nothing(game):
    for original, seat, move, _ in moments(game):
        state, text = original.copy(), original.dumps()

        loaded = eldertable.loads(text)

        assert loaded.dumps() == text
        for asked in range(game.players):
            assert loaded.position.prompt_for(asked) == state.position.prompt_for(asked)
        assert loaded.view(seat) == state.view(seat)
        assert loaded.play(seat, move) == state.play(seat, move)
        assert loaded.dumps() == state.dumps()


def test_a_finished_game_saves_and_loads(game):
    end = playthroughs(game)[0].end

    loaded = eldertable.loads(end.dumps())

    assert (loaded.result, loaded.view(None)) == (end.result, end.view(None))


@pytest.mark.parametrize("level", ["random", "standard"])
def test_a_bot_makes_a_legal_move_at_every_kind_of_question(game, level):
    bot = eldertable.bot(level, seed=1)
    record = playthroughs(game)[0]
    for state, seat, *_ in [*record.firsts.values(), *record.moments]:
        before = state.dumps()
        assert bot.choose(state.seen_by(seat)) in state.moves(seat)
        assert state.dumps() == before


def test_a_seed_gives_the_same_game_in_another_process(pytestconfig):
    other_hashing = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"

    elsewhere = subprocess.check_output(
        [sys.executable, "-m", "tests.conformance.playthroughs"],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": other_hashing},
    )

    assert json.loads(elsewhere) == fingerprints()
