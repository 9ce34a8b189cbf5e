"""Who did what in a finished game."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from msgspec import Struct


class Feat(Struct, frozen=True):
    kind: str
    count: int
    label: str
    """What follows the count, such as "enemies killed"."""
    most: bool
    """No other seat has as many."""


class Credit(Struct, frozen=True):
    """One seat's part in the game."""

    seat: int
    notes: list[str]
    """What is told and not counted, such as "Struck the last blow"."""
    feats: list[Feat]
    """Those with a count above 0."""


class Tally:
    """Gathers credits. `labels` has the singular and plural of each kind of feat, in order."""

    def __init__(self, seats: int, labels: Mapping[str, tuple[str, str]]) -> None:
        self._seats, self._labels = range(seats), labels
        self._counts: dict[str, Counter[int]] = {kind: Counter() for kind in labels}
        self._notes: defaultdict[int, list[str]] = defaultdict(list)

    def add(self, seat: int, kind: str, count: int = 1) -> None:
        self._counts[kind][seat] += count

    def note(self, seat: int, text: str) -> None:
        if text not in self._notes[seat]:
            self._notes[seat].append(text)

    def credits(self) -> list[Credit]:
        return [Credit(seat, self._notes[seat], self._feats(seat)) for seat in self._seats]

    def _feats(self, seat: int) -> list[Feat]:
        feats = []
        for kind, counts in self._counts.items():
            if count := counts[seat]:
                most = all(count > counts[other] for other in self._seats if other != seat)
                feats.append(Feat(kind, count, self._labels[kind][count != 1], most))
        return feats
