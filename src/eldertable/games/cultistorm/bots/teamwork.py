"""Bots of either level among people: they answer requests, say their plans and leave a fight."""

from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.bots.standard import requests, turns
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.plans import Part, Planner
from eldertable.games.cultistorm.bots.standard.requests import Request, lacking, with_drafts
from eldertable.games.cultistorm.rules.investigators import TARGET_MARKERS, Act
from eldertable.games.cultistorm.rules.talk import Answer, Granted, Intention, Refused
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.teamwork import Drafted, Response, Teamwork

_ANY_PRICE = -100.0


def respond(position: CultistormPosition, drafts: Drafted, bots: Sequence[int]) -> Response | None:
    for request in requests.open_requests(position, drafts, bots):
        responses = (_to_need if request.verb == "need" else _to_attack)(request, bots)
        if response := next(responses, None):
            return response
    return None


def _say(request: Request, seat: int, why: Granted | Refused, card: str = "") -> Iterator[Response]:
    """Unless it has said so already."""
    earlier = request.answers.get(request.position.id_of(seat))
    if earlier is None or earlier.reason != why:
        yield Response(seat, "talk", Answer(request.board.id, request.ask, why, card).remark)


def _to_need(request: Request, bots: Sequence[int]) -> Iterator[Response]:
    if request.is_met():
        for given in request.supports[-1:]:
            if (giver := request.position.seat_of(given.who)) is not None and giver in bots:
                yield from _say(request, giver, "given", given.source)
        yield from _say(request, bots[0], "enough")
        return
    offers = request.offers(bots)
    yield from (Response(one.giver, "move", request.move(one)) for one in offers if not one.refusal)
    for seat in bots:
        own = sorted((o for o in offers if o.giver == seat), key=lambda o: o.refusal != "commit")
        if own and own[0].refusal:
            yield from _say(request, seat, own[0].refusal, own[0].card)
    if not offers:
        yield from _say(request, bots[0], "no-card")


def _to_attack(request: Request, bots: Sequence[int]) -> Iterator[Response]:
    """The bot who can best afford that fight takes it. A refusal stands until the next ping."""
    position, enemy = request.position, request.thing
    for seat in bots:
        if enemy in position.investigators[seat].targets:
            yield from _say(request, seat, "targeted")
    unheard = [seat for seat in bots if position.id_of(seat) not in request.answers]
    location = position.enemy_location(enemy)
    if location is None or any(enemy in b.targets for b in request.planned.investigators):
        return
    planners = {seat: Planner(Judge(position, seat)) for seat in unheard}
    parts = {seat: part for seat in unheard if (part := _part_against(planners[seat], enemy))}
    for seat, part in sorted(parts.items(), key=lambda item: -item[1].worth):
        steps = [f"move:{location.id}", *turns.die_for(planners[seat], part)]
        steps += [f"target:{target}" for target in part.option.targets]
        legal = Act(seat).offers(position) if part.worth > 0 else []
        yield from (Response(seat, "move", step) for step in steps if step in legal)
    for seat in unheard:
        board = position.investigators[seat]
        settled = (board.targets or board.moves_made) and board.location != location.id
        busy = settled or len(board.targets) == TARGET_MARKERS
        yield from _say(request, seat, "busy" if busy else "unwise" if seat in parts else "weak")


def _part_against(planner: Planner, enemy: str) -> Part | None:
    """The best way to beat it that keeps the targets already chosen."""
    wanted = {enemy, *planner.position.investigators[planner.seat].targets}
    options = (option for option in planner.fights.options if wanted <= {*option.targets})
    parts = filter(None, (planner.aided(planner.seat, option, _ANY_PRICE) for option in options))
    return max(parts, key=lambda part: part.worth, default=None)


def request_for(position: CultistormPosition, drafts: Drafted, seat: int, thing: str) -> str | None:
    """A ping on one's own target asks for what it lacks. On a free enemy, it asks for a fighter."""
    if position.phase != "investigator":
        return None
    planned = with_drafts(position, drafts)
    if thing in planned.investigators[seat].targets:
        return next((f"need:{symbol}" for symbol in lacking(planned, seat)), None)
    taken = {enemy for board in planned.investigators for enemy in board.targets}
    for location in position.locations:
        for enemy in location.enemies:
            if thing in (enemy, location.id) and enemy not in taken:
                return f"attack:{enemy}"
    return None


def announce(position: CultistormPosition, seat: int, move: str) -> str | None:
    """Its plan, once that is settled, unless it has spoken of those targets already."""
    board = position.investigators[seat]
    if (position.phase, move) != ("investigator", "pass") or board.location is None:
        return None
    told = False
    for event in position.history.events():
        if isinstance(event, events.RoundBegan):
            told = False
        elif isinstance(event, events.Said) and event.who == board.id:
            plan = Intention.read(event.remark)
            told |= plan is not None and plan.targets == board.targets
    return (
        None
        if told
        else Intention(board.location, board.targets, (*lacking(position, seat),)).remark
    )


def reserve(position: CultistormPosition, drafts: Drafted, seat: int) -> list[str]:
    """The best fight of a person who has yet to choose one."""
    if position.phase != "investigator" or position.investigators[seat].ready:
        return []
    planned = with_drafts(position, drafts)
    if planned.investigators[seat].targets:
        return []
    return [f"claim:{enemy}" for enemy in Planner(Judge(planned, seat)).best().option.targets]


TEAMWORK = Teamwork(
    has_requests=requests.has_requests,
    respond=respond,
    request_for=request_for,
    announce=announce,
    reserve=reserve,
)
