"""The kinds of selector that verbs take."""

from collections.abc import Sequence
from typing import Annotated

from eldertable.games.death_may_die.state import Story
from eldertable.packs.play import Scope
from eldertable.packs.selectors import Selector
from eldertable.packs.terms import only

Investigators = Annotated[Selector, only("investigator")]
Enemies = Annotated[Selector, only("enemy")]
Tokens = Annotated[Selector, only("token")]
Pieces = Annotated[Selector, only("enemy", "token")]
Figures = Annotated[Selector, only("investigator", "enemy", "token")]
Cards = Annotated[Selector, only("card")]
Places = Annotated[Selector, only("space", "investigator", "enemy", "token")]
"""Anything on the map stands for its space."""


def seats(state: Story, things: Sequence[str]) -> list[int]:
    """The investigators among the things, clockwise from the active one."""
    if len(things) == 1:
        seat = state.seat_of(things[0])
        return [] if seat is None else [seat]
    return [seat for seat in state.clockwise() if state.investigators[seat].id in things]


def spaces(state: Story, scope: Scope, things: Sequence[str]) -> list[str]:
    found: list[str] = []
    for thing in things:
        if (space := state.place_of(thing, scope)) and space not in found:
            found.append(space)
    return found


def where(places: Selector) -> str:
    if places.noun.sort != "space":
        text = places.text()
        owner = {"you": "your", "it": "its"}.get(text)
        if owner or not (places.filters or places.noun.held):
            return f"in {owner} space" if owner else f"in {text}'s space"
        return f"in the space of {text}"
    return f"{'at' if 'Gate' in places.noun.name else 'in'} {places.text()}"
