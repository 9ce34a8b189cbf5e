"""Whether a teammate's command gave a ready player anything new to decide.

The rules take Ready back at any change that might matter. A table looks at what did change.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Bill, Source, missing_for_all
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import dice, items, support
from eldertable.games.cultistorm.rules.investigators import TARGET_MARKERS, Act
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.view import threats

Lenders = Callable[[CultistormPosition, int], Sequence[tuple[int, str]]]
"""The teammates' cards that would supply something that a seat's targets lack, with the givers."""

_NO_HELP_IN_A_FIGHT = {What.INSANITY, What.PERMANENT_INSANITY, What.PROTECTION, What.WARDS}


def keep_ready(
    lenders: Lenders, before: CultistormPosition, after: CultistormPosition, seat: int
) -> None:
    board = after.investigators[seat]
    if (before.round, before.phase) != (after.round, "investigator") or not board.unreadied:
        return
    facts = (_enemies_here, _unanswered, _actions, _fights, partial(_ways_to_help, lenders))
    if not _is_disturbed(before, after, seat) and all(
        found(after, seat) <= found(before, seat) for found in facts
    ):
        board.ready, board.unreadied = True, None


def _is_disturbed(before: CultistormPosition, after: CultistormPosition, seat: int) -> bool:
    """Something was lost or has to be answered, or there is something to be warned of."""
    old, new = before.investigators[seat], after.investigators[seat]
    questions = [prompt.question for prompt in after.prompts if prompt.question.seat == seat]
    if after.interruptions or questions != [Act(seat)] or new.insanity > old.insanity:
        return True
    gifts = replace(new, support=old.support, boons=old.boons, protected=old.protected)
    if replace(gifts, insanity=old.insanity, ready=True, unreadied=old.unreadied) != old:
        return True
    if new.insanity < old.insanity and not new.targets:
        return True  # They may now afford the way to a fight.
    return (
        after.last_round != before.last_round
        or len(_lacking(after, seat)) > len(_lacking(before, seat))
        or any(_reach(before, seat) - _reach(after, seat))
        or _old_ones(after) > _old_ones(before)
    )


def _old_ones(position: CultistormPosition) -> int:
    return sum(len(location.old_ones) for location in position.locations)


def _enemies_here(position: CultistormPosition, seat: int) -> set[object]:
    return {*position.location_of(seat).enemies}


def _unanswered(position: CultistormPosition, seat: int) -> set[object]:
    return {threat.text for threat in threats.unanswered(position)}


def _lacking(position: CultistormPosition, seat: int) -> Sequence[str]:
    targets = position.investigators[seat].targets
    return targets and missing_for_all([fights.bill(position, seat, one) for one in targets])


def _reach(position: CultistormPosition, seat: int) -> set[str]:
    targets = position.investigators[seat].targets
    return {enemy for enemy in targets if fights.in_reach(position, seat, enemy)}


def _actions(position: CultistormPosition, seat: int) -> set[object]:
    """Dice and cards count only for the fights that they would win."""
    left_out = ("take-die", "reroll", "support", "pass", "unpass")
    return {move for move in Act(seat).offers(position) if move.partition(":")[0] not in left_out}


def _fights(position: CultistormPosition, seat: int) -> set[object]:
    """The targets that would improve on the seat's own, and that it could pay for."""
    position = position.copy()
    board = position.investigators[seat]
    won = board.targets if board.targets and not _lacking(position, seat) else ()
    taken = {e for other in position.investigators if other is not board for e in other.targets}
    pool = position.pool if dice.may_take(position, seat) else ()
    spare = [
        Source(f"pool:{n}", (SYMBOLS if f == RE_CHOOSE else (f,),)) for n, f in enumerate(pool)
    ]
    home, found = board.location, set[object]()
    for location in position.locations:
        if location.id != home and position.cannot("move", seat):
            continue
        board.location = location.id
        free = [enemy for enemy in location.enemies if enemy not in taken and enemy not in won]
        pairs = [(first, second) for first in location.enemies for second in free]
        plans: list[tuple[str, ...]] = [
            (enemy,) for enemy in free if not won or enemy not in location.column
        ]
        if len(won) < TARGET_MARKERS:
            plans += [(a, b) for a, b in pairs if a != b and a not in taken]
        for plan in plans:
            bills = [fights.bill(position, seat, enemy) for enemy in plan]
            if not missing_for_all([Bill(needs, [*held, *spare]) for needs, held in bills]):
                found.add(frozenset(plan))
    return found


def _ways_to_help(lenders: Lenders, position: CultistormPosition, seat: int) -> set[object]:
    """For each teammate who is short: the seat's cards and Items that might make it up."""
    found: set[object] = set()
    moves = [*support.supports(position, seat), *items.trades(position, seat)]
    for ally, board in enumerate(position.investigators):
        if ally == seat or not _lacking(position, ally):
            continue
        lent = lenders(position, ally)
        for verb, thing, *rest in (move.split(":") for move in moves):
            if board.id in rest and (
                (seat, thing) in lent or _might_help(position, verb == "support", thing)
            ):
                found.add((ally, board.targets, thing))
    return found


def _might_help(position: CultistormPosition, is_card: bool, key: str) -> bool:
    """In a way that no count of symbols shows, such as by a draw or a die."""
    if not is_card:
        return bool(position.pack.items[key].abilities)
    card = position.pack.action_cards[key]
    changed = {change.what for one in (*card.support, *card.optional) for change in one.changes()}
    other_abilities = any(ability.topic != "gives" for ability in card.combat)
    return other_abilities or bool(changed - _NO_HELP_IN_A_FIGHT - {What.SYMBOLS})
