"""The host's house rules.

A new one is a field of `HouseRules`. The route's body, the check of its value, the view and the
log's note all follow from that field.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from eldertable.kernel.rules import Rules
from eldertable.tables.model.clocks import CLOCK_SECONDS, in_words

Aid = Literal["hints", "odds", "review"]
AIDS: tuple[Aid, ...] = get_args(Aid)


class HouseRule(NamedTuple):
    note: Callable[[Any], str]
    """What the log says when the rule is set to a value."""
    problem: Callable[[Any, Rules[Any]], str | None] = lambda value, rules: None
    """Why the rule cannot have a value in a game. None if it can."""


def offered_aids(rules: Rules[Any]) -> list[Aid]:
    return [aid for aid in AIDS if rules.advice and (aid != "odds" or rules.advice.odds)]


def _aid(aid: Aid) -> HouseRule:
    return HouseRule(
        lambda on: f"The host switches the {aid} {'on' if on else 'off'}.",
        lambda on, rules: None if aid in offered_aids(rules) else f"{rules.title} has no {aid}.",
    )


def _clock_note(seconds: int) -> str:
    return f"Each question now has {in_words(seconds)}." if seconds else "The clock is off."


def _clock_problem(seconds: int, rules: Rules[Any]) -> str | None:
    if seconds and seconds not in CLOCK_SECONDS:
        least, most = CLOCK_SECONDS[0], CLOCK_SECONDS[-1]
        return f"The clock is 0 for none, or from {least} to {most} seconds ({in_words(most)})."
    return None


def _lock_note(locked: bool) -> str:
    return f"The table is {'locked' if locked else 'open again'}."


class HouseRules(Struct, frozen=True):
    """Each field needs a default, so that tables stored before it was added still open."""

    locked: Annotated[bool, HouseRule(_lock_note)] = False
    """A locked table gives out no new token."""
    clock: Annotated[int, HouseRule(_clock_note, _clock_problem)] = 0
    """The seconds that a person has for each question. 0 is for ever."""
    hints: Annotated[bool, _aid("hints")] = True
    odds: Annotated[bool, _aid("odds")] = True
    review: Annotated[bool, _aid("review")] = True


HOUSE_RULES: dict[str, tuple[type, HouseRule]] = {
    name: get_args(hint) for name, hint in get_type_hints(HouseRules, include_extras=True).items()
}
"""The type and the rule of each field, by its name."""
