"""The words that narrow a noun down, and those that rank what is left."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from eldertable.games.death_may_die.state import Story
from eldertable.packs.filters import SHARED_FILTERS, Things, leaders
from eldertable.packs.play import Scope
from eldertable.packs.selectors import Varying
from eldertable.packs.terms import Filter, Noun, Ranking

_UNREACHABLE = 1_000


def _distances(state: Story, scope: Scope, things: Things, origin: str | None) -> list[int]:
    """Walking distance. A lock is as near as the nearer of its two sides."""
    distance = state.ways.distance[origin] if origin else {}
    found = []
    for thing in things:
        # Most things that are asked about are enemies, which need no search.
        place = enemy.space if (enemy := state.enemies.get(thing)) else state.place_of(thing, scope)
        away = distance.get(place or "", _UNREACHABLE)
        if (token := state.tokens.get(thing)) and token.bars:
            away = min(away, distance.get(token.bars, _UNREACHABLE))
        found.append(away)
    return found


def _by_distance(text: str, fits: Callable[[int, Any], bool], of_it: bool = False) -> Filter:
    def keep(state: Story, scope: Scope, things: Things, limit: Any) -> list[str]:
        yours = state.investigators[scope.you].space
        away = _distances(state, scope, things, state.place_of(scope.it, scope) if of_it else yours)
        return [thing for thing, spaces in zip(things, away, strict=True) if fits(spaces, limit)]

    return Filter(text, keep, "number" if "{}" in text else None)


def _for_spaces(text: str, narrowing: Filter, otherwise: str = "") -> Filter:
    """A space is not itself "in a space"."""
    return Varying(otherwise or narrowing.text, narrowing.keep, narrowing.takes, {"space": text})


def _having(text: str, wanted: bool) -> Filter:
    def keep(state: Story, scope: Scope, things: Things, noun: Noun) -> list[str]:
        def has(thing: str) -> bool:
            seat = state.seat_of(thing)
            if seat is None:
                return False
            if noun.sort == "token" and noun.id:
                return bool(state.carried_by(seat, noun.id))
            return bool(noun.find(state, replace(scope, you=seat)))

        return [thing for thing in things if has(thing) == wanted]

    return Filter(text, keep, "noun")


def _track(state: Story, thing: str, track: str) -> int:
    seat = state.seat_of(thing)
    piece = state.enemies.get(thing) or state.tokens.get(thing)
    return int(getattr(piece if seat is None else state.investigators[seat], track, 0))


def _wounded(state: Story, scope: Scope, things: Things, _: None) -> list[str]:
    return [thing for thing in things if _track(state, thing, "wounds")]


def _unattended(state: Story, scope: Scope, things: Things, _: None) -> list[str]:
    attended = {state.investigators[seat].space for seat in state.clockwise()}
    return [thing for thing in things if state.place_of(thing, scope) not in attended]


FILTERS = {
    "here": _by_distance("in your space", lambda away, _: away == 0),
    "there": _by_distance("in its space", lambda away, _: away == 0, of_it=True),
    "elsewhere": _for_spaces(
        "other than yours", _by_distance("outside your space", lambda away, _: away > 0)
    ),
    "adjacent": _by_distance("adjacent to your space", lambda away, _: away == 1),
    "next to it": _by_distance("adjacent to it", lambda away, _: away == 1, of_it=True),
    "within": _by_distance("within {} space{s} of you", lambda away, limit: away <= limit),
    "beyond": _by_distance("more than {} space{s} from you", lambda away, limit: away > limit),
    **SHARED_FILTERS,
    "with": _for_spaces("with {}", SHARED_FILTERS["with"], "in a space with {}"),
    "without": _for_spaces("without {}", SHARED_FILTERS["without"], "in a space without {}"),
    "holding": _having("holding {}", True),
    "not holding": _having("not holding {}", False),
    "wounded": Filter("wounded", _wounded),
    "unattended": Filter("unattended", _unattended),
}


def _from_you(sign: int) -> Ranking:
    def rank(state: Story, scope: Scope, things: Things) -> Things:
        yours = state.investigators[scope.you].space
        away = dict(zip(things, _distances(state, scope, things, yours), strict=True))
        return leaders(things, lambda t: None if away[t] == _UNREACHABLE else sign * away[t])

    return rank


def _by_track(track: str, sign: int) -> Ranking:
    return lambda state, _, things: leaders(things, lambda t: sign * _track(state, t, track))


RANKINGS = {
    "nearest": _from_you(-1),
    "farthest": _from_you(1),
    "most wounded": _by_track("wounds", 1),
    "least wounded": _by_track("wounds", -1),
    "most stressed": _by_track("stress", 1),
    "maddest": _by_track("sanity", 1),
    "sanest": _by_track("sanity", -1),
}
