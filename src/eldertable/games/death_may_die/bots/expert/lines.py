"""The few lines of play that are worth trying."""

from eldertable.games.death_may_die.bots.expert.playouts import Line
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.bots.standard.plans import Approach, Planner
from eldertable.games.death_may_die.rules import running, trade
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.running import Running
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
        if any(move.startswith("run:") for move in prompt.moves):
            journeys = _journeys(position, question.seat, None)
    elif isinstance(question, Running):
        moves, journeys = ["stop"], _journeys(position, question.runner, question)
    elif isinstance(question, _UNSEARCHED) or _once_in_a_game(position):
        moves = []
    found = [Line(favourite)]
    if isinstance(question, Act | Running):
        found += _charges(position, favourite)
        found += [Line(move, repeated=move) for move in moves if move.startswith("action:")]
    found += [*journeys, *(Line(move) for move in moves if move != favourite)]
    return [line for line in found if line.move in prompt.moves][:_MOST_LINES]


def _once_in_a_game(position: DeathMayDiePosition) -> bool:
    """A short playout cannot see the better moment that may come."""
    question = position.prompts[0].question
    reactions = question.options(position).values() if isinstance(question, Offer) else ()
    return any(trigger_of(position, reaction).period == "game" for reaction in reactions)


def _actions_here(position: DeathMayDiePosition, moves: list[str]) -> list[str]:
    """What can be done without moving. Of like targets, one stands for all."""
    actions: dict[object, str] = {}
    for move in moves:
        verb, _, thing = move.partition(":")
        if verb not in ("run", "trade", "hold-cards"):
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
        spent = max(0, -((ahead - route.steps) // stride) - planner.free_runs)
        return planner.stay(route, planner.actions - spent)[0] + planner.survey.appeal(route.space)

    here, *routes = planner.routes(ahead + runs * stride, (under_way or run).sneaks)
    promises = {route: promise(route) for route in (here, *routes)}
    least, best = max(promises.values()) - _OUTCLASSED, dict[str, Approach]()
    for route in sorted(routes, key=promises.__getitem__, reverse=True):
        if promises[route] > least:
            best.setdefault(route.space, route)
    return [
        Line(f"run:{route.first}", _way(position, route.first, route.space))
        for route in list(best.values())[:_DESTINATIONS]
    ]


def _way(position: DeathMayDiePosition, start: str, end: str) -> tuple[str, ...]:
    """A shortest way, through the fewest enemies that a look at each next space can find."""
    distance, way = position.graph.distance[end], [start]
    while way[-1] != end:
        beyond = position.graph.adjacent[way[-1]]
        way.append(min(beyond, key=lambda to: (distance[to], len(position.enemies_at(to)))))
    return tuple(way[1:])
