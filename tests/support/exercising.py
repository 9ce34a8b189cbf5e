"""Watches which parts of a card do something while a game is played."""

from contextlib import contextmanager
from unittest.mock import patch

from eldertable.kernel.steps import Step
from eldertable.packs.abilities import Bonus, Directed
from eldertable.packs.control import Choice, Decide
from eldertable.packs.effects import Resolve, within
from eldertable.packs.model import Card


def own_fields(card):
    """Its fields, less the cards that it contains."""
    values = (getattr(card, name) for name in type(card).model_fields)
    listed = (value if isinstance(value, tuple) else (value,) for value in values)
    return tuple(part for parts in listed for part in parts if not isinstance(part, Card))


def effects_of(card):
    """The words of each effect and each option, under the mark that `watching` leaves for it."""
    parts = {}
    for effect in within(own_fields(card)):
        parts[effect.address] = effect.text()
        if isinstance(effect, Choice):
            parts |= {(effect.address, move): b.text() for move, b in effect.branches().items()}
    return parts


def any_kind(moves, chance):
    """Kinds of move are equally likely, so that rare ones come up."""
    verb = chance.pick(sorted({move.partition(":")[0] for move in moves}))
    return chance.pick([move for move in moves if move.partition(":")[0] == verb])


@contextmanager
def watching(wanted, seen, trace):
    """Marks each effect that changes the trace, each option taken and each ability that applies."""
    resolve, answer, applies = Resolve.run, Decide.answer, Directed.applies

    class Compare(Step, frozen=True):
        """Runs when an effect is over, with all that it caused."""

        address: str
        before: str

        def run(self, state):
            if trace(state) != self.before:
                seen.add(self.address)

    def watched_resolve(step, state):
        if step.effect in wanted and step.effect not in seen:
            state.then(Compare(step.effect, trace(state)))
        resolve(step, state)

    def watched_answer(question, state, move):
        seen.add((question.effect, move))
        answer(question, state, move)

    def watched_applies(ability, state, scope):
        holds = applies(ability, state, scope)
        if holds and (not isinstance(ability, Bonus) or ability.amount.signed(state, scope)):
            seen.add(ability.address)
        return holds

    with (
        patch.object(Resolve, "run", watched_resolve),
        patch.object(Decide, "answer", watched_answer),
        patch.object(Directed, "applies", watched_applies),
    ):
        yield
