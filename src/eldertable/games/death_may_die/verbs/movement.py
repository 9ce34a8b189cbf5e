"""Verbs that move and place."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import model_validator

from eldertable.games.death_may_die.cards.models import EpisodeAction
from eldertable.games.death_may_die.rules import paths
from eldertable.games.death_may_die.rules.running import Running
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.targets import Figures, Places, Tokens, spaces, where
from eldertable.kernel.steps import Step
from eldertable.packs.language.abilities import Use
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector, Sole
from eldertable.packs.model import default


class Shifting(Effect):
    """Moves or places what its first selector finds, unless a card forbids that."""

    def forbidder(self, position: DeathMayDiePosition, scope: Scope, thing: str) -> str | None:
        """The key of a card that keeps the thing where it is."""
        if thing in position.enemies:
            return position.cannot("move enemies", scope.you, thing)
        if (seat := position.seat_of(thing)) is None:
            return None
        card = position.cannot("be moved", seat)
        return card if card and not self._own_doing(position, scope, seat) else None

    def _own_doing(self, position: DeathMayDiePosition, scope: Scope, seat: int) -> bool:
        pack, source = position.pack, scope.source
        if source in pack.sides and pack.sides[source].type != "condition":
            return position.holder_of(source, scope) == seat
        if source in pack.skills:
            return scope.you == seat and source in position.skill_levels(seat)
        uses = (at for at, ability in pack.abilities.items() if isinstance(ability, Use))
        chosen = isinstance(pack.cards.get(source), EpisodeAction) or any(
            self.address.startswith(f"{at}.") for at in uses
        )
        return chosen and seat == position.active

    def free(
        self, position: DeathMayDiePosition, scope: Scope, things: Sequence[str]
    ) -> Sequence[str]:
        if not position.pack.forbids_moving:
            return things
        return [thing for thing in things if not self.forbidder(position, scope, thing)]

    def _on_offer(
        self, position: DeathMayDiePosition, scope: Scope, things: Sequence[str]
    ) -> Sequence[str]:
        """Nobody escapes a move by picking a figure that cannot make it."""
        if self.targets()[0].quantifier in ("each", "random"):
            return things
        return self.free(position, scope, things) or things[:1]

    def _going(
        self, position: DeathMayDiePosition, scope: Scope, things: Sequence[str]
    ) -> Sequence[str]:
        """Those that are free. The log tells of the others."""
        for thing in things if position.pack.forbids_moving else ():
            if card := self.forbidder(position, scope, thing):
                position.emit(events.Forbidden(card, thing, "move"))
        return self.free(position, scope, things)


class Move(Shifting):
    """Moves figures or tokens. With no direction, it is up to so many spaces, wherever the player
    likes. Investigators are followed and catch Fire."""

    move: Figures
    toward: Places | None = None
    """Here `nearest` and `farthest` are measured from whatever moves."""
    away_from: Places | None = None
    spaces: Amount = default("1")

    @model_validator(mode="after")
    def _one_direction(self) -> Self:
        if self.toward and self.away_from:
            raise ValueError("A move goes `toward` or `away_from`, not both.")
        return self

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.MOVEMENT, 0, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        if self.toward and self.toward.quantifier == "random":
            return (self.move, self.toward)
        if self.away_from and self.away_from.quantifier in ("a", "random"):
            return (self.move, self.away_from)
        return (self.move,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = super().eligible(position, scope, index)
        if index:
            return things
        movers = self._on_offer(position, scope, [t for t in things if _on_the_map(position, t)])
        if len(movers) < 2 or self.move.quantifier in ("each", "random"):
            return movers
        # Figures that would not move are alike, so only one is offered.
        still = [mover for mover in movers if self._stays(position, scope, mover)]
        return [mover for mover in movers if mover not in still[1:]]

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        movers = self.free(position, scope, self.eligible(position, scope, 0))
        return any(not self._stays(position, scope, mover) for mover in movers)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        drawn = chosen[1] if len(chosen) > 1 else None
        movers = self._going(position, scope, chosen[0])
        position.then(*[self._moving(position, scope, mover, drawn) for mover in movers])

    def _stays(self, position: DeathMayDiePosition, scope: Scope, mover: str) -> bool:
        step = self._moving(position, scope, mover, None)
        return isinstance(step, paths.Travel) and not any(step.routes(position).values())

    def _moving(
        self, position: DeathMayDiePosition, scope: Scope, mover: str, drawn: Sequence[str] | None
    ) -> Step[Any]:
        reach = self.spaces.value(position, scope)
        heading: paths.Heading = (
            "toward" if self.toward else "away" if self.away_from else "anywhere"
        )
        if heading == "anywhere" and (seat := position.seat_of(mover)) is not None:
            return Running(scope.decider, scope.source, seat, reach)
        goals = spaces(position, scope, drawn) if drawn else self._goals(position, scope, mover)
        return paths.Travel(scope.decider, scope.source, mover, heading, tuple(goals), reach)

    def _goals(self, position: DeathMayDiePosition, scope: Scope, mover: str) -> list[str]:
        """Nearest and farthest are measured from the mover, not from you."""
        toward = self.toward
        if toward is None:
            return spaces(
                position,
                scope,
                self.away_from.candidates(position, scope) if self.away_from else (),
            )
        if toward.quantifier not in ("each", "nearest", "farthest"):
            return spaces(position, scope, toward.candidates(position, scope))
        things = toward.every(position, scope)
        if mover in things:
            things = [thing for thing in things if thing != mover]
        distance = position.graph.distance[position.space_of(mover) or ""]
        return paths.closest(
            distance, spaces(position, scope, things), toward.quantifier == "farthest"
        )

    def text(self) -> str:
        if self.toward:
            goal, noun = self.toward.text(), self.toward.noun
            if self.toward.quantifier == "each" and noun.plural and not isinstance(noun, Sole):
                goal = f"the nearest {self.toward.counted(1)}"
            way = self._reach(f"toward {goal}")
        elif self.away_from:
            way = self._reach(f"away from {self.away_from.text()}")
        else:
            way = "any distance" if self.spaces.everything else f"up to {self._reach()}"
        return f"move {way}" if self.move.is_you else f"move {self.move.text()} {way}"

    def _reach(self, direction: str = "") -> str:
        if self.spaces.everything:
            return f"as far as possible {direction}"
        return self.spaces.words("space", then=direction)


def _on_the_map(position: DeathMayDiePosition, thing: str) -> bool:
    if token := position.tokens.get(thing):
        return token.space is not None
    return thing in position.enemies or position.seat_of(thing) is not None


class Place(Shifting):
    """Puts figures or tokens in a space, with no followers and no Fire."""

    place: Figures
    at: Places

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.PLACEMENT, 0, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.place, self.at.one())

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = super().eligible(position, scope, index)
        if index:
            return things
        return self._on_offer(position, scope, [t for t in things if position.space_of(t)])

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        figures = self.free(position, scope, self.eligible(position, scope, 0))
        return bool(figures and self.eligible(position, scope, 1))

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for space in spaces(position, scope, chosen[1]):
            for thing in self._going(position, scope, chosen[0]):
                paths.place(position, scope.source, thing, space)

    def text(self) -> str:
        return (
            f"place {'yourself' if self.place.is_you else self.place.text()} {where(self.at.one())}"
        )


class Patrol(Effect):
    """Moves a token on along its `route`. One that is off it heads back first."""

    patrol: Tokens
    stops: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.PATROL, 0, self.stops, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.patrol,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            for space in paths.next_stops(position, piece, self.stops.value(position, scope)):
                paths.place(position, scope.source, piece, space, placed=False)

    def text(self) -> str:
        way = self.stops.limitless(f"{ALL} stops", "stop", then="along its route")
        return f"move {self.patrol.text()} {way}"
