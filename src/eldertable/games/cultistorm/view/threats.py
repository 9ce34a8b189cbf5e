"""The ways to lose the game, each with its limit and the rounds that are left."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.models import FinalAct
from eldertable.games.cultistorm.cards.tallies import can_pay
from eldertable.games.cultistorm.rules import cultists, endings, fights, sealing
from eldertable.games.cultistorm.state.pieces import Location
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove, listing
from eldertable.kernel.plugins.threats import Threat
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.steps import Prompt
from eldertable.packs.decks.order import redeal
from eldertable.packs.language.conditions import Comparison, Condition, Joined
from eldertable.packs.language.effects import capital, changes_within
from eldertable.packs.language.grammar import definite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Announce

_MOST_QUESTIONS = 20


def threats(position: CultistormPosition, coming: int | None = None) -> list[Threat]:
    """The nearest first. A caller may already know the `cultists_coming`."""
    if position.result:
        return []
    coming = cultists_coming(position) if coming is None else coming
    found = [*_final_act(position), _cultists(position, coming), _insanity(position)]
    found += [_old_one(position, at, one.id) for at in position.locations for one in at.old_ones]
    return sorted(found, key=_distance)


def _distance(threat: Threat) -> tuple[bool, bool, float]:
    if threat.left is not None:
        return not threat.urgent, False, threat.left
    return not threat.urgent, True, -(threat.count or 0) / (threat.loses_at or 1)


def rounds_left(location: Location) -> int:
    """Those in which its Great Old Ones can still be fought, this one included."""
    if any(one.in_front for one in location.old_ones):
        return 1
    return 1 + max(1, ceil(len(location.column) / len(location.old_ones)))


def _old_one(position: CultistormPosition, at: Location, id: str) -> Threat:
    card, place, left = position.pack.enemies[id], _name(position, at), rounds_left(at)
    when = "as the next round begins" if left == 1 else f"after {count(left, 'round')}"
    sooner = " Fewer Cultists beneath it bring it sooner." if left > 2 else ""
    return Threat(
        ending="great-old-one",
        name=card.name,
        text=f"{card.name} reaches {place} {when}, which loses the game.{sooner}",
        cause=card.key,
        left=left,
        urgent=left == 1,
    )


def _name(position: CultistormPosition, at: Location) -> str:
    return definite(position.pack.locations[at.id].name)


def _insanity(position: CultistormPosition) -> Threat:
    most = max([board.total_insanity for board in position.investigators])
    names = [
        position.pack.investigators[b.id].name
        for b in position.investigators
        if b.total_insanity == most
    ]
    who = f" {listing(names, 'and')} {'has' if len(names) == 1 else 'have'} {most}." if most else ""
    return Threat(
        ending="insane",
        name=f"Insanity of {names[0]}" if len(names) == 1 else "Insanity",
        text=f"The game is lost when anyone has {INSANE_AT} Insanity.{who}",
        cause="insanity",
        count=most,
        loses_at=INSANE_AT,
        urgent=most + 1 >= INSANE_AT,
    )


def _act(position: CultistormPosition) -> FinalAct | None:
    return position.pack.final_acts[position.final_act] if position.final_act else None


def _ways_to_hold(condition: Condition | None) -> Iterator[Condition]:
    """Each of these is enough by itself."""
    if isinstance(condition, Joined) and (condition.joiner, len(condition.parts)) == ("all", 1):
        yield from _ways_to_hold(condition.parts[0])
    elif isinstance(condition, Joined) and condition.joiner == "any":
        for part in condition.parts:
            yield from _ways_to_hold(part)
    elif condition:
        yield condition


def _figures(
    position: CultistormPosition, act: FinalAct, way: Condition
) -> tuple[str, int, int] | None:
    """What a condition counts, how many there are, and how many lose, if it is that simple."""
    if not isinstance(way, Comparison) or way.bound != "at least":
        return None
    scope = Scope(act.key, position.lead)
    return (
        way.quantity.counted(2),
        way.quantity.value(position, scope),
        way.amount.value(position, scope),
    )


def cultist_limit(position: CultistormPosition) -> tuple[int, FinalAct | None]:
    """How many Cultists lose the game, and the Final Act if that is what says so."""
    limit, act, lowered_by = position.threshold + 1, _act(position), None
    for way in _ways_to_hold(act.lost_when) if act else ():
        figures = act and _figures(position, act, way)
        if figures and figures[0] == "Cultists" and figures[2] < limit:
            limit, lowered_by = figures[2], act
    return limit, lowered_by


def cultists_coming(position: CultistormPosition) -> int:
    """How many more there will be after the next Cultist Phase, if nothing else happens."""
    later = _after_the_round(position) if _spawns_at_the_end_of_the_round(position) else position
    eaten = sum([min(len(at.old_ones), len(at.column)) for at in later.locations])
    return later.cultists - position.cultists - eaten + sum(cultists.arrivals(later).values())


def _spawns_at_the_end_of_the_round(position: CultistormPosition) -> bool:
    heard = position.in_play.topics.get("end of round", ())
    return any(c.what is What.NEW_CULTISTS for e in heard for c in changes_within(e.ability))


def _after_the_round(position: CultistormPosition) -> CultistormPosition:
    """A copy in which those abilities have resolved, with other dice and the first choices."""
    later = position.copy()
    if not later.seen_through_one_seat:
        redeal(later, None)
    later.chance, later.prompts, later.afterwards = Seeded(0), (), None
    later.looking_ahead = True
    later.then(Announce("end of round", Scope("round", position.lead)))

    def play_on() -> None:
        later.result = None

    try:
        later.run(play_on)
        for _ in range(_MOST_QUESTIONS):
            asked: tuple[Prompt, ...] = later.prompts
            if not asked or later.waits_for_hands:
                break
            later.answer(asked[-1], asked[-1].moves[0], after_step=play_on)
    except EndlessMove:
        return position
    return later


def _cultists(position: CultistormPosition, coming: int) -> Threat:
    limit, act = cultist_limit(position)
    now, rule = position.cultists, f"{act.name} loses the game" if act else "The game is lost"
    more = f" As things stand there will be {now + coming} next round." if coming > 0 else ""
    due = now + coming >= limit
    return Threat(
        ending="final-act" if act else "cultists",
        name="Cultists",
        text=f"{rule} at {limit} Cultists.{more}",
        cause=act.key if act else "threshold",
        count=now,
        loses_at=limit,
        left=1 if due else None,
        urgent=due or now + 1 >= limit,
    )


def _final_act(position: CultistormPosition) -> Iterator[Threat]:
    if (act := _act(position)) is None:
        return

    def threat(name: str, text: str) -> Threat:
        return Threat(ending="final-act", name=name, text=text, cause=act.key)

    if position.last_round is not None:
        left = position.last_round - position.round + 1
        when = "this round" if left == 1 else f"round {position.last_round}"
        text = f"{act.name} loses the game unless every Location is sealed by the end of {when}."
        yield replace(threat(act.name, text), left=left, urgent=left == 1)
    if endings.last_kill_loses(position):
        text = (
            "The game is lost if the last Great Old One falls while another Location is unsealed."
        )
        yield threat(act.name, text)
    for way in _ways_to_hold(act.lost_when):
        figures, text = _figures(position, act, way), f"{act.name} loses the game if {way.text()}."
        if figures is None:
            yield threat(capital(way.text()), text)
        elif figures[0] != "Cultists":
            counted, now, limit = figures
            one = threat(capital(counted), text)
            yield replace(one, count=now, loses_at=limit, urgent=now + 1 >= limit)


def unanswered(position: CultistormPosition, without: int | None = None) -> list[Threat]:
    """This round's threats that the team's targets do not stop, ignoring one seat's."""
    due = [threat for threat in threats(position) if threat.left == 1]
    if not due:
        return []
    aimed = {enemy for seat in position.seats if seat != without for enemy in _aims(position, seat)}
    return [threat for threat in due if not _is_answered(position, threat, aimed)]


def _aims(position: CultistormPosition, seat: int) -> list[str]:
    """The targets that the seat can pay for, or in combat may still reroll for."""
    board, fighting = position.investigators[seat], position.phase == "combat"
    stood_down = fighting and board.ready and board.location == position.fighting_at
    if board.done_fighting or stood_down:
        return []
    hopeful = fighting and board.dice
    return [one for one in board.targets if hopeful or can_pay(fights.bill(position, seat, one))]


def _is_answered(position: CultistormPosition, threat: Threat, aimed: set[str]) -> bool:
    def cleared(at: Location) -> bool:
        return bool(at.old_ones) and all(one.id in aimed for one in at.old_ones)

    if threat.ending == "great-old-one":
        return any(position.pack.enemies[enemy].key == threat.cause for enemy in aimed)
    if threat.loses_at:
        kills = len(aimed & position.pack.cultists.keys())
        return position.cultists + cultists_coming(position) - kills < threat.loses_at
    return all(
        at.sealed or cleared(at) or sealing.holder_is_there(position, at)
        for at in position.locations
    )
