"""Which words are valid in each field of a card, and the errors for those that are not."""

from collections.abc import Iterator
from dataclasses import replace

from eldertable.games.cultistorm.cards import models, timing
from eldertable.games.cultistorm.cards.changes import OF_ENEMIES
from eldertable.games.cultistorm.cards.moments import CONCERNS, SIZED, TABLE_WIDE_TOPICS
from eldertable.games.cultistorm.cards.pips import Demands, Gives
from eldertable.games.cultistorm.cards.timing import ALWAYS, during, span, stages_of
from eldertable.games.cultistorm.pack.vocabulary import COMMON, GIVER, RECEIVER
from eldertable.games.cultistorm.verbs.board import Swap
from eldertable.games.cultistorm.verbs.time import Last
from eldertable.kernel.errors import quoted
from eldertable.packs.language.abilities import Ability, Bonus, Directed, Trigger
from eldertable.packs.language.context import IT, SIZE, SIZE_TO_CHANGE, THEM, Context, Need
from eldertable.packs.language.control import As, Cancel, ForEach
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.placement import Placement
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Noun
from eldertable.packs.model import Card

# Needs that only this module tests.
_HELD = Need("an Investigator holds the ability")
_PRINTED = Need("the ability is the card's own, not a lasting effect's")
_EVENT = Need("something is about to happen")
_SLAIN = Need("`it` has left the board")

_FIELDS = {
    "support": span("investigator"),
    "optional": span("investigator"),
    "combat": span("investigator", "combat"),
    "setup": span("setup"),
}
_OTHER_PARTY = {"support": GIVER, "optional": RECEIVER}
_ENEMY_SORTS = {models.CultistCard: "cultist", models.OldOneCard: "great old one"}
_RELATIVE = (COMMON.terms["ally"], COMMON.filters["here"], COMMON.filters["elsewhere"])


class CultistormPlacement(Placement):
    def on_card(self, within: tuple[Card, ...], field: str, context: Context) -> Context:
        card = within[-1]
        if field in _OTHER_PARTY:
            context = context.adding(THEM, _OTHER_PARTY[field])
        if isinstance(card, models.ActionCard | models.Knowledge | models.Item):
            context = context.adding(_HELD)
        first = "investigator" if isinstance(card, models.Item) else "cultist"
        usual = span(first, "end of round") if field == "effect" else ALWAYS
        return during(context.adding(_PRINTED), _FIELDS.get(field, usual))

    def in_ability(self, ability: Ability, within: tuple[Card, ...], context: Context) -> Context:
        topic = ability.topic
        context = during(context, stages_of(context) & timing.OF_TOPICS.get(topic, ALWAYS))
        context = context.about(self._concerns(ability, within[-1], context))
        if isinstance(ability, Gives | Demands):
            context = replace(context, place=f"in a `{topic}`")
        if topic in TABLE_WIDE_TOPICS:
            context = context.without(THEM)
        if topic in SIZED:
            context = context.adding(SIZE)
        if isinstance(ability, Trigger) and ability.window.changeable:
            context = context.adding(_EVENT, *[SIZE_TO_CHANGE] * (topic in SIZED))
        return context.adding(_SLAIN) if topic == "you defeat an enemy" else context

    def _concerns(self, ability: Ability, card: Card, context: Context) -> frozenset[str]:
        """The sorts that `it` may have. On an enemy it is that enemy, unless `against` says."""
        sorts = CONCERNS.get(ability.topic, frozenset())
        if isinstance(ability, Directed) and ability.against:
            return sorts & self.sorts_of(ability.against.noun) or sorts
        own = _own_sort(card, context)
        return frozenset([own]) if own else sorts

    def in_effect(self, effect: Effect, field: str, context: Context) -> Context:
        inner = super().in_effect(effect, field, context)
        match effect, field:
            case As(), "do":
                return inner.without(GIVER, RECEIVER)
            case ForEach(), "do" if effect.for_each.noun is not COMMON.terms["it"]:
                return inner.without(_SLAIN)
            case Last(), "then":
                later = replace(inner, place="in the `then` of a `lasting`")
                return during(later.without(_EVENT, SIZE, SIZE_TO_CHANGE), span("end of round"))
            case Last(lasting=rounds, who=who), "abilities":
                stages = timing.rest_of_round(stages_of(context)) if rounds == 1 else ALWAYS
                return during(Context(context.place, frozenset([_HELD] if who else [])), stages)
        return inner

    def sorts_of(self, noun: Noun) -> frozenset[str]:
        return frozenset(_ENEMY_SORTS.values() if noun.sort == "enemy" else [noun.sort])

    def refusals(self, part: object, within: tuple[Card, ...], context: Context) -> Iterator[str]:
        match part:
            case Ability():
                yield from _never_comes_up(part, context)
                yield from _about_another(part, within[-1], context)
                if isinstance(part, Directed) and part.whose:
                    yield from _meaningless_whose(part, part.whose, within[-1], context)
                if isinstance(part, Bonus) and not part.kind.unit:
                    yield from _counted_flag(part)
            case Swap() if _is_one_place(part.swap, part.other):
                yield "A Location cannot change places with itself. Name another under `with`."
            case Cancel() if not context.meets(_EVENT):
                yield f"There is nothing left to cancel {context.place}."
            case Effect() if context.meets(_SLAIN):
                on_enemies = (c.target for c in part.changes() if c.what in OF_ENEMIES)
                if any(part.targets()[target or 0].noun.needs is IT for target in on_enemies):
                    yield f"`it` has already left the board {context.place}."
            case Selector() if context.it and "investigator" not in context.it:
                if COMMON.terms["that-ally"] in (part.noun, *(noun for _, noun in part.filters)):
                    yield f"`that ally` means nothing {context.place}: no ally is concerned there."


def _own_sort(card: Card, context: Context) -> str | None:
    return _ENEMY_SORTS.get(type(card)) if context.meets(_PRINTED) else None


def _never_comes_up(ability: Ability, context: Context) -> Iterator[str]:
    if stages_of(context):
        return
    if context.meets(_PRINTED):
        yield (
            f"`{ability.topic}` never comes up for a support card, which is in play only from the "
            "Investigator Phase to the end of combat. Put it in a `lasting` under `support`."
        )
    else:
        yield f"`{ability.topic}` does not come up again before the round ends. Use `lasting: 2`."


def _about_another(ability: Ability, card: Card, context: Context) -> Iterator[str]:
    own, sorts = _own_sort(card, context), CONCERNS.get(ability.topic, frozenset())
    aimed = isinstance(ability, Directed) and ability.against
    if own and not aimed and own not in sorts and sorts & {*_ENEMY_SORTS.values()}:
        yield (
            f"On an enemy, `{ability.topic}` concerns that enemy alone, and it never concerns "
            f"a {own}. Say whom it is `against`."
        )


def _meaningless_whose(
    ability: Directed, whose: Selector, card: Card, context: Context
) -> Iterator[str]:
    printed = context.meets(_PRINTED)
    spent = isinstance(card, models.ActionCard) or (isinstance(card, models.Item) and card.used_up)
    words = (whose.noun, *(narrowing for narrowing, _ in whose.filters))
    if isinstance(ability, Bonus) and ability.topic in TABLE_WIDE_TOPICS:
        yield f"`whose` means nothing {context.place}: that belongs to nobody."
    elif printed and spent and isinstance(ability, Gives):
        yield "Only its holder can spend this card, so its `gives` takes no `whose`."
    elif printed and isinstance(card, models.LocationCard):
        yield "A Location's ability is for whoever is there. Narrow that with `if`, not `whose`."
    elif not context.meets(_HELD) and any(word in _RELATIVE for word in words):
        yield (
            f"{quoted(whose.written)} means nothing here: nobody holds this ability, so each "
            "Investigator is `you` in turn. Use `if`."
        )


def _is_one_place(one: Selector, other: Selector) -> bool:
    return one.noun is other.noun and not one.noun.plural


def _counted_flag(bonus: Bonus) -> Iterator[str]:
    if not (bonus.amount.base or bonus.amount.each):
        yield f"The bonus `{bonus.topic}` is had or not, and 0 is not. Leave out `amount`."
