"""The few lines of play that are worth trying."""

from eldertable.games.death_may_die.bots.expert.playouts import Line
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.bots.standard.plans import Approach, Planner
from eldertable.games.death_may_die.bots.vetoes import IDLE_REST, departure
from eldertable.games.death_may_die.rules import running, trade
from eldertable.games.death_may_die.rules.actions import Act, actions_left
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.games.death_may_die.rules.setup import ChoosePartner
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.packs.decks.verbs import DeckQuestion
from eldertable.packs.language.windows import Offer, Order, trigger_of

_DESTINATIONS = 3
_OUTCLASSED = 3.5
"""In the standard bot's points: nearly two actions."""
_MOST_LINES = 12
_UNSEARCHED = (DeckQuestion, trade.Trade, trade.Consent, ChoosePartner, Order)


def lines(position: DeathMayDiePosition, favourite: str) -> list[Line]:
    """The standard bot's move comes first."""
    prompt = position.prompts[0]
    question, moves = prompt.question, list(prompt.moves)
    journeys = []
    if isinstance(question, Act):
        moves = _actions_here(position, moves)
        if actions_left(position) > 1 and "end-actions" in moves:
            moves.remove("end-actions")  # Only the standard bot can say that nothing is left to do.
        if any(move.startswith("run:") for move in prompt.moves):
            journeys = _journeys(position, question.seat, None)
    elif isinstance(question, Running):
        moves, journeys = ["stop"], _journeys(position, question.runner, question)
    elif isinstance(question, _UNSEARCHED) or _once_in_a_game(position) or _turns_back(position):
        moves = []
    found = [Line(favourite)]
    if isinstance(question, Act | Running):
        began = departure(position, question if isinstance(question, Running) else None)
        back = f"run:{began.space}"
        found += [line for line in _charges(position, favourite) if line.move != back]
        found += [Line(move, repeated=move) for move in moves if move.startswith("action:")]
    found += [*journeys, *(Line(move) for move in moves if move != favourite)]
    return [line for line in found if line.move in prompt.moves][:_MOST_LINES]


def _once_in_a_game(position: DeathMayDiePosition) -> bool:
    """A short playout cannot see the better moment that may come."""
    question = position.prompts[0].question
    reactions = question.options(position).values() if isinstance(question, Offer) else ()
    return any(trigger_of(position, reaction).period == "game" for reaction in reactions)


def _turns_back(position: DeathMayDiePosition) -> bool:
    """A step back to where the Run began was taken in order to leave enemies behind."""
    question = position.prompts[0].question
    if not isinstance(question, Leave):
        return False
    return question.to == departure(position, question.running).space


def _actions_here(position: DeathMayDiePosition, moves: list[str]) -> list[str]:
    """What can be done without moving. Of like targets, one stands for all."""
    actions: dict[object, str] = {}
    for move in moves:
        verb, _, thing = move.partition(":")
        if verb not in ("run", "trade", "hold-cards") and move != IDLE_REST:
            actions.setdefault(position.likeness(thing) if verb == "attack" else move, move)
    if "end-actions" in actions and len(actions) > 1:
        del actions["end-actions"]
    return list(actions.values())


def _charges(position: DeathMayDiePosition, favourite: str) -> list[Line]:
    """Go to the Elder One and attack with every action, which the standard bot rarely does."""
    elder_one = position.enemies.get(position.elder_one)
    here = position.investigators[position.active].space
    if not (position.disrupted and elder_one and elder_one.space in position.graph.distance[here]):
        return []
    blow, way = f"attack:{position.elder_one}", _way(position, here, elder_one.space)
    way = way[: max(0, len(way) - position.bonus("range", position.active, position.elder_one))]
    if way:
        charges = [Line(f"run:{way[0]}", way[1:], blow)]
    else:
        charges = [Line(blow, (), blow), Line("stop", (), blow)]
    if favourite != blow and favourite.startswith(("rest:", "attack:", "use:")):
        charges.append(Line(favourite, way, blow))
    return charges


def _journeys(position: DeathMayDiePosition, seat: int, under_way: Running | None) -> list[Line]:
    """To the spaces that the standard bot thinks best of."""
    planner = Planner(Judge(position, seat)).look_around()
    run = running.new_run(position, seat)
    ahead, stride = under_way.spaces if under_way else 0, max(1, run.spaces)
    runs = (planner.actions + planner.free_runs) * (not position.cannot("run", seat))

    def promise(route: Approach) -> float:
        spent = max(0, -((ahead - len(route.way)) // stride) - planner.free_runs)
        return planner.stay(route, planner.actions - spent)[0] + planner.survey.appeal(route.space)

    here, *routes = planner.routes(ahead + runs * stride, under_way or run)
    promises = {route: promise(route) for route in (here, *routes)}
    least, best = max(promises.values()) - _OUTCLASSED, dict[str, Approach]()
    for route in sorted(routes, key=promises.__getitem__, reverse=True):
        if promises[route] > least:
            best.setdefault(route.space, route)
    ways = [route.way for route in best.values()]
    return [Line(f"run:{way[0]}", way[1:]) for way in ways[:_DESTINATIONS]]


def _way(position: DeathMayDiePosition, start: str, end: str) -> tuple[str, ...]:
    """A shortest way, through the fewest enemies that a look at each next space can find."""
    distance, way = position.graph.distance[end], [start]
    while way[-1] != end:
        beyond = position.graph.adjacent[way[-1]]
        way.append(min(beyond, key=lambda to: (distance[to], len(position.enemies_at(to)))))
    return tuple(way[1:])
