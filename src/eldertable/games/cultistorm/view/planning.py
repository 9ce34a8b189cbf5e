"""What may be drafted at a table, and whom each Investigator could then beat."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from eldertable.games.cultistorm.cards.changes import What, pip_of
from eldertable.games.cultistorm.cards.models import ActionCard
from eldertable.games.cultistorm.cards.pips import Gives
from eldertable.games.cultistorm.cards.symbols import (
    SYMBOLS,
    Bill,
    Pip,
    Source,
    Symbol,
    missing_for_all,
    unmatched,
)
from eldertable.games.cultistorm.cards.tallies import balance_of, shortfall
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import dice, support
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE, Face
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.view.draft_preview import apply_draft, draftable, idle_price
from eldertable.games.cultistorm.view.payables import Payable, payables
from eldertable.games.cultistorm.view.readiness import keep_ready
from eldertable.games.cultistorm.view.table import View
from eldertable.kernel.rules import Planning
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.play import Scope

Verdict = Literal["beats", "beats-next", "not-both", "short", "no-reach"]
"""With "beats-next", the plan first clears away all that lies below the enemy."""


class Loan(Struct, gc=False):
    giver: int
    card: str


class Prospect(Struct, gc=False):
    """One Investigator against one enemy, as if they stood at its Location."""

    enemy: str
    needs: list[Symbol]
    missing: list[Symbol]
    in_reach: bool
    """As the column now stands."""
    dice: tuple[Face, ...]
    """For a target: dice that they could take, and that would supply something missing."""
    cards: tuple[Loan, ...]
    """Teammates' cards that would, as support."""
    payment: tuple[str, ...]
    """For a target that can be paid for: the ids of the sources that the table proposes."""
    verdict: Verdict = "short"


class Outlook(Struct):
    prospects: list[Prospect]
    can_pay: bool
    """For all of the targets together."""
    together: Prospect | None
    """For two targets that cannot both be paid for, as if they were one. It names the second."""
    short_of_one: bool
    """Whether a target cannot be paid for even by itself."""
    idle_insanity: int
    idle_terror: int
    """The Insanity and the steps of the Terror marker that not fighting would cost."""
    sources: list[Payable]
    """While the seat fights: all that it could pay with."""


class Plan(Struct):
    view: View
    """As it would be with every draft made, but for what would be drawn, rolled or chosen."""
    seats: list[Outlook]


def outlook(position: CultistormPosition, view: View) -> Plan | None:
    if position.phase not in ("investigator", "combat"):
        return None
    walked = position.copy()
    seats = [_for_seat(walked, seat) for seat in position.seats]
    doomed = {
        prospect.enemy
        for board, one in zip(position.investigators, seats, strict=True)
        for prospect in one.prospects
        if prospect.enemy in board.targets and not prospect.missing
        if not _is_one_too_many(one, prospect)
    }
    uncovered = {
        enemy
        for at in position.locations
        for height, enemy in enumerate(at.enemies)
        if height and doomed.issuperset(at.enemies[:height])
    }
    for seat, one in enumerate(seats):
        for prospect in one.prospects:
            soon = prospect.enemy in uncovered and not position.cannot(
                "fight", seat, prospect.enemy
            )
            prospect.verdict = _verdict(prospect, one, soon)
    return Plan(view, seats)


def _is_one_too_many(seat: Outlook, prospect: Prospect) -> bool:
    """Whether it is the second of two targets, of which either could be paid for but not both."""
    return bool(seat.together and seat.together.enemy == prospect.enemy and not seat.short_of_one)


def _verdict(prospect: Prospect, seat: Outlook, uncovered: bool) -> Verdict:
    if not (prospect.in_reach or uncovered):
        return "no-reach"
    if prospect.missing:
        return "short"
    if _is_one_too_many(seat, prospect):
        return "not-both"
    return "beats" if prospect.in_reach else "beats-next"


def _for_seat(position: CultistormPosition, seat: int) -> Outlook:
    """It tries the seat at each Location, since one may add to their symbols."""
    board = position.investigators[seat]
    aims = {enemy: _aim(position, seat, [enemy]) for enemy in board.targets}
    both = _aim(position, seat, board.targets) if len(aims) > 1 else next(iter(aims.values()), None)
    short = both if both and both.missing else None
    home, moves_made, prospects = board.location, board.moves_made, []
    held: dict[object, tuple[Pip, ...]] = {}
    for location in position.locations:
        board.location, board.moves_made = location.id, moves_made + (location.id != home)
        for enemy in location.enemies:
            prospects.append(aims.get(enemy) or _prospect(position, seat, enemy, held))
    board.location, board.moves_made = home, moves_made
    together = short if len(aims) > 1 else None
    short_of_one = any(aim.missing for aim in aims.values())
    idle, sources = idle_price(position, seat), payables(position, seat)
    return Outlook(prospects, not short, together, short_of_one, *idle, sources)


def _prospect(
    position: CultistormPosition, seat: int, enemy: str, held: dict[object, tuple[Pip, ...]]
) -> Prospect:
    """What the seat holds is counted once for each set of abilities that add to it."""
    gifts: object = ()
    if position.in_play.concerning("gives", seat):
        giving = position.in_play.applying(
            position, "gives", position.scope_for("combat", seat, enemy)
        )
        gifts = tuple([(gives.address, scope.you) for gives, scope in giving])
    if gifts not in held:
        held[gifts] = tuple([pip for s in fights.sources(position, seat, enemy) for pip in s.pips])
    needs = fights.needs(position, enemy, seat)
    lacking = unmatched(needs, held[gifts])
    return Prospect(enemy, needs, lacking, fights.in_reach(position, seat, enemy), (), (), ())


def _loans(position: CultistormPosition, seat: int) -> Iterator[Loan]:
    if position.cannot("be supported", seat):
        return
    for giver, board in enumerate(position.investigators):
        if giver != seat and not position.cannot("support", giver):
            cards = dict.fromkeys(board.hand)
            yield from (
                Loan(giver, c) for c in cards if support.can_resolve(position, c, giver, seat)
            )


def _aim(position: CultistormPosition, seat: int, enemies: Sequence[str]) -> Prospect:
    """For one target, or for both at once."""
    board, enemy = position.investigators[seat], enemies[-1]
    bills = [fights.bill(position, seat, each) for each in enemies]
    missing = missing_for_all(bills)
    wanting = missing and position.phase == "investigator"
    pool = dict.fromkeys(position.pool) if wanting and dice.may_take(position, seat) else ()

    def helps(changed: list[Bill]) -> bool:
        if len(changed) == 1:
            return shortfall(balance_of(changed[0])) < len(missing)
        return changed != bills and len(missing_for_all(changed)) < len(missing)

    def die_helps(face: Face) -> bool:
        die = Source("pool", (SYMBOLS if face == RE_CHOOSE else (face,),))
        return helps([Bill(needs, [*held, die]) for needs, held in bills])

    def card_helps(loan: Loan) -> bool:
        card, pairs = position.pack.action_cards[loan.card], zip(enemies, bills, strict=True)
        lent = [_with_loan(position, seat, loan, *pair) for pair in pairs]
        turns = any(change[:2] == (What.DICE, 0) for e in card.support for change in _for_you(e))
        turned = ([_turned(bill, face) for bill in lent] for face in board.dice if turns)
        return helps(lent) or any(map(helps, turned))

    paid = (
        fights.proposal(position, seat, enemy, board.spared)
        if len(enemies) == 1 and not missing
        else None
    )
    return Prospect(
        enemy=enemy,
        needs=[need for bill in bills for need in bill.needs],
        missing=missing,
        in_reach=fights.in_reach(position, seat, enemy),
        dice=tuple(filter(die_helps, pool)),
        cards=tuple(filter(card_helps, _loans(position, seat) if wanting else ())),
        payment=tuple(source.id for source in paid or ()),
    )


def _turned(bill: Bill, face: Face) -> Bill:
    held = [replace(s, pips=(SYMBOLS,)) if s.id == f"die:{face}" else s for s in bill.sources]
    return Bill(bill.needs, held)


def _with_loan(position: CultistormPosition, seat: int, loan: Loan, enemy: str, bill: Bill) -> Bill:
    card = position.pack.action_cards[loan.card]
    scope = Scope(card.key, seat, it=enemy, there=position.location_of(seat).id, them=loan.giver)
    ignoring = [*_ignored_with(position, card, scope)]
    needs = fights.needs(position, enemy, seat, ignoring) if ignoring else bill.needs
    return Bill(needs, [*bill.sources, *_lent(position, card, scope)])


def _for_you(effect: Effect) -> list[Change]:
    return [
        c for c in effect.changes() if c.target is not None and effect.targets()[c.target].is_you
    ]


def _lent(position: CultistormPosition, card: ActionCard, scope: Scope) -> Iterator[Source]:
    for ability in card.combat:
        if isinstance(ability, Gives) and not ability.whose and ability.applies(position, scope):
            yield Source(ability.address, ability.gives)
    for effect in card.support:
        if pips := tuple(pip_of(c) for c in _for_you(effect) if c.what is What.SYMBOLS):
            yield Source(effect.address, pips)


def _ignored_with(position: CultistormPosition, card: ActionCard, scope: Scope) -> Iterator[str]:
    """The extra symbols that the card would take off the enemy."""
    for ability in card.combat:
        if ability.topic.startswith("ignore ") and ability.applies(position, scope):
            yield ability.topic.removeprefix("ignore ")
    for effect in card.support:
        blanks = any(change[:2] == (What.CULTIST_DIE, -1) for change in effect.changes())
        if blanks and scope.there in effect.eligible(position, scope, 0):
            yield "cultist die"


def lenders(position: CultistormPosition, seat: int) -> list[tuple[int, str]]:
    """The cards that would supply something that the seat's targets lack, with their holders."""
    loans = _aim(position, seat, position.investigators[seat].targets).cards
    return [(loan.giver, loan.card) for loan in loans]


def _claim(move: str) -> tuple[str, str] | None:
    verb, thing, *_ = move.split(":")
    claim = {"take-die": f"claim-die:{thing}", "target": f"claim:{thing}"}.get(verb)
    return (claim, f"withdraw:{claim}") if claim else None


def _has_chosen(position: CultistormPosition, seat: int) -> bool:
    board = position.investigators[seat]
    return board.took_die or bool(board.asks or board.targets)


PLANNING = Planning(
    question=Act,
    ready_move="pass",
    unready=lambda position, seat: "unpass" if position.investigators[seat].ready else None,
    keep_ready=partial(keep_ready, lenders),
    draftable=draftable,
    pencil=apply_draft,
    outlook=outlook,
    has_chosen=_has_chosen,
    claim=_claim,
)
