"""What a card or an ability is worth. No card is known by name."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from eldertable.games.cultistorm.bots.standard import changes
from eldertable.games.cultistorm.bots.standard.card_traits import card_traits
from eldertable.games.cultistorm.bots.standard.values import Values
from eldertable.games.cultistorm.cards.pips import Demands, Gives
from eldertable.games.cultistorm.rules import investigators
from eldertable.games.cultistorm.state.pieces import Location
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.packs.language.abilities import Ability, Activated, Bonus, Cannot, Directed, Trigger
from eldertable.packs.language.play import Scope
from eldertable.packs.valuation import Valuer

_BONUSES = {"hand size": 0.4, "pool dice": 0.3, "free supports": 0.25, "ignore cultist die": 0.45}
IN_A_FIGHT = ("you fight an enemy", "you defeat an enemy")
_OFTEN = dict.fromkeys((*IN_A_FIGHT, "start of round", "end of round"), 1.0)
_ROUNDS_KEPT = 3
"""How much more an Item is worth when it is not used up."""


class Judge(Values, Valuer):
    prices = changes.PRICES

    def __init__(self, position: CultistormPosition, seat: int) -> None:
        super().__init__(position)
        self.seat = seat
        self.card_traits = card_traits(position.pack)
        self._usable: dict[int, list[tuple[str, Activated, Scope]]] = {}
        self._reading = False
        self.short: set[int] = set()
        """The seats that are known to lack a symbol, for whom any new one is a chance."""

    def usable(self, seat: int) -> list[tuple[str, Activated, Scope]]:
        """The abilities that the seat could use now, each with its move."""
        if seat not in self._usable:
            self._usable[seat] = [
                (move, cast(Activated, self.position.pack.abilities[use.ability]), use.scope)
                for move, use in investigators.usable(self.position, seat).items()
            ]
        return self._usable[seat]

    def use(self, ability: Activated, scope: Scope) -> float:
        return self.worth(ability.pay + ability.effects(), scope) - self.wear(ability, scope)

    def wear(self, ability: Ability, scope: Scope) -> float:
        """The price of using up an Item, or an ability that works once a game."""
        item = self.position.pack.items.get(scope.source)
        if item and item.duration != "permanent":
            return 0.25
        return 0.5 if getattr(ability, "period", "") == "game" else 0.0

    @cached_property
    def _defeats_are_punished(self) -> bool:
        topics = self.position.in_play.topics
        return any(entry.holder is None for topic in IN_A_FIGHT for entry in topics.get(topic, ()))

    def on_defeat(self, seat: int, location: Location, enemy: str) -> float:
        """The worth of what enemies and Terror cards do to whoever defeats it."""
        position, worth = self.position, 0.0
        if not self._defeats_are_punished:
            return 0.0
        for topic in IN_A_FIGHT:
            scope = Scope(topic, seat, it=enemy, there=location.id)
            for trigger, own in position.in_play.applying(position, topic, scope):
                worth += 0 if trigger.asks else min(0, self.worth(trigger.do, own))
        return worth

    def abilities(self, abilities: Sequence[Ability], scope: Scope) -> float:
        """The worth of having them for a round."""
        # A Location may find an Item that activates a Location, so cards are read one deep.
        if self._reading:
            return 0.2 * len(abilities)
        self._reading = True
        worth = sum(self._ability(ability, scope) for ability in abilities)
        self._reading = False
        return worth

    def _ability(self, ability: Ability, scope: Scope) -> float:
        aimed = isinstance(ability, Directed) and ability.against
        narrow = 0.5 if ability.condition or aimed else 1.0
        match ability:
            case Gives():
                return narrow * sum(0.15 + 0.06 * len(pip) for pip in ability.gives)
            case Demands():
                return narrow * -0.4 * len(ability.demands)
            case Bonus():
                return narrow * _BONUSES.get(ability.topic, 0.1) * ability.amount.base
            case Cannot():
                return -0.2
            case Trigger():
                worth = self.worth(ability.pay + ability.do, scope)
                worth = max(worth, 0.2) if ability.asks or worth >= 0 else worth
                return narrow * _OFTEN.get(ability.topic, 0.6) * min(worth, 1.0)
            case Activated():
                return min(1.0, max(0.15, self.worth(ability.pay + ability.effects(), scope)))
        return 0.0

    def item(self, seat: int, key: str) -> float:
        card = self.position.pack.items[key]
        rounds = _ROUNDS_KEPT if card.duration == "permanent" else 1
        return rounds * self.abilities(card.abilities, Scope(key, seat))

    def card(self, key: str) -> float:
        """The worth of holding an Investigator card."""
        card = self.position.pack.action_cards[key]
        return 0.04 * len(card.symbol) + 0.06 * card.unique + 0.01 * card.search

    def symbols(self, seat: int, chance: float) -> float:
        """The worth of a new symbol that has such a chance to be one that the seat lacks."""
        return chance * (1.6 if seat in self.short else 0.25)
