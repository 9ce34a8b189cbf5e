"""Verbs for the Terror circle and for effects that last."""

from collections.abc import Sequence

from msgspec.structs import replace

from eldertable.games.cultistorm.cards.addressing import is_for_the_lead, says_you
from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.rules import terror
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Lasting
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.base import Choosing
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.abilities import Abilities, Ability
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect, Effects, clause
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.model import Positive


class Terror(Effect):
    """Moves the Terror marker."""

    terror: Amount

    takes_a_number = True

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        position.then(terror.MoveTerror(self.terror.value(position, scope), scope.source))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TERROR_STEPS, 1, self.terror),)

    def text(self) -> str:
        return f"move the Terror marker {self.terror.words('step')}"


class Calm(Choosing):
    """Removes crystals from the Terror circle, wherever the player likes."""

    calm: Amount

    def options(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        crystals = [*(slot.crystals for slot in position.circle), position.final_crystals]
        face_up = position.terror_marker if position.terror_card else None
        return [f"calm:{at + 1}" for at, some in enumerate(crystals) if some and at != face_up]

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        at = int(move.removeprefix("calm:")) - 1
        if at == len(position.circle):
            position.final_crystals -= 1
        else:
            slot = position.circle[at]
            terror.set_slot(position, at, replace(slot, crystals=slot.crystals - 1))
        position.emit(events.CrystalRemoved(scope.source, at))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CRYSTALS, -1, self.calm),)

    def text(self) -> str:
        return self.who.does("remove", self.calm.words("crystal", then="from the Terror circle"))


class Last(Effect):
    """Sets out Time markers, one of which goes at the end of each round. The abilities work until
    the last goes."""

    lasting: Positive
    who: Investigators | None = None
    """Without it, the abilities are for everyone."""
    abilities: Abilities = ()
    then: Effects = ()
    """What happens when the markers run out."""

    afterwards = "Meanwhile"

    def targets(self) -> tuple[Selector, ...]:
        return (self.who,) if self.who else ()

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        holders = tuple(seats(position, chosen[0])) if self.who else None
        position.lasting += (
            Lasting(self.address, replace(scope, at_hand=None), holders, self.lasting),
        )
        position.abilities_changed()
        position.unready(*(holders or position.seats))
        position.emit(events.TimeMarked(scope.source, self.lasting))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TIME_MARKERS, 1, self.lasting, target=0 if self.who else None),)

    def text(self) -> str:
        end = end_of(self.lasting)
        if not self.abilities:
            markers = count(self.lasting, "Time marker")
            return f"set out {markers}. When time is up, at {end}, {clause(self.then)}"
        ending = f". When that ends, {clause(self.then)}" if self.then else ""
        if self.who:
            rules = self._rules(self.abilities, "" if self.who.is_you else self.who.text())
            return f"until {end}, {rules}{ending}"
        leads = [ability for ability in self.abilities if is_for_the_lead(ability)]
        rest = [ability for ability in self.abilities if ability not in leads]
        shared = says_you(" ".join(ability.text() for ability in rest))
        parts = [self._rules(rest, "everyone" * shared), self._rules(leads, "the lead player")]
        return f"until {end}, {'. Also, '.join(filter(None, parts))}{ending}"

    def _rules(self, abilities: Sequence[Ability], whom: str) -> str:
        rules = " ".join(ability.text() for ability in abilities).removesuffix(".")
        if self.lasting == 1:
            rules = in_one_round(rules)
        rules = rules[:1].lower() + rules[1:]
        rules = f"for {whom}: {rules}" if whom and rules else rules
        return rules.replace("for everyone: you cannot", "nobody can")


def in_one_round(text: str) -> str:
    """The text of abilities that will not see a second round."""
    text = text.replace(" of each round", " of the round").replace(" each round", "")
    return text.replace("Once per round", "Once only")


def end_of(rounds: int) -> str:
    """When so many Time markers run out."""
    later = f"{rounds} rounds, counting this one"
    return "the end of " + {1: "this round", 2: "the next round"}.get(rounds, later)
