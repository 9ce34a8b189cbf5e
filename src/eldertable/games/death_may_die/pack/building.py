"""Gives each card of a pack its key, and links the names that are written on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from eldertable.games.death_may_die.cards.abilities import ForOneAction
from eldertable.games.death_may_die.cards.ability_lists import AbilityLists
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.layout import Room, lay_out
from eldertable.games.death_may_die.cards.models import (
    CULTIST,
    FIRE,
    Box,
    Discovery,
    ElderOne,
    Episode,
    Insanity,
    Mythos,
    Side,
    Skill,
    TokenKind,
)
from eldertable.games.death_may_die.cards.moments import CONVERSIONS
from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.games.death_may_die.pack import checks, nouns
from eldertable.games.death_may_die.pack.language import LANGUAGE, NAMES
from eldertable.packs.building import by_id, with_trails
from eldertable.packs.language.abilities import Bonus
from eldertable.packs.language.terms import Names, Noun
from eldertable.packs.model import Card, spelling, written_on
from eldertable.packs.problems import Diagnostics, Trail

C = TypeVar("C", bound=Card)
Named = Iterator[tuple[str, nouns.Term, Trail]]


class LinkedBoxSet(BoxSet):
    language = LANGUAGE
    list_dependencies = dict.fromkeys(("investigators", "episodes"), ("skills",))

    def assemble(self) -> None:
        contents = self.contents
        self.numbers = contents.numbers
        self.fire = TokenKind.model_construct(
            name="Fire", plural="Fire", count=self.numbers.fire_tokens, icon="fire"
        )
        self.fire.note(key=FIRE)
        names = self._add_skills(NAMES)
        names = names.adding(dict(nouns.for_token(self.fire)))
        self.modes = self._add_list("mode", contents.modes, "modes")
        self.investigators = self._add_list("investigator", contents.investigators, "investigators")
        self.insanities = self._add_list("insanity", contents.insanities, "insanities")
        self.episodes = self._add_list("box", contents.episodes, "episodes")
        self.elder_ones = self._add_list("box", contents.elder_ones, "elder_ones")
        for part in ("modes", "skills", "investigators"):
            self.link(getattr(contents, part), (part,), names)
        for insanity, trail in with_trails(contents.insanities, "insanities"):
            statuses = self._sides(with_trails(insanity.statuses, *trail, "statuses"), insanity.key)
            self.link(insanity, trail, self.add_names(names, statuses))
        self._keep_boxes_apart()
        for box, trail in self.boxes():
            self.link(box, trail, self.add_names(names, self._add_box(box, trail)))

        self._convert_for_owners_alone()
        for ability in self.abilities.values():
            if isinstance(ability, ForOneAction) and ability.episode_action:
                ability.note(only_for=ability.episode_action.id)
        self.named_actions = frozenset(one.only_for for one in self.abilities.values()) - {""}
        topics = {ability.topic for ability in self.abilities.values()}
        self.forbids_moving = not topics.isdisjoint(("cannot be moved", "cannot move enemies"))
        self.mythos = self._all(Mythos)
        self.summoning = frozenset(key for key, card in self.mythos.items() if card.summoning)
        self.discoveries = self._all(Discovery)
        self.sides = self._all(Side)
        self.skills = self._all(Skill)
        self.pairings = {
            (episode.id, elder_one.id): Pairing(episode, elder_one, self.fire)
            for episode in contents.episodes
            for elder_one in contents.elder_ones
        }
        self.ability_lists = AbilityLists(self)
        self.rooms = cache(self._rooms)
        self.names = {card.id: card.name for card in (self.fire, *self.cards.values())}

    def find_errors(self) -> Diagnostics:
        return checks.find_errors(self)

    def _rooms(self, episode: str) -> dict[str, Room]:
        return lay_out(self.episodes[episode].spaces, self.episodes[episode].start.id)

    def _add_list(self, prefix: str, cards: Sequence[C], part: str) -> dict[str, C]:
        return by_id(self.add_cards(prefix, with_trails(cards, part)))

    def _all(self, kind: type[C]) -> dict[str, C]:
        return {key: card for key, card in self.cards.items() if isinstance(card, kind)}

    def _add_skills(self, names: Names) -> Names:
        signatures = with_trails(self.contents.investigators, "investigators")
        skills = [
            *with_trails(self.contents.skills, "skills"),
            *((card.signature, (*trail, "signature")) for card, trail in signatures),
        ]
        self.add_cards("skill", skills)
        terms = {
            spelling(skill.name): (Noun(skill.name, "skill", lambda *_: (), id=skill.key), at)
            for skill, at in skills
        }
        return self.add_names(names, ((word, *found) for word, found in terms.items()))

    def _convert_for_owners_alone(self) -> None:
        """Nobody turns a symbol into a success against themselves."""
        for card in self.cards.values():
            if isinstance(card, Skill | Side | Insanity | TokenKind):
                held = card.carried if isinstance(card, TokenKind) else written_on(card)
                for bonus in (part for part in held if isinstance(part, Bonus)):
                    if bonus.topic in CONVERSIONS and bonus.occasion == "any roll":
                        bonus.note(occasion="your rolls", occasion_text="on any roll that it helps")

    def _keep_boxes_apart(self) -> None:
        """An Elder One's piece may share its name with an episode's, but not its id."""
        taken = {card.id for episode in self.episodes.values() for card in _pieces(episode)}
        taken |= {space.id for episode in self.episodes.values() for space in episode.spaces}
        for elder_one in self.elder_ones.values():
            for card in _pieces(elder_one):
                if card.id in taken and card.id != CULTIST:
                    card.note(id=f"{elder_one.id}s-{card.id}")

    def _add_box(self, box: Box, trail: Trail) -> Named:
        """Add a box's cards, and yield the words that they add."""
        self.add_cards(f"{box.id}/mythos", with_trails(box.mythos, *trail, "mythos"), twins=True)
        yield from self._named(box, trail, "tokens", nouns.for_token)
        yield from self._named(box, trail, "counters", nouns.for_counter)
        sides: list[tuple[Side, Trail]] = [*with_trails(box.statuses, *trail, "statuses")]
        if isinstance(box, ElderOne):
            self.add_card(box.cultist, f"{box.id}/{CULTIST}", (*trail, "cultist"))
            for number, (stage, at) in enumerate(with_trails(box.stages, *trail, "stages"), 1):
                self.add_card(stage, f"{box.id}/stage/{number}", at)
            yield from self._named(box, trail, "minions", nouns.for_enemy)
        if isinstance(box, Episode):
            self.add_cards(f"{box.id}/action", with_trails(box.actions, *trail, "actions"))
            actions = {
                action.id: (action, at)
                for action, at in with_trails(box.actions, *trail, "actions")
            }
            yield from ((*nouns.for_action(action), at) for action, at in actions.values())
            yield from self._named(box, trail, "spaces", nouns.for_space)
            yield from self._named(box, trail, "monsters", nouns.for_enemy)
            for card, at in with_trails(box.discoveries, *trail, "discoveries"):
                self.add_card(card, f"{box.id}/discovery/{card.id}", at, twins=True)
                hands = {"left": card.left, "right": card.right}
                sides += [(side, (*at, hand)) for hand, side in hands.items() if side]
        yield from self._sides(sides, box.id)
        for card in box.discoveries if isinstance(box, Episode) else ():
            if card.left and card.right:
                card.left.note(other_side=card.right.key)
                card.right.note(other_side=card.left.key)

    def _named(
        self, box: Box, trail: Trail, part: str, words: Callable[[Any], nouns.Words]
    ) -> Named:
        for card, at in with_trails(getattr(box, part), *trail, part):
            self.add_card(card, f"{box.id}/{card.id}", at)
            yield from ((word, term, at) for word, term in words(card))

    def _sides(self, sides: Iterable[tuple[Side, Trail]], prefix: str) -> Named:
        """Sides of the same name share an id and a word."""
        ids: dict[str, dict[str, str]] = {}
        words: dict[str, tuple[nouns.Term, Trail]] = {}
        for side, at in sides:
            self.add_card(side, f"{prefix}/{side.id}", at, twins=True)
            alike = ids.setdefault(side.id, {})
            id = f"{side.id}-v{len(alike) + 1}" if alike else side.id
            side.note(id=alike.setdefault(spelling(side.name), id))
            for word, term in nouns.for_side(side):
                words.setdefault(word, (term, at))
        for slug, (first, *others) in ids.items():
            if others:  # A stored pack may name them by their slug, and must still open.
                words.setdefault(slug, words[first])
        return ((word, *found) for word, found in words.items())


def _pieces(box: Box) -> tuple[Card, ...]:
    return (*box.enemies(), *box.tokens, *box.counters)
