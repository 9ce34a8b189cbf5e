"""Verbs for an investigator's board: stress, wounds, sanity, skills and actions."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.moments import ACTIONS_AHEAD
from eldertable.games.death_may_die.rules import actions, sanity, wounds
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.targets import Personal
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.control import Alone
from eldertable.packs.language.effects import Chosen, Effect, Spend
from eldertable.packs.language.play import Scope, seats


class Stress(Personal):
    """Adds stress, as much as fits on the track."""

    stress: Amount
    or_wounds: bool = False
    """What does not fit on the track is taken as wounds."""

    def changes(self) -> tuple[Change, ...]:
        stress = Change(What.STRESS, 1, self.stress, target=0)
        overflow = stress._replace(what=What.STRESS_OVERFLOW)
        return (stress, overflow) if self.or_wounds else (stress,)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        overflows = [
            replace(own, number=wounds.take_stress(position, scope.source, own.you, own.number))
            for own in self.each(position, scope, chosen, self.stress)
        ]
        if self.or_wounds:
            position.then(*map(wounds.TakeWounds, overflows))

    def spends(self, position: DeathMayDiePosition, scope: Scope) -> Sequence[Spend]:
        cost = self.stress.value(position, scope)
        return [
            Spend.of(self.stress, cost, ("stress", seat), wounds.stress_room(position, seat))
            for seat in seats(position, self.eligible(position, scope, 0))
        ]

    def text(self) -> str:
        most = f"{ALL} stress" if self.or_wounds else "as much stress as fits"
        instead = " (any that does not fit is taken as wounds)" if self.or_wounds else ""
        return self.who.does("take", self.stress.limitless(most, "stress", "stress") + instead)


class TakeWounds(Personal):
    """Wounds investigators."""

    take_wounds: Amount

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.WOUNDS, 1, self.take_wounds, target=0),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(*map(wounds.TakeWounds, self.each(position, scope, chosen, self.take_wounds)))

    def text(self) -> str:
        return self.who.does("take", self.take_wounds.limitless("fatal wounds", "wound"))


class LoseSanity(Personal):
    """Takes sanity away. The loss stops at a threshold."""

    lose_sanity: Amount

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SANITY, -1, self.lose_sanity, target=0),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(
            *sanity.loss_steps(position, self.each(position, scope, chosen, self.lose_sanity))
        )

    def text(self) -> str:
        most = "sanity as far as the next threshold"
        return self.who.does("lose", self.lose_sanity.limitless(most, "sanity", "sanity"))


class Recovery(Personal):
    track: ClassVar[events.Track]
    harmless = True

    def affects(self, position: DeathMayDiePosition, seat: int) -> bool:
        return bool(getattr(position.investigators[seat], self.track))

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        [change] = self.changes()
        assert isinstance(change.amount, Amount)
        for own in self.each(position, scope, chosen, change.amount):
            wounds.heal(position, scope.source, own.you, self.track, own.number)


class HealStress(Recovery):
    """Takes stress off."""

    heal_stress: Amount

    track = "stress"

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.STRESS, -1, self.heal_stress, target=0),)

    def text(self) -> str:
        return self.who.does("heal", self.heal_stress.words("stress", "stress"))


class HealWounds(Recovery):
    """Takes wounds off investigators."""

    heal_wounds: Amount

    track = "wounds"

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.WOUNDS, -1, self.heal_wounds, target=0),)

    def text(self) -> str:
        return self.who.does("heal", self.heal_wounds.words("wound"))


class RegainSanity(Recovery):
    """Gives sanity back."""

    regain_sanity: Amount

    track = "sanity"

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SANITY, 1, self.regain_sanity, target=0),)

    def text(self) -> str:
        return self.who.does("regain", self.regain_sanity.words("sanity", "sanity"))


class Heal(Personal):
    """Heals an amount that the player splits between stress and wounds."""

    heal: Amount

    harmless = True

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.STRESS_OR_WOUNDS, -1, self.heal, target=0),)

    def affects(self, position: DeathMayDiePosition, seat: int) -> bool:
        return bool(wounds.ways_to_heal(position, seat, 1))

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        scopes = self.each(position, scope, chosen, self.heal)
        position.then(*(wounds.Heal(own.decider, own, own.number) for own in scopes))

    def text(self) -> str:
        if self.heal.everything:
            return self.who.does("heal", "all stress and wounds")
        return self.who.does("heal", self.heal.words("stress or wound", "stress or wounds"))


class Rest(Personal):
    """A Rest that takes no action, in anyone's turn. It needs a Safe space, as any Rest does."""

    rest: Alone
    among_enemies: bool = False
    """It needs no Safe space."""

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.REST, 1, target=0),)

    def affects(self, position: DeathMayDiePosition, seat: int) -> bool:
        allowed = self.among_enemies or actions.may_rest_here(position, seat)
        useful = bool(actions.ways_to_rest(position, seat))
        return allowed and useful and not position.cannot("rest", seat)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        resting = (replace(scope, you=seat) for seat in seats(position, chosen[0]))
        position.then(*(actions.RestForCard(own.decider, own) for own in resting))

    def text(self) -> str:
        where = "Safe or not" if self.among_enemies else "if in a Safe space"
        return self.who.does("take", f"a free Rest ({where})")


class LevelUp(Personal):
    """Raises one skill by a level."""

    level_up: Alone

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SKILL_LEVELS, 1, target=0),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(*map(sanity.LevelUp, seats(position, chosen[0])))

    def text(self) -> str:
        return self.who.does("level up", "a skill")


class Relapse(Personal):
    """Resolves the insanity, as a threshold does."""

    relapse: Alone

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.INSANITY, 1, target=0),)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(*map(sanity.StrikeInsanity, seats(position, chosen[0])))

    def text(self) -> str:
        return self.who.does("resolve", f"{'your' if self.who.is_you else 'their'} insanity")


class GainActions(Effect):
    """Gives more actions in your own turn."""

    gain_actions: Amount

    harmless = True
    needs = ACTIONS_AHEAD
    takes_a_number = True

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ACTIONS, 1, self.gain_actions),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        return scope.you == position.active and position.phase != "end-of-turn"

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope) and (gained := self.gain_actions.value(position, scope)):
            position.actions_gained += gained
            position.emit(events.ActionsGained(scope.source, position.id_of(scope.you), gained))

    def text(self) -> str:
        return f"gain {self.gain_actions.words('action', then='this turn')}"


VERBS = (
    *(Stress, TakeWounds, LoseSanity, HealStress, HealWounds, RegainSanity, Heal),
    *(Rest, LevelUp, Relapse, GainActions),
)
