"""Setup, the turn and the die's results."""

from eldertable.games.cthulhu_dice import events
from eldertable.games.cthulhu_dice.state import DICE, MOST_CULTISTS, STARTING_SANITY, Circle, Face
from eldertable.kernel.chance import Chance
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Question, Step

CTHULHU = None
CURSES = [f"curse:{cultist}" for cultist in range(MOST_CULTISTS)]
EYE_CHOICES: dict[str, Face] = {
    "eye:yellow-sign": "yellow-sign",
    "eye:tentacle": "tentacle",
    "eye:elder-sign": "elder-sign",
    "eye:cthulhu": "cthulhu",
}


def cursed(move: str) -> int:
    """The cultist that `curse:N` names."""
    return CURSES.index(move)


def set_up(game: Game, chance: Chance) -> Circle:
    state = Circle(
        chance=chance,
        players=game.players,
        die=game.options["die"],
        sanity=[STARTING_SANITY] * (game.players * game.options["cultists"]),
        caster=game.options["first"],
    )
    begin_turn(state)
    return state


def begin_turn(state: Circle) -> None:
    state.turn += 1
    state.victim = None
    state.then(Cast(state.owner(state.caster)))


class Cast(Question[Circle], frozen=True):
    """The Caster picks a Victim and rolls, in one move."""

    rule = "turn"
    always_asked = True

    def moves(self, state: Circle) -> tuple[str, ...]:
        moves = []
        for cultist, sanity in enumerate(state.sanity):
            if sanity and cultist != state.caster:
                moves.append(CURSES[cultist])
        return tuple(moves)

    def answer(self, state: Circle, move: str) -> None:
        state.victim = victim = cursed(move)
        state.emit(events.Cursed(state.caster, victim))
        # The Victim always responds, even one whom this roll drives mad.
        state.then(Respond(state.owner(victim), victim), EndOfTurn())
        roll(state, state.caster)


class Respond(Question[Circle], frozen=True):
    rule = "turn"
    always_asked = True
    roller: int

    def moves(self, state: Circle) -> tuple[str, ...]:
        return ("roll",)

    def answer(self, state: Circle, move: str) -> None:
        roll(state, self.roller)


class ChooseEye(Question[Circle], frozen=True):
    """All four results are offered, even a useless one."""

    rule = "eye"
    roller: int

    def moves(self, state: Circle) -> tuple[str, ...]:
        return tuple(EYE_CHOICES)

    def answer(self, state: Circle, move: str) -> None:
        state.last_roll = face = EYE_CHOICES[move]
        state.emit(events.EyeChosen(self.roller, face))
        resolve(state, self.roller, face)


class EndOfTurn(Step[Circle], frozen=True):
    """Victory is checked here and nowhere else."""

    def run(self, state: Circle) -> None:
        sane = state.sane_seats()
        if not sane:
            state.finish((), "cthulhu")
        elif len(sane) == 1:
            state.finish(sane, "last-sane")
        else:
            state.caster = (state.caster + 1) % len(state.sanity)
            begin_turn(state)


def roll(state: Circle, roller: int) -> None:
    state.last_roll = face = state.chance.pick(DICE[state.die])
    state.emit(events.Rolled(roller, face))
    resolve(state, roller, face)


def resolve(state: Circle, roller: int, face: Face) -> None:
    caster, victim = state.caster, state.victim
    assert victim is not None
    match face:
        case "yellow-sign":
            move_sanity(state, victim if roller == caster else caster, CTHULHU, face)
        case "tentacle":
            # Whoever rolled it. What a mad Caster steals goes to Cthulhu.
            move_sanity(state, victim, caster if state.sanity[caster] else CTHULHU, face)
        case "elder-sign":
            move_sanity(state, CTHULHU, roller, face)
        case "cthulhu":
            for cultist, sanity in enumerate(state.sanity):
                if sanity:
                    move_sanity(state, cultist, CTHULHU, face)
        case "eye":
            state.then(ChooseEye(state.owner(roller), roller))


def move_sanity(state: Circle, source: int | None, target: int | None, face: Face) -> None:
    if not (state.cthulhu if source is None else state.sanity[source]):
        state.emit(events.NothingToTake(source, face))
        return
    state.emit(events.SanityMoved(source, target, face))
    if source is None:
        state.cthulhu -= 1
    else:
        state.sanity[source] -= 1
        if not state.sanity[source]:
            state.emit(events.WentMad(source))
    if target is None:
        state.cthulhu += 1
    else:
        state.sanity[target] += 1
        if state.sanity[target] == 1:
            state.emit(events.Recovered(target))
