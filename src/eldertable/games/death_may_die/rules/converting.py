"""Changing the symbols of a roll, once the rerolls are over."""

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS, SYMBOLS
from eldertable.games.death_may_die.rules import dice
from eldertable.games.death_may_die.rules.wounds import Asked
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition

BLANK = "blank"
FACES = (*SYMBOLS, BLANK)


def showing(roll: Roll, symbol: str) -> int:
    if symbol != BLANK:
        return dice.symbols_of(roll)[SYMBOLS.index(symbol)]
    return sum(die.face == BLANK for die in roll.dice) + (roll.converted or (0,))[-1]


def converted(roll: Roll, was: str, symbol: str) -> Roll:
    by = zip(FACES, roll.converted or [0] * len(FACES), strict=True)
    return replace(roll, converted=tuple(n + (one == symbol) - (one == was) for one, n in by))


def gain(roll: Roll, was: str, symbol: str) -> int:
    """Above 0 if the change is plainly good for the roller, and below 0 if it is plainly bad."""
    worth = {"success": 2 if roll.kind in OWN_ROLLS else -2, "tentacle": -1}
    return worth.get(symbol, 0) - worth.get(was, 0)


class ConvertSymbols(Asked, frozen=True):
    """One symbol at a time. The first move is the usual one, which the odds assume."""

    symbols: tuple[str, ...]
    into: str
    left: int
    forced: bool = False

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return self._moves(position.roll) if position.roll and self.left else ()

    def usual_result(self, roll: Roll) -> Roll:
        for _ in range(self.left):
            if (move := (*self._moves(roll), "stop")[0]) != "stop":
                roll = converted(roll, move.removeprefix("convert:"), self.into)
        return roll

    def _moves(self, roll: Roll) -> tuple[str, ...]:
        gains = {} if self.forced else {"stop": 0}
        for symbol in self.symbols:
            if showing(roll, symbol):
                gains[f"convert:{symbol}"] = gain(roll, symbol, self.into)
        return tuple(sorted(gains, key=gains.__getitem__, reverse=True))

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move == "stop":
            return
        roll, was = dice.on_the_table(position), move.removeprefix("convert:")
        position.roll = converted(roll, was, self.into)
        position.emit(events.Converted(self.cause, position.id_of(roll.seat), was, self.into))
        position.then(replace(self, left=self.left - 1))
