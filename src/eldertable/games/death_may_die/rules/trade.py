"""The Trade action."""

from eldertable.games.death_may_die.rules import holding, tokens
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Question
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import announce


def possible(position: DeathMayDiePosition, seat: int) -> bool:
    """As `handovers` would tell, without listing them."""
    company = position.company(seat)
    for giver in (seat, *company) if company else ():
        if _goods(position, giver):
            traders = _traders(position, seat, company)
            if giver in traders:
                return len(traders) > 1
    return False


def _goods(position: DeathMayDiePosition, seat: int) -> list[str]:
    cards = position.investigators[seat].cards
    goods = [held.card for held in cards if holding.tradable(position, held.card)]
    if kinds := position.pairing.tradable:
        goods += [id for id, t in position.tokens.items() if t.carrier == seat and t.kind in kinds]
    return goods


def _traders(position: DeathMayDiePosition, seat: int, company: list[int]) -> list[int]:
    traders = [trader for trader in (seat, *company) if not position.cannot("trade", trader)]
    return traders if seat in traders else []


def handovers(position: DeathMayDiePosition, seat: int) -> dict[str, tuple[int, str, int]]:
    """Each giver, card or token, and receiver in the seat's space, by its move."""
    traders = _traders(position, seat, position.company(seat))
    return {
        f"pass:{thing}:{position.id_of(receiver)}": (giver, thing, receiver)
        for giver in traders
        for thing in _goods(position, giver)
        for receiver in traders
        if receiver != giver
    }


def _hand_over(position: DeathMayDiePosition, giver: int, thing: str, receiver: int) -> None:
    if thing in position.tokens:
        tokens.take(position, "trade", thing, receiver)
    else:
        holding.pass_on(position, giver, thing, receiver)


class Trade(Question[DeathMayDiePosition], frozen=True):
    """A card or a token changes hands once at most, which is all that any exchange needs."""

    rule = "trade"
    settled: tuple[str, ...] = ()

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        unlike: dict[object, str] = {}
        for move, (_, thing, receiver) in handovers(position, self.seat).items():
            if thing not in self.settled:
                unlike.setdefault((position.likeness(thing), receiver), move)
        return (*unlike.values(), "end-trade")

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move == "end-trade":
            announce(position, "you trade", Scope(self.rule, self.seat))
            return
        giver, card, receiver = handovers(position, self.seat)[move]
        position.then(Trade(self.seat, (*self.settled, card)))
        if giver == self.seat:
            _hand_over(position, giver, card, receiver)
        else:
            position.then(Consent(giver, card, receiver))


class Consent(Question[DeathMayDiePosition], frozen=True):
    """The holder of a card or a token decides whether it leaves them."""

    rule = "trade"
    card: str
    receiver: int

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return ("agree", "refuse")

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move == "agree":
            _hand_over(position, self.seat, self.card, self.receiver)
        else:
            position.emit(events.TradeRefused(position.id_of(self.seat), self.card))
