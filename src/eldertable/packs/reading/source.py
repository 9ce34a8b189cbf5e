"""A pack as plain data, with the place at which each value was written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.limits import LimitExceeded
from eldertable.packs.model import as_list, is_symbol, slug
from eldertable.packs.problems import MOST_SHOWN, BrokenPack, Place, Problem, Trail, did_you_mean

FORMAT = 1


@dataclass
class ParsedFile:
    """What one file or sheet holds. Its trails begin at its own top."""

    value: Any
    places: dict[Trail, Place]
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def report(self, place: Place, cause: str) -> None:
        _note(self.problems, [Problem(place, cause)])

    def warn(self, place: Place, cause: str) -> None:
        if len(self.warnings) < MOST_SHOWN:
            self.warnings.append(Problem(place, cause))

    def under(self, key: str) -> "ParsedFile":
        """A file may begin with the key that its name already gives."""
        places = {at[1:]: place for at, place in self.places.items() if at}
        return ParsedFile(self.value[key], places, self.problems, self.warnings)


def _note(problems: list[Problem], more: Iterable[Problem]) -> None:
    problems += [problem for problem in more if problem not in problems]
    if len(problems) > MOST_SHOWN:
        raise LimitExceeded(sorted(problems, key=lambda problem: problem.place.order()))


@dataclass
class Source:
    data: dict[str, Any]
    places: dict[Trail, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    """Those of the current stage of checking."""
    borrowed: dict[str, range] = field(default_factory=dict)
    """The positions in each list that hold cards of the starter box."""
    warnings: list[Problem] = field(default_factory=list)
    """What was in the files and has been left out."""

    def problem(self, trail: Trail, cause: str) -> Problem:
        """Blame the nearest thing on the trail that was really written."""
        found: Trail = ()
        for part in trail:
            # A single value may stand for a list of one, which has no position 0.
            if (*found, part) in self.places:
                found = (*found, part)
        return Problem(self.places.get(found, Place("The pack")), cause)

    def report(self, trail: Trail, cause: str) -> None:
        self.note([self.problem(trail, cause)])

    def note(self, problems: Iterable[Problem]) -> None:
        _note(self.problems, problems)

    def take(self, part: ParsedFile, moved: Callable[[Trail], Trail | None]) -> None:
        """Adopt the places and problems of a file whose value has been added to the data."""
        self.note(part.problems)
        self.warnings += part.warnings
        while part.places:
            at, place = part.places.popitem()
            if trail := moved(at):
                self.places[trail] = place

    def raise_problems(self) -> None:
        """End a stage of checking. Each stage relies on the one before it."""
        if self.problems:
            raise BrokenPack(sorted(self.problems, key=lambda problem: problem.place.order()))

    def is_borrowed(self, trail: Trail) -> bool:
        return len(trail) > 1 and trail[1] in self.borrowed.get(str(trail[0]), ())

    def at(self, trail: Trail) -> Any:
        value: Any = self.data
        for part in trail:
            value = value[part]
        return value

    def listed(self, trail: Trail) -> list[Any]:
        """The value there as a list, which can be added to."""
        owner = self.at(trail[:-1])
        value, end = owner.get(trail[-1]), len(trail)
        if value is not None and not isinstance(value, list):
            within = {at: place for at, place in self.places.items() if at[:end] == trail}
            self.places |= {(*trail, 0, *at[end:]): place for at, place in within.items()}
        items: list[Any] = as_list(value)
        owner[trail[-1]] = items
        return items

    def game(self, known: Sequence[str]) -> str:
        """The game that the pack is for, once it is certain that this format can be read."""
        written, game = self.data.get("format"), self.data.get("game")
        if written is None or game is None:
            cause = f"A pack starts with `format: {FORMAT}` and its `game`: {listing(known)}."
            raise BrokenPack([self.problem((), cause)])
        if str(written) not in (str(FORMAT), f"{FORMAT}.0"):
            cause = f"This Elder Table reads `format: {FORMAT}`, not {quoted(written)}."
            cause += " Upgrade Elder Table to open this pack." * str(written).isdecimal()
            raise BrokenPack([self.problem(("format",), cause)])
        if game not in known:
            hint = did_you_mean(str(game), known)
            cause = f"`game` must be {listing(known)}, not {quoted(game)}.{hint}"
            raise BrokenPack([self.problem(("game",), cause)])
        return str(game)


def name_of(card: Any) -> str | None:
    """The name of a card that has not been checked yet, as `name_key` gives it."""
    name = card.get("name") if isinstance(card, dict) else None
    return name_key(name) if isinstance(name, str) else None


def name_key(name: str) -> str:
    """Lucia stands for Lucía, but Revolver+ is not Revolver."""
    return slug(name[:200]) + "".join(filter(is_symbol, name[:200]))
