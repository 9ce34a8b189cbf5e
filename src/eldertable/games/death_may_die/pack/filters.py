"""The words that narrow a noun down, and those that rank what is left."""

from collections.abc import Callable
from operator import eq, gt, le
from typing import Any

from msgspec.structs import replace

from eldertable.games.death_may_die.rules.sanity import near_a_threshold
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.packs.language.context import IT
from eldertable.packs.language.filters import SHARED_FILTERS, Things, leaders
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Varying
from eldertable.packs.language.terms import Filter, Noun, Ranking

_UNREACHABLE = 1_000
_PEOPLE = ("investigator",)
_WOUNDABLE = ("investigator", "enemy", "token", "card")


def _distances(
    position: DeathMayDiePosition, scope: Scope, things: Things, origin: str | None
) -> list[int]:
    """Walking distance. A lock is as near as the nearer of its two sides."""
    distance = position.graph.distance[origin] if origin else {}
    enemies, tokens, found = position.enemies, position.tokens, []
    for thing in things:
        # Most things that are asked about are pieces on the map, which need no search.
        if thing in enemies:
            away = distance.get(enemies[thing].space, _UNREACHABLE)
        elif (token := tokens.get(thing)) and token.space:
            away = distance.get(token.space, _UNREACHABLE)
            if token.bars:
                away = min(away, distance.get(token.bars, _UNREACHABLE))
        else:
            away = distance.get(position.place_of(thing, scope) or "", _UNREACHABLE)
        found.append(away)
    return found


def distance_to(position: DeathMayDiePosition, scope: Scope, things: Things) -> int:
    away = _distances(position, scope, things, position.investigators[scope.you].space)
    return min({*away} - {_UNREACHABLE}, default=0)


def _by_distance(
    text: str, fits: Callable[[int, int], bool], limit: int | None = None, of_it: bool = False
) -> Filter:
    """Without a limit, the card gives one."""

    def keep(position: DeathMayDiePosition, scope: Scope, things: Things, given: Any) -> list[str]:
        here = position.investigators[scope.you].space
        origin = position.place_of(scope.it, scope) if of_it else here
        away, bound = _distances(position, scope, things, origin), given if limit is None else limit
        return [thing for thing, steps in zip(things, away, strict=True) if fits(steps, bound)]

    return Filter(text, keep, "number" if limit is None else None, needs=IT if of_it else None)


def _in(
    position: DeathMayDiePosition, scope: Scope, things: Things, space: str | None
) -> list[str]:
    """At a distance of 0, which cards ask about far more often than any other."""
    enemies, tokens, found = position.enemies, position.tokens, []
    for thing in things if space else ():
        if thing in tokens and (token := tokens[thing]).space:
            if token.space == space or token.bars == space:
                found.append(thing)
        elif space == (
            enemies[thing].space if thing in enemies else position.place_of(thing, scope)
        ):
            found.append(thing)
    return found


def _here(position: DeathMayDiePosition, scope: Scope, things: Things, _: None) -> list[str]:
    return _in(position, scope, things, position.investigators[scope.you].space)


def _there(position: DeathMayDiePosition, scope: Scope, things: Things, _: None) -> list[str]:
    return _in(position, scope, things, position.place_of(scope.it, scope))


def _for_spaces(text: str, narrowing: Filter, otherwise: str = "") -> Filter:
    """A space is not itself "in a space"."""
    return Varying(otherwise or narrowing.text, narrowing.keep, narrowing.takes, {"space": text})


def _having(text: str, wanted: bool) -> Filter:
    def keep(position: DeathMayDiePosition, scope: Scope, things: Things, noun: Noun) -> list[str]:
        def has(thing: str) -> bool:
            seat = position.seat_of(thing)
            if seat is None:
                return False
            if noun.sort == "token" and noun.id:
                return bool(position.carried_by(seat, noun.id))
            return bool(noun.find(position, replace(scope, you=seat)))

        return [thing for thing in things if has(thing) == wanted]

    return Filter(text, keep, "noun", sorts=_PEOPLE)


def _track(position: DeathMayDiePosition, thing: str, track: str) -> int:
    if track == "wounds":
        return position.wounds_on(thing)
    seat = position.seat_of(thing)
    return 0 if seat is None else int(getattr(position.investigators[seat], track))


def _wounded(position: DeathMayDiePosition, scope: Scope, things: Things, _: None) -> list[str]:
    return [thing for thing in things if position.wounds_on(thing)]


def _unattended(position: DeathMayDiePosition, scope: Scope, things: Things, _: None) -> list[str]:
    attended = {position.investigators[seat].space for seat in position.clockwise()}
    return [thing for thing in things if position.place_of(thing, scope) not in attended]


def _by_threshold(text: str, away: int) -> Filter:
    def keep(position: DeathMayDiePosition, scope: Scope, things: Things, _: None) -> list[str]:
        seats = ((thing, position.seat_of(thing)) for thing in things)
        return [
            t for t, seat in seats if seat is not None and near_a_threshold(position, seat, away)
        ]

    return Filter(text, keep, sorts=_PEOPLE)


FILTERS = {
    "here": Filter("in your space", _here),
    "there": Filter("in its space", _there, needs=IT),
    "elsewhere": _for_spaces("other than yours", _by_distance("outside your space", gt, 0)),
    "adjacent": _for_spaces("adjacent", _by_distance("adjacent to your space", eq, 1)),
    "next to it": _by_distance("adjacent to it", eq, 1, of_it=True),
    "within": _by_distance("within {} space{s} of you", le),
    "beyond": _by_distance("more than {} space{s} from you", gt),
    **SHARED_FILTERS,
    "with": _for_spaces("with {}", SHARED_FILTERS["with"], "in a space with {}"),
    "without": _for_spaces("without {}", SHARED_FILTERS["without"], "in a space without {}"),
    "holding": _having("holding {}", True),
    "not holding": _having("not holding {}", False),
    "wounded": Filter("wounded", _wounded, sorts=_WOUNDABLE),
    "on a threshold": _by_threshold("on a sanity threshold", 0),
    "just before a threshold": _by_threshold("just before a sanity threshold", 1),
    "unattended": Filter("unattended", _unattended, sorts=("enemy", "token", "space")),
}
OBJECTS = {
    **dict.fromkeys(("at", "not at"), ("space",)),
    **dict.fromkeys(("holding", "not holding"), ("token", "card")),
    **dict.fromkeys(("with", "without"), ("investigator", "enemy", "token")),
}


def _from_you(pick: Callable[..., int | None]) -> Ranking:
    def rank(position: DeathMayDiePosition, scope: Scope, things: Things) -> Things:
        away = _distances(position, scope, things, position.investigators[scope.you].space)
        best = pick({*away} - {_UNREACHABLE}, default=None)
        return [thing for thing, spaces in zip(things, away, strict=True) if spaces == best]

    return rank


def _by_track(track: str, sign: int) -> Ranking:
    return lambda position, _, things: leaders(things, lambda t: sign * _track(position, t, track))


RANKINGS = {
    "nearest": _from_you(min),
    "farthest": _from_you(max),
    "most wounded": _by_track("wounds", 1),
    "least wounded": _by_track("wounds", -1),
    "most stressed": _by_track("stress", 1),
    "maddest": _by_track("sanity", 1),
    "sanest": _by_track("sanity", -1),
}
RANKED = {
    **dict.fromkeys(("most wounded", "least wounded"), _WOUNDABLE),
    **dict.fromkeys(("most stressed", "maddest", "sanest"), _PEOPLE),
}
