"""What the table looks like. Cthulhu Dice has no secrets."""

from msgspec import Struct

from eldertable.games.cthulhu_dice.state import DICE, Circle, Face


class Cultist(Struct):
    seat: int
    sanity: int


class View(Struct):
    cultists: list[Cultist]
    cthulhu: int
    caster: int
    victim: int | None
    turn: int
    die: tuple[Face, ...]
    last_roll: Face | None


def view(state: Circle, seat: int | None) -> View:
    return View(
        cultists=[Cultist(state.owner(c), sanity) for c, sanity in enumerate(state.sanity)],
        cthulhu=state.cthulhu,
        caster=state.caster,
        victim=state.victim,
        turn=state.turn,
        die=DICE[state.die],
        last_roll=state.last_roll,
    )
