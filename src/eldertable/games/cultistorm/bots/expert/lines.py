"""What a seat might do instead of what the standard bot advises.

Only choices that are worth the playouts have alternatives. None undoes a move or can be made for
ever, so the Investigator Phase ends as it does for the standard bot.
"""

from collections.abc import Iterator

from eldertable.games.cultistorm.bots.expert.playouts import Line
from eldertable.games.cultistorm.bots.standard import helping, turns
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.plans import Planner
from eldertable.games.cultistorm.bots.standard.requests import lacking
from eldertable.games.cultistorm.rules.actions.trophies import TakeSeal
from eldertable.games.cultistorm.rules.combat import Fight
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.rules.sealing import Seal
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.base import ChooseHow
from eldertable.kernel.steps import Prompt
from eldertable.packs.language.control import Decide

LEARNING = ("learn:",)
_MOST_ALTERNATIVES = 3
_FIGHTS_WEIGHED = 14
_LEAST_WORTH = -1.5
"""The least worth of a fight that is tried. The standard bot would not go below -1."""


def alternatives(position: CultistormPosition, prompt: Prompt, advised: str) -> list[Line]:
    """The likeliest first."""
    lines = _all_alternatives(Judge(position, prompt.question.seat), prompt, advised)
    found = [line for line in lines if line.moves[:1] != (advised,)]
    return found[:_MOST_ALTERNATIVES]


def _all_alternatives(judge: Judge, prompt: Prompt, advised: str) -> Iterator[Line]:
    position, moves, verb = judge.position, prompt.moves, advised.partition(":")[0]

    def each(*verbs: str) -> Iterator[Line]:
        return (Line((move,)) for move in moves if move.partition(":")[0] in verbs)

    match prompt.question:
        case Act() if not position.investigators[judge.seat].ready:
            yield from _actions(judge, moves, verb)
        case Fight() if verb != "fight" or position.location_of(judge.seat).old_ones:
            hopeful = {move for _, move in helping.hopeful_rerolls(position, judge.seat)}
            for line in each("fight", "reroll", "stand-down"):
                if line.moves[0] in hopeful or not line.moves[0].startswith("reroll:"):
                    yield line
        case Seal() if verb != "place":
            yield from each("seal", "pass")
        case TakeSeal() if position.final_act:
            yield from each("take-seal")
        case ChooseHow():
            yield from each("gain-trophy", "lose-trophy")
            yield from each("discard", "recall") if position.phase == "investigator" else ()
        # Playouts do not know what a teammate has asked for, and the standard bot does.
        case Decide() if not any(board.asks for board in position.investigators):
            yield from (Line((move,)) for move in moves)


def _actions(judge: Judge, moves: tuple[str, ...], verb: str) -> Iterator[Line]:
    board = judge.position.investigators[judge.seat]
    if verb == "learn":
        yield Line(avoided=LEARNING)
        yield from (Line((move,)) for move in moves if move.startswith(LEARNING))
    if verb == "target" and board.targets and not lacking(judge.position, judge.seat):
        yield Line(avoided=("target:",))
    if verb in ("move", "take-die", "target"):
        yield from (line for line in _fights(judge) if line.moves[0] in moves)


def _fights(judge: Judge) -> Iterator[Line]:
    """The best that the team can win, leaving alone the enemies and dice that others claim."""
    planner, board = Planner(judge), judge.position.investigators[judge.seat]
    # A seat takes its die where it means to fight, so the other places have been weighed.
    options = planner.fights.options
    if board.took_die:
        options = [option for option in options if option.location.id == board.location]
    parts = (planner.aided(judge.seat, s, _LEAST_WORTH) for s in options[:_FIGHTS_WEIGHED])
    openings: set[str] = set()
    for part in sorted(filter(None, parts), key=lambda part: -part.worth):
        place = part.option.location.id
        moves = (
            *[f"move:{place}"] * (place != board.location),
            *turns.die_for(planner, part),
            *(f"target:{enemy}" for enemy in part.option.targets if enemy not in board.targets),
        )
        if moves and moves[0] not in openings:
            openings.add(moves[0])
            yield Line(moves)
