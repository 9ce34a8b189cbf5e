"""The five occult symbols, and how to match an enemy's with what an Investigator has."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple, get_args

Symbol = Literal["star", "shield", "tentacle", "eye", "planet"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)

Pip = tuple[Symbol, ...]
"""One symbol to spend: any one of these. A wild one lists all five."""


class Source(NamedTuple):
    """A card, die or ability that gives symbols. It is spent whole, in one fight."""

    id: str
    pips: tuple[Pip, ...]
    cost: int = 0
    """How much its owner would rather keep it."""


class Bill(NamedTuple):
    """One fight: the enemy's symbols, and the sources that may be used against it."""

    needs: Sequence[Symbol]
    sources: Sequence[Source]


def unmatched(needs: Sequence[Symbol], pips: Iterable[Pip]) -> list[Symbol]:
    """The fewest symbols that are left over. Empty if the pips can match them all."""
    taken = _match([[n for n, need in enumerate(needs) if need in pip] for pip in pips], len(needs))
    return [need for n, need in enumerate(needs) if n not in taken]


def missing(bill: Bill) -> list[Symbol]:
    return unmatched(bill.needs, (pip for source in bill.sources for pip in source.pips))


def payments(bills: Sequence[Bill]) -> list[list[Source]] | None:
    """A cheap way to pay every bill with no source used twice, or None if there is no way."""
    sources = sorted({s.id: s for bill in bills for s in bill.sources}.values(), key=_cost)
    # A source of several symbols cannot be split, so each is tried whole in each fight.
    bundles = [source.id for source in sources if len(source.pips) > 1]
    ways = (
        _pay(bills, sources, dict(zip(bundles, fights, strict=True)))
        for fights in product(range(len(bills)), repeat=len(bundles))
    )
    return min(
        filter(None, ways), key=lambda way: sum(s.cost for p in way for s in p), default=None
    )


def _cost(source: Source) -> int:
    return source.cost


def _pay(
    bills: Sequence[Bill], sources: Sequence[Source], bound: dict[str, int]
) -> list[list[Source]] | None:
    needs = [(fight, need) for fight, bill in enumerate(bills) for need in bill.needs]
    allowed = [{source.id for source in bill.sources} for bill in bills]
    pips = [(source, pip) for source in sources for pip in source.pips]
    fits = [
        [
            n
            for n, (fight, need) in enumerate(needs)
            if need in pip and source.id in allowed[fight] and bound.get(source.id, fight) == fight
        ]
        for source, pip in pips
    ]
    taken = _match(fits, len(needs))
    if len(taken) < len(needs):
        return None
    spent: list[dict[str, Source]] = [{} for _ in bills]
    for n, index in taken.items():
        source = pips[index][0]
        spent[needs[n][0]][source.id] = source
    return [_trimmed(bill.needs, [*used.values()]) for bill, used in zip(bills, spent, strict=True)]


def _trimmed(needs: Sequence[Symbol], payment: list[Source]) -> list[Source]:
    """A source of several symbols may have made a cheaper one needless."""
    if sum(len(source.pips) for source in payment) > len(needs):
        for source in sorted(payment, key=_cost, reverse=True):
            rest = [other for other in payment if other is not source]
            if not missing(Bill(needs, rest)):
                payment = rest
    return payment


def _match(fits: Sequence[Sequence[int]], wanted: int) -> dict[int, int]:
    """A largest matching of needs to pips, which uses the earliest pips that it can."""
    taken: dict[int, int] = {}

    def seat(pip: int, tried: set[int]) -> bool:
        for need in fits[pip]:
            if need not in tried:
                tried.add(need)
                if need not in taken or seat(taken[need], tried):
                    taken[need] = pip
                    return True
        return False

    for pip in range(len(fits)):
        if len(taken) == wanted:
            break
        seat(pip, set())
    return taken
