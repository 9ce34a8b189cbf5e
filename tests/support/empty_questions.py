"""Whether a question is empty, by brute force. It shares no code with the tables' own judgement.

It makes real moves on whole games, rerolls one die at a time, and compares pieces, not events.
"""

from collections import deque
from itertools import product

from msgspec.structs import replace

from eldertable.games.death_may_die.rules.dice import Reroll, free_rerolls
from eldertable.games.death_may_die.state.events import RollKept
from eldertable.kernel.chance import Seeded
from eldertable.kernel.saving import pieces_of
from eldertable.kernel.state import State
from eldertable.packs.language.windows import Reacting
from tests.support.chance import Scripted

SEEDS = range(4)
OWN = ("attack", "test")
DECLINING = ("skip", "continue")


def is_empty(state, seat, tentacles_wanted=True):
    """A single move is no question: it is a player's own roll, or their last chance to undo."""
    prompt = state.position.prompt_for(seat)
    moves = [move for move in prompt.moves if move != "hold-cards"]
    if len(moves) < 2 or prompt.question.standing:
        return False
    if isinstance(prompt.question, Reroll):
        return better_throw(state, seat, tentacles_wanted) is None
    first = next((move for move in moves if move in DECLINING), moves[0])
    if first == "continue":
        # A card that is kept is offered again later in the turn, which is no change in the game.
        state = State(state.game, state.position.copy())
        state.position.prompts = (replace(prompt, rest=()),)
    for seed, other in product(SEEDS, moves):
        ends = list(_ends(state, seat, first, seed))
        for rival in _ends(state, seat, other, seed):
            if not any(_same(rival, end, costs_aside=first in DECLINING) for end in ends):
                return False
    return True


def _after(state, seat, move, chance):
    state = State(state.game, state.position.copy())
    state.position.chance = chance
    state.play(seat, move)
    return state


def _ends(state, seat, move, seed=None):
    chance = state.position.chance.copy() if seed is None else Seeded.of("ends", seed)
    state = _after(state, seat, move, chance)
    reacting = [p for p in state.position.prompts if isinstance(p.question, Reacting)]
    if not reacting:
        yield state
    for prompt in reacting[-1:]:
        for answer in prompt.moves:
            yield from _ends(state, prompt.question.seat, answer)


def _same(rival, end, costs_aside):
    def facts(state):
        pieces = pieces_of(state.game, state.position)
        if costs_aside:
            del pieces["used"]
            pieces["investigators"] = [
                replace(board, stress=0) if hasattr(board, "stress") else board
                for board in pieces["investigators"]
            ]
        return pieces, [(p.question, p.rest) for p in state.position.prompts], state.result

    def stress(state):
        return [getattr(b, "stress", 0) for b in getattr(state.position, "investigators", ())]

    relieved = any(a < b for a, b in zip(stress(rival), stress(end), strict=True))
    return facts(rival) == facts(end) and not relieved


def better_throw(state, seat, tentacles_wanted=True):
    """Dice that rerolls could reach, and that someone might prefer. None if there are none."""
    position = state.position.copy()
    [prompt] = position.prompts
    roll, numbers = position.roll, position.pack.numbers
    # The first of the two pending steps reads the dice, and the second holds the game there.
    position.prompts = (replace(prompt, rest=(_Held(seat), prompt.rest[-1])),)
    start = State(state.game, position)
    kept, cheap = list(_kept(start, start, seat)), max(1, free_rerolls(position, roll))
    queue, seen = deque([(start, 0)]), {_faces(roll)}
    while queue:
        now, rerolls = queue.popleft()
        for move in now.moves(seat):
            for face in set(numbers.faces(move.split(":")[1])) if move != "keep" else ():
                _, colour, was = move.split(":")
                faces = [*_faces(now.position.roll), (colour, face)]
                faces.remove((colour, was))
                if (key := tuple(sorted(faces))) in seen:
                    continue
                seen.add(key)
                later = _rerolled(now, seat, move, face)
                queue.append((later, rerolls + 1))
                for result in _kept(start, later, seat):
                    if tentacles_wanted and result["threshold"] and rerolls < cheap:
                        return key
                    if not any(_is_no_better(roll, result, one) for one in kept):
                        return key
    return None


class _Held(Reroll, frozen=True):
    def moves(self, position):
        return ("held", "held")


def _faces(roll):
    return tuple(sorted((die.colour, die.face) for die in roll.dice))


def _rerolled(state, seat, move, face):
    """Still to be kept, even if no reroll is left."""
    position = state.position.copy()
    [prompt] = position.prompts
    position.chance, position.prompts = Scripted(script=(face,)), ()
    prompt.question.answer(position, move)
    position._stack.clear()
    position.record()
    position.prompts = (replace(prompt, moves=prompt.question.moves(position)),)
    return State(state.game, position)


def _kept(start, state, seat):
    """The result for each way to answer what the dice ask, up to any threshold."""
    pending = [(state, seat, "keep", None)]
    while pending:
        state, seat, move, tally = pending.pop()
        position = state.position.copy()
        position.chance = Seeded(0)
        try:
            position.answer(position.prompts[0], move, (), lambda p=position: _stop_at_threshold(p))
            happened = position.history.latest
        except _Threshold:
            happened = position.unrecorded
        tally = tally or next(event for event in happened if isinstance(event, RollKept))
        asked = [p for p in position.prompts if not isinstance(p.question, _Held)]
        if asked and position.roll is None:
            now, [prompt] = State(state.game, position), asked
            pending += [(now, prompt.question.seat, answer, tally) for answer in prompt.moves]
        else:
            yield _result(start.position, position, tally)


class _Threshold(Exception):
    pass


def _stop_at_threshold(position):
    if position.thresholds_due[position.in_threshold :]:
        raise _Threshold


def _result(before, after, tally):
    """Each score is better the higher it is."""
    scores = {"used": -len(after.used), "track": -after.track}
    scores["newcomers"] = -len(after.arrivals)
    for seat, board in enumerate(after.investigators):
        scores |= {(seat, t): -getattr(board, t) for t in ("wounds", "stress", "sanity")}
        scores[seat, "companions"] = -sum(held.wounds for held in board.cards)
        scores[seat, "cards"] = len(board.cards)
        if board.fate:
            scores |= {name: -999 for name in scores if isinstance(name, tuple) and name[0] == seat}
    for id in before.enemies:
        scores[id] = after.enemies[id].wounds if id in after.enemies else 999
    if after.elder_one in before.enemies:
        scores[after.elder_one] += 999 * (after.stage + bool(after.result and after.result.winners))
    if (target := before.roll.it) in before.tokens and before.roll.kind in OWN:
        scores[target] = after.tokens[target].wounds if target in after.tokens else 999
    places = {id: one.space for id, one in after.enemies.items() if id in before.enemies}
    moved = {id: space for id, space in places.items() if space != before.enemies[id].space}
    boards = [(board.space, board.card_keys) for board in after.investigators]
    tokens = {id: token for id, token in after.tokens.items() if id != target}
    return {
        "scores": scores,
        "rest": (moved, boards, tokens, after.counters, after.marks, after.actions_gained),
        "fallen": sum(bool(board.fate) for board in after.investigators),
        "symbols": (tally.successes, tally.elder_signs, tally.tentacles),
        "threshold": len(after.thresholds_due) > len(before.thresholds_due),
    }


def _is_no_better(roll, other, kept):
    """Whatever else happens, fewer successes of one's own are no gain, nor more symbols against."""
    if any(score > kept["scores"][name] for name, score in other["scores"].items()):
        return False
    if roll.kind in OWN:
        worse_dice = other["symbols"][0] < kept["symbols"][0]
    else:
        worse_dice = all(a >= b for a, b in zip(other["symbols"], kept["symbols"], strict=True))
    return worse_dice or other["fallen"] > kept["fallen"] or other["rest"] == kept["rest"]
