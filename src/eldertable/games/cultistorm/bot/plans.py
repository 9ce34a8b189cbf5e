"""Who should fight what, with which die and whose help.

Every bot works out the whole team's plan from the position and plays its own part of it. Targets
that are on the table stand, so each later plan is built around the earlier ones.
"""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.bot.means import Aid, Means, card_piece
from eldertable.games.cultistorm.bot.sorties import Sortie, Survey
from eldertable.games.cultistorm.bot.tallies import ONE, WILD, covers, shortfall
from eldertable.games.cultistorm.pieces import RE_CHOOSE
from eldertable.games.cultistorm.rules import dice

_BEAM = 3
_CHOICES = 9
"""How many of a seat's best parts the search tries."""
_OWED = 3.0
"""Of a Cultist that stands between a teammate and their target."""


class Part(NamedTuple):
    worth: float
    sortie: Sortie
    uses: frozenset[str]
    """Enemies, dice and cards."""
    die: int | None = None
    """Its place in the pool."""
    aids: tuple[Aid, ...] = ()


Plan = dict[int, Part]


def _taken(plan: Plan, but: int | None = None) -> frozenset[str]:
    return frozenset().union(*(part.uses for seat, part in plan.items() if seat != but))


def _worth(plan: Plan) -> float:
    """A fight behind a Cultist whom nobody kills does not take place."""
    taken = _taken(plan)
    return sum(part.worth if part.sortie.behind <= taken else -1 for part in plan.values())


class Planner:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.state, self.seat = judge, judge.state, judge.seat
        self.survey = Survey(judge)
        self._aids: dict[int, list[Aid]] = {}
        self._pool = [
            (place, WILD if face == RE_CHOOSE else ONE[face])
            for place, face in enumerate(self.state.pool)
            if place not in self._claimed_dice()
        ]

    def _claimed_dice(self) -> set[int]:
        pool, claimed = self.state.pool, set[int]()
        for seat, board in enumerate(self.state.investigators):
            if board.asks and seat != self.seat and not board.took_die:
                for face in (ask.removeprefix("claim-die:") for ask in board.asks):
                    free = (n for n, f in enumerate(pool) if f == face and n not in claimed)
                    claimed.update([*free][:1])
        return claimed

    def free_dice(self) -> list[int]:
        return [place for place, _ in self._pool]

    def plan(self) -> Plan:
        boards, survey = self.state.investigators, self.survey
        seats = [s for s in self.state.seats if boards[s].targets or s == self.seat]
        if not survey.content(self.seat):
            seats += [s for s in self.state.seats if s not in seats and not boards[s].ready]
        # Those who can reach anything open the way for those who cannot.
        seats.sort(key=lambda seat: (not boards[seat].targets, not survey.ranged(seat)))
        parts = {seat: self._unaided(seat) for seat in seats}
        starts = [{}, *self._slayings(seats)]
        return max((self._helped(self._search(start, parts)) for start in starts), key=_worth)

    def _unaided(self, seat: int) -> list[Part]:
        """The parts that the seat could play with no more than one die from the pool."""
        means, found = self.survey.means(seat), []
        pool = [] if means.board.took_die else self._pool
        for sortie in self.survey.sorties(seat):
            if covers(sortie.balance):
                found.append(self._part(means, sortie, sortie.balance))
            elif pool and covers(sortie.balance + WILD):
                found += [
                    self._part(means, sortie, sortie.balance + die, place)
                    for place, die in pool
                    if covers(sortie.balance + die)
                ]
            if len(found) >= _CHOICES:
                break
        return [*found, Part((rest := self.survey.rest(seat)).worth, rest, frozenset())]

    def _part(
        self, means: Means, sortie: Sortie, balance: int, die: int | None = None, *aids: Aid
    ) -> Part:
        uses = [
            card_piece(means.seat, place)
            for place, card in enumerate(means.cards)
            if not covers(balance - card)
        ]
        uses += [aid.piece for aid in aids] + [f"die {die}"] * (die is not None)
        worth = sortie.worth - 0.02 * len(uses) - sum(aid.price for aid in aids)
        return Part(worth, sortie, frozenset((*uses, *sortie.targets)), die, aids)

    def _search(self, start: Plan, parts: dict[int, list[Part]]) -> Plan:
        """A beam search, seat by seat."""
        owed = self.survey.owed.union(*(part.sortie.behind for part in start.values()))
        beam = [(0.0, _taken(start), start)]
        for seat, choices in parts.items():
            if seat in start:
                continue
            grown = []
            for worth, taken, plan in beam:
                for part in choices:
                    sortie = part.sortie
                    if taken.isdisjoint(part.uses) and sortie.behind <= taken | self.survey.owed:
                        gain = part.worth + _OWED * len(owed & part.uses) if owed else part.worth
                        # Only the first to shorten a column saves it from a summoning.
                        gain -= sortie.relief * (not taken.isdisjoint(sortie.location.column))
                        grown.append((worth + gain, taken, plan, part))
            grown.sort(key=itemgetter(0), reverse=True)
            beam = [(w, t | part.uses, {**plan, seat: part}) for w, t, plan, part in grown[:_BEAM]]
        return beam[0][2]

    def _slayings(self, seats: Iterable[int]) -> list[Plan]:
        """A Great Old One has first call on every card, so plans are also built around it."""
        if not any(at.old_ones for at in self.state.locations):
            return []
        found = [
            (part.worth, {seat: part})
            for seat in seats
            for sortie in self.survey.sorties(seat)
            if sortie.slays and (part := self._aided(seat, sortie, frozenset()))
        ]
        return [plan for _, plan in sorted(found, key=itemgetter(0), reverse=True)[:3]]

    def _helped(self, plan: Plan) -> Plan:
        """What nobody needs goes to whoever could do better with it, the idle first."""
        plan, boards = dict(plan), self.state.investigators
        for seat in sorted(plan, key=lambda s: (not boards[s].targets, plan[s].worth)):
            if plan[seat].sortie.targets and not boards[seat].targets and seat != self.seat:
                continue
            taken = _taken(plan, but=seat)
            owed = frozenset().union(*(p.sortie.behind for p in plan.values())) - taken
            for sortie in self.survey.sorties(seat):
                debt = len(owed.intersection(sortie.targets)) - len(owed & plan[seat].uses)
                if sortie.worth + _OWED * debt <= plan[seat].worth + 0.2:
                    if not owed:
                        break
                    continue
                if taken.isdisjoint(sortie.targets) and sortie.behind <= taken:
                    part = self._aided(seat, sortie, taken)
                    if part and part.worth + _OWED * debt > plan[seat].worth + 0.1:
                        plan[seat] = part
        return plan

    def _aided(self, seat: int, sortie: Sortie, taken: frozenset[str]) -> Part | None:
        """The cheapest aids first, each taken only if it matches one more symbol."""
        balance, short = sortie.balance, shortfall(sortie.balance)
        if short > (6 if sortie.slays else 4):
            return None
        means, die, aids = self.survey.means(seat), None, list[Aid]()
        if not means.board.took_die:
            for place, symbols in self._pool:
                if f"die {place}" not in taken and shortfall(balance + symbols) < short:
                    die, balance, short = place, balance + symbols, short - 1
                    break
        blank = ONE[sortie.location.die] * len(sortie.targets) if sortie.location.die else 0
        for aid in self.aids(seat) if short else ():
            if aid.piece in taken or aid.piece == f"die {die}":
                continue
            more = balance + aid.symbols + blank * aid.blanks
            if shortfall(more) < short and self._affordable(aid, aids):
                balance, short, blank = more, shortfall(more), blank * (not aid.blanks)
                aids.append(aid)
                if not short:
                    break
        return None if short else self._part(means, sortie, balance, die, *aids)

    def _affordable(self, aid: Aid, earlier: list[Aid]) -> bool:
        """Prices are for one card at a time, but Insanity adds up and spare dice run out."""
        if aid.move.startswith("take-die"):
            return sum(other.move.startswith("take-die") for other in earlier) < self._spare_dice()
        given = sum(other.seat == aid.seat and other.price > 0.2 for other in earlier)
        return aid.price <= 0.2 or self.state.investigators[aid.seat].madness + given < 4

    def _spare_dice(self) -> int:
        return len(self.state.pool) - sum(not b.took_die for b in self.state.investigators)

    def aids(self, seat: int) -> list[Aid]:
        if seat not in self._aids:
            self._aids[seat] = sorted(self._find_aids(seat), key=itemgetter(0))
        return self._aids[seat]

    def _find_aids(self, seat: int) -> Iterator[Aid]:
        state, means = self.state, self.survey.means(seat)
        yield from means.own_aids
        # A teammate who is ready, though this seat has targets, has seen them and will not help.
        answered = seat == self.seat and bool(means.board.targets)
        if self._spare_dice() > 0 and (dice.may_take(state, seat) or not means.board.ready):
            for place, symbols in self._pool:
                yield Aid(0.01, symbols, f"die {place}", seat, f"take-die:{state.pool[place]}")
        if state.cannot("be supported", seat):
            return
        for giver, board in enumerate(state.investigators):
            refused = answered and board.ready
            if giver != seat and not refused and not state.cannot("support", giver):
                for place in range(len(board.hand)):
                    yield from means.supports(giver, place)
