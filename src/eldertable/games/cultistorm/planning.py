"""What may be drafted at a table, and whom each Investigator could then beat."""

from collections.abc import Iterator

from msgspec import Struct

from eldertable.games.cultistorm.content.pips import Gives
from eldertable.games.cultistorm.pieces import RE_CHOOSE, Boon, Face, Support, without
from eldertable.games.cultistorm.rules import dice, fights, investigators, support
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state import Storm
from eldertable.games.cultistorm.symbols import SYMBOLS, Pip, Symbol, payments, unmatched
from eldertable.games.cultistorm.verbs.dice import GainSymbols, TurnDice
from eldertable.games.cultistorm.view import View, view
from eldertable.kernel.rules import Planning
from eldertable.packs.play import Scope

_DRAFTED = ("take-die", "move", "target", "untarget", "support")


class Loan(Struct):
    giver: int
    card: str


class Prospect(Struct):
    """One Investigator against one enemy, wherever it is."""

    enemy: str
    needs: list[Symbol]
    missing: list[Symbol]
    in_reach: bool
    """It would be, at its Location, as the column now stands."""
    dice: list[Face]
    """Dice in the pool that would supply something missing."""
    cards: list[Loan]
    """Teammates' cards that would, as support."""
    payment: list[str]
    """For a target that can be paid for: the ids of the sources that the table proposes."""


class Outlook(Struct):
    prospects: list[Prospect]
    can_pay: bool
    """For all of the targets together."""


class Plan(Struct):
    view: View
    """As it would be with every draft made, but for what would be drawn, rolled or chosen."""
    seats: list[Outlook]


def draftable(state: Storm, seat: int) -> list[str]:
    if state.phase != "investigator":
        return []
    return [move for move in Act(seat).offers(state) if move.partition(":")[0] in _DRAFTED]


def pencil(state: Storm, seat: int, move: str) -> None:
    board, (verb, _, thing) = state.investigators[seat], move.partition(":")
    if verb == "take-die":
        dice.take(state, seat, move)
    elif verb == "move":
        board.insanity += investigators.move_cost(state, seat)
        board.location, board.targets = thing, ()
        board.moves_made += 1
    elif verb == "support":
        key, ally = thing.split(":")
        _lend(state, seat, key, [other.id for other in state.investigators].index(ally))
    else:
        board.targets = (
            (*board.targets, thing) if verb == "target" else without(board.targets, thing)
        )


def _lend(state: Storm, seat: int, key: str, receiver: int) -> None:
    giver, card = state.investigators[seat], state.pack.action_cards[key]
    giver.insanity += support.cost(state, seat, card)
    giver.supports_played += not card.unique
    giver.hand = without(giver.hand, key)
    state.investigators[receiver].support += (Support(key, seat),)
    for effect in card.support:
        if isinstance(effect, GainSymbols) and effect.who.is_you:
            state.investigators[receiver].boons += (Boon(key, effect.gain_symbols),)
    state.abilities_changed()


def outlook(state: Storm) -> Plan | None:
    if state.phase not in ("investigator", "combat"):
        return None
    return Plan(view(state, None), [_for_seat(state, seat) for seat in state.seats])


def _for_seat(state: Storm, seat: int) -> Outlook:
    loans = list(_loans(state, seat)) if state.phase == "investigator" else []
    bills = [fights.bill(state, seat, target) for target in state.investigators[seat].targets]
    return Outlook(
        [_prospect(state, seat, enemy, loans) for at in state.locations for enemy in at.enemies],
        can_pay=not bills or payments(bills) is not None,
    )


def _loans(state: Storm, seat: int) -> Iterator[Loan]:
    for giver in state.seats:
        for move in support.supports(state, giver) if giver != seat else ():
            _, card, receiver = move.split(":")
            if receiver == state.id_of(seat):
                yield Loan(giver, card)


def _lent_pips(state: Storm, seat: int, loan: Loan, enemy: str) -> Iterator[Pip]:
    card, scope = state.pack.action_cards[loan.card], Scope(loan.card, seat, it=enemy, them=seat)
    for ability in card.combat:
        if isinstance(ability, Gives) and ability.applies(state, scope):
            yield from ability.gives
    for effect in card.support:
        if isinstance(effect, GainSymbols) and effect.who.is_you:
            yield from effect.gain_symbols


def _turns_a_die(state: Storm, loan: Loan) -> bool:
    return any(
        isinstance(effect, TurnDice) for effect in state.pack.action_cards[loan.card].support
    )


def _prospect(state: Storm, seat: int, enemy: str, loans: list[Loan]) -> Prospect:
    board, (needs, sources) = state.investigators[seat], fights.bill(state, seat, enemy)
    pips = [pip for source in sources for pip in source.pips]
    missing = unmatched(needs, pips)

    def helps(more: list[Pip]) -> bool:
        return bool(missing) and len(unmatched(needs, more)) < len(missing)

    def would_help(loan: Loan) -> bool:
        if board.dice and _turns_a_die(state, loan):
            turned = (without(tuple(pips), (face,)) for face in board.dice if face != RE_CHOOSE)
            if any(helps([*rest, SYMBOLS]) for rest in turned):
                return True
        return helps([*pips, *_lent_pips(state, seat, loan, enemy)])

    pool = dict.fromkeys(state.pool if state.phase == "investigator" else ())
    paid = fights.proposal(state, seat, enemy, board.spared) if enemy in board.targets else None
    return Prospect(
        enemy=enemy,
        needs=list(needs),
        missing=missing,
        in_reach=_in_reach(state, seat, enemy),
        dice=[face for face in pool if helps([*pips, SYMBOLS if face == RE_CHOOSE else (face,)])],
        cards=[loan for loan in loans if missing and would_help(loan)],
        payment=[source.id for source in paid or ()],
    )


def _in_reach(state: Storm, seat: int, enemy: str) -> bool:
    board, lair = state.investigators[seat], state.lair(enemy)
    really_at, board.location = board.location, lair.id if lair else board.location
    reached = fights.in_reach(state, seat, enemy)
    board.location = really_at
    return reached


def _claim(move: str) -> tuple[str, str] | None:
    verb, thing, *_ = move.split(":")
    claim = {"take-die": f"claim-die:{thing}", "target": f"claim:{thing}"}.get(verb)
    return (claim, f"withdraw:{claim}") if claim else None


def _has_chosen(state: Storm, seat: int) -> bool:
    board = state.investigators[seat]
    return board.took_die or bool(board.asks or board.targets)


PLANNING = Planning(
    question=Act,
    ready_move="pass",
    draftable=draftable,
    pencil=pencil,
    outlook=outlook,
    has_chosen=_has_chosen,
    claim=_claim,
)
