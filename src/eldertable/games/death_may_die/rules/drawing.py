"""Drawing and resolving Mythos and Discovery cards."""

from eldertable.games.death_may_die.rules.enemies import Summon
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Step
from eldertable.packs.decks import order
from eldertable.packs.decks.verbs import send
from eldertable.packs.language.effects import resolve, steps
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Announce, Outcome, threaten

MYTHOS, DISCOVERY = "mythos", "discovery"


def _draw(position: DeathMayDiePosition, pile: str, deck: list[str]) -> str:
    card = order.draw(position, pile, deck)
    position.resolving += (card,)
    return card


def _finish(position: DeathMayDiePosition) -> tuple[str, ...]:
    """Put the latest card away. It is returned, unless an effect has it buried or stored."""
    cards, position.resolving = position.resolving[-1:], position.resolving[:-1]
    bound = position.bound_for.pop(len(position.resolving), None) if position.bound_for else None
    if bound is None or is_claimed(position, cards[0]):
        return cards
    deck = position.pack.language.decks[MYTHOS if cards[0] in position.pack.mythos else DISCOVERY]
    send(position, bound.scope, deck, cards[0], bound.to)
    return ()


def is_claimed(position: DeathMayDiePosition, card: str) -> bool:
    """Whether it is a Discovery card, one side of which somebody holds."""
    sides = position.pack.discoveries[card].sides() if card in position.pack.discoveries else []
    return any(side.key in board.card_keys for side in sides for board in position.investigators)


class DrawMythos(Step[DeathMayDiePosition], frozen=True):
    rule = "mythos"

    def run(self, position: DeathMayDiePosition) -> None:
        if not position.mythos_deck:
            return
        card = _draw(position, MYTHOS, position.mythos_deck)
        position.emit(
            events.MythosDrawn(card, position.id_of(position.active), position.symbols_drawn)
        )
        position.then(DiscardMythos())
        threaten(
            position, "you draw a mythos card", Scope(card, position.active), 1, ResolveMythos()
        )


def mythos_at_hand(position: DeathMayDiePosition) -> int | None:
    """Where the latest Mythos card stands among the cards being resolved."""
    places = [
        index for index, card in enumerate(position.resolving) if card in position.pack.mythos
    ]
    return places[-1] if places else None


def redraw(position: DeathMayDiePosition, source: str) -> None:
    """The next card is drawn first, so the same one cannot come straight back."""
    index = mythos_at_hand(position)
    if index is None or not position.mythos_deck:
        return
    before, (was, *after) = position.resolving[:index], position.resolving[index:]
    card = _draw(position, MYTHOS, position.mythos_deck)
    position.resolving = (*before, card, *after)
    position.mythos_deck.append(was)
    order.shuffle(position, MYTHOS)
    position.emit(events.MythosPutBack(source, was))
    position.emit(events.MythosDrawn(card, position.id_of(position.active), position.symbols_drawn))


class ResolveMythos(Outcome, frozen=True):
    """From top to bottom. A cancelled card is still discarded, so its symbol counts."""

    rule = "mythos"

    def happen(self, position: DeathMayDiePosition, amount: int) -> None:
        if amount:
            card, gates = position.pack.mythos[position.resolving[-1]], position.gates
            position.then(
                *steps(card.effect, Scope(card.key, position.active, chooser=position.active)),
                *(Summon(card.key, one.enemy.id, gates[one.gate]) for one in card.summon),
            )


class DiscardMythos(Step[DeathMayDiePosition], frozen=True):
    rule = "mythos"

    def run(self, position: DeathMayDiePosition) -> None:
        position.mythos_discards += _finish(position)


class ReshuffleMythos(Step[DeathMayDiePosition], frozen=True):
    rule = "advancing"

    def run(self, position: DeathMayDiePosition) -> None:
        position.mythos_deck += position.mythos_discards
        position.mythos_discards = ()
        order.shuffle(position, MYTHOS)
        position.emit(events.MythosReshuffled())


class Investigate(Step[DeathMayDiePosition], frozen=True):
    """The deck is never reshuffled."""

    rule = "investigate"
    seat: int

    def run(self, position: DeathMayDiePosition) -> None:
        if not position.discovery_deck or position.investigators[self.seat].fate:
            return
        if forbids := position.cannot("investigate", self.seat):
            position.emit(events.Forbidden(forbids, position.id_of(self.seat), "investigate"))
            return
        card = _draw(position, DISCOVERY, position.discovery_deck)
        position.emit(events.DiscoveryDrawn(card, position.id_of(self.seat)))
        scope = Scope(card, self.seat)
        position.then(PutDiscoveryAway(), Announce("you investigate", scope))
        resolve(position, position.pack.discoveries[card].effect, scope)


class PutDiscoveryAway(Step[DeathMayDiePosition], frozen=True):
    rule = "investigate"

    def run(self, position: DeathMayDiePosition) -> None:
        _finish(position)
