"""Counts over many games, as plain data. Their size does not grow with the number of games."""

from collections.abc import Iterable
from itertools import combinations

from msgspec import Struct, field

from eldertable.lab.card_statistics import CardStatistics
from eldertable.lab.findings import TopicTally
from eldertable.lab.intervals import Share
from eldertable.lab.simulation import Row

PLAYERS, CHARACTERS = "Players", "Investigator"


class Tally(Struct):
    games: int = 0
    moves: int = 0
    unit: str = ""
    seats: dict[int, Share] = {}
    """The games that each seat won."""
    lengths: dict[int, dict[str, int]] = {}
    """The endings of the games of each length."""
    groups: dict[str, dict[str, Share]] = {}
    """The games that seat 0 won, by kind of card or player count, and then by name."""
    cards: CardStatistics = field(default_factory=CardStatistics)
    topics: dict[str, TopicTally] = {}
    """By heading."""

    def add(self, row: Row) -> None:
        outline, winners = row.outline, row.result.winners
        self.games += 1
        self.moves += row.moves
        self.unit = outline.unit
        endings = self.lengths.setdefault(outline.length, {})
        endings[row.result.ending] = endings.get(row.result.ending, 0) + 1
        for seat in range(row.players):
            self.seats.setdefault(seat, Share()).add(seat in winners)
        characters = ((CHARACTERS, name) for name in outline.characters)
        for kind, name in (*outline.setting.items(), *characters, (PLAYERS, str(row.players))):
            self.groups.setdefault(kind, {}).setdefault(name, Share()).add(0 in winners)
        if row.causes:
            self.cards.add(row)
        for topic in row.topics:
            self.topics.setdefault(topic.heading, TopicTally.of(topic)).add(topic)

    def endings(self, possible: Iterable[str]) -> dict[str, Share]:
        return {
            ending: Share(sum(by.get(ending, 0) for by in self.lengths.values()), self.games)
            for ending in possible
        }

    def games_by_length(self) -> dict[int, int]:
        return {length: sum(by.values()) for length, by in sorted(self.lengths.items())}

    def breakdowns(self) -> dict[str, dict[str, Share]]:
        """The groups that have something to compare."""
        return {kind: dict(sorted(by.items())) for kind, by in self.groups.items() if len(by) > 1}

    def mean_length(self) -> float:
        return sum(length * games for length, games in self.games_by_length().items()) / self.games

    def seat_advantage(self) -> tuple[int, int] | None:
        """The two seats that lie furthest apart, the better first, if their intervals are clear."""
        apart = [
            (better, worse)
            for pair in combinations(self.seats, 2)
            for better, worse in (pair, pair[::-1])
            if self.seats[better].low > self.seats[worse].high
        ]
        return max(apart, key=lambda p: self.seats[p[0]].rate - self.seats[p[1]].rate, default=None)
