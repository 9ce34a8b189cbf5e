"""The Investigator Phase: learn and search, then set up a fight, then help the others.

Every move here uses something up, since a target is never lifted: one that proves hopeless costs
nothing, and there is a second marker. So the phase ends, in whatever order the seats are asked.
"""

from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.bots.standard import helping, knowledge, requests
from eldertable.games.cultistorm.bots.standard.choices import best_face
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.plans import Part, Planner
from eldertable.games.cultistorm.cards.tallies import ONE, WILD, covers, shortfall
from eldertable.games.cultistorm.rules.actions import dice, items
from eldertable.games.cultistorm.rules.investigators import TARGET_MARKERS
from eldertable.games.cultistorm.state.events import RoundBegan
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE
from eldertable.packs.language.events import AbilityUsed

_WORTH_DOING = 0.1
_MOST_USES = 5
"""In a round, of an ability with no limit: its cost may be one that its effect gives back."""


def act(judge: Judge, moves: Sequence[str]) -> str:
    """A seat that is ready and has nothing to add can only take that back, and pass again."""
    preferred = (move for move in _preferred_moves(judge, moves) if move in moves)
    return next(preferred, "pass" if "pass" in moves else "unpass")


def _preferred_moves(judge: Judge, moves: Sequence[str]) -> Iterator[str]:
    """In order. Each is worked out only when none before it is legal."""
    seat, board = judge.seat, judge.position.investigators[judge.seat]
    if any(other.asks for other in judge.position.investigators):
        yield from requests.asked_support(judge.position, seat)
    yield from knowledge.learn_moves(judge)
    yield from _search(judge)
    planner = Planner(judge)
    opening = not (board.targets or board.moves_made or board.took_die)
    if opening:
        yield from _uses(judge)
        yield from helping.lend(planner)
    settled = board.took_die and len(board.targets) == TARGET_MARKERS
    if not (settled and covers(planner.team.balance(seat))):
        yield from _fight_moves(planner)
    yield from _uses(judge)
    yield from helping.lend(planner)
    yield from helping.spare_support(planner, moves)
    yield from helping.gifts(judge, moves)
    yield from _fallback(planner)


def _fight_moves(planner: Planner) -> Iterator[str]:
    seat, part = planner.seat, planner.best()
    yield f"move:{part.option.location.id}"
    yield from die_for(planner, part)
    yield from (f"target:{enemy}" for enemy in part.option.targets)
    yield from (_with_face(planner, part, aid.move) for aid in part.aids if aid.seat == seat)
    if not part.option.targets:
        planner.judge.short.update([seat] if planner.position.investigators[seat].targets else [])
        yield from _nearest_miss(planner)


def _fallback(planner: Planner) -> Iterator[str]:
    """Help may never come, so the second marker goes on an enemy that needs none."""
    seat, team = planner.seat, planner.team
    if len(planner.position.investigators[seat].targets) == 1 and not covers(team.balance(seat)):
        spare = sum(team.resources(seat).one_use)
        for option in planner.fights.options:
            if len(option.targets) == 1 and option.worth > 0 and covers(option.balance + spare):
                yield f"target:{option.targets[0]}"


def _search(judge: Judge) -> Iterator[str]:
    """Unexpected Events make a wide search a risk, and full hands make any search pointless."""
    position, board = judge.position, judge.position.investigators[judge.seat]
    searches = items.searches(position, judge.seat)
    if not searches or board.total_insanity > 3 or position.cultists >= position.threshold:
        return
    lasting = all(position.pack.items[item].duration == "permanent" for item in board.items)
    if items.room(position, judge.seat) > 0 or not lasting:
        yield searches[:2][-1]


def _uses(judge: Judge) -> Iterator[str]:
    """Those that lend symbols are worth little here: they wait for a fight that needs them."""
    for move, ability, scope in judge.usable(judge.seat):
        if judge.use(ability, scope) > _WORTH_DOING and (
            ability.period or _times_used(judge, scope.source) < _MOST_USES
        ):
            yield move


def _times_used(judge: Judge, source: str) -> int:
    times = 0
    for event in judge.position.history.events():
        times = 0 if isinstance(event, RoundBegan) else times
        times += isinstance(event, AbilityUsed) and event.source == source
    return times


def die_for(planner: Planner, part: Part) -> Iterator[str]:
    """The die that the fight needs, or else the one that the others need least."""
    team = planner.team
    if team.pool and not planner.position.investigators[planner.seat].took_die:
        face = part.die or min(team.pool, key=team.die_prices.__getitem__)
        yield _with_face(planner, part, f"take-die:{face}")


def _with_face(planner: Planner, part: Part, move: str) -> str:
    """A re-choose die is taken with the face that the rest of the part leaves wanting."""
    if move != f"take-die:{RE_CHOOSE}":
        return move
    if not part.option.targets:
        return f"{move}:{best_face(planner.judge)}"
    balance = part.option.balance + sum(aid.loan.symbols for aid in part.aids if aid.move != move)
    return f"{move}:{min(ONE, key=lambda symbol: shortfall(balance + ONE[symbol]))}"


def _nearest_miss(planner: Planner) -> Iterator[str]:
    """With no sure fight, mark the nearest miss: a lucky draw or a reroll may close it."""
    position, seat = planner.position, planner.seat
    board = position.investigators[seat]
    near = {
        option.targets[0]: option.worth - 2 * shortfall(option.balance)
        for option in planner.fights.options
        if len(option.targets) == 1 and option.worth > 0 and option.location.id == board.location
        if covers(option.balance + 2 * WILD)
    }
    if near and not board.targets:
        yield f"target:{max(near, key=near.__getitem__)}"
    if board.targets and not dice.reroll_cost(position, seat):
        yield from helping.rerolls(planner.judge)
