"""The nouns, numbers, filters and rankings that cards may use."""

from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import replace

from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.cards.timing import FIGHTS_MADE, MOVES_MADE, SUPPORT_OUT
from eldertable.games.cultistorm.state.pieces import Investigator, Location
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.packs.language.context import IT, THEM, Need
from eldertable.packs.language.filters import SHARED_FILTERS, Things, leaders
from eldertable.packs.language.grammar import definite, indefinite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Varying
from eldertable.packs.language.terms import ANY, Filter, Names, Noun, Ranking, Stat
from eldertable.packs.model import Card

Finder = Callable[[CultistormPosition, Scope], Iterable[str | None]]

GIVER = Need("it is for an Investigator card's `support`, outside any `as`")
RECEIVER = Need("it is for an Investigator card's `optional`, outside any `as`")


def _noun(name: str, sort: str, find: Finder, id: str = "", needs: Need | None = None) -> Noun:
    def found(position: CultistormPosition, scope: Scope) -> list[str]:
        return [*filter(None, find(position, scope))]

    return Noun(name, sort, found, id=id, needs=needs)


def _enemies(
    name: str,
    sort: str,
    fits: Callable[[CultistormPosition, str], bool],
    plural: str = "",
    id: str = "",
) -> Noun:
    """It also describes an enemy that has just been defeated."""

    def find(position: CultistormPosition, scope: Scope) -> Sequence[str]:
        return [enemy for at in position.locations for enemy in at.enemies if fits(position, enemy)]

    return Noun(name, sort, find, plural, id, lambda position, _, thing: fits(position, thing))


def _of_sect(symbol: str) -> Noun:
    def fits(position: CultistormPosition, id: str) -> bool:
        return id in position.pack.cultists and position.pack.cultists[id].sect == symbol

    return _enemies(f"{symbol.title()} Cultist", "cultist", fits, f"{symbol.title()} Cultists")


def _yours(
    name: str, plural: str, count: Callable[[Investigator], int], needs: Need | None = None
) -> Stat:
    def value(position: CultistormPosition, scope: Scope) -> int:
        return count(position.investigators[scope.you])

    return Stat(name, value, plural, needs=needs)


def _flag(
    yes: str, no: str, value: Callable[[CultistormPosition, Scope], bool], needs: Need | None = None
) -> Stat:
    return Stat(yes, value, claim=no, needs=needs)


def _team(position: CultistormPosition, scope: Scope) -> list[str]:
    team = [board.id for board in position.investigators]
    return team[position.lead :] + team[: position.lead]


def _allies(position: CultistormPosition, scope: Scope) -> list[str]:
    return [id for id in _team(position, scope) if id != position.id_of(scope.you)]


def _them(position: CultistormPosition, scope: Scope) -> list[str]:
    return [] if scope.them is None else [position.id_of(scope.them)]


def _here(position: CultistormPosition, scope: Scope) -> list[str]:
    location = position.investigators[scope.you].location
    return [location] if location else []


def _elsewhere(position: CultistormPosition, scope: Scope) -> list[str]:
    here = position.investigators[scope.you].location
    return [location.id for location in position.locations if location.id != here]


def _there(position: CultistormPosition, scope: Scope) -> list[str]:
    there = scope.there or position.place_of(scope.it, scope)
    return [there] if there else []


def _cultists(position: CultistormPosition, scope: Scope) -> list[str]:
    return [cultist for location in position.locations for cultist in location.column]


def _next(position: CultistormPosition, scope: Scope) -> list[str]:
    if position.investigators[scope.you].location is None:
        return []
    at = position.locations.index(position.location_of(scope.you)) + 1
    return [position.locations[at % len(position.locations)].id]


_INVESTIGATOR = Noun("Investigator", "investigator", _team, "Investigators")
_ALLY = Noun("ally", "investigator", _allies, "allies")

_TERMS: dict[str, Noun | Stat] = {
    "you": Noun("you", "investigator", lambda position, scope: [position.id_of(scope.you)]),
    "them": _noun("that Investigator", "investigator", _them, needs=THEM),
    "giver": _noun("the giver", "investigator", _them, needs=GIVER),
    "receiver": _noun("the receiver", "investigator", _them, needs=RECEIVER),
    "that-ally": _noun("that ally", "investigator", lambda _, scope: [scope.it], needs=IT),
    "lead-player": _noun("the lead player", "investigator", lambda p, _: [p.id_of(p.lead)]),
    "investigator": _INVESTIGATOR,
    "everyone": _INVESTIGATOR,
    "ally": _ALLY,
    "it": _noun("it", ANY, lambda _, scope: [scope.it], needs=IT),
    "enemy": _enemies("enemy", "enemy", lambda p, id: id in p.pack.enemies, "enemies"),
    "cultist": Noun(
        "Cultist", "cultist", _cultists, "Cultists", covers=lambda p, _, id: id in p.pack.cultists
    ),
    **{f"{symbol}-cultist": _of_sect(symbol) for symbol in SYMBOLS},
    "great-old-one": _enemies(
        "Great Old One", "great old one", lambda p, id: id in p.pack.old_ones, "Great Old Ones"
    ),
    "location": Noun("Location", "location", lambda p, _: [a.id for a in p.locations], "Locations"),
    "here": Noun("your Location", "location", _here),
    "next-location": _noun("the next Location clockwise", "location", _next),
    "there": Noun("its Location", "location", _there, needs=IT),
    "cultist-marker": _noun(
        "the Cultist marker's Location", "location", lambda p, _: [p.locations[p.cultist_marker].id]
    ),
    "insanity": _yours("Insanity", "Insanity", lambda board: board.total_insanity),
    "card": _yours("card in hand", "cards in hand", lambda board: len(board.hand)),
    "item": _yours("Item", "Items", lambda board: len(board.items)),
    "die": _yours("die", "dice", lambda board: len(board.dice)),
    "trophy": _yours("Trophy", "Trophies", lambda board: len(board.trophies)),
    "knowledge": _yours("level of Knowledge", "levels of Knowledge", lambda b: len(b.knowledge)),
    "support-card": _yours(
        "support card", "support cards", lambda board: len(board.support), SUPPORT_OUT
    ),
    "player": Stat("player", lambda p, _: len(p.investigators), "players", "there are {}"),
    "round": Stat("round", lambda position, _: position.round, "rounds", title="the round"),
    "alone": _flag(
        "no ally is with you",
        "an ally is with you",
        lambda p, scope: len(p.seats_at(p.investigators[scope.you].location)) == 1,
    ),
    "moved": _flag(
        "you have taken a Move action this round",
        "you have taken no Move action this round",
        lambda position, scope: position.investigators[scope.you].moves_made > 0,
        MOVES_MADE,
    ),
    "fought": _flag(
        "you have fought this round",
        "you have not fought this round",
        lambda position, scope: position.investigators[scope.you].fought,
        FIGHTS_MADE,
    ),
    "final-act": _flag(
        "the Final Act has begun", "the Final Act has not begun", lambda p, _: bool(p.final_act)
    ),
}
_TERMS["cards"] = _TERMS["card"]


def _where(
    find: Callable[[CultistormPosition, Scope], list[str]], text: str, **by_sort: str
) -> Filter:
    """It keeps whatever is at the Locations that `find` gives."""

    def keep(position: CultistormPosition, scope: Scope, things: Things, _: None) -> list[str]:
        places = find(position, scope)
        if len(things) == 1:
            return [*things] if position.place_of(things[0], scope) in places else []
        # Several things are of one sort, and all are on the board.
        there = [*places]
        if things[0] in position.pack.enemies:
            for location in position.locations:
                if location.id in places:
                    there += location.enemies if location.old_ones else location.column
        elif things[0] in position.pack.investigators:
            there = [board.id for board in position.investigators if board.location in places]
        return [*filter(there.__contains__, things)]

    return Varying(text, keep, by_sort=by_sort)


def _kind_of_place(adjective: str, fits: Callable[[Location], object]) -> Filter:
    """Such as "a sealed Location", but "a Cultist at a sealed Location"."""
    standing = dict.fromkeys(_FIGURES, f"at {indefinite(adjective)} Location")
    return _where(lambda p, _: [at.id for at in p.locations if fits(at)], adjective, **standing)


def _having(text: str, count: Callable[[Investigator], Sized], placed: bool = False) -> Filter:
    def keep(position: CultistormPosition, scope: Scope, things: Things, _: None) -> list[str]:
        owners = [board.id for board in position.investigators if count(board)]
        owners += [at.id for at in position.locations if placed and at.trophies]
        return [thing for thing in things if thing in owners]

    return Filter(text, keep, sorts=("investigator", "location") if placed else ("investigator",))


_FIGURES = ("investigator", "cultist", "great old one", "enemy", ANY)

_FILTERS = {
    **SHARED_FILTERS,
    "here": _where(_here, "at your Location"),
    "elsewhere": _where(_elsewhere, "at another Location", location="other than yours"),
    "there": replace(_where(_there, "at its Location"), needs=IT),
    "sealed": replace(
        _kind_of_place("sealed", lambda at: at.sealed),
        sorts=("location", "investigator", "cultist"),
    ),
    "unsealed": _kind_of_place("unsealed", lambda at: not at.sealed),
    "warded": _kind_of_place("warded", lambda at: at.ward),
    "active": _kind_of_place("active", lambda at: at.active),
    "with trophies": _having("with Trophies", lambda board: board.trophies, placed=True),
    "with items": _having("with Items", lambda board: board.items),
}


def _by_column(sign: int) -> Ranking:
    def rank(position: CultistormPosition, scope: Scope, things: Things) -> Things:
        sizes = {location.id: sign * len(location.column) for location in position.locations}
        return leaders(things, lambda thing: sizes.get(position.place_of(thing, scope) or ""))

    return rank


def _by_insanity(sign: int) -> Ranking:
    def rank(position: CultistormPosition, scope: Scope, things: Things) -> Things:
        return leaders(things, {b.id: sign * b.total_insanity for b in position.investigators}.get)

    return rank


def _in_column(index: int) -> Ranking:
    def rank(position: CultistormPosition, scope: Scope, things: Things) -> Things:
        ends = [location.column[index] for location in position.locations if location.column]
        return [thing for thing in things if thing in ends]

    return rank


_RANKINGS = {
    "most crowded": _by_column(1),
    "least crowded": _by_column(-1),
    "maddest": _by_insanity(1),
    "sanest": _by_insanity(-1),
    "bottom": _in_column(0),
    "top": _in_column(-1),
}

_RANKED = {
    **dict.fromkeys(("maddest", "sanest"), ("investigator",)),
    **dict.fromkeys(("bottom", "top"), ("cultist",)),
}


def _trophies_at_it(position: CultistormPosition, scope: Scope) -> int:
    return sum(position.location(there).trophies for there in _there(position, scope))


_AT_IT = Stat("Trophy at it", _trophies_at_it, "Trophies at it", "there are {}", needs=IT)

_OBJECTS = dict.fromkeys(("at", "not at"), ("location",))
_GRAMMAR = Names({}, _FILTERS, _RANKINGS, _RANKED, objects=_OBJECTS)

COMMON = _GRAMMAR.adding({**_TERMS, "trophy-at-it": _AT_IT})


def for_location(card: Card) -> Noun:
    """It finds nothing in a game that did not draw it."""

    def find(position: CultistormPosition, scope: Scope) -> list[str]:
        return [location.id for location in position.locations if location.id == card.id]

    return _noun(definite(card.name), "location", find, id=card.id)


def for_old_one(card: Card) -> Noun:
    return _enemies(card.name, "great old one", lambda _, id: id == card.id, id=card.id)
