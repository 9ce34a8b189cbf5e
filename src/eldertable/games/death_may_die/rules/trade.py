"""The Trade action."""

from eldertable.games.death_may_die import events
from eldertable.games.death_may_die.rules import holding
from eldertable.games.death_may_die.state import Story
from eldertable.kernel.steps import Question


def possible(state: Story, seat: int) -> bool:
    """As `handovers` would tell, without listing them."""
    company = state.company(seat)
    for giver in (seat, *company) if company else ():
        for held in state.investigators[giver].cards:
            if holding.tradable(state, held.card):
                traders = _traders(state, seat, company)
                if giver in traders:
                    return len(traders) > 1
    return False


def _traders(state: Story, seat: int, company: list[int]) -> list[int]:
    traders = [trader for trader in (seat, *company) if not state.cannot("trade", trader)]
    return traders if seat in traders else []


def handovers(state: Story, seat: int) -> dict[str, tuple[int, str, int]]:
    """Each giver, card and receiver in the seat's space, by its move."""
    traders = _traders(state, seat, state.company(seat))
    return {
        f"pass:{held.card}:{state.id_of(receiver)}": (giver, held.card, receiver)
        for giver in traders
        for held in state.investigators[giver].cards
        if holding.tradable(state, held.card)
        for receiver in traders
        if receiver != giver
    }


class Trade(Question[Story], frozen=True):
    """A card changes hands once at most, which is all that any exchange needs."""

    rule = "trade"
    settled: tuple[str, ...] = ()

    def moves(self, state: Story) -> tuple[str, ...]:
        offers = handovers(state, self.seat).items()
        return (*(move for move, (_, card, _) in offers if card not in self.settled), "end-trade")

    def answer(self, state: Story, move: str) -> None:
        if move == "end-trade":
            return
        giver, card, receiver = handovers(state, self.seat)[move]
        state.then(Trade(self.seat, (*self.settled, card)))
        if giver == self.seat:
            holding.pass_on(state, giver, card, receiver)
        else:
            state.then(Consent(giver, card, receiver))


class Consent(Question[Story], frozen=True):
    """A card's holder decides whether it leaves them."""

    rule = "trade"
    card: str
    receiver: int

    def moves(self, state: Story) -> tuple[str, ...]:
        return ("agree", "refuse")

    def answer(self, state: Story, move: str) -> None:
        if move == "agree":
            holding.pass_on(state, self.seat, self.card, self.receiver)
        else:
            state.emit(events.TradeRefused(state.id_of(self.seat), self.card))
