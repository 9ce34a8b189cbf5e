"""Enemies attack, and other rolls against an investigator."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.cards.numbers import Handful
from eldertable.games.death_may_die.rules import actions, dice, tokens
from eldertable.games.death_may_die.rules.settling import Settle
from eldertable.games.death_may_die.rules.wounds import TakeWounds
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.language.abilities import Use
from eldertable.packs.language.windows import Outcome, threaten


def attack_dice(position: DeathMayDiePosition, enemy: str, seat: int) -> Handful:
    """Against the seat, before any bonus."""
    pairing, elder = position.pairing, enemy == position.elder_one
    if elder and not pairing.dice_vary:
        return pairing.elder_dice[position.stage - 1]
    cards = position.revealed_stages if elder else [pairing.enemies[position.enemies[enemy].kind]]
    if not pairing.dice_vary:
        return cards[0].dice.printed
    counts = (
        card.dice.count(position, position.scope_for(card.key, seat, enemy)) for card in cards
    )
    return reduce(Handful.plus, counts)


def will_attack(position: DeathMayDiePosition, enemy: str, seat: int) -> bool:
    if enemy not in position.enemies or position.investigators[seat].fate:
        return False
    return not position.cannot("be attacked", seat, enemy)


def _facing(position: DeathMayDiePosition, seat: int, enemies: Sequence[str]) -> tuple[str, ...]:
    return tuple(["face:" + enemy for enemy in enemies if will_attack(position, enemy, seat)])


def _not_resummoned(
    position: DeathMayDiePosition, figures: Sequence[str], arrivals: int
) -> tuple[str, ...]:
    """One that has died and been summoned again since then is a new figure."""
    return tuple([figure for figure in figures if figure not in position.arrivals[arrivals:]])


def _attack(position: DeathMayDiePosition, enemy: str, seat: int) -> None:
    scope = position.scope_for("fight", seat, enemy)
    threaten(position, "you would be attacked", scope, 1, EnemyAttack(enemy, seat))


class Fight(Question[DeathMayDiePosition], frozen=True):
    """No figure attacks twice. Between attacks the space is looked at again, and cards are used."""

    rule = "fight"
    always_asked = True
    done: tuple[str, ...] = ()
    arrivals: int = 0
    """How many figures had been summoned this turn when `done` was written."""

    def have_attacked(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return _not_resummoned(position, self.done, self.arrivals)

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        here = position.enemies_at(position.investigators[self.seat].space)
        done = self.have_attacked(position)
        attacks = _facing(position, self.seat, [enemy for enemy in here if enemy not in done])
        if attacks and self.done:
            return (*attacks, *actions.usable(position, self.seat, False))
        return attacks

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move.startswith("use:"):
            use = actions.usable(position, self.seat, False)[move]
            ability = position.pack.abilities[use.ability]
            assert isinstance(ability, Use)
            position.then(Settle(), self)
            ability.activate(position, use.scope)
            return
        enemy = move.removeprefix("face:")
        done = (*self.have_attacked(position), enemy)
        position.then(Settle(), Fight(self.seat, done, len(position.arrivals)))
        _attack(position, enemy, self.seat)


class Ambush(Question[DeathMayDiePosition], frozen=True):
    """Extra attacks that a card causes, wherever the attackers are."""

    always_asked = True
    source: str
    attackers: tuple[str, ...]
    arrivals: int = 0
    """How many figures had been summoned this turn when the card named them."""

    @property
    def cause(self) -> str:
        return self.source

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return _facing(
            position, self.seat, _not_resummoned(position, self.attackers, self.arrivals)
        )

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        enemy = move.removeprefix("face:")
        position.then(replace(self, attackers=tuple(e for e in self.attackers if e != enemy)))
        _attack(position, enemy, self.seat)


class EnemyAttack(Outcome, frozen=True):
    rule = "fight"
    enemy: str
    seat: int
    for_ally: bool = False

    def happen(self, position: DeathMayDiePosition, amount: int) -> None:
        if amount and will_attack(position, self.enemy, self.seat):
            if self.for_ally or position.taken_attack:
                position.then(EndAttack(position.taken_attack))
                position.taken_attack = (self.enemy, self.seat) if self.for_ally else None
            printed = attack_dice(position, self.enemy, self.seat)
            roll = Roll(self.rule, self.seat, "enemy-attack", self.enemy)
            dice.throw(position, roll, printed.black, printed.green, Suffer("you are attacked"))


class EndAttack(Step[DeathMayDiePosition], frozen=True):
    """One attack can interrupt another."""

    rule = "fight"
    taken_before: tuple[str, int] | None

    def run(self, position: DeathMayDiePosition) -> None:
        position.taken_attack = self.taken_before


class Suffer(Step[DeathMayDiePosition], frozen=True):
    """Each success of the roll is a wound."""

    rule = "fight"
    window: str | None = None

    def run(self, position: DeathMayDiePosition) -> None:
        scope = dice.keep(position)
        dice.resolve_roll(position, scope, [TakeWounds(scope)], self.window, scope.it)


class Burn(Question[DeathMayDiePosition], frozen=True):
    """One roll for all the Fire on the board."""

    rule = "fire"
    always_asked = True

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return ("roll",) if tokens.fire_on(position, self.seat) else ()

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        burning = tuple(position.carried_by(self.seat, FIRE))
        position.then(DiscardFire(self.seat, burning), Settle())
        dice.throw(position, Roll(self.rule, self.seat, "fire"), len(burning), 0, Suffer())


class DiscardFire(Step[DeathMayDiePosition], frozen=True):
    """Fire that was caught while the roll resolved stays for the next turn."""

    rule = "fire"
    seat: int
    burning: tuple[str, ...]

    def run(self, position: DeathMayDiePosition) -> None:
        investigator = position.investigators[self.seat]
        if investigator.fate:
            return
        for token in position.carried_by(self.seat, FIRE):
            if token in self.burning:
                tokens.to_reserve(position, token)
        position.emit(events.FireWentOut(investigator.id))
