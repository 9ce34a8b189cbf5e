"""Verbs for enemies and tokens."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from eldertable.games.death_may_die.cards.models import SpaceRef, TokenRef
from eldertable.games.death_may_die.rules import enemies, tokens, wounds
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.targets import (
    Figures,
    Pieces,
    Places,
    Spending,
    Tokens,
    spaces,
    where,
)
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.grammar import bare, indefinite
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Ref, only
from eldertable.packs.model import default


def _from_the_reserve(count: Amount, kind: Ref, then: str = "") -> str:
    name, plural = bare(kind.name), bare(kind.plural)
    return count.limitless(f"all the reserve's {plural}", name, plural, then)


class Summon(Effect):
    """Brings enemies from the reserve."""

    summon: Annotated[Ref, only("enemy")]
    at: Places
    count: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ENEMIES, 1, self.count, target=0, id=self.summon.id),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.at,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        places = spaces(position, scope, chosen[0]) * self.count.value(position, scope)
        if self.count.everything:
            out = sum(enemy.kind == self.summon.id for enemy in position.enemies.values())
            del places[position.pairing.enemies[self.summon.id].figures - out :]
        position.then(*(enemies.Summon(scope.source, self.summon.id, space) for space in places))

    def text(self) -> str:
        return f"summon {_from_the_reserve(self.count, self.summon, where(self.at))}"


class DealWounds(Effect):
    """Wounds enemies, investigators, or tokens that have `health`."""

    deal_wounds: Amount
    to: Figures

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DAMAGE, 1, self.deal_wounds, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.to,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = self.to.candidates(position, scope)
        return [
            t
            for t in things
            if enemies.can_be_wounded(position, t) or position.seat_of(t) is not None
        ]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        scope = replace(scope, number=self.deal_wounds.value(position, scope), at_hand=None)
        harm = position.harm_scope(scope)
        position.then(
            *(enemies.WoundPiece(replace(scope, it=thing)) for thing in chosen[0]),
            *(wounds.TakeWounds(replace(harm, you=seat)) for seat in seats(position, chosen[0])),
        )

    def text(self) -> str:
        victims = f"to {self.to.text()}"
        return f"deal {self.deal_wounds.limitless('fatal wounds', 'wound', then=victims)}"


class Mend(Effect):
    """Takes wounds off enemies or tokens."""

    mend: Pieces
    wounds: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DAMAGE, -1, self.wounds, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.mend,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        return [
            piece for piece in self.mend.candidates(position, scope) if _wounds(position, piece)
        ]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            if healed := min(self.wounds.value(position, scope), _wounds(position, piece)):
                enemies.change_wounds(position, scope.source, piece, -healed)

    def text(self) -> str:
        return f"remove {self.wounds.words('wound', then=f'from {self.mend.text()}')}"


def _wounds(position: DeathMayDiePosition, piece: str) -> int:
    found = position.enemies.get(piece) or position.tokens.get(piece)
    return found.wounds if found else 0


class Clearing(Spending):
    """Takes pieces off the board. The Elder One is never one of them."""

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = super().eligible(position, scope, index)
        return [
            t
            for t in things
            if t in position.tokens or (t in position.enemies and t != position.elder_one)
        ]


class Destroy(Clearing):
    """Kills enemies or destroys tokens, which sets off abilities. It spares the Elder One."""

    destroy: Pieces

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DESTRUCTION, 1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.destroy,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            enemies.destroy(position, scope, piece)

    def text(self) -> str:
        return f"{'kill' if self.destroy.noun.sort == 'enemy' else 'destroy'} {self.destroy.text()}"


class Remove(Clearing):
    """Returns pieces to the reserve, which sets off nothing. It spares the Elder One."""

    remove: Pieces

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.REMOVAL, 1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.remove,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            enemies.to_reserve(position, piece)
            position.emit(events.PieceRemoved(scope.source, piece))

    def text(self) -> str:
        return f"{'discard' if self.remove.noun.held else 'remove'} {self.remove.text()}"


class Put(Effect):
    """Brings tokens from the reserve to a space, a piece's space or an investigator's hands."""

    put: TokenRef
    on: Places
    count: Amount = default("1")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TOKENS, 1, self.count, target=0, id=self.put.id),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.on,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        count, team = self.count.value(position, scope), [i.id for i in position.investigators]
        for seat in seats(position, chosen[0]):
            tokens.hand_out(position, scope.source, self.put.id, seat, count)
        places = spaces(position, scope, [t for t in chosen[0] if t not in team]) * count
        if self.count.everything:
            out = sum(token.kind == self.put.id for token in position.tokens.values())
            del places[position.pairing.tokens[self.put.id].count - out :]
        for space in places:
            tokens.put(position, scope.source, self.put.id, space)

    def text(self) -> str:
        if self.on.noun.sort == "investigator":
            return self.on.does("gain", _from_the_reserve(self.count, self.put))
        return f"put {_from_the_reserve(self.count, self.put, where(self.on))}"


class Drop(Spending):
    """Sets down tokens that are carried."""

    drop: Tokens

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DROP, 0, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.drop,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = self.drop.candidates(position, scope)
        return [t for t in things if t in position.tokens and position.tokens[t].space is None]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            tokens.lay(position, scope.source, piece, position.space_of(piece) or "")

    def text(self) -> str:
        return f"set down {self.drop.text()}"


class TurnUp(Effect):
    """Shows what a face-down token is, and resolves the `reveal` of the one that is found."""

    turn_up: Tokens

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.FACE_DOWN, -1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.turn_up,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = self.turn_up.candidates(position, scope)
        return [thing for thing in things if tokens.hidden(position, scope, thing)]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for piece in chosen[0]:
            tokens.reveal(position, scope, piece)

    def text(self) -> str:
        return f"turn up {self.turn_up.text()}"


class Lock(Effect):
    """Bars the passage between two spaces with a token, until that token leaves it."""

    lock: tuple[SpaceRef, SpaceRef]
    token: TokenRef = Field(alias="with")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.LOCKS, 1, id=self.token.id),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        tokens.lock(position, scope.source, self.token.id, self.lock[0].id, self.lock[1].id)

    def text(self) -> str:
        one, other = self.lock
        return (
            f"lock the way between {one.name} and {other.name} with {indefinite(self.token.name)}"
        )
