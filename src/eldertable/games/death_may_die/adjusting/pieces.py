"""Enemies and tokens, on the map and in the reserve, and the dice on the table."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from eldertable.games.death_may_die.adjusting import naming
from eldertable.games.death_may_die.cards.models import FIRE, Colour, TokenKind
from eldertable.games.death_may_die.cards.pairing import passages
from eldertable.games.death_may_die.rules import enemies, tokens
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Die, Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import face_words
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number
from eldertable.packs.language.play import Scope

_CARRIER = "seat:"


def subjects(position: DeathMayDiePosition) -> Iterator[Subject]:
    spaces = naming.spaces(position)
    yield Subject("Enemies", "Summon an enemy", [*_summonings(position, spaces)])
    for figure in position.enemies:
        yield Subject(
            "Enemies", naming.piece(position, figure), [*_enemy(position, figure, spaces)]
        )
    kinds = position.pairing.tokens.values()
    new = [control for kind in kinds for control in _new_token(position, kind, spaces)]
    yield Subject("Tokens", "Put out a token", new)
    for id, token in position.tokens.items():
        if token.kind != FIRE or token.space:  # Carried Fire is a number on its investigator.
            yield Subject("Tokens", naming.piece(position, id), [*_token(position, id, spaces)])
    yield Subject("Tokens", "Gates", [*_gates(position, spaces)])
    if roll := position.roll:
        yield Subject("Dice", "The dice on the table", [*_dice(position, roll)])


def _summonings(position: DeathMayDiePosition, spaces: dict[str, str]) -> Iterator[Control]:
    def summon(kind: str, space: str) -> None:
        position.then(enemies.Summon(RULE, kind, space))

    for id, kind in position.pairing.enemies.items():
        if tokens.spare(id, kind.figures, position.enemies):
            yield Control(f"summon:{id}", kind.name, spaces, partial(summon, id))


def _enemy(position: DeathMayDiePosition, figure: str, spaces: dict[str, str]) -> Iterator[Control]:
    enemy = position.enemies[figure]

    def place(space: str) -> None:
        position.enemies[figure] = replace(enemy, space=space)
        position.emit(events.Moved(RULE, figure, enemy.space, space, True))

    yield Control(f"{figure}:space", "Space", spaces, place, enemy.space)
    if figure == position.elder_one:
        yield from _wounds(position, figure, "the stage falls")
    else:
        yield from _wounds(position, figure, "killed")
        yield _removal(position, figure)


def _wounds(position: DeathMayDiePosition, piece: str, fate: str) -> Iterator[Control]:
    health, taken = enemies.health(position, piece), position.wounds_on(piece)
    if not health:
        return

    def wound(to: int) -> None:
        if enemies.change_wounds(position, RULE, piece, to - taken) >= health:
            enemies.destroy(position, Scope(RULE, position.active), piece)

    yield number(f"{piece}:wounds", "Wounds", taken, range(health + 1), wound, {health: fate})


def _removal(position: DeathMayDiePosition, piece: str) -> Control:
    def remove() -> None:
        enemies.to_reserve(position, piece)
        position.emit(events.PieceRemoved(RULE, piece))

    return deeds(f"{piece}:remove", "Remove", {"now": ("Back to the reserve", remove)})


def _places(position: DeathMayDiePosition, kind: str, spaces: dict[str, str]) -> dict[str, str]:
    carriers = () if kind == FIRE else naming.standing(position)
    return spaces | {
        f"{_CARRIER}{seat}": f"Carried by {naming.investigator(position, seat)}"
        for seat in carriers
    }


def _new_token(
    position: DeathMayDiePosition, kind: TokenKind, spaces: dict[str, str]
) -> Iterator[Control]:
    def put(place: str) -> None:
        if place.startswith(_CARRIER):
            tokens.hand_out(position, RULE, kind.id, int(place.removeprefix(_CARRIER)), 1)
        else:
            tokens.put(position, RULE, kind.id, place)

    def lock(between: str) -> None:
        one, other = between.split(":")
        tokens.lock(position, RULE, kind.id, one, other)

    if not tokens.spare(kind.id, kind.count, position.tokens):
        return
    yield Control(f"put:{kind.id}", kind.name, _places(position, kind.id, spaces), put)
    if kind.attackable:
        unlocked = sorted(passages(position.pairing.episode.spaces) - {*position.locked})
        ways = {f"{one}:{other}": f"{spaces[one]} to {spaces[other]}" for one, other in unlocked}
        yield Control(f"lock:{kind.id}", f"{kind.name}, as a lock", ways, lock)


def _token(position: DeathMayDiePosition, id: str, spaces: dict[str, str]) -> Iterator[Control]:
    token = position.tokens[id]

    def move(place: str) -> None:
        if place.startswith(_CARRIER):
            tokens.take(position, RULE, id, int(place.removeprefix(_CARRIER)))
        else:
            tokens.lay(position, RULE, id, place)

    now = token.space or f"{_CARRIER}{token.carrier}"
    yield Control(f"{id}:place", "Place", _places(position, token.kind, spaces), move, now)
    yield from _wounds(position, id, "destroyed")
    if token.kind in position.face_down:
        turn = partial(tokens.reveal, position, Scope(RULE, position.active), id)
        yield deeds(f"{id}:reveal", "Face down", {"now": ("Turn it up", turn)})
    yield _removal(position, id)


def _gates(position: DeathMayDiePosition, spaces: dict[str, str]) -> Iterator[Control]:
    def move(colour: Colour, space: str) -> None:
        position.moved_gates = (*(dict(position.moved_gates) | {colour: space}).items(),)

    for colour, at in position.gates.items():
        yield Control(f"gate:{colour}", f"{colour.title()} Gate", spaces, partial(move, colour), at)


def _dice(position: DeathMayDiePosition, roll: Roll) -> Iterator[Control]:
    def turn(at: int, face: str) -> None:
        turned = replace(roll.dice[at], face=face)
        dice = (*roll.dice[:at], turned, *roll.dice[at + 1 :])
        # A symbol that a card converted may be on the face that is gone.
        position.roll = replace(roll, dice=dice, converted=())

    for at, die in enumerate(roll.dice):
        faces = position.pack.numbers.faces(die.colour)
        labels = {face: face_words(Die(die.colour, face)).capitalize() for face in faces}
        yield Control(
            f"die:{at}", f"Die {at + 1} ({die.colour})", labels, partial(turn, at), die.face
        )
