"""The Investigator Phase: chores first, then one's part of the plan, then help for the others.

Every move here uses something up, save placing and lifting a target. A target is lifted only for
one that can be won outright, and such a one is never lifted, so the phase always ends.
"""

from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.bot import helping, knowledge
from eldertable.games.cultistorm.bot.choices import best, best_face
from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.bot.means import lent
from eldertable.games.cultistorm.bot.plans import Part, Plan, Planner
from eldertable.games.cultistorm.bot.tallies import ONE, WILD, covers, shortfall
from eldertable.games.cultistorm.pieces import RE_CHOOSE
from eldertable.games.cultistorm.rules import dice, fights, investigators, items
from eldertable.games.cultistorm.symbols import missing

_WORTH_DOING = 0.1


def act(judge: Judge, moves: Sequence[str]) -> str:
    """A seat that is ready and has nothing to add can only take that back, and pass again."""
    wishes = (move for move in _wishes(judge, moves) if move in moves)
    return next(wishes, "pass" if "pass" in moves else "unpass")


def _wishes(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    state, seat = judge.state, judge.seat
    board = state.investigators[seat]
    yield from knowledge.lessons(judge, moves)
    yield from _search(judge, moves)
    yield from _uses(judge, moves)
    planner = Planner(judge)
    plan = planner.plan()
    part = plan[seat]
    judge.short = {s for s, p in plan.items() if not p.sortie.targets}
    if seat in judge.short:
        yield from _uses(judge, moves)
    yield from helping.promised(judge, plan)
    if not board.targets or planner.survey.content(seat) or seat in judge.short:
        yield from helping.favours(judge, plan, moves)
    yield from _die(planner, plan)
    yield f"move:{part.sortie.location.id}"
    yield from _targets(planner, part)
    yield from (_faced(planner, part, aid.move) for aid in part.aids if aid.seat == seat)
    yield from _long_shot(planner, part)
    yield from helping.gifts(judge, moves)


def _search(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    """Unexpected Events make a wide search a risk, and full hands make any search pointless."""
    state, board = judge.state, judge.state.investigators[judge.seat]
    searches = [move for move in moves if move.startswith("search:")]
    if not searches or board.madness > 3 or state.cultists >= state.threshold:
        return
    lasting = all(state.pack.items[item].duration == "permanent" for item in board.items)
    if items.room(state, judge.seat) > 0 or not lasting:
        yield searches[:2][-1]


def _uses(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    """Those that lend symbols wait for the plan that needs them, unless they cost nothing."""
    state = judge.state
    if not any(move.startswith("use:") for move in moves):
        return
    for move, use in investigators.usable(state, judge.seat).items():
        ability = state.pack.abilities[use.ability]
        lends = any(lent(state, ability.effects(), (), use.scope))
        if lends and use.scope.source.startswith("location/"):
            if judge.seat in judge.short and state.investigators[judge.seat].targets:
                yield from [move] * (judge.use(ability, use.scope) > -0.7)
        elif not lends and judge.use(ability, use.scope) > _WORTH_DOING:
            yield move


def _die(planner: Planner, plan: Plan) -> Iterator[str]:
    """The die that the plan names, or else one that nobody's part needs."""
    state, part = planner.state, plan[planner.seat]
    if state.investigators[planner.seat].took_die:
        return
    place = part.die
    if place is None:
        wanted = {piece for other in plan.values() for piece in other.uses}
        spare = [n for n in planner.free_dice() if f"die {n}" not in wanted]
        if not spare:
            return
        place = min(spare, key=lambda n: state.pool[n] == RE_CHOOSE)
    yield _faced(planner, part, f"take-die:{state.pool[place]}")


def _faced(planner: Planner, part: Part, move: str) -> str:
    """A re-choose die is taken with the face that the rest of the part leaves wanting."""
    if move != f"take-die:{RE_CHOOSE}":
        return move
    others = sum(aid.symbols for aid in part.aids if aid.move != move)
    balance = part.sortie.balance + others
    face = min(ONE, key=lambda s: shortfall(balance + ONE[s])) if part.sortie.targets else None
    return f"{move}:{face or best_face(planner.judge)}"


def _targets(planner: Planner, part: Part) -> Iterator[str]:
    state, seat, wanted = planner.state, planner.seat, part.sortie.targets
    chosen = state.investigators[seat].targets
    yield from (f"target:{enemy}" for enemy in wanted)
    if set(wanted) - set(chosen) and covers(part.sortie.balance):
        for enemy in chosen:
            if enemy not in wanted and missing(fights.bill(state, seat, enemy)):
                yield f"untarget:{enemy}"


def _long_shot(planner: Planner, part: Part) -> Iterator[str]:
    """With no sure fight, mark the nearest miss: a teammate's luck or a reroll may close it."""
    state, seat = planner.state, planner.seat
    board = state.investigators[seat]
    if part.sortie.targets:
        return
    near = {
        sortie.targets[0]: sortie.worth - 2 * shortfall(sortie.balance)
        for sortie in planner.survey.sorties(seat)
        if len(sortie.targets) == 1 and not sortie.behind and sortie.worth > 0
        if sortie.location.id == board.location and covers(sortie.balance + 2 * WILD)
    }
    if near and not board.targets:
        yield f"target:{best(list(near), near.__getitem__)}"
    if board.targets and not dice.reroll_cost(state, seat):
        yield from helping.rerolls(planner.judge)
