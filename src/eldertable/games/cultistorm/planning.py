"""What may be drafted at a table, and whom each Investigator could then beat."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from eldertable.games.cultistorm.content.cards import ActionCard
from eldertable.games.cultistorm.content.pips import Gives
from eldertable.games.cultistorm.pencilling import draftable, pencil
from eldertable.games.cultistorm.pieces import RE_CHOOSE, Face, without
from eldertable.games.cultistorm.rules import dice, fights, support
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state import Storm
from eldertable.games.cultistorm.symbols import SYMBOLS, Pip, Symbol, payments, unmatched
from eldertable.games.cultistorm.verbs.dice import BlankCultistDie, GainSymbols, TurnDice
from eldertable.games.cultistorm.view import View, view
from eldertable.kernel.rules import Planning
from eldertable.packs.play import Scope


class Loan(Struct):
    giver: int
    card: str


class Prospect(Struct):
    """One Investigator against one enemy, as if they stood at its Location."""

    enemy: str
    needs: list[Symbol]
    missing: list[Symbol]
    in_reach: bool
    """As the column now stands."""
    dice: list[Face]
    """Dice that they could take, and that would supply something missing."""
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


def outlook(state: Storm) -> Plan | None:
    if state.phase not in ("investigator", "combat"):
        return None
    return Plan(view(state, None), [_for_seat(state.copy(), seat) for seat in state.seats])


def _for_seat(state: Storm, seat: int) -> Outlook:
    """It walks the seat round the board, since a Location may add to what they have."""
    board, planning = state.investigators[seat], state.phase == "investigator"
    loans = list(_loans(state, seat)) if planning else []
    pool = [*dict.fromkeys(state.pool)] if planning and dice.may_take(state, seat) else []
    bills = [fights.bill(state, seat, target) for target in board.targets]
    home, moves_made, prospects = board.location, board.moves_made, []
    for location in state.locations:
        board.location, board.moves_made = location.id, moves_made + (location.id != home)
        prospects += [_prospect(state, seat, enemy, pool, loans) for enemy in location.enemies]
    return Outlook(prospects, can_pay=not bills or payments(bills) is not None)


def _loans(state: Storm, seat: int) -> Iterator[Loan]:
    for giver in state.seats:
        for move in support.supports(state, giver) if giver != seat else ():
            _, card, receiver = move.split(":")
            if receiver == state.id_of(seat):
                yield Loan(giver, card)


def _prospect(state: Storm, seat: int, enemy: str, pool: list[Face], loans: list[Loan]) -> Prospect:
    board, (needs, sources) = state.investigators[seat], fights.bill(state, seat, enemy)
    pips = [pip for source in sources for pip in source.pips]
    missing = unmatched(needs, pips)

    def helps(needed: Sequence[Symbol], held: list[Pip]) -> bool:
        return len(unmatched(needed, held)) < len(missing)

    def with_die(face: Face) -> list[Pip]:
        return [*pips, SYMBOLS if face == RE_CHOOSE else (face,)]

    def would_help(loan: Loan) -> bool:
        card = state.pack.action_cards[loan.card]
        scope = replace(state.about(card.key, seat, enemy), them=loan.giver)
        ignoring = [*_ignored_with(state, card, scope)]
        needed = fights.needs(state, enemy, seat, ignoring) if ignoring else needs
        held = [*pips, *_lent_pips(state, card, scope)]
        if any(isinstance(effect, TurnDice) and effect.who.is_you for effect in card.support):
            turned = (without(tuple(held), (face,)) for face in board.dice if face != RE_CHOOSE)
            if any(helps(needed, [*rest, SYMBOLS]) for rest in turned):
                return True
        return (needed, held) != (needs, pips) and helps(needed, held)

    paid = fights.proposal(state, seat, enemy, board.spared) if enemy in board.targets else None
    return Prospect(
        enemy=enemy,
        needs=list(needs),
        missing=missing,
        in_reach=fights.in_reach(state, seat, enemy),
        dice=[face for face in pool if missing and helps(needs, with_die(face))],
        cards=[loan for loan in loans if missing and would_help(loan)],
        payment=[source.id for source in paid or ()],
    )


def _lent_pips(state: Storm, card: ActionCard, scope: Scope) -> Iterator[Pip]:
    for ability in card.combat:
        if isinstance(ability, Gives) and not ability.whose and ability.applies(state, scope):
            yield from ability.gives
    for effect in card.support:
        if isinstance(effect, GainSymbols) and effect.who.is_you:
            yield from effect.gain_symbols


def _ignored_with(state: Storm, card: ActionCard, scope: Scope) -> Iterator[str]:
    """The extra symbols that the card would take off the enemy."""
    for ability in card.combat:
        if ability.topic.startswith("ignore ") and ability.applies(state, scope):
            yield ability.topic.removeprefix("ignore ")
    for effect in card.support:
        if isinstance(effect, BlankCultistDie) and scope.there in effect.eligible(state, scope, 0):
            yield "cultist die"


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
