"""The words for things and numbers: those of every box, and those made from a box's own names."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

from eldertable.games.death_may_die.cards.models import (
    CULTIST,
    Counter,
    EnemyKind,
    Side,
    Space,
    TokenKind,
)
from eldertable.games.death_may_die.cards.moments import HELD, PARTNER, ROLL
from eldertable.games.death_may_die.cards.pairing import GATES
from eldertable.games.death_may_die.rules.tokens import fire_on
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.counting import marks_on
from eldertable.packs.language.context import IT, THEM
from eldertable.packs.language.grammar import definite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Sole
from eldertable.packs.language.terms import ANY, Noun, Stat
from eldertable.packs.model import spelling

Term = Noun | Stat
Words = Iterator[tuple[str, Term]]


def plural_of(name: str) -> str:
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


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
    for written in {word, spelling(plural)}:
        yield f"your-{written}", yours
    yield f"carried-{word}", Noun(f"carried {name}", "token", carried, f"carried {plural}")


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
