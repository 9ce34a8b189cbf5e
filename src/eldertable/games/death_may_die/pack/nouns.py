"""The words for things and numbers: those of every box, and those made from a box's own names."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

from eldertable.games.death_may_die.cards.abilities import ACTION
from eldertable.games.death_may_die.cards.models import (
    CULTIST,
    Counter,
    EnemyKind,
    EpisodeAction,
    Side,
    Space,
    TokenKind,
)
from eldertable.games.death_may_die.cards.moments import ATTACKED, HELD, PARTNER, ROLL
from eldertable.games.death_may_die.cards.pairing import GATES
from eldertable.games.death_may_die.pack.filters import distance_to
from eldertable.games.death_may_die.rules.enemies import health
from eldertable.games.death_may_die.rules.sanity import near_a_threshold
from eldertable.games.death_may_die.rules.tokens import fire_on
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.counting import marks_on
from eldertable.packs.language.context import IT, THEM
from eldertable.packs.language.grammar import definite, plural_of, regular_plural
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector, Sole
from eldertable.packs.language.terms import ANY, Noun, Stat
from eldertable.packs.model import spelling

Term = Noun | Stat
Words = Iterator[tuple[str, Term]]


def _someone(name: str, seat: Callable[[DeathMayDiePosition, Scope], int | None]) -> Noun:
    def find(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        found = seat(position, scope)
        return () if found is None else (position.id_of(found),)

    return Noun(name, "investigator", find)


def _investigators(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
    return [position.investigators[seat].id for seat in position.clockwise()]


def _allies(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
    return [position.investigators[seat].id for seat in position.clockwise() if seat != scope.you]


def _enemies(
    name: str, plural: str, kinds: Callable[[DeathMayDiePosition], Container[str]]
) -> Noun:
    """It goes by kinds, so that it also describes an enemy that has just died."""

    def find(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        fitting = kinds(position)
        return [figure for figure, enemy in position.enemies.items() if enemy.kind in fitting]

    def covers(position: DeathMayDiePosition, scope: Scope, thing: str) -> bool:
        return (thing if thing == position.elder_one else kind_of(thing)) in kinds(position)

    return Noun(name, "enemy", find, plural, covers=covers)


def _of_kind(name: str, id: str) -> Noun:
    def find(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        return [figure for figure, enemy in position.enemies.items() if enemy.kind == id]

    return Noun(name, "enemy", find, plural_of(name), id, lambda _, s, thing: kind_of(thing) == id)


def _somewhere(name: str, space: Callable[[DeathMayDiePosition, Scope], str | None]) -> Noun:
    return Noun(name, "space", lambda p, scope: [f] if (f := space(p, scope)) else ())


def _gate(colour: str) -> Noun:
    return _somewhere(f"the {colour} Gate", lambda position, _: position.gates.get(colour))  # type: ignore[call-overload]


def _cards(name: str, plural: str, fits: Callable[[Side, Scope], bool], yours: bool = True) -> Noun:
    def find(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        holders = [scope.you] if yours else [s for s in position.clockwise() if s != scope.you]
        cards = [held.card for seat in holders for held in position.investigators[seat].cards]
        return [card for card in cards if fits(position.pack.sides[card], scope)]

    return Noun(name, "card", find, plural, held=yours)


def _of_type(type: str) -> Words:
    name = type.capitalize()
    yield type, _cards(name, f"{name}s", lambda side, _: side.type == type)
    theirs = _cards(f"ally's {name}", f"allies' {name}s", lambda s, _: s.type == type, yours=False)
    yield f"allys-{type}", theirs


def _result(index: int, name: str, plural: str) -> Stat:
    def value(position: DeathMayDiePosition, scope: Scope) -> int:
        return scope.results[index] if scope.results else 0

    return Stat(name, value, plural, "the roll shows {}", needs=ROLL)


def _flag(yes: str, no: str, value: Callable[[DeathMayDiePosition, Scope], bool]) -> Stat:
    return Stat(yes, value, claim=no)


def _its_wounds(position: DeathMayDiePosition, scope: Scope) -> int:
    return position.wounds_on(scope.it or "")


_INVESTIGATOR = Noun("investigator", "investigator", _investigators, "investigators")
_ALLY = Noun("ally", "investigator", _allies, "allies")

COMMON: dict[str, Term] = {
    "you": Noun("you", "investigator", lambda p, s: (p.investigators[s.you].id,)),
    "them": replace(_someone("that investigator", lambda _, scope: scope.them), needs=THEM),
    "partner": replace(
        _someone("your partner", lambda p, s: p.investigators[s.you].partner),
        needs=PARTNER,
    ),
    "active-investigator": _someone("the active investigator", lambda p, _: p.active),
    "investigator": _INVESTIGATOR,
    "everyone": _INVESTIGATOR,
    "ally": _ALLY,
    "others": _ALLY,
    "it": Noun("it", ANY, lambda _, scope: (scope.it,) if scope.it else (), needs=IT),
    "enemy": _enemies("enemy", "enemies", lambda position: position.pairing.foes),
    "monster": _enemies("monster", "monsters", lambda position: position.pairing.monsters),
    CULTIST: _of_kind("Cultist", CULTIST),
    "elder-one": _enemies("the Elder One", "", lambda position: (position.elder_one,)),
    "space": Noun("space", "space", lambda p, _: list(p.pairing.spaces), "spaces"),
    "here": _somewhere("your space", lambda p, scope: p.investigators[scope.you].space),
    "there": replace(_somewhere("its space", lambda p, s: p.place_of(s.it, s)), needs=IT),
    "starting-space": _somewhere("the starting space", lambda p, _: p.pairing.episode.start.id),
    "gate": Noun("Gate", "space", lambda p, _: list(p.gates.values()), "Gates"),
    **{f"{colour}-gate": _gate(colour) for colour in GATES},
    "card": _cards("card", "cards", lambda side, _: True),
    "this-card": replace(_cards("this card", "", lambda side, s: side.key == s.source), needs=HELD),
    **dict(term for type in ("item", "companion", "condition") for term in _of_type(type)),
    "stress": Stat("stress", lambda p, s: p.investigators[s.you].stress, "stress"),
    "wound": Stat("wound", lambda p, s: p.investigators[s.you].wounds, "wounds"),
    "lost-sanity": Stat("lost sanity", lambda p, s: p.investigators[s.you].sanity, "lost sanity"),
    "threshold": Stat(
        "threshold",
        lambda p, s: p.investigators[s.you].thresholds,
        "thresholds",
        "you have reached {}",
    ),
    "wound-on-it": Stat("wound on it", _its_wounds, "wounds on it", "there are {}", needs=IT),
    "success": _result(0, "success", "successes"),
    "elder-sign": _result(1, "elder sign", "elder signs"),
    "tentacle": _result(2, "tentacle", "tentacles"),
    "mark": Stat("mark", marks_on, "marks", "this card has {}"),
    "player": Stat("player", lambda p, _: len(p.investigators), "players", "there are {}"),
    "advance": Stat("time", lambda p, _: p.track - 1, "times", "the Elder One has advanced {}"),
    "stage": Stat("stage revealed", lambda p, _: p.stage, "stages revealed", title="the stage"),
    "summoning-symbol": Stat(
        "Summoning symbol",
        lambda p, _: p.summoning_symbols,
        "Summoning symbols",
        "the discards show {}",
    ),
    "safe": _flag("your space is Safe", "your space is not Safe", lambda p, s: p.is_safe(s.you)),
    "alone": _flag("no ally is with you", "an ally is with you", lambda p, s: not p.company(s.you)),
    "burning": _flag("you are on Fire", "you are not on Fire", lambda p, s: fire_on(p, s.you) > 0),
    "your-turn": _flag("it is your turn", "it is not your turn", lambda p, s: p.active == s.you),
    "summoned": _flag(
        "the Elder One is summoned", "the Elder One is not yet summoned", lambda p, _: p.summoned
    ),
    "disrupted": _flag(
        "the ritual is disrupted", "the ritual is not yet disrupted", lambda p, _: p.disrupted
    ),
}
COMMON["advances"] = COMMON["advance"]


def _health(position: DeathMayDiePosition, scope: Scope) -> int:
    """Of a piece that has left the board, what is printed on its card."""
    piece, pairing = scope.it or "", position.pairing
    if piece in position.enemies or piece in position.tokens:
        return health(position, piece) or 0
    card = pairing.enemies.get(kind_of(piece)) or pairing.tokens.get(kind_of(piece))
    return (card or position.pack.sides.get(piece) or position.pack.fire).health or 0


def _health_left(position: DeathMayDiePosition, scope: Scope) -> int:
    piece = scope.it or ""
    gone = not (position.space_of(piece) or piece in position.pack.sides)
    return 0 if gone else max(0, _health(position, scope) - position.wounds_on(piece))


def _from_a_threshold(away: int) -> Callable[[DeathMayDiePosition, Scope], bool]:
    return lambda position, scope: near_a_threshold(position, scope.you, away)


def _taken_for_an_ally(position: DeathMayDiePosition, scope: Scope) -> bool:
    return position.taken_attack == (scope.it, scope.you if scope.them is None else scope.them)


SPARE: dict[str, Term] = {
    "its-health": Stat(
        "point of its health", _health, "points of its health", title="its health", needs=IT
    ),
    "its-remaining-health": Stat(
        "point of its remaining health",
        _health_left,
        "points of its remaining health",
        title="its remaining health",
        needs=IT,
    ),
    "its-wounds": COMMON["wound-on-it"],
    "on-a-threshold": _flag(
        "your sanity is on a threshold", "your sanity is not on a threshold", _from_a_threshold(0)
    ),
    "just-before-a-threshold": _flag(
        "your sanity is just before a threshold",
        "your sanity is not just before a threshold",
        _from_a_threshold(1),
    ),
    "taken-for-an-ally": replace(
        _flag(
            "the attack is taken for an ally",
            "the attack is not taken for an ally",
            _taken_for_an_ally,
        ),
        needs=ATTACKED,
    ),
}
"""A box may use these words for things of its own."""


def _distance_to(things: Selector) -> Stat:
    """On foot, from you to the nearest of them. It is 0 if none can be reached."""

    def value(position: DeathMayDiePosition, scope: Scope) -> int:
        return distance_to(position, scope, things.candidates(position, scope))

    if things.quantifier == "random":
        raise ValueError("A distance cannot be to a random thing. Pick one first with `for_each`.")
    several = things.noun.plural and not isinstance(things.noun, Sole)
    ranked = things.quantifier not in ("each", "a") or things.is_superlative
    goal = f"the nearest {things.counted(1)}" if several and not ranked else things.text()
    one, many = (f"{spaces} from you to {goal}" for spaces in ("space", "spaces"))
    return Stat(one, value, many, "there are {}", title=f"your distance from {goal}")


MEASURES = {"distance to": _distance_to, "distance from": _distance_to}


def for_action(action: EpisodeAction) -> tuple[str, Term]:
    return f"{ACTION}-{action.id}", Noun(action.name, ACTION, lambda *_: (), id=action.key)


def for_space(space: Space) -> Words:
    itself = (space.id,)
    yield spelling(space.name), Noun(definite(space.name), "space", lambda *_: itself, id=space.id)


def for_enemy(kind: EnemyKind) -> Words:
    if kind.id != CULTIST:
        noun = _of_kind(kind.name, kind.id)
        yield spelling(kind.name), _sole(noun) if kind.figures == 1 else noun


def _sole(noun: Noun) -> Noun:
    return Sole(noun.name, noun.sort, noun.find, noun.plural, noun.id, noun.covers)


def for_token(kind: TokenKind) -> Words:
    """`relic` lies on the map, `your relic` is in your hands, and `carried relic` in anyone's."""
    name, plural, word = kind.name, kind.plural or plural_of(kind.name), spelling(kind.name)
    id = kind.id

    def lying(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        return [piece for piece, t in position.tokens.items() if t.kind == id and t.space]

    def carried(position: DeathMayDiePosition, scope: Scope) -> Sequence[str]:
        return [piece for piece, t in position.tokens.items() if t.kind == id and not t.space]

    noun = Noun(name, "token", lying, plural, id, lambda _, s, t: kind_of(t) == id)
    yield word, _sole(noun) if kind.count == 1 else noun
    yours = Noun(name, "token", lambda p, s: p.carried_by(s.you, id), plural, held=True)
    regular = spelling(kind.plural or regular_plural(name))
    for written in {word, spelling(plural), regular}:
        yield f"your-{written}", yours
    anyones = Noun(f"carried {name}", "token", carried, f"carried {plural}")
    for written in {word, regular}:
        yield f"carried-{written}", anyones


def for_side(side: Side) -> Words:
    """Sides of the same name are one word."""
    noun = _cards(side.name, "", lambda held, _: held.id == side.id)
    yield spelling(side.name), Noun(noun.name, noun.sort, noun.find, id=side.key, held=True)


def for_counter(counter: Counter) -> Words:
    name, id, unit = counter.name, counter.id, "phase" if counter.phases else "point"

    def value(position: DeathMayDiePosition, scope: Scope) -> int:
        return position.counters[id]

    one, several = f"{unit} of {name}", f"{unit}s of {name}"
    yield spelling(name), Stat(one, value, several, id=id, sort="counter", title=name)
    for index, phase in enumerate(counter.phases):
        yield spelling(phase), _phase(id, index, phase)


def _phase(counter: str, index: int, name: str) -> Stat:
    return _flag(f"it is {name}", f"it is not {name}", lambda p, _: p.counters[counter] == index)
