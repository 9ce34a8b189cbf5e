"""What rules a move out for both bots, whatever their estimates say of it."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules import dice, enemies, running, sanity
from eldertable.games.death_may_die.rules.wounds import health_left, stress_room
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Die
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.view.trials import Answer, FixedChance, Skipped, play_out
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.events import Event, History

IDLE_REST = "rest:0-stress:0-wounds"
_DEEPEST = 3


class _Result(NamedTuple):
    sanity: int
    everything: object


class RerollCheck:
    """Asks the rules whether a die could change the result for the better."""

    def __init__(self, position: DeathMayDiePosition) -> None:
        self.position, self.roll = position, dice.on_the_table(position)
        self.sign = 1 if self.roll.kind in OWN_ROLLS else -1
        self.free = dice.free_rerolls(position, self.roll)
        self.tries = min(_DEEPEST, self.free + stress_room(position, self.roll.seat))
        self.shown = dice.symbols_of(self.roll)
        self._result = cache(self._play)

    def gain(self, move: str) -> Literal["successes", "sanity", "skill"] | None:
        """What the reroll could improve, with those that may follow it. None if it cannot help."""
        _, colour, face = move.split(":")
        others = list(self.roll.dice)
        others.remove(die := next(d for d in others if (d.colour, d.face) == (colour, face)))
        worst, best = self._swing(die)
        if best > 0:
            if self._matters(best):
                return "successes"
            gains = sorted((self._swing(other)[1] for other in others), reverse=True)
            if self._matters(best + sum(gains[: self.tries - 1])):
                return "successes"
        if "tentacle" in face:
            return "sanity" if self._sanity_with(-min(self.tries, self.shown[2])) < 0 else None
        harmless = self.free and self._wins_a_skill(die) and not self._matters(worst)
        return "skill" if harmless else None

    def _swing(self, die: Die) -> tuple[int, int]:
        """The worst and the best that it can do to the successes. More is better for the roller."""
        position, roll = self.position, self.roll
        now = dice.tally_of(position, roll, self.shown).successes
        rest = [count - own for count, own in zip(self.shown, symbols(die.face), strict=True)]
        changes = [
            dice.tally_of(position, roll, (rest[0] + s, rest[1] + e, rest[2] + t)).successes - now
            for s, e, t in map(symbols, set(position.pack.numbers.faces(die.colour)))
        ]
        worst, best = sorted((self.sign * min(changes), self.sign * max(changes)))
        return worst, best

    def _wins_a_skill(self, die: Die) -> bool:
        """One more tentacle would reach a threshold that has yet to pay out."""
        position, seat = self.position, self.roll.seat
        stop = sanity.next_stop(position, seat)
        return (
            stop - position.investigators[seat].sanity == self.shown[2] + 1
            and sanity.pays_out(position, seat, stop)
            and any("tentacle" in face for face in position.pack.numbers.faces(die.colour))
            and self._sanity_with(1) > 0
        )

    def _sanity_with(self, tentacles: int) -> int:
        """How much more is lost with so many more tentacles."""
        return self._result(0, tentacles).sanity - self._result(0, 0).sanity

    def _matters(self, luck: int) -> bool:
        if (luck > 0 and self._plainly_matters(luck)) or (luck and self._may_share_hits()):
            return True
        return self._result(self.sign * luck, 0) != self._result(0, 0)

    def _plainly_matters(self, luck: int) -> bool:
        """Where no ability stands between the dice and the wounds, no trial is needed."""
        position, roll = self.position, self.roll
        successes = dice.tally_of(position, roll, self.shown).successes
        if roll.kind == "enemy-attack" and not position.hears("you would take wounds", roll.seat):
            return successes - luck < health_left(position, roll.seat)
        return (hits_short(position, successes) or 0) > 0

    def has_hits_to_spare(self) -> bool:
        """One more success would do nothing to the target, but could be shared out."""
        return self._may_share_hits() and self._result(1, 0) == self._result(0, 0)

    def _may_share_hits(self) -> bool:
        position, roll = self.position, self.roll
        target = position.enemies.get(roll.it or "") if roll.kind == "attack" else None
        if target is None or len(position.enemies_at(target.space)) < 2:
            return False
        return any(position.bonus(name, roll.seat, roll.it) for name in ("split hits", "hit all"))

    def _play(self, successes: int, tentacles: int) -> _Result:
        """All that comes of keeping the roll with so many more symbols."""
        trial, [prompt] = self.position.copy(), self.position.prompts
        trial.roll = replace(self.roll, converted=(successes, 0, tentacles, 0))
        trial.chance = FixedChance((), iter(()))
        try:
            happened = play_out(trial, [Answer(prompt, "keep"), *prompt.rest[-1:]])
        except EndlessMove:
            return _Result(0, None)
        pieces = (trial.investigators, trial.enemies, trial.tokens, trial.counters, trial.marks)
        progress = (trial.stage, trial.track, trial.actions_gained, happened.count(Skipped()))
        lost = trial.investigators[self.roll.seat].sanity
        return _Result(lost, trial.result or (pieces, progress))


def hits_short(position: DeathMayDiePosition, successes: int) -> int | None:
    """How many more would fell the target. None unless it is an attack that nothing can blunt."""
    roll = dice.on_the_table(position)
    target = position.enemies.get(roll.it or "") if roll.kind == "attack" else None
    if not (roll.it and target) or position.hears("you would wound an enemy", roll.seat):
        return None
    return max(0, (enemies.health(position, roll.it) or 0) - target.wounds - successes)


@cache
def symbols(face: str) -> tuple[int, int, int]:
    return face.count("success"), face.count("elder-sign"), face.count("tentacle")


class Departure(NamedTuple):
    """Where a Run began, and how many enemies followed from there."""

    space: str = ""
    followers: int = 0


def departure(position: DeathMayDiePosition, run: running.Running | None) -> Departure:
    """Of the Run that is under way, if one is."""
    found = Departure()
    if run is None or run.source != "run":
        return found
    runner = position.id_of(run.runner)
    steps = running.new_run(position, run.runner).spaces - run.spaces
    for event in _newest_first(position.history):
        if steps <= 0 or event.begins_turn:
            break
        if isinstance(event, events.Moved) and (event.source, event.thing) == ("run", runner):
            found, steps = Departure(event.origin, len(event.followers)), steps - 1
    return found


def _newest_first(link: History | None) -> Iterator[Event]:
    """Every move of a figure is public, so nothing needs to be held back."""
    while link is not None:
        yield from reversed(link.latest)
        link = link.earlier
