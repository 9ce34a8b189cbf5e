"""A pack's cards, indexed by id and by key."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Protocol, TypeVar

from eldertable.games.cultistorm.cards.models import ActionCard, Cards, CultistCard, OldOneCard
from eldertable.games.cultistorm.cards.pips import Gives
from eldertable.packs.building import CardPack, by_id, with_trails
from eldertable.packs.language.abilities import Ability
from eldertable.packs.language.effects import Effect
from eldertable.packs.mixing.mixes import ChosenBy
from eldertable.packs.model import Card, written_on
from eldertable.packs.problems import Trail

C = TypeVar("C", bound=Card)


class LastingEffect(Protocol):
    """What the rules read of the verb `lasting`."""

    abilities: tuple[Ability, ...]
    then: tuple[Effect, ...]


class Box(CardPack[Cards]):
    """Pieces on the board are indexed by id, and cards that are drawn and held by key."""

    game_id = "cultistorm"
    model = Cards
    list_dependencies = dict.fromkeys(("cultists", "sects", "creatures"), ("great_old_ones",))
    offered_lists: ClassVar = {
        "sects": ChosenBy("sects", several=True),
        "creatures": ChosenBy("creatures", several=True),
        "investigators": ChosenBy("investigator_"),
    }
    lasting_effects: Mapping[str, LastingEffect]
    """By address."""

    def assemble(self) -> None:
        contents = self.contents
        self.numbers = contents.numbers
        self.modes = by_id(self._add("mode", contents.modes, "modes"))
        self.sects = by_id(self._add("sect", contents.sects, "sects"))
        self.creature_sets = by_id(self._add("creatures", contents.creatures, "creatures"))
        self.items = _by_key(self._add("item", contents.items, "items"))
        self.item_deck = tuple(key for key, item in self.items.items() for _ in range(item.copies))
        self.terrors = _by_key(self._add("terror", contents.terrors, "terrors"))
        self.final_acts = _by_key(self._add("final-act", contents.final_acts, "final_acts"))
        self._assemble_investigators()
        self.locations = by_id(self._add("location", contents.locations, "locations"))
        self.old_ones = by_id(self.add_cards("old-one", self.listed_old_ones()))
        self._assemble_cultists()
        self.enemies: dict[str, CultistCard | OldOneCard] = {**self.cultists, **self.old_ones}
        self.ability_order = {
            id: n for n, (id, e) in enumerate(self.enemies.items()) if e.abilities
        }
        """The enemies that have abilities, each with its place in the pack."""
        self.link_cards()
        self.gives_numbers = dict(pair for c in self.cards.values() for pair in _gives_numbers(c))
        """What tells each `gives` from the others of its card, by its address."""

    def link_cards(self) -> None:
        """Look up the words on the cards, and give each effect and ability its address."""
        raise NotImplementedError

    def listed_old_ones(self) -> Iterator[tuple[OldOneCard, Trail]]:
        yield from with_trails(self.contents.great_old_ones, "great_old_ones")
        for sect, trail in with_trails(self.contents.sects, "sects"):
            yield sect.great_old_one, (*trail, "great_old_one")

    def _add(self, prefix: str, cards: Sequence[C], *trail: str | int) -> list[C]:
        return self.add_cards(prefix, with_trails(cards, *trail))

    def _assemble_investigators(self) -> None:
        listed = list(with_trails(self.contents.investigators, "investigators"))
        self.investigators = by_id(self.add_cards("investigator", listed))
        self.action_cards: dict[str, ActionCard] = {}
        self.decks: dict[str, tuple[str, ...]] = {}
        for card, trail in listed:
            self._add(f"{card.id}/knowledge", card.knowledge, *trail, "knowledge")
            deck = self.add_cards(card.id, with_trails(card.deck, *trail, "deck"), twins=True)
            self.action_cards |= _by_key(deck)
            self.decks[card.id] = tuple(one.key for one in deck for _ in range(one.copies))

    def _assemble_cultists(self) -> None:
        contents = self.contents
        listed = list(with_trails(contents.cultists, "cultists"))
        for sect, trail in with_trails(contents.sects, "sects"):
            listed += with_trails(sect.cultists, *trail, "cultists")
        for creatures, trail in with_trails(contents.creatures, "creatures"):
            listed += with_trails(creatures.cultists, *trail, "creatures")
        # Cultists may share a name, so each takes the number of its key.
        for card in self.add_cards("cultist", listed, twins=True):
            card.note(id=card.key.removeprefix("cultist/"))
        self.cultists: dict[str, CultistCard] = by_id([card for card, _ in listed])
        self.cultist_decks = {n: deck_for(contents.cultists, n) for n in range(2, 6)}


def deck_for(cards: Iterable[CultistCard], players: int) -> tuple[str, ...]:
    """Two players use the three-player deck."""
    return tuple(card.id for card in cards if card.players <= max(3, players))


def _gives_numbers(card: Card) -> Iterator[tuple[str, str]]:
    """Each has its place in its list. A lasting effect has a list of its own, so that can recur."""
    seen: Counter[str] = Counter()
    for part in written_on(card):
        if isinstance(part, Gives):
            place = part.address.rpartition(".")[2]
            seen[place] += 1
            yield part.address, place if seen[place] == 1 else f"{place}.{seen[place]}"


def _by_key(cards: Sequence[C]) -> dict[str, C]:
    return {card.key: card for card in cards}
