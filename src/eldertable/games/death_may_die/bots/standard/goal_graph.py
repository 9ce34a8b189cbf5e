"""A graph from the ritual's condition to the abilities that serve it, read from the pack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from eldertable.games.death_may_die.cards.models import CULTIST
from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.games.death_may_die.pack import nouns
from eldertable.games.death_may_die.pack.filters import FILTERS
from eldertable.games.death_may_die.verbs import rolls
from eldertable.games.death_may_die.verbs.changes import OFF_THE_MAP, ONTO_A_SPACE, What
from eldertable.packs.language.abilities import Ability, Activated, Trigger
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.conditions import Comparison, Condition, Joined
from eldertable.packs.language.control import As, ChoiceEffect, ForEach, If, Repeat
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Noun, Stat

MANY = 99
_NEAR_YOU = [FILTERS[words] for words in ("here", "adjacent", "within")]
_TOGETHER = [FILTERS[words] for words in ("at", "with")]
_FACE_TO_FACE = ("you kill an enemy", "you wound an enemy", "you attack", "you are attacked")
_APART = [FILTERS[words] for words in ("not at", "without")]


class Resource(NamedTuple):
    """Something that can be counted. A `placed` token lies where it is wanted."""

    sort: Literal["lying", "carried", "placed", "enemy", "counter", "card"]
    id: str


class Requirement(NamedTuple):
    """At least so much of a resource, or with a sign of -1, at most."""

    resource: Resource
    sign: int
    amount: Amount | int = 1
    used_up: bool = False


class SameSpace(NamedTuple):
    """So many of one thing must share a space with another."""

    thing: Noun
    host: Noun
    amount: Amount | int = 1


Guard = Requirement | SameSpace | Noun
"""What must be so before something can happen. A bare noun must be near the investigator."""
Guards = tuple[Guard, ...]
Requirements = tuple[Requirement | SameSpace, ...]


class AbilityChanges(NamedTuple):
    """What one action or ability can change, and the things near which it may work."""

    changes: list[tuple[Resource, int]]
    landmarks: list[Noun]


class GoalGraph:
    """For each change to a resource, the guards of each way to bring it about."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        self.requirements: dict[tuple[Resource, int], list[Requirements]] = defaultdict(list)
        self.abilities: dict[str, AbilityChanges] = {}
        self.finds: dict[str, list[tuple[Resource, int]]] = defaultdict(list)
        """What turning up a kind of face-down token can change."""
        self.discoveries: set[tuple[Resource, int]] = set()
        """The changes that take the drawing of a Discovery card."""
        self._settled: set[tuple[Resource, int]] = set()
        """The changes for which no further way is noted."""
        self.goal = self._paired(tuple(self._asked(pairing.episode.disrupted_when, None)))
        for action in pairing.episode.actions:
            self._ability(action, None)
        for ability in pairing.episode.abilities:
            self._ability(ability, None)
        for enemy in pairing.enemies.values():
            self._abilities(enemy.abilities, _first_noun(nouns.for_enemy(enemy)))
        for token in pairing.tokens.values():
            self._abilities(token.abilities, self._noun(token.id))
            for ability in token.carried:
                self._ability(ability, None, (Requirement(Resource("carried", token.id), 1),))
        self._cards()

    def _cards(self) -> None:
        """A card is a way only to what nothing else can bring about."""
        pairing, episode = self.pairing, self.pairing.episode
        self._settled = {
            *self.requirements,
            *((Resource("enemy", kind), -1) for kind in ("", *pairing.foes)),
            *((Resource("lying", kind), -1) for kind in pairing.attackable),
        }
        for discovery in episode.discoveries:
            self._current = self.abilities[discovery.key] = AbilityChanges([], [])
            self._walk(discovery.effect, None, ())
            self.discoveries.update(self._current.changes)
        sides = [side for discovery in episode.discoveries for side in discovery.sides()]
        for side in (*sides, *episode.statuses):
            for ability in side.abilities:
                self._ability(ability, None, (Requirement(Resource("card", side.key), 1),))

    def resource(self, term: Noun | Stat | None) -> Resource | None:
        if term is None or term.sort not in ("token", "enemy", "counter", "card"):
            return None
        if term.sort == "token" and not term.id:
            kinds = self.pairing.tokens.values()
            ids = (k.id for k in kinds if term.name in (k.name, f"carried {k.name}"))
            return Resource("carried", next(ids, ""))
        return Resource("lying" if term.sort == "token" else term.sort, term.id)  # type: ignore[arg-type]

    def _noun(self, kind: str) -> Noun:
        return _first_noun(nouns.for_token(self.pairing.tokens[kind]))

    def _abilities(self, abilities: Iterable[Ability], owner: Noun) -> None:
        present = Requirement(self.resource(owner) or Resource("lying", ""), 1)
        for ability in abilities:
            self._ability(ability, owner, (present,))

    def _ability(self, ability: Ability, it: Noun | None, guards: Guards = ()) -> None:
        if not isinstance(ability, Activated):
            return
        if isinstance(ability, Trigger) and ability.against:
            it = it or ability.against.noun
            guards += tuple(self._found(ability.against, it))
            if ability.topic in _FACE_TO_FACE and it.sort == "enemy" and it.id:
                guards += (it,)
        guards += tuple(self._asked(ability.condition, it))
        self._current = self.abilities[ability.address] = AbilityChanges([], [])
        self._walk(ability.pay + ability.effects(), it, guards + self._costs(ability.pay, it))

    def _walk(self, effects: Sequence[Effect], it: Noun | None, guards: Guards) -> None:
        for effect in effects:
            spent = any(map(_uses_up_its_target, effect.changes()))
            own = guards + tuple(g for s in effect.targets() for g in self._found(s, it, spent))
            match effect:
                case If():
                    self._walk(effect.then, it, (*own, *self._asked(effect.condition, it)))
                    self._walk(effect.otherwise, it, (*own, *self._asked(effect.condition, it, -1)))
                case ChoiceEffect():
                    for branch in effect.branches().values():
                        price = (*self._asked(branch.condition, it), *self._costs(branch.pay, it))
                        self._walk(branch.pay + branch.do, it, own + price)
                case ForEach():
                    self._walk(effect.do, _meant(effect.for_each, it), own)
                case As() | Repeat():
                    self._walk(effect.do, it, own)
                case rolls.MakeRoll():
                    self._walk(effect.roll, it, own)
                case _:
                    for change in effect.changes():
                        self._note(change, effect.targets(), it, own)

    def _note(
        self, declared: Change, targets: Sequence[Selector], it: Noun | None, guards: Guards
    ) -> None:
        target = None if declared.target is None else targets[declared.target]
        resource = self.resource(_meant(target, it)) if target else None
        changes = list(_resource_changes(declared, target, resource))
        if declared.what is What.FACE_DOWN and resource and resource.id in self.pairing.tokens:
            before = len(self._current.changes)
            for hidden in {ref.id: None for ref in self.pairing.tokens[resource.id].hides}:
                changes.append((Resource("lying", hidden), 1))
                found = self.pairing.tokens[hidden]
                if not found.hides:
                    self._walk(found.reveal, self._noun(hidden), guards)
            self.finds[resource.id] += (*changes, *self._current.changes[before:])
        for change in changes:
            if change in self._settled:
                continue
            self.requirements[change].append(self._paired(guards))
            self._current.changes.append(change)
            known = self._current.landmarks
            known += {g: None for g in guards if isinstance(g, Noun) and g not in known}

    def _costs(self, costs: Sequence[Effect], it: Noun | None) -> Guards:
        wants: list[Guard] = []
        for cost in costs:
            for what, sign, amount, _, id in cost.changes():
                if what is What.COUNTER and sign < 0:
                    wants.append(Requirement(Resource("counter", id), 1, amount, used_up=True))
            wants += (g for selector in cost.targets() for g in self._found(selector, it, True))
        return tuple(wants)

    def _asked(
        self, condition: Condition | None, it: Noun | None, sign: int = 1
    ) -> Iterator[Guard]:
        if isinstance(condition, Joined):
            for part in condition.parts:
                yield from self._asked(part, it, -sign if condition.joiner == "not" else sign)
        elif isinstance(condition, Comparison):
            of, amount = condition.quantity.of, condition.amount
            rising = condition.bound != "at most" and not _is_none(amount)
            bound: Amount | int = amount
            if sign < 0:
                rising, bound = not rising, amount.base + (-1 if rising else 1)
            if isinstance(of, Selector) and rising:
                yield from self._found(of, it, amount=bound)
            elif isinstance(of, Selector):
                yield from self._missing(of, it, bound)
            elif resource := self.resource(of):
                yield Requirement(resource, 1 if rising else -1, bound)

    def _found(
        self, selector: Selector, it: Noun | None, used_up: bool = False, amount: Amount | int = 1
    ) -> Iterator[Guard]:
        """What it takes for a selector to find something."""
        noun = _meant(selector, it)
        if noun is None:
            return
        hosts = [host for narrowing, host in selector.filters if narrowing in _TOGETHER]
        if not hosts and (resource := self.resource(noun)):
            yield Requirement(resource, 1, amount, used_up)
        for host in hosts:
            yield host if noun.name == "you" else SameSpace(noun, host, amount)
        for narrowing, argument in selector.filters:
            if narrowing in _NEAR_YOU:
                yield noun
            elif narrowing is FILTERS["holding"] and (held := self.resource(argument)):
                resource = held if held.sort == "card" else Resource("carried", held.id)
                yield Requirement(resource, 1, amount)

    def _missing(self, selector: Selector, it: Noun | None, most: Amount | int) -> Iterator[Guard]:
        noun = _meant(selector, it)
        hosts = [host for narrowing, host in selector.filters if narrowing in _APART]
        resource = self.resource(noun)
        if noun and hosts:
            yield SameSpace(noun, hosts[0], MANY)
        elif resource and (not selector.filters or (resource.id and _is_none(most))):
            yield Requirement(resource, -1, most)

    def _paired(self, guards: Guards) -> Requirements:
        """Things that must each be near the investigator must be near each other."""
        near = [guard for guard in guards if isinstance(guard, Noun)]
        meetings = [
            SameSpace(one, other, MANY)
            for one in near
            for other in near
            if one.sort == "token" and one.id and one.id != other.id and other.sort != "enemy"
            if other.sort != "investigator"
        ]
        spots = [one for one in near if one.sort in ("space", "token") and one.id]
        prey = [one for one in near if one.sort == "enemy" and one.id]
        meetings += [SameSpace(enemy, spot) for enemy in prey for spot in spots]
        plain = (guard for guard in guards if not isinstance(guard, Noun))
        return tuple(dict.fromkeys([*plain, *meetings]))


def _first_noun(words: Iterator[tuple[str, nouns.Term]]) -> Noun:
    """Cultists have no word of their own box."""
    _, noun = next(words, ("", nouns.COMMON[CULTIST]))
    assert isinstance(noun, Noun)
    return noun


def _is_none(amount: Amount | int) -> bool:
    return not (amount if isinstance(amount, int) else amount.base or amount.per)


def _meant(selector: Selector, it: Noun | None) -> Noun | None:
    return it if selector.noun.name == "it" else selector.noun


def _uses_up_its_target(change: Change) -> bool:
    taken = change.what is What.HOLDER and change.sign > 0
    return taken or change.what is What.DROP or change.what in OFF_THE_MAP


def _resource_changes(
    change: Change, target: Selector | None, resource: Resource | None
) -> Iterator[tuple[Resource, int]]:
    """`resource` is what the target counts as."""
    match change.what, change.sign:
        case What.COUNTER, sign:
            yield Resource("counter", change.id), sign or (1 if change.amount else -1)
        case What.CARDS, 1:
            yield Resource("card", change.id), 1
        case What.ENEMIES, 1:
            yield Resource("enemy", change.id), 1
        case What.TOKENS, 1 if target and target.noun.sort == "investigator":
            yield Resource("carried", change.id), 1
        case What.TOKENS, 1:
            yield Resource("lying", change.id), 1
            if target and target.noun.name not in ("it", "its space"):
                yield Resource("placed", change.id), 1
        case What.HOLDER, 1 if resource:
            yield Resource("carried", resource.id), 1
            yield resource, -1
        case (What.DAMAGE, 1) | (What.CARDS, -1) if resource:
            yield resource, -1
        case what, _ if resource and what in OFF_THE_MAP:
            yield resource, -1
        # Nobody chooses where a patrol goes.
        case what, _ if resource and what in ONTO_A_SPACE - {What.PATROL}:
            yield Resource("placed", resource.id), 1


@lru_cache(maxsize=64)
def goal_graph_of(pairing: Pairing) -> GoalGraph:
    return GoalGraph(pairing)
