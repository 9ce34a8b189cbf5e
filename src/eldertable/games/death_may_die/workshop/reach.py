"""What the cards of a box could ever change. It overestimates, so no warning is false."""

from collections.abc import Iterator, Sequence

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.verbs.changes import OFF_THE_MAP, ONTO_A_SPACE, What
from eldertable.packs.language.abilities import Reminder
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.changes import Change
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun
from eldertable.packs.model import Card, Model, inside, written_on


def name_of(noun: Noun) -> str:
    """A token is the same whether it lies on the map or is carried."""
    return noun.name.removeprefix("carried ")


class Reach:
    """Each set holds the names of pieces, counters and cards."""

    def __init__(self, box: Card) -> None:
        self.added: set[str] = set()
        """Brought into play, or raised."""
        self.taken: set[str] = set()
        """Taken off the map, or lowered."""
        self.moved: set[str] = set()
        """Carried, or moved about the map."""
        self.laid: set[str] = set()
        """Brought to some space of the map, by any means."""
        self.held: set[str] = set()
        """Put into somebody's hands."""
        self.arrivals: set[str] = set()
        """The ids of the spaces that a `place` names."""
        self._wounded: set[str] = set()
        self._flips = False
        self.by_hand = any(inside(box, ByHand)) or any(inside(box, Reminder))
        """The players can then change anything."""
        listed = list(inside(box, Card))
        self._names = {id: card.name for card in listed for id in (card.id, card.key)}
        for card in listed:
            self._read(card)
        for card in listed:
            if isinstance(card, models.TokenKind):
                if card.attackable or (card.health and card.name in self._wounded):
                    self.taken.add(card.name)
                if card.name in self.taken:
                    self.added |= {ref.name for ref in card.hides}
            if isinstance(card, models.Discovery) and self._flips:
                sides = {side.name for side in card.sides()}
                self.added |= sides if sides & self.added else set()

    def _read(self, card: Card) -> None:
        parts = list(written_on(card))
        # "It" may be the card's own piece, or anything that the card speaks of.
        spoken_of = {card.name, *(name_of(found.noun) for found in _selectors(parts))}
        for part in parts:
            if isinstance(part, Effect):
                for change in part.changes():
                    self._note(change, part.targets(), spoken_of)
            elif isinstance(part, models.Summoning):
                self.added.add(part.enemy.name)

    def _note(self, change: Change, targets: Sequence[Selector], spoken_of: set[str]) -> None:
        what, sign = change.what, change.sign
        noun = None if change.target is None else targets[change.target].noun
        targeted = set() if noun is None else spoken_of if noun.sort == ANY else {name_of(noun)}
        if what in OFF_THE_MAP:
            self.taken |= targeted
        elif what is What.DAMAGE and sign > 0:
            self._wounded |= targeted
        elif what is What.HOLDER or what in ONTO_A_SPACE:
            self.moved |= targeted
            (self.held if what is What.HOLDER else self.laid).update(targeted)
        self._flips |= what is What.CARD_SIDE
        if what is What.PLACEMENT and (goal := targets[1].noun).id and goal.sort == "space":
            self.arrivals.add(goal.id)
        if name := self._names.get(change.id):
            if sign > 0 or (sign == 0 and change.amount):
                self.added.add(name)
            if sign <= 0:
                self.taken.add(name)
            if what is What.TOKENS and noun and noun.sort in ("investigator", ANY):
                self.held.add(name)


def _selectors(parts: list[Model]) -> Iterator[Selector]:
    for part in parts:
        for value in part.field_values():
            if isinstance(value, Condition):
                counted = (comparison.quantity.of for comparison in value.comparisons())
                yield from (one for one in counted if isinstance(one, Selector))
            elif isinstance(value, Selector):
                yield value
