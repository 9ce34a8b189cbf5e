"""Verbs for a box's counters, and for marks on the card itself."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect, Spend
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Names, Ref, only
from eldertable.packs.model import Count, default


class CounterName(Ref):
    cycles = False

    def link(self, names: Names) -> None:
        super().link(names)
        self.cycles = self.plural.startswith("phases")

    def moved(self, by: Amount, up: bool) -> str:
        if self.cycles:
            phases = by.limitless(f"{ALL} phases", "phase")
            return f"move {self.name} {'on' if up else 'back'} by {phases}"
        if by.everything:
            return f"raise {self.name} to its maximum" if up else f"lower {self.name} to 0"
        return f"{'raise' if up else 'lower'} {self.name} by {by.number()}"


CounterRef = Annotated[CounterName, only("counter")]


def _turn_to(position: DeathMayDiePosition, scope: Scope, id: str, value: int) -> None:
    counter = position.pairing.counters[id]
    value = value % len(counter.phases) if counter.phases else min(max(value, 0), counter.max)
    if value != position.counters[id]:
        position.counters[id] = value
        position.emit(events.CounterChanged(scope.source, counter.key, value))


class Raise(Effect):
    """Raises a counter, as far as its `max`, or moves it on by phases."""

    counter: CounterRef = Field(alias="raise")
    by: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.COUNTER, 1, self.by, id=self.counter.id),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return position.counters[self.counter.id] < position.pairing.counters[self.counter.id].max

    def spends(self, position: DeathMayDiePosition, scope: Scope) -> Sequence[Spend]:
        counter = position.pairing.counters[self.counter.id]
        room = counter.max - position.counters[counter.id]
        spend = Spend.of(self.by, self.by.value(position, scope), ("raise", counter.id), room)
        return () if counter.phases else [spend]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        id = self.counter.id
        _turn_to(position, scope, id, position.counters[id] + self.by.value(position, scope))

    def text(self) -> str:
        return self.counter.moved(self.by, up=True)


class Lower(Effect):
    """Lowers a counter, as far as 0, or moves it back by phases."""

    lower: CounterRef
    by: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.COUNTER, -1, self.by, id=self.lower.id),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return bool(
            position.counters[self.lower.id] or position.pairing.counters[self.lower.id].phases
        )

    def spends(self, position: DeathMayDiePosition, scope: Scope) -> Sequence[Spend]:
        id = self.lower.id
        spend = Spend.of(
            self.by, self.by.value(position, scope), ("lower", id), position.counters[id]
        )
        return () if self.lower.cycles else [spend]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        id = self.lower.id
        _turn_to(position, scope, id, position.counters[id] - self.by.value(position, scope))

    def text(self) -> str:
        return self.lower.moved(self.by, up=False)


class Reset(Effect):
    """Sets a counter. Phases count from 0."""

    reset: CounterRef
    to: Count = 0

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.COUNTER, 0, self.to, id=self.reset.id),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        _turn_to(position, scope, self.reset.id, self.to)

    def text(self) -> str:
        return (
            f"set {self.reset.name} to {f'phase {self.to + 1}' if self.reset.cycles else self.to}"
        )


def marks_on(position: DeathMayDiePosition, scope: Scope) -> int:
    return position.marks.get(position.marks_key(scope), 0)


def _mark(position: DeathMayDiePosition, scope: Scope, change: int) -> None:
    marks = max(0, marks_on(position, scope) + change)
    if marks != marks_on(position, scope):
        position.marks[position.marks_key(scope)] = marks
        position.emit(events.MarksChanged(scope.source, marks))


class AddMarks(Effect):
    """Keeps count on this card. The number `marks` reads it."""

    add_marks: Amount

    harmless = True

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.MARKS, 1, self.add_marks),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        _mark(position, scope, self.add_marks.value(position, scope))

    def text(self) -> str:
        return f"put {self.add_marks.limitless(f'{ALL} marks', 'mark', then='on this card')}"


class RemoveMarks(Effect):
    """Takes marks off this card."""

    remove_marks: Amount

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.MARKS, -1, self.remove_marks),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return marks_on(position, scope) > 0

    def spends(self, position: DeathMayDiePosition, scope: Scope) -> Sequence[Spend]:
        cost, card = self.remove_marks.value(position, scope), position.marks_key(scope)
        return [Spend.of(self.remove_marks, cost, ("marks", card), marks_on(position, scope))]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        _mark(position, scope, -self.remove_marks.value(position, scope))

    def text(self) -> str:
        return f"remove {self.remove_marks.words('mark', then='from this card')}"
