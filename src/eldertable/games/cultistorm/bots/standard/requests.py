"""Answering a teammate who asks for a symbol or for healing, or who points at an enemy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eldertable.games.cultistorm.bots.standard.card_traits import loan
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.team import Team
from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.symbols import Symbol, missing_for_all
from eldertable.games.cultistorm.cards.tallies import ONE, covers, shortfall
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import support, trophies
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.rules.talk import REQUESTS, Answer, Refused
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.view.draft_preview import apply_draft, draftable
from eldertable.games.cultistorm.view.planning import lenders
from eldertable.kernel.plugins.teamwork import Drafted
from eldertable.packs.language.effects import changes_within
from eldertable.packs.language.play import Scope

_LEAST_STAKE = 1.0
"""Whoever asks has a reason, so help is worth at least an ordinary kill."""


class Offer(NamedTuple):
    """A card that would meet a request."""

    price: float
    giver: int
    card: str
    refusal: Refused | None


def with_drafts(position: CultistormPosition, drafts: Drafted) -> CultistormPosition:
    planned = position.copy()
    for seat, move in drafts:
        if move in draftable(planned, seat):
            apply_draft(planned, seat, move)
    return planned


def lacking(position: CultistormPosition, seat: int) -> list[Symbol]:
    targets = position.investigators[seat].targets
    return missing_for_all([fights.bill(position, seat, e) for e in targets]) if targets else []


def has_requests(position: CultistormPosition) -> bool:
    asks = (ask for board in position.investigators for ask in board.asks)
    return position.phase == "investigator" and any(ask.startswith(REQUESTS) for ask in asks)


def open_requests(
    position: CultistormPosition, drafts: Drafted, helpers: Sequence[int]
) -> Iterator["Request"]:
    """None while a card is still resolving, since it may yet close the gap."""
    for asker, board in enumerate(position.investigators):
        for ask in board.asks if asker not in helpers else ():
            if ask.startswith(REQUESTS) and all(_is_free(position, s) for s in (asker, *helpers)):
                yield Request(position, drafts, asker, ask)


def _is_free(position: CultistormPosition, seat: int) -> bool:
    prompt = position.prompt_for(seat)
    return prompt is not None and isinstance(prompt.question, Act) and bool(prompt.moves)


def asked_support(position: CultistormPosition, seat: int) -> Iterator[str]:
    """For the calls that no table has had answered already."""
    for request in open_requests(position, (), [seat]):
        if request.verb == "need" and not request.answers and not request.is_met():
            yield from (request.move(one) for one in request.offers([seat]) if not one.refusal)


class Request:
    def __init__(self, position: CultistormPosition, drafts: Drafted, asker: int, ask: str) -> None:
        self.position, self.drafts, self.asker, self.ask = position, drafts, asker, ask
        self.verb, _, self.thing = ask.partition(":")
        self.planned = with_drafts(position, drafts)
        self.board = self.planned.investigators[asker]
        self.answers: dict[str, Answer] = {}
        """Each teammate's latest, since it was asked."""
        self.supports: list[events.Supported] = []
        """Those that the asker has had since."""
        for event in position.history.events():
            if isinstance(event, events.Supported) and event.receiver == self.board.id:
                self.supports.append(event)
            elif isinstance(event, events.Said):
                if (event.who, event.remark) == (self.board.id, ask):
                    self.answers, self.supports = {}, []
                elif (said := Answer.read(event.remark)) and said[:2] == (self.board.id, ask):
                    self.answers[event.who] = said

    @property
    def _is_for_targets(self) -> bool:
        return self.thing != "healing" and bool(self.board.targets)

    def is_met(self) -> bool:
        """With no target to measure it by, one card answers a call."""
        if self._is_for_targets:
            balance = Team(Judge(self.planned, self.asker)).balance(self.asker)
            return shortfall(balance + ONE[trophies.symbol_in(self.ask)]) == shortfall(balance)
        if self.thing == "healing" and not self.board.insanity:
            return True
        return any(self._supplies(given.source, self.asker) for given in self.supports)

    def move(self, offer: Offer) -> str:
        return f"support:{offer.card}:{self.board.id}"

    def offers(self, helpers: Sequence[int]) -> list[Offer]:
        """The cheapest first. They include every card that the table shows as one that helps."""
        shown = lenders(self.planned, self.asker) if self._is_for_targets else []
        found = []
        for giver in helpers:
            playable = support.supports(self.planned, giver)
            for place, key in enumerate(self.planned.investigators[giver].hand):
                helps = (giver, key) in shown or self._supplies(key, giver)
                if helps and f"support:{key}:{self.board.id}" in playable:
                    found.append(self._offer(giver, place, key))
        return sorted(found, key=lambda offer: offer.price)

    def _supplies(self, key: str, giver: int) -> bool:
        card = self.position.pack.action_cards[key]
        if self.thing == "healing":
            return any(change[:2] == (What.INSANITY, -1) for change in changes_within(card.support))
        scope = Scope(key, self.asker, it=next(iter(self.board.targets), None), them=giver)
        lent = loan(self.planned, card.support, scope, card.combat).symbols
        if self._is_for_targets:
            balance = Team(Judge(self.planned, giver)).balance(self.asker)
            if shortfall(balance + lent) >= shortfall(balance):
                return False
        return covers(lent - ONE[trophies.symbol_in(self.ask)])

    def _offer(self, giver: int, place: int, key: str) -> Offer:
        judge, card = Judge(self.planned, giver), self.position.pack.action_cards[key]
        team = Team(judge)
        stake = max([_LEAST_STAKE, *(judge.stake(self.asker, e) for e in self.board.targets)])
        insanity = judge.insanity(giver, support.cost(self.planned, giver, card))
        harm = -min(0, judge.worth(card.support, Scope(key, self.asker, them=giver)))
        loss = team.harm(giver, place)
        refusal: Refused | None = None
        if insanity > stake:
            refusal = "insanity"
        elif harm > stake:
            refusal = "harm"
        elif loss > _LEAST_STAKE and covers(team.balance(giver)):
            refusal = "own-fight"
        elif not self._helps_now(giver, key):
            refusal = "commit"
        another_symbol = not self._supplies(key, giver)
        return Offer(insanity + harm + loss + 0.1 * another_symbol, giver, key, refusal)

    def _helps_now(self, giver: int, key: str) -> bool:
        """A card acts on the Location and the dice that the asker really has, not on drafts."""
        real, move = self.position.investigators[self.asker], f"support:{key}:{self.board.id}"
        if move not in support.supports(self.position, giver):
            return False
        as_drafted = (real.location, real.dice) == (self.board.location, self.board.dice)
        if as_drafted or not self._is_for_targets:
            return True
        helped = with_drafts(self.position, [(giver, move), *self.drafts])
        kept = helped.investigators[self.asker].targets == self.board.targets
        return kept and len(lacking(helped, self.asker)) < len(lacking(self.planned, self.asker))
