"""The steps on the way to disrupting a ritual, found from its goal and from what verbs change."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.pack.language import NAMES
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.workshop.reach import Reach, name_of
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.conditions import Comparison, Condition, Joined
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.events import AbilityUsed
from eldertable.packs.language.grammar import capital, indefinite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun, Stat
from eldertable.packs.model import Card, inside, written_on

MOST_MILESTONES = 4
"""For one count of the goal."""

Term = Noun | Stat


class RitualStep(NamedTuple):
    """It is managed when the position first passes `holds`, or at the first event that `shows`."""

    label: str
    holds: Callable[[DeathMayDiePosition], bool] | None = None
    shows: Callable[[Event], bool] | None = None
    implied: bool = False
    """The goal cannot hold without it, even if that was only in the middle of a move."""


class RitualSteps:
    """Works back from the goal: what changes the things that it counts, and what those need."""

    def __init__(self, episode: models.Episode) -> None:
        self._episode, self._reach = episode, Reach(episode)
        self._cards = [card for card in inside(episode, Card) if not isinstance(card, models.Space)]
        self._names = {id: card.name for card in self._cards for id in (card.id, card.key)}
        self._goal = list(_terms_of(episode.disrupted_when))
        self._wanted = self._named(self._goal)
        self._means: list[Card] = []
        """The cards that lead to the goal, the nearest to it first."""
        unused = self._cards
        while found := [card for card in unused if self._leads_there(card)]:
            unused = [card for card in unused if not any(card is one for one in found)]
            self._means += found
            for card in found:
                self._wanted |= {card.name} | self._named(_terms_on(card))

    def steps(self, position: DeathMayDiePosition) -> list[RitualStep]:
        """From a game that has just been set up, since a count's milestones begin there."""
        found = [
            step for card in self._cards if card.name in self._wanted for step in self._of(card)
        ]
        for card in reversed(self._means):
            if isinstance(card, models.EpisodeAction):
                taken = partial(_uses, card)
                found += self._in_one_hand(list(_terms_on(card)))
                found += [
                    RitualStep(f"{card.name} was on offer", partial(_on_offer, card), taken),
                    RitualStep(f"{card.name} was taken", shows=taken),
                ]
        found += self._of_goal(self._episode.disrupted_when, position, implied=True)
        found += self._in_one_hand(self._goal)
        return list({step.label: step for step in found}.values())

    def _leads_there(self, card: Card) -> bool:
        # What is drawn is no step of the players', and a lucky find is only a short cut.
        if isinstance(card, models.Mythos | models.Discovery | models.Episode):
            return False
        if isinstance(card, models.Side) and card.name not in self._wanted:
            return False
        return bool(self._changed_by(card) & self._wanted)

    def _named(self, terms: Sequence[Term] | Iterator[Term]) -> set[str]:
        """The episode's own pieces, counters and cards among them."""
        own = set(self._names.values())
        names = {name_of(t) if isinstance(t, Noun) else self._counter_of(t) for t in terms}
        return names & own

    def _counter_of(self, stat: Stat) -> str:
        for counter in self._episode.counters:
            if stat.id == counter.id or stat.name in [f"it is {p}" for p in counter.phases]:
                return counter.name
        return ""

    def _changed_by(self, card: Card) -> set[str]:
        changed = {ref.name for ref in card.hides} if isinstance(card, models.TokenKind) else set()
        for effect in written_on(card):
            for change in effect.changes() if isinstance(effect, Effect) else ():
                assert isinstance(effect, Effect)
                changed.add(self._names.get(change.id, ""))
                if change.target is not None:
                    noun = effect.targets()[change.target].noun
                    # "It" may be anything that the card speaks of.
                    changed |= self._named(_terms_on(card) if noun.sort == ANY else [noun])
        return changed

    def _of(self, card: Card) -> Iterator[RitualStep]:
        one, id = capital(indefinite(card.name)), card.id

        def befalls(
            event: type[events.PieceDestroyed | events.PieceWounded],
        ) -> Callable[..., bool]:
            return lambda e: isinstance(e, event) and kind_of(e.piece) == id

        match card:
            case models.EnemyKind():
                yield RitualStep(f"{one} was killed", shows=befalls(events.PieceDestroyed))
            case models.Counter():
                yield RitualStep(
                    f"{card.name} changed",
                    shows=lambda e: isinstance(e, events.CounterChanged) and e.counter == card.key,
                )
            case models.Side():
                yield RitualStep(
                    f"Someone gained {card.name}",
                    lambda p: any(card.key in board.card_keys for board in p.investigators),
                )
            case models.TokenKind():
                if not any(ref.id == id for space in self._episode.spaces for ref in space.holds):
                    yield RitualStep(
                        f"{one} came into play",
                        lambda p: any(token.kind == id for token in p.tokens.values()),
                        lambda e: isinstance(e, _ARRIVALS) and kind_of(e.piece) == id,
                    )
                if card.health:
                    yield RitualStep(f"{one} was damaged", shows=befalls(events.PieceWounded))
                if card.hides:
                    yield RitualStep(
                        f"{one} was turned up",
                        shows=lambda e: (
                            isinstance(e, events.TokenRevealed) and kind_of(e.was) == id
                        ),
                    )
                if card.name in self._reach.held:
                    yield RitualStep(
                        f"Someone held {indefinite(card.name)}", partial(_one_holds, {id})
                    )

    def _in_one_hand(self, terms: Sequence[Term]) -> Iterator[RitualStep]:
        held = {name_of(term) for term in terms if isinstance(term, Noun) and term.held}
        kinds = [kind for kind in self._episode.tokens if kind.name in held]
        if len(kinds) > 1:
            ids, all_of = {k.id for k in kinds}, listing([indefinite(k.name) for k in kinds], "and")
            yield RitualStep(f"The team held {all_of} between them", partial(_team_holds, ids))
            yield RitualStep(f"One investigator held {all_of}", partial(_one_holds, ids))

    def _of_goal(
        self, goal: Condition, position: DeathMayDiePosition, implied: bool
    ) -> Iterator[RitualStep]:
        if isinstance(goal, Joined) and goal.joiner != "not":
            for part in goal.parts:
                yield from self._of_goal(part, position, implied and goal.joiner == "all")
            return
        scope = Scope(self._episode.key, position.active)
        parts = _milestones(goal, position, scope) if isinstance(goal, Comparison) else [goal]
        for part in parts:
            label = f"{'Goal' if part is goal else 'On the way'}: {part.text()}"
            yield RitualStep(label, partial(_for_anyone, part, scope.source), implied=implied)


_ARRIVALS = (events.TokenPut, events.TokenRevealed, events.PassageLocked)


def _milestones(goal: Comparison, position: DeathMayDiePosition, scope: Scope) -> list[Condition]:
    """The goal, after some easier ones on the way from where its count began."""
    start, need = goal.quantity.value(position, scope), goal.amount.signed(position, scope)
    easier: list[Condition] = []
    if not goal.holds(position, scope):
        way = 1 if need > start else -1
        counts = range(start + way, need, way)
        for count in counts[:: len(counts) // MOST_MILESTONES + 1]:
            milestone = copy(goal)
            milestone.bound = "at least" if need > start else "at most"
            milestone.amount = Amount(str(count))
            milestone.amount.link(NAMES)
            easier.append(milestone)
    return [*easier, goal]


def _terms_of(value: object) -> Iterator[Term]:
    if isinstance(value, Condition):
        for comparison in value.comparisons():
            yield from _terms_of(comparison.quantity.of)
    elif isinstance(value, Selector):
        yield value.noun
        yield from (noun for _, noun in value.filters if isinstance(noun, Noun))
    elif isinstance(value, Stat):
        yield value


def _terms_on(card: Card) -> Iterator[Term]:
    for part in written_on(card):
        for value in part.field_values():
            yield from _terms_of(value)


def _for_anyone(condition: Condition, source: str, position: DeathMayDiePosition) -> bool:
    return any(condition.holds(position, Scope(source, seat)) for seat in position.clockwise())


def _on_offer(action: models.EpisodeAction, position: DeathMayDiePosition) -> bool:
    return any(f"action:{action.id}" in prompt.moves for prompt in position.prompts)


def _uses(action: models.EpisodeAction, event: Event) -> bool:
    return isinstance(event, AbilityUsed) and event.source == action.key


def _team_holds(kinds: set[str], position: DeathMayDiePosition) -> bool:
    return kinds <= {token.kind for token in position.tokens.values() if token.carrier is not None}


def _one_holds(kinds: set[str], position: DeathMayDiePosition) -> bool:
    return _team_holds(kinds, position) and any(
        all(position.carried_by(seat, kind) for kind in kinds) for seat in position.clockwise()
    )
