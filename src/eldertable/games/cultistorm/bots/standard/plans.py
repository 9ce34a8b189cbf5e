"""How a fight can be won: with which die, and with whose help."""

from collections.abc import Iterator
from functools import partial
from math import inf
from operator import attrgetter

from msgspec import Struct

from eldertable.games.cultistorm.bots.standard.card_traits import EXEMPTIONS, Loan, loan
from eldertable.games.cultistorm.bots.standard.fight_options import FightOption, FightOptions
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.team import Team, tally_of
from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.models import ActionCard, Item
from eldertable.games.cultistorm.cards.pips import Gives
from eldertable.games.cultistorm.cards.tallies import ONE, WILD, Tally, covers, of_pips, shortfall
from eldertable.games.cultistorm.rules.actions import dice, support
from eldertable.games.cultistorm.state.pieces import Face
from eldertable.games.cultistorm.state.position import INSANE_AT
from eldertable.packs.language.abilities import Activated
from eldertable.packs.language.effects import changes_within
from eldertable.packs.language.play import Scope

_ITEM = 0.25
"""The price of using one up."""
_LEAST_AID = 0.1
_PRICE = attrgetter("price")


class Aid(Struct, frozen=True, gc=False):
    """A sure way to more symbols: a teammate's card, a spare die, an Item or an ability."""

    price: float
    loan: Loan
    seat: int
    """Who must act."""
    move: str = ""
    """Empty for an Item that the fight itself spends."""
    insanity: int = 0
    card: ActionCard | None = None
    uses_up: Tally = 0
    """The symbols of the one-use Item that it spends or pays with."""


class Part(Struct, frozen=True, gc=False):
    """One Investigator's part in the round."""

    worth: float
    option: FightOption
    die: Face | None = None
    aids: tuple[Aid, ...] = ()


class Planner:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.position, self.seat = judge, judge.position, judge.seat
        self.team = Team(judge)
        self.fights = FightOptions(judge, self.team)
        self._own: dict[int, list[Aid]] = {}
        self._offers: dict[tuple[int, str], list[tuple[int, int, Loan]]] = {}
        self._prices: dict[tuple[int, int], tuple[float, int]] = {}

    def best(self) -> Part:
        best: Part | None = None
        for option in self.fights.options:
            if best and option.worth <= best.worth:
                break
            part = self.aided(self.seat, option, best.worth if best else -1.0)
            best = part or best
        if best and best.worth > 1:
            return best
        rest = self.fights.rest()
        return best if best and best.worth > rest.worth else Part(rest.worth, rest)

    def aided(self, seat: int, option: FightOption, least: float = 0.0) -> Part | None:
        """The cheapest way to win it, if that leaves it worth more than `least`."""
        balance, worth, die = option.balance, option.worth, None
        short = shortfall(balance)
        if short and not self.position.investigators[seat].took_die:
            faces = [f for f in self.team.pool if shortfall(balance + tally_of(f)) < short]
            if faces:
                prices = self.team.die_prices
                die = min(faces, key=prices.__getitem__)
                balance, short = balance + tally_of(die), short - 1
                worth -= prices[die] * (seat == self.seat)
        if worth - _LEAST_AID * short <= least:
            return None
        aids: list[Aid] = []
        waived = (False, False)
        for aid in self._useful(seat, option, balance) if short else ():
            if worth - aid.price <= least:
                continue
            more = balance + aid.loan.symbols + self._waived(seat, option, aid.loan, waived)
            if shortfall(more) >= short or not self._available(aid, aids, die):
                continue
            if (left := worth - aid.price - self._side_effects(seat, aid)) > least:
                balance, short, worth = more, shortfall(more), left
                waived = (waived[0] or aid.loan.blanks, waived[1] or aid.loan.ignores_location)
                aids.append(aid)
                if not short:
                    break
        return None if short else Part(worth, option, die, tuple(aids))

    def _useful(self, seat: int, option: FightOption, balance: Tally) -> Iterator[Aid]:
        """One's own aids, and then the teammates' cards that would help, each cheapest first."""
        if seat not in self._own:
            self._own[seat] = sorted(self._own_aids(seat), key=_PRICE)
        yield from self._own[seat]
        # Some cards work only against a Great Old One.
        enemy, short = option.targets[-1], shortfall(balance)
        key = (seat, "" if enemy in option.location.column else enemy)
        if key not in self._offers:
            self._offers[key] = list(self._loans(seat, enemy))
        supports, one_less = [], balance + (short - 1) * WILD
        for giver, place, lent in self._offers[key]:
            if covers(one_less + lent.symbols + self._waived(seat, option, lent)):
                supports.append(self._support(seat, giver, place, lent))
        yield from sorted(supports, key=_PRICE)

    def _waived(
        self,
        seat: int,
        option: FightOption,
        lent: Loan,
        already: tuple[bool, bool] = (False, False),
    ) -> Tally:
        """The symbols that the targets no longer need."""
        if not (lent.blanks or lent.ignores_location):
            return 0
        at, waived = option.location, 0

        def is_news(topic: str) -> bool:
            return self.position.bonus(topic, seat, option.targets[0]) <= 0

        if lent.blanks and at.die and not already[0] and is_news(EXEMPTIONS[0]):
            waived += ONE[at.die] * len(option.targets)
        if lent.ignores_location and not already[1] and is_news(EXEMPTIONS[1]):
            enemies = self.position.pack.enemies
            waived += ONE[at.symbol] * sum(enemies[e].sect == at.symbol for e in option.targets)
        return waived

    def _available(self, aid: Aid, earlier: list[Aid], die: Face | None) -> bool:
        """Prices are for one aid at a time, but Insanity adds up and spare dice run out."""
        if aid.move.startswith("take-die:"):
            taken = [other.move for other in earlier if other.move.startswith("take-die:")]
            same = taken.count(aid.move) + (aid.move == f"take-die:{die}")
            left = self.team.pool.count(dice.face_in(aid.move))
            return len(taken) < self._spare_dice() and same < left
        rivals = (other for other in earlier if other.move or aid.move)
        if aid.uses_up and any(other.uses_up == aid.uses_up for other in rivals):
            return False
        suffered = aid.insanity + sum(other.insanity for other in earlier if other.seat == aid.seat)
        board = self.position.investigators[aid.seat]
        return not aid.insanity or board.total_insanity + suffered < INSANE_AT

    def _spare_dice(self) -> int:
        without_a_die = sum(not board.took_die for board in self.position.investigators)
        return len(self.position.pool) - without_a_die

    def _own_aids(self, seat: int) -> Iterator[Aid]:
        position = self.position
        for symbols in self.team.resources(seat).one_use:
            yield Aid(_ITEM, Loan(symbols), seat, uses_up=symbols)
        if self._spare_dice() > 0:
            for face in self.team.pool:
                yield Aid(0.05, Loan(tally_of(face)), seat, f"take-die:{face}")
        if seat != self.seat and position.investigators[seat].ready:
            return
        settled = position.investigators[seat].targets or position.investigators[seat].moves_made
        for move, ability, scope in self.judge.usable(seat):
            lent = loan(position, ability.effects(), scope)
            if any(lent) and (settled or not scope.source.startswith("location/")):
                price = self.judge.wear(ability, scope) - self.judge.worth(ability.pay, scope)
                item = self._item_paid(seat, ability)
                held = item.abilities if item else ()
                if any(one.topic in EXEMPTIONS for one in held):
                    continue
                lost = sum(of_pips(one.gives) for one in held if isinstance(one, Gives))
                once = lost if item and item.used_up else 0
                lent = lent._replace(symbols=lent.symbols - lost + once)
                yield Aid(price + 0.02, lent, seat, move, uses_up=once)

    def _item_paid(self, seat: int, ability: Activated) -> Item | None:
        """The one that would be discarded for it, and so be lost to the fight."""
        items = self.position.investigators[seat].items
        if not items or all(c[:2] != (What.ITEMS, -1) for c in changes_within(ability.pay)):
            return None
        return self.position.pack.items[min(items, key=partial(self.judge.item, seat))]

    def _loans(self, seat: int, enemy: str) -> Iterator[tuple[int, int, Loan]]:
        """Each giver, the place of a card in their hand, and what it would lend."""
        position, boards = self.position, self.position.investigators
        if position.cannot("be supported", seat):
            return
        # Targets that cannot be beaten wake the table, so whoever is ready again has said no.
        called = bool(boards[seat].targets) and not covers(self.team.balance(seat))
        for giver, board in enumerate(boards):
            refused = called and board.ready and giver != self.seat
            if giver == seat or refused or position.cannot("support", giver):
                continue
            for place, key in enumerate(board.hand):
                card, _, lends, _, _, plain = self.judge.card_traits[key]
                if lends and plain:
                    yield giver, place, plain
                elif lends:
                    scope = Scope(key, seat, it=enemy, them=giver)
                    yield giver, place, loan(position, card.support, scope, card.combat)

    def _support(self, seat: int, giver: int, place: int, lent: Loan) -> Aid:
        """Priced by what it costs the giver, which is quick to work out."""
        position = self.position
        card = self.judge.card_traits[position.investigators[giver].hand[place]].card
        if (giver, place) not in self._prices:
            insanity = support.cost(position, giver, card)
            price = _LEAST_AID + self.judge.insanity(giver, insanity) + self.team.harm(giver, place)
            self._prices[giver, place] = price, insanity
        price, insanity = self._prices[giver, place]
        return Aid(price, lent, giver, f"support:{card.key}:{position.id_of(seat)}", insanity, card)

    def _side_effects(self, seat: int, aid: Aid) -> float:
        """The price of whatever else a card does to its receiver."""
        if not aid.card or not aid.card.support:
            return 0.0
        if not support.can_resolve(self.position, aid.card.key, aid.seat, seat):
            return inf
        scope = Scope(aid.card.key, seat, them=aid.seat)
        return -min(0, self.judge.worth(aid.card.support, scope))
