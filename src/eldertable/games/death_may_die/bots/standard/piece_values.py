"""What the pieces on the map are worth, to one investigator as things stand."""

from functools import cached_property

from eldertable.games.death_may_die.bots.standard.goal_graph import Resource
from eldertable.games.death_may_die.bots.standard.needs import STEP, Needs
from eldertable.games.death_may_die.bots.standard.risks import DEFEAT, Risks
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.rules import enemies
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.packs.language.abilities import Activated
from eldertable.packs.language.effects import all_payable
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import trigger_of
from eldertable.packs.valuation import Valuer

LOCK = 0.2
"""The cost of a lock that shuts nobody off from the ritual."""
_BAIT = STEP / 2
"""The cost of killing an enemy that has to be led somewhere. The step that it serves gains more."""
_ELDER_WOUND = 1.0
_ANY_ENEMY = Resource("enemy", "")


def allowed(ability: Activated, position: DeathMayDiePosition, scope: Scope) -> bool:
    """Quicker than `ready`: an ability that would do nothing is found to be worth nothing."""
    if ability.spent(position, scope):
        return False
    return ability.applies(position, scope) and all_payable(ability.pay, position, scope)


class PieceValues(Valuer):
    position: DeathMayDiePosition

    def __init__(self, position: DeathMayDiePosition, seat: int) -> None:
        self.position, self.seat = position, seat
        self.me = Risks(position, seat)
        self.fight_ahead = position.phase in ("actions", "mythos")
        self._risks = {seat: self.me}
        self._bounties: dict[str, float] = {}
        self._menaces: dict[str, float] = {}
        self._health: dict[str, int] = {}

    @cached_property
    def needs(self) -> Needs:
        return Needs(self.position, self.seat)

    def risks(self, seat: int) -> Risks:
        if seat not in self._risks:
            self._risks[seat] = Risks(self.position, seat)
        return self._risks[seat]

    def health(self, piece: str) -> int:
        kind = (self.position.enemies.get(piece) or self.position.tokens[piece]).kind
        if kind not in self._health:
            self._health[kind] = enemies.health(self.position, piece) or 1
        return self._health[kind]

    def health_left(self, piece: str) -> int:
        found = self.position.enemies.get(piece) or self.position.tokens[piece]
        return max(1, self.health(piece) - found.wounds)

    def menace(self, enemy: str) -> float:
        """The usual cost of one attack by it."""
        kind = self.position.enemies[enemy].kind
        if kind not in self._menaces:
            wounds, _, tentacles = self.me.threat(enemy)
            self._menaces[kind] = wounds + tentacles * max(0.0, self.me.tentacle)
        return self._menaces[kind]

    def exposure(self, enemy: str, space: str) -> float:
        """The cost of having an enemy in a space, which is most where it is about to attack."""
        position = self.position
        if self.fight_ahead and space == position.investigators[position.active].space:
            return self.added_danger(enemy)
        distance = position.graph.distance[space]
        near = 0.5 / (1 + min([distance.get(b.space, 9) for b in position.investigators]))
        # Once it can be hurt, the Elder One has to be met.
        if enemy == position.elder_one and position.disrupted:
            return -near
        return near * self.menace(enemy)

    def added_danger(self, enemy: str) -> float:
        """What it adds to the fight that awaits the active investigator."""
        position, victim = self.position, self.risks(self.position.active)
        here = position.enemies_at(position.investigators[position.active].space)
        wounds = sum(victim.threat(other).successes for other in here if other != enemy)
        own = victim.threat(enemy)
        return victim.danger(wounds + own.successes, own.tentacles) - victim.danger(wounds, 0)

    def removal(self, piece: str) -> float:
        """The worth of taking a piece out of the game, with nothing set off."""
        position, needs = self.position, self.needs
        if enemy := position.enemies.get(piece):
            counted = needs.change(Resource("enemy", enemy.kind), -1) + needs.change(_ANY_ENEMY, -1)
            if piece in needs.lures:
                return counted - _BAIT
            return 0.6 + 0.9 * self.menace(piece) + counted
        token = position.tokens[piece]
        if token.carrier is not None:
            return -self.carrying(token.kind, token.carrier, -1)
        if token.bars:
            return STEP if needs.shuts_off(token) else LOCK
        kept = STEP * needs.at_destination(token.kind, token.space or "", piece)
        return needs.change(Resource("lying", token.kind), -1) - kept + 0.3 * (token.kind == FIRE)

    def carrying(self, kind: str, seat: int, by: int) -> float:
        """The worth of each token that is gained (1), or the cost of each that is lost (-1)."""
        if kind == FIRE:
            return -self.risks(seat).danger(0.5, 0.33)
        if (kit := self.needs.kits.get(kind)) and not kit.may_fetch(seat, kind):
            return -STEP / 2  # The bearer could not get it from these hands.
        counted = by * self.needs.change(Resource("carried", kind), by)
        ours = any(kind == token.id for token in self.position.pairing.episode.tokens)
        return counted or (0.0 if ours else -0.7)

    def set_off(self, window: str, it: str | None = None) -> float:
        """The worth of the triggers that a moment would set off."""
        position, worth = self.position, 0.0
        if not position.hears(window, self.seat):
            return worth
        for reaction in position.reactions(window, position.scope_for(window, self.seat, it)):
            trigger = trigger_of(position, reaction)
            if allowed(trigger, position, reaction.scope):
                gain = self.worth(trigger.pay + trigger.do, reaction.scope)
                worth += max(0, gain) if trigger.asks else gain
        return worth

    def bounty(self, piece: str) -> float:
        """The worth of killing or destroying a piece, with what that sets off."""
        position = self.position
        token = position.tokens.get(piece)
        alike = not token or not (token.bars or token.kind in self.needs.destinations)
        alike = alike and piece not in self.needs.lures
        key = (token or position.enemies[piece]).kind if alike else piece
        if key not in self._bounties:
            self._bounties[key] = worth = self.removal(piece)  # For triggers that ask again.
            window = "you kill an enemy" if piece in position.enemies else "you destroy a token"
            worth += self.set_off(window, piece)
            if piece in position.tokens:
                worth *= max(1, self.health(piece) / 3)
            self._bounties[key] = worth
        return self._bounties[key]

    def damage(self, piece: str, wounds: float) -> float:
        """The worth of dealing wounds to a piece."""
        position, left = self.position, self.health_left(piece)
        if piece == position.elder_one:
            last = position.stage == len(position.pairing.elder_one.stages)
            felled = (DEFEAT if last else 1.0) if wounds >= left else 0
            return _ELDER_WOUND * min(wounds, left) + felled
        share = wounds / self.health(piece)
        if piece in position.tokens:
            finishing = max(0.7, left / self.health(piece))
            return self.bounty(piece) * (finishing if wounds >= left else share * 0.9)
        return self.bounty(piece) * (1 if wounds >= left else share * 0.5)

    def strike(self, piece: str, wounds: float) -> float:
        """As `damage`, with the relief of an attack that a dead enemy does not make."""
        worth, enemy = self.damage(piece, wounds), self.position.enemies.get(piece)
        if enemy and wounds >= self.health_left(piece) and piece != self.position.elder_one:
            worth += self.exposure(piece, enemy.space)
        return worth
