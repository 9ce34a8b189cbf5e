"""Verbs for cards, and for things that change hands."""

from collections.abc import Sequence
from typing import Annotated

from eldertable.games.death_may_die.rules import drawing, elder_one, holding, tokens
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.targets import Cards, Personal, Spending
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.control import Alone, EventChange
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.language.terms import Ref, only

CardRef = Annotated[Ref, only("card")]
Portables = Annotated[Selector, only("card", "token")]


class Claim(Effect):
    """Takes one side of the Discovery card that is being read. Only that card's `effect` can."""

    claim: CardRef

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CARDS, 1, id=self.claim.id),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        sides = position.pack.discoveries[scope.source].sides()
        claimed = drawing.is_claimed(position, scope.source)
        if not claimed and not position.investigators[scope.you].fate:
            wanted = position.pack.sides[self.claim.id].id
            holding.gain(position, scope.you, next(side.key for side in sides if side.id == wanted))

    def text(self) -> str:
        return f"claim {self.claim.name}"


class Gain(Personal):
    """Gives one of the `statuses`. Nobody has the same one twice."""

    gain: CardRef

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CARDS, 1, target=0, id=self.gain.id),)

    def affects(self, position: DeathMayDiePosition, seat: int) -> bool:
        return not holding.holds(position, seat, self.gain.id)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for seat in seats(position, chosen[0]):
            holding.gain(position, seat, self.gain.id)

    def text(self) -> str:
        return self.who.does("gain", self.gain.name)


def _held(
    position: DeathMayDiePosition, scope: Scope, cards: Sequence[str]
) -> list[tuple[int, str]]:
    holders = ((position.holder_of(card, scope), card) for card in cards)
    return [(seat, card) for seat, card in holders if seat is not None]


class Discard(Spending):
    """Discards cards that are held."""

    discard: Cards

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CARDS, -1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.discard,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for seat, card in _held(position, scope, chosen[0]):
            holding.discard(position, seat, card)

    def text(self) -> str:
        return f"discard {self.discard.text()}"


class Flip(Effect):
    """Turns cards that are held to their other side."""

    flip: Cards

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CARD_SIDE, 0, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.flip,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        held = _held(position, scope, self.flip.candidates(position, scope))
        return [card for _, card in held if position.pack.sides[card].other_side]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for seat, card in _held(position, scope, chosen[0]):
            holding.flip(position, seat, card)

    def text(self) -> str:
        return f"turn {self.flip.text()} over"


def _hand_over(
    position: DeathMayDiePosition, scope: Scope, things: Sequence[str], receiver: int
) -> None:
    for thing in things:
        if thing in position.tokens and position.tokens[thing].carrier != receiver:
            tokens.take(position, scope.source, thing, receiver)
    for seat, card in _held(position, scope, things):
        if not holding.holds(position, receiver, card):
            holding.pass_on(position, seat, card, receiver)


class Take(Effect):
    """Takes a token from the map, or a token or card from another investigator."""

    take: Portables

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.HOLDER, 1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.take,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        if not position.investigators[scope.you].fate:
            _hand_over(position, scope, chosen[0], scope.you)

    def text(self) -> str:
        return f"take {self.take.text()}"


class Give(Spending):
    """Hands tokens or cards to one investigator."""

    give: Portables
    to: Investigators

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.HOLDER, -1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.give, self.to.one())

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        for receiver in seats(position, chosen[1]):
            _hand_over(position, scope, chosen[0], receiver)

    def text(self) -> str:
        return f"give {self.give.text()} to {self.to.one().text()}"


class Investigate(Effect):
    """Draws and resolves Discovery cards."""

    investigate: Amount

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DISCOVERY_DRAWS, 1, self.investigate),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return bool(position.discovery_deck) and not position.cannot("investigate", scope.you)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(*[drawing.Investigate(scope.you)] * self.investigate.value(position, scope))

    def text(self) -> str:
        return (
            f"draw {self.investigate.limitless('the rest of the Discovery deck', 'Discovery card')}"
        )


class DrawMythos(Effect):
    """Draws and resolves more Mythos cards."""

    draw_mythos: Amount

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.MYTHOS_DRAWS, 1, self.draw_mythos),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(*[drawing.DrawMythos()] * self.draw_mythos.value(position, scope))

    def text(self) -> str:
        cards = self.draw_mythos.limitless("the rest of the Mythos deck", "more Mythos card")
        return f"draw and resolve {cards}"


class Redraw(EventChange):
    """Swaps the Mythos card for another. It works only under `you draw a mythos card`."""

    redraw: Alone

    harmless = False

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.MYTHOS_AT_HAND, 0),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return bool(position.mythos_deck) and super().possible(position, scope)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            drawing.redraw(position, scope.source)

    def text(self) -> str:
        return "draw another Mythos card instead, and shuffle the first back"


class Advance(Effect):
    """The Elder One advances. The Mythos discards stay where they are."""

    advance: Alone

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SUMMONING_TRACK, 1),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(elder_one.Advance(scope.source))

    def text(self) -> str:
        return "the Elder One advances"
