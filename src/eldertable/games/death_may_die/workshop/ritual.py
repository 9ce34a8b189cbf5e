"""Whether a ritual can be disrupted at all, from the range that each of its counts can have."""

from typing import NamedTuple

from eldertable.games.death_may_die.cards.models import Counter, EnemyKind, Episode, TokenKind
from eldertable.games.death_may_die.workshop.reach import Reach, name_of
from eldertable.kernel.errors import quoted
from eldertable.packs.language.amounts import ALL
from eldertable.packs.language.conditions import Comparison, Condition, Joined
from eldertable.packs.language.filters import SHARED_FILTERS
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Stat


class _Range(NamedTuple):
    least: int = 0
    most: int = ALL
    why_not_less: str = "no count falls below 0"
    why_not_more: str = f"no count rises above {ALL}"


class RitualCheck:
    def __init__(self, episode: Episode, reach: Reach, players: int) -> None:
        self._episode, self._reach, self._players = episode, reach, players
        self._pieces: dict[str, TokenKind | EnemyKind] = {k.name: k for k in episode.tokens}
        self._pieces |= {kind.name: kind for kind in episode.monsters}

    def obstacle(self) -> str:
        """Why it can never be disrupted, or nothing if it may be."""
        return self._never(self._episode.disrupted_when, holds=True)

    def _never(self, condition: Condition, holds: bool) -> str:
        if isinstance(condition, Comparison):
            return self._out_of_range(condition, holds)
        assert isinstance(condition, Joined)
        holds ^= condition.joiner == "not"
        reasons = [self._never(part, holds) for part in condition.parts]
        one_is_enough = holds == (condition.joiner == "any")
        return "" if one_is_enough and not all(reasons) else next(filter(None, reasons), "")

    def _out_of_range(self, comparison: Comparison, holds: bool) -> str:
        amount, of, bound = comparison.amount, comparison.quantity.of, comparison.bound
        by_players = amount.per and isinstance(amount.per.of, Stat) and amount.per.of.name
        if amount.that_many or (amount.per and by_players != "player"):
            return ""
        need = amount.given(self._players)
        if not holds:
            if bound == "exactly":
                return ""
            bound, need = ("at most", need - 1) if bound == "at least" else ("at least", need + 1)
        span = self._of_stat(of) if isinstance(of, Stat) else self._of_things(of)
        if bound != "at most" and span.most < need:
            return span.why_not_more
        return span.why_not_less if bound != "at least" and span.least > need else ""

    def _of_stat(self, stat: Stat) -> _Range:
        for counter in self._episode.counters:
            if stat.id == counter.id and not counter.phases:
                return self._of_counter(counter)
            phases = [f"it is {phase}" for phase in counter.phases]
            if stat.name in phases and counter.name not in self._reach.added | self._reach.taken:
                now, why = phases[counter.start] == stat.name, f"nothing moves {counter.name} on"
                return _Range(now, now, why, why)
        return _Range()

    def _of_counter(self, counter: Counter) -> _Range:
        name, start = quoted(counter.name), counter.start
        least = 0 if counter.name in self._reach.taken else start
        if counter.name in self._reach.added:
            most, why = counter.max, f"the `max` of {name} is {counter.max}"
        else:
            most, why = start, f"no effect raises {name}"
        return _Range(least, most, f"no effect lowers {name}", why)

    def _of_things(self, things: Selector) -> _Range:
        noun, reach = things.noun, self._reach
        name = name_of(noun)
        if noun.sort == "card" and noun.id and name not in reach.added:
            return _Range(most=0, why_not_more=f"no effect gives anyone {quoted(name)}")
        if name not in self._pieces:
            return _Range()
        kind = self._pieces[name]
        supply = kind.count if isinstance(kind, TokenKind) else kind.figures
        placed = [s.id for s in self._episode.spaces for ref in s.holds if ref.id == kind.id]
        if name in reach.added:
            span = _Range(most=supply, why_not_more=f"the box has only {supply} of {quoted(name)}")
        else:
            why = f"the map holds {len(placed)} of {quoted(name)}, and no effect brings more"
            span = _Range(most=len(placed), why_not_more=why)
        if isinstance(kind, EnemyKind):
            return span
        if noun.held or noun.name != name:
            nobody = _Range(most=0, why_not_more=f"no effect lets anyone hold {quoted(name)}")
            return span if name in reach.held else nobody
        return self._of_tokens(things, span, placed)

    def _of_tokens(self, tokens: Selector, span: _Range, placed: list[str]) -> _Range:
        name, reach = tokens.noun.name, self._reach
        if not tokens.filters and name not in reach.taken | reach.held:
            why = f"no effect takes {quoted(name)} off the map"
            return span._replace(least=len(placed), why_not_less=why)
        if len(tokens.filters) != 1:
            return span
        [(narrowing, where)] = tokens.filters
        if narrowing is not SHARED_FILTERS["at"] or where.sort != "space" or not where.id:
            return span
        there = placed.count(where.id)
        if name not in reach.taken | reach.moved:
            why = f"no effect takes {quoted(name)} out of {where.name}"
            span = span._replace(least=there, why_not_less=why)
        if name not in reach.added | reach.laid:
            why = f"no effect puts {quoted(name)} down in {where.name}"
            span = span._replace(most=there, why_not_more=why)
        return span
