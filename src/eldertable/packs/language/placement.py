"""Refuses a word that is written where it could not do what its text says.

A word declares what it `needs`, and each place in a card offers a `Context`. A game subclasses
`Placement` to say what its cards and moments offer, and calls it from its pack's `find_errors`.
"""

from collections.abc import Iterable, Iterator

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.language.abilities import (
    Ability,
    Activated,
    Bonus,
    Cannot,
    Directed,
    Trigger,
    Use,
)
from eldertable.packs.language.amounts import Amount, Quantity
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.context import IT, SIZE, THEM, Context, Need
from eldertable.packs.language.control import ForEach
from eldertable.packs.language.dialect import first_field
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.filters import SHARED_FILTERS
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun
from eldertable.packs.model import Card, Model
from eldertable.packs.problems import Diagnostics, Trail

Reasons = Iterator[str]


class Placement:
    def find_errors(self, contents: Model) -> Diagnostics:
        for name, field in type(contents).model_fields.items():
            yield from self._walk(getattr(contents, name), (field.alias or name,), Context(""), ())

    # What a game says.

    def on_card(self, within: tuple[Card, ...], field: str, context: Context) -> Context:
        """What one field of a card offers. `within` ends with it, after those that contain it."""
        return context

    def in_ability(self, ability: Ability, within: tuple[Card, ...], context: Context) -> Context:
        """What an ability's moment, bonus or prohibition adds to what its card offers."""
        return context

    def in_effect(self, effect: Effect, field: str, context: Context) -> Context:
        """What the words under one of an effect's keys can refer to."""
        if isinstance(effect, ForEach) and field == "do" and effect.for_each.noun.sort != ANY:
            context = context.about(self.sorts_of(effect.for_each.noun))
        return effect.context_of(field, context)

    def refusals(self, part: object, within: tuple[Card, ...], context: Context) -> Iterable[str]:
        """The game's own reasons against an ability, an effect, a selector or a number."""
        return ()

    def sorts_of(self, noun: Noun) -> frozenset[str]:
        """All the sorts that its things may have, where one sort covers others."""
        return frozenset([noun.sort])

    # The walk.

    def _walk(
        self, part: object, trail: Trail, context: Context, within: tuple[Card, ...]
    ) -> Diagnostics:
        if isinstance(part, tuple):
            for index, item in enumerate(part):
                yield from self._walk(item, (*trail, index), context, within)
        elif isinstance(part, Model):
            yield from self._model(part, trail, context, within)
        else:
            yield from ((trail, reason) for reason in self._phrase(part, context, within))

    def _model(
        self, part: Model, trail: Trail, context: Context, within: tuple[Card, ...]
    ) -> Diagnostics:
        reasons: list[str] = []
        if isinstance(part, Card):
            within = (*within, part)
        elif isinstance(part, Ability):
            named = Context(_place_of(part), context.offers | {THEM}, context.it)
            context = self.in_ability(part, within, named)
        if isinstance(part, Ability):
            reasons += [*self._ability(part, context), *self.refusals(part, within, context)]
        elif isinstance(part, Effect):
            reasons += [*_effect(part, context), *self.refusals(part, within, context)]
        yield from ((trail, reason) for reason in reasons)
        for name, field in type(part).model_fields.items():
            key, inner, value = field.alias or name, context, getattr(part, name)
            if isinstance(value, str | int | None) or value == ():
                continue  # Most fields hold no words, and a context is slow to make.
            if isinstance(part, Card):
                inner = self.on_card(
                    within, name, Context(f"in the `{key}` of {quoted(part.name)}")
                )
            elif isinstance(part, Effect):
                inner = self.in_effect(part, name, context)
            yield from self._walk(value, (*trail, key), inner, within)

    def _phrase(self, phrase: object, context: Context, within: tuple[Card, ...]) -> Reasons:
        match phrase:
            case Condition():
                for comparison in phrase.comparisons():
                    counted = comparison.quantity
                    # There is a nearest one exactly if there is any.
                    exists = isinstance(counted.of, Selector) and comparison.tests_for_any
                    yield from self._phrase(counted.of if exists else counted, context, within)
                    yield from self._phrase(comparison.amount, context, within)
            case Amount():
                if phrase.that_many:
                    yield from _lacking("that many", SIZE, context)
                yield from self._phrase(phrase.per, context, within)
            case Quantity(of=Selector() as counted):
                yield from _unranked(counted, "counted")
                yield from self._phrase(counted, context, within)
            case Quantity():
                yield from _lacking(phrase.written, phrase.of.needs, context)  # type: ignore[union-attr]
                yield from self._phrase(phrase.measured, context, within)
                yield from self.refusals(phrase, within, context)
            case Selector():
                yield from self._selector(phrase, context)
                yield from self.refusals(phrase, within, context)

    def _ability(self, ability: Ability, context: Context) -> Reasons:
        if isinstance(ability, Activated) and ability.by_piece:
            yield from _lacking(f"once_per: {ability.period}", IT, context)
        if isinstance(ability, Bonus):
            yield from _bonus(ability)
        if not isinstance(ability, Directed):
            return
        if whose := ability.whose:
            yield from _unranked(whose, "used as `whose`")
            if isinstance(ability, Trigger) and not ability.window.anothers:
                yield f"`whose` means nothing {context.place}: that happens to nobody."
        if against := ability.against:
            yield from _unranked(against, "used as `against`")
            sorts = self.sorts_of(against.noun)
            if not context.it:
                yield f"`against` means nothing {context.place}: no piece is concerned there."
            elif ANY not in sorts and sorts.isdisjoint(context.it):
                yield (
                    f"{quoted(against.written)} can never fit {context.place}: "
                    f"what is concerned there is {_sorts(context.it)}."
                )

    def _selector(self, selector: Selector, context: Context) -> Reasons:
        noun, written, phrase = selector.noun, selector.written, quoted(selector.written)
        yield from _lacking(written, noun.needs, context)
        sorts = context.it if noun.needs is IT and noun.sort == ANY else self.sorts_of(noun)
        known = bool(sorts) and ANY not in sorts
        if known and selector.sorts and sorts.isdisjoint(selector.sorts):
            yield f"{phrase} is {_sorts(sorts)} {context.place}, not {_sorts(selector.sorts)}."
        if known and selector.ranks and sorts.isdisjoint(selector.ranks):
            yield f"In {phrase}, `{selector.quantifier}` is for {_sorts(selector.ranks)}."
        for narrowing, argument in selector.filters:
            yield from _lacking(written, narrowing.needs, context)
            if known and narrowing.sorts and sorts.isdisjoint(narrowing.sorts):
                words = narrowing.text.format("...", s="s")
                yield f"In {phrase}, only {_sorts(narrowing.sorts)} can be {quoted(words)}."
            if isinstance(argument, Noun):
                yield from _lacking(written, argument.needs, context)
                unlike = (
                    known and argument.sort != ANY and sorts.isdisjoint(self.sorts_of(argument))
                )
                if unlike and narrowing is SHARED_FILTERS["is"]:
                    yield f"In {phrase}, {_sorts(sorts)} is never {indefinite(argument.sort)}."


def _place_of(ability: Ability) -> str:
    match ability:
        case Trigger():
            return f"under `when: {ability.topic}`"
        case Bonus():
            on = f" with `on: {ability.on}`" if ability.on else ""
            return f"in the bonus `{ability.topic}`{on}"
        case Cannot():
            return f"in `cannot: {ability.topic.removeprefix('cannot ')}`"
    return "in a `use`" if isinstance(ability, Use) else "in this ability"


def _sorts(sorts: Iterable[str]) -> str:
    return listing(map(indefinite, sorted(sorts)))


def _lacking(written: str, need: Need | None, context: Context) -> Reasons:
    if need and not context.meets(need):
        yield f"`{written}` means nothing {context.place}: {need.reason}."


def _unranked(selector: Selector, use: str) -> Reasons:
    if selector.quantifier not in ("each", "a"):
        yield (
            f"{quoted(selector.written)} picks one thing, so it cannot be {use}. "
            f"Leave out `{selector.quantifier}`."
        )


def _bonus(bonus: Bonus) -> Reasons:
    if bonus.kind.switch and (bonus.amount.base != 1 or not bonus.amount.fixed):
        yield f"The bonus `{bonus.topic}` takes no `amount`."
    elif bonus.amount.negative and not bonus.kind.less:
        yield f"The bonus `{bonus.topic}` cannot be negative."
    elif bonus.amount.everything and not bonus.kind.every:
        yield f"The bonus `{bonus.topic}` takes a number, not `all`."


def _effect(effect: Effect, context: Context) -> Reasons:
    name = first_field(type(effect))
    keyword = type(effect).model_fields[name].alias or name
    yield from _lacking(keyword, effect.needs, context)
    if effect.takes_a_number and getattr(effect, name).everything:
        yield f"`{keyword}` takes a number, not `all`."
