"""Which abilities are in force, indexed by what the rules ask for."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from eldertable.packs.language.abilities import Ability, Directed
from eldertable.packs.language.play import CardPosition, Reaction, Scope
from eldertable.packs.language.selectors import Selector


class AbilityInPlay(NamedTuple):
    """With neither a holder nor a bearer, an ability is for every investigator."""

    ability: Any
    source: str
    holder: int | None = None
    bearer: str | None = None
    """Something on the board that has the ability. The game says when it counts."""
    whose: Selector | None = None
    """The investigators whom the ability concerns, if it names any."""


def entries(
    abilities: Iterable[Ability], source: str, holder: int | None = None, bearer: str | None = None
) -> list[AbilityInPlay]:
    return [
        AbilityInPlay(one, source, holder, bearer, one.whose if isinstance(one, Directed) else None)
        for one in abilities
    ]


class AbilityIndex:
    """It never changes, so copies of a game share it until their cards differ."""

    everyones: ClassVar[Container[str]] = ()
    """Topics that concern nobody in particular, so that every holder's abilities count."""

    def __init__(self, listed: Iterable[AbilityInPlay]) -> None:
        self.topics: dict[str, list[AbilityInPlay]] = {}
        for entry in listed:
            self.topics.setdefault(entry.ability.topic, []).append(entry)
        self._by_seat: dict[tuple[str, int], list[AbilityInPlay]] = {}

    def concerning(self, topic: str, seat: int) -> Sequence[AbilityInPlay]:
        """The abilities on a topic that may work for a seat. The rules ask this very often."""
        if topic not in self.topics:
            return ()
        if (topic, seat) not in self._by_seat:
            self._by_seat[topic, seat] = [
                entry
                for entry in self.topics[topic]
                if entry.holder in (None, seat) or topic in self.everyones or entry.whose
            ]
        return self._by_seat[topic, seat]

    def borne(self, position: Any, bearer: str, topic: str, scope: Scope) -> Iterable[Scope]:
        """The scopes, if any, in which a bearer's ability counts now."""
        raise NotImplementedError

    def hearing(self, position: CardPosition, topic: str, scope: Scope) -> list[tuple[Any, Scope]]:
        """The abilities on a topic that concern `scope.you`, each with its own scope."""
        subject, heard = scope.you, []
        for ability, source, holder, bearer, whose in self.concerning(topic, subject):
            if ability.only_for and ability.only_for != scope.source:
                continue
            you = subject if holder is None else holder
            own = Scope(
                source, you, None, scope.it, scope.there, subject, scope.number, scope.results
            )
            for each in (own,) if bearer is None else self.borne(position, bearer, topic, own):
                if not whose or whose.matches(position, each, position.id_of(subject)):
                    heard.append((ability, each))
        return heard

    def applying(self, position: CardPosition, topic: str, scope: Scope) -> list[tuple[Any, Scope]]:
        """The passive abilities on a topic whose conditions hold."""
        if topic not in self.topics:
            return []
        heard = self.hearing(position, topic, scope)
        return [(ability, own) for ability, own in heard if ability.applies(position, own)]

    def reactions(self, position: CardPosition, window: str, scope: Scope) -> list[Reaction]:
        if window not in self.topics:
            return []
        heard = self.hearing(position, window, scope)
        return [Reaction(trigger.address, own) for trigger, own in heard]
