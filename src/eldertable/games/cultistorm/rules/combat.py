"""The Combat Phase, one Location after another."""

from msgspec.structs import replace

from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Bill, Source
from eldertable.games.cultistorm.cards.tallies import can_pay
from eldertable.games.cultistorm.rules import cultists, fights, old_ones
from eldertable.games.cultistorm.rules.actions import dice, support, trophies
from eldertable.games.cultistorm.rules.endings import CheckFinalAct
from eldertable.games.cultistorm.rules.insanity import Suffer
from eldertable.games.cultistorm.rules.standing import Standing
from eldertable.games.cultistorm.rules.terror import MoveTerror
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.steps import Step
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import React, announce


class CombatAt(Step[CultistormPosition], frozen=True):
    """Those at the next Location fight in any order."""

    rule = "combat-phase"

    def run(self, position: CultistormPosition) -> None:
        # The fights go round the board, whichever Location cards are swapped meanwhile.
        ids = [location.id for location in position.locations]
        done = ids.index(position.fighting_at) + 1 if position.fighting_at else 0
        position.fighting_at = at = ids[done]
        boards = position.investigators
        seats = [seat for seat in position.seats_at(at) if not boards[seat].done_fighting]
        position.then(*map(PayIfIdle, seats))
        if fighters := [seat for seat in seats if boards[seat].targets]:
            for seat in fighters:
                boards[seat].ready = False
            idle = (
                s for s in position.seats if s not in fighters and trophies.placements(position, s)
            )
            position.ask_together([*map(Fight, fighters), *map(LookOn, idle)])


class LookOn(Standing, frozen=True):
    """Trophies may be placed at any time, even during the fights of others."""

    rule = "trophies"

    def needed(self, position: CultistormPosition) -> bool:
        return False

    def offers(self, position: CultistormPosition) -> list[str]:
        return trophies.placements(position, self.seat)

    def answer(self, position: CultistormPosition, move: str) -> None:
        position.then(CheckFinalAct(), self)
        trophies.place(position, self.seat, move)


class Fight(Standing, frozen=True):
    """Someone whose target is out of reach is not awaited until a teammate clears the way."""

    rule = "combat-phase"

    def needed(self, position: CultistormPosition) -> bool:
        board = position.investigators[self.seat]
        return not board.ready and any(
            _can_still_win(position, self.seat, e) for e in board.targets
        )

    def offers(self, position: CultistormPosition) -> list[str]:
        seat, board = self.seat, position.investigators[self.seat]
        if board.ready or not board.targets:
            return trophies.placements(position, seat)
        payable = self._payable(position)
        return [
            *(f"fight:{enemy}" for enemy in payable),
            *self._spare_moves(position, payable),
            *(["spare-nothing"] if board.spared else []),
            *dice.rerolls(position, seat, pool_too=False),
            *trophies.placements(position, seat),
            "stand-down",
        ]

    def payment(self, position: CultistormPosition, enemy: str) -> list[Source] | None:
        return fights.proposal(position, self.seat, enemy, position.investigators[self.seat].spared)

    def _payable(self, position: CultistormPosition) -> dict[str, list[Source]]:
        targets = position.investigators[self.seat].targets
        reached = (enemy for enemy in targets if fights.in_reach(position, self.seat, enemy))
        return {enemy: paid for enemy in reached if (paid := self.payment(position, enemy))}

    def _spare_moves(
        self, position: CultistormPosition, payable: dict[str, list[Source]]
    ) -> dict[str, tuple[str, ...]]:
        """What each move would spare: a source, with any copies that would just take its place."""
        found: dict[str, tuple[str, ...]] = {}
        for enemy, paid in payable.items():
            needs, held = fights.bill(position, self.seat, enemy)
            held = [s for s in held if s.id not in position.investigators[self.seat].spared]
            last_copies = {fights.kind_of(s.id): s for s in held if s in paid}
            for kind, last in last_copies.items():
                unused = (s.id for s in held if fights.kind_of(s.id) == kind and s not in paid)
                kept = (last.id, *unused)
                if can_pay(Bill(needs, [s for s in held if s.id not in kept])):
                    found.setdefault(kind, kept)
        return {f"spare:{kept[0]}": kept for kept in found.values()}

    def answer(self, position: CultistormPosition, move: str) -> None:
        board, (verb, _, thing) = position.investigators[self.seat], move.partition(":")
        position.then(CheckFinalAct(), self)
        match verb:
            case "fight":
                paid = tuple(source.id for source in self.payment(position, thing) or ())
                insanity = int(thing not in position.pack.cultists)
                position.then(
                    Suffer("great-old-ones", self.seat, insanity), Strike(self.seat, thing, paid)
                )
                foe = position.scope_for(self.rule, self.seat, thing)
                announce(position, "you fight an enemy", foe)
            case "spare":
                board.spared += self._spare_moves(position, self._payable(position))[move]
            case "spare-nothing":
                board.spared = ()
            case "reroll":
                board.spared = ()
                dice.reroll(position, self.seat, move)
            case "place":
                trophies.place(position, self.seat, move)
            case "stand-down":
                board.ready = True


def _can_still_win(position: CultistormPosition, seat: int, enemy: str) -> bool:
    """Whether the fight can be won now, or could be after rerolls."""
    if not fights.in_reach(position, seat, enemy):
        return False
    needs, held = fights.bill(position, seat, enemy)
    if not position.cannot("reroll", seat):
        held = [replace(s, pips=(SYMBOLS,)) if s.id.startswith("die:") else s for s in held]
    return can_pay(Bill(needs, held))


class Strike(Step[CultistormPosition], frozen=True):
    rule = "combat-phase"
    seat: int
    enemy: str
    paid: tuple[str, ...]

    def run(self, position: CultistormPosition) -> None:
        board, paid = position.investigators[self.seat], self.paid
        board.spared = ()
        # A reaction to the Insanity, or a teammate acting meanwhile, may have changed things.
        if self.enemy not in board.targets or not fights.in_reach(position, self.seat, self.enemy):
            return
        needs, held = fights.bill(position, self.seat, self.enemy)
        if not can_pay(Bill(needs, [source for source in held if source.id in paid])):
            if not (other_way := fights.proposal(position, self.seat, self.enemy, ())):
                return
            paid = tuple(source.id for source in other_way)
        board.fought = True
        defeat(position, Scope(self.rule, self.seat), self.enemy, paid)


def defeat(
    position: CultistormPosition, scope: Scope, enemy: str, paid: tuple[str, ...] = ()
) -> None:
    seat, location = scope.you, position.enemy_location(enemy)
    if location is None:
        return
    for other, board in enumerate(position.investigators):
        if position.phase == "combat" and enemy in board.targets and other != seat:
            board.fought |= fights.can_beat(position, other, enemy)
    # Gathered now, so that a card which is spent on the fight still reacts to it.
    slain = replace(scope, it=enemy, there=location.id)
    if reactions := position.reactions("you defeat an enemy", slain):
        position.then(React(tuple(reactions)))
    position.emit(events.Defeated(scope.source, position.id_of(seat), enemy, paid))
    for source in paid:
        fights.spend(position, seat, source)
    if enemy not in location.column:
        old_ones.defeat(position, location, enemy)
        return
    cultists.discard(position, enemy)
    if sect := position.pack.cultists[enemy].sect:
        trophies.gain(position, "trophies", seat, sect)


class PayIfIdle(Step[CultistormPosition], frozen=True, tag="reckon"):
    """The price of not fighting."""

    rule = "not-fighting"
    seat: int

    def run(self, position: CultistormPosition) -> None:
        board = position.investigators[self.seat]
        idle, board.done_fighting = not board.fought and not board.done_fighting, True
        if idle:
            position.emit(events.DidNotFight(board.id))
            position.then(*not_fighting(position, self.seat))


def not_fighting(position: CultistormPosition, seat: int) -> tuple[Suffer, MoveTerror]:
    insanity, rule = 1 if position.location_of(seat).column else 0, PayIfIdle.rule
    return Suffer(rule, seat, insanity), MoveTerror(int(position.idle_terror), rule)


class EndCombat(Step[CultistormPosition], frozen=True):
    rule = "combat-phase"

    def run(self, position: CultistormPosition) -> None:
        position.fighting_at = None
        for seat, board in enumerate(position.investigators):
            for unused in board.support:
                support.give_back(position, seat, unused)
            board.boons = board.targets = board.spent = board.spared = ()
