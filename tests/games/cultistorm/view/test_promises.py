"""What the screen promises is what happens, on the starter box and on generated packs.

Warnings are checked against a search of this file's own, which knows only how to play moves.
"""

from collections import Counter
from functools import cache

import pytest

import eldertable
from eldertable import games
from eldertable.games.cultistorm.view.planning import PLANNING
from eldertable.kernel.chance import Seeded
from tests.games.cultistorm.random_packs import random_pack
from tests.support.previews import check_preview
from tests.support.words import check_sentence

GAMES = [
    (pack, player, seed)
    for pack in ("starter", "generated")
    for player in ("random", "careless", "standard")
    for seed in range(2)
]
CHECKED_ONE_IN = 50
LAST_MOVES = 8
ROLLS = 6
PATIENCE = 120


def moments(pack, player, seed):
    """Each position of a game, with the move that was made. A careless bot often gives up early."""
    box = random_pack(seed) if pack == "generated" else None
    state = games.load("cultistorm", 2 + 2 * seed + (pack == "starter"), {}, box).new(seed)
    bot, rng = eldertable.bot("standard", seed=seed), Seeded.of("promises", seed)
    while state.result is None:
        seat = rng.pick(state.waiting)
        moves = state.moves(seat)
        idle = [move for move in moves if move in ("pass", "stand-down")]
        if player == "random":
            move = rng.pick(moves)
        elif player == "careless" and idle and rng.below(8) == 0:
            move = idle[0]
        else:
            move = bot.choose(state.seen_by(seat))
        yield state.copy(), seat, move
        state.play(seat, move)


class OutOfPatience(Exception):
    pass


def survives(state, seat, move, patience, passing_in=None):
    """Whether any choices lead on to a time when the Investigators can act freely, or to a win."""
    if next(patience, None) is None:
        raise OutOfPatience
    state = state.copy()
    state.play(seat, move)
    if state.result:
        return bool(state.result.winners)
    position = state.position
    asked = [p.question.seat for p in position.prompts if not p.question.standing]
    if position.phase == "investigator" and not asked:
        return position.round != passing_in or survives(
            state, state.waiting[0], "pass", patience, passing_in
        )
    # Sparing nothing again only leads back to where the search has been.
    choices = [(s, m) for s in asked[-1:] or position.seats for m in state.moves(s)]
    return any(
        survives(state, s, m, patience, passing_in) for s, m in choices if m != "spare-nothing"
    )


def fate(state, seat, move):
    """True if the move leaves a way on, False if it leaves none, and None if that is unknown."""
    position = state.position
    passing_in = position.round if (position.phase, move) == ("investigator", "pass") else None
    patience = iter(range(PATIENCE))
    try:
        for roll in range(ROLLS):
            other_dice = state.copy()
            other_dice.position.chance = Seeded.of("oracle", roll)
            if survives(other_dice, seat, move, patience, passing_in):
                return True
    except OutOfPatience:
        return None
    return False


def check(state, seat, tally):
    wording, position = state.game.wording(), state.position
    question = position.prompt_for(seat).question
    # While planning, a teammate's open question is theirs to be warned of.
    others_asked = any(not p.question.standing for p in position.prompts) and question.standing
    fates = {move: fate(state, seat, move) for move in state.moves(seat) if not others_asked}
    for move in state.moves(seat):
        trial, after = check_preview(state, seat, move, pause_for=(seat,))
        if text := wording.preview(position, question, move, trial):
            check_sentence(text)
        if move in PLANNING.draftable(position, seat) and question.standing:
            check_draft(state, seat, move, trial, after)
        warning = wording.warning(position, question, move, trial)
        if fates.get(move) is False and True in fates.values():
            assert warning, move
            tally["averted"] += 1
        if warning and warning.endswith("the game is lost."):
            assert not fates.get(move), move
        tally["previews"] += 1


def check_draft(state, seat, move, trial, after):
    """Where nothing is drawn or asked, the plan shows the very game that the move gives."""
    if trial.until == "question" and all(p.question.standing for p in after.position.prompts):
        sketch, view = state.position.copy(), state.game.rules.view
        PLANNING.pencil(sketch, seat, move)
        assert view(sketch, None) == view(after.position, None)


@cache
def checked(pack, player, seed):
    tally, played = Counter(), [*moments(pack, player, seed)]
    for number, (state, seat, _) in enumerate(played):
        if number % CHECKED_ONE_IN == 0 or number >= len(played) - LAST_MOVES:
            check(state, seat, tally)
    return tally


@pytest.mark.parametrize(("pack", "player", "seed"), GAMES)
def test_previews_come_true_and_a_sure_loss_that_could_be_averted_is_warned_of(pack, player, seed):
    assert checked(pack, player, seed)["previews"] > 20


@pytest.mark.parametrize("pack", ["starter", "generated"])
def test_the_games_meet_losses_to_warn_of(pack):
    assert sum(checked(*game)["averted"] for game in GAMES if game[0] == pack) >= 5
