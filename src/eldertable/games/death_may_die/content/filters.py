"""The words that narrow a noun down, and those that rank what is left."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from eldertable.games.death_may_die.state import Story
from eldertable.packs.play import Scope
from eldertable.packs.terms import Filter, Noun, Ranking

Things = Sequence[str]
_UNREACHABLE = 1_000


def _distances(state: Story, scope: Scope, things: Things, origin: str | None) -> list[int]:
    """Walking distance. A lock is as near as the nearer of its two sides."""
    distance = state.ways.distance[origin] if origin else {}
    found = []
    for thing in things:
        away = distance.get(state.place_of(thing, scope) or "", _UNREACHABLE)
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


def _sharing(text: str, wanted: bool) -> Filter:
    def keep(state: Story, scope: Scope, things: Things, noun: Noun) -> list[str]:
        others = [(other, state.place_of(other, scope)) for other in noun.find(state, scope)]

        def shares(thing: str) -> bool:
            space = state.place_of(thing, scope)
            # A figure does not keep itself company, but a space is where it is.
            return any(at == space and (other != thing or thing == at) for other, at in others)

        return [thing for thing in things if shares(thing) == wanted]

    return Filter(text, keep, "noun")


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


def _being(state: Story, scope: Scope, things: Things, noun: Noun) -> list[str]:
    if noun.covers:
        return [thing for thing in things if noun.covers(state, scope, thing)]
    return [thing for thing in things if thing in noun.find(state, scope)]


def _besides(state: Story, scope: Scope, things: Things, noun: Noun) -> list[str]:
    excluded = _being(state, scope, things, noun)
    return [thing for thing in things if thing not in excluded]


def _track(state: Story, thing: str, track: str) -> int:
    seat = state.seat_of(thing)
    piece = state.enemies.get(thing) or state.tokens.get(thing)
    return int(getattr(piece if seat is None else state.investigators[seat], track, 0))


def _wounded(state: Story, scope: Scope, things: Things, _: None) -> list[str]:
    return [thing for thing in things if _track(state, thing, "wounds")]


FILTERS = {
    "here": _by_distance("in your space", lambda away, _: away == 0),
    "there": _by_distance("in its space", lambda away, _: away == 0, of_it=True),
    "elsewhere": _by_distance("outside your space", lambda away, _: away > 0),
    "adjacent": _by_distance("1 space from you", lambda away, _: away == 1),
    "next to it": _by_distance("1 space from it", lambda away, _: away == 1, of_it=True),
    "within": _by_distance("within {} of you", lambda away, limit: away <= limit),
    "beyond": _by_distance("more than {} from you", lambda away, limit: away > limit),
    "at": _sharing("at {}", True),
    "not at": _sharing("not at {}", False),
    "with": _sharing("with {}", True),
    "without": _sharing("without {}", False),
    "holding": _having("holding {}", True),
    "not holding": _having("not holding {}", False),
    "is": Filter("{}", _being, "noun"),
    "other than": Filter("other than {}", _besides, "noun"),
    "wounded": Filter("with any wounds", _wounded),
}


def _leaders(things: Things, scores: Sequence[int], best: Callable[[list[int]], int]) -> Things:
    ranked = [score for score in scores if score != _UNREACHABLE]
    top = best(ranked) if ranked else None
    return [thing for thing, score in zip(things, scores, strict=True) if score == top]


def _from_you(best: Callable[[list[int]], int]) -> Ranking:
    def rank(state: Story, scope: Scope, things: Things) -> Things:
        yours = state.investigators[scope.you].space
        return _leaders(things, _distances(state, scope, things, yours), best)

    return rank


def _by_track(track: str, best: Callable[[list[int]], int]) -> Ranking:
    return lambda state, _, things: _leaders(
        things, [_track(state, t, track) for t in things], best
    )


RANKINGS = {
    "nearest": _from_you(min),
    "farthest": _from_you(max),
    "most wounded": _by_track("wounds", max),
    "least wounded": _by_track("wounds", min),
    "most stressed": _by_track("stress", max),
    "maddest": _by_track("sanity", max),
    "sanest": _by_track("sanity", min),
}
