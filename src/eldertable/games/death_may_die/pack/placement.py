"""Checks that each word makes sense where it is written, such as `it` and `successes`."""

from collections.abc import Iterable, Iterator

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.abilities import ACTION, ActionName, ForOneAction
from eldertable.games.death_may_die.cards.models import CULTIST, FIRE
from eldertable.games.death_may_die.cards.moments import (
    ACTIONS_AHEAD,
    ATTACKED,
    AURAS,
    CONVERSIONS,
    DICE_OUT,
    HELD,
    PARTNER,
    ROLL,
    ROLLS_COVERED,
)
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.pack.filters import FILTERS
from eldertable.games.death_may_die.pack.nouns import COMMON, SPARE
from eldertable.games.death_may_die.verbs import counting, decks, movement, pieces, rolls, tracks
from eldertable.games.death_may_die.verbs.cards import Flip, Take
from eldertable.kernel.errors import quoted
from eldertable.packs.language.abilities import Ability, Bonus, Directed, Trigger
from eldertable.packs.language.amounts import Quantity
from eldertable.packs.language.context import SIZE, SIZE_TO_CHANGE, Context, Need
from eldertable.packs.language.control import As, ForEach
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.placement import Placement, Reasons
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun
from eldertable.packs.model import Card, inside

Cards = tuple[Card, ...]

_GONE = Need("")
"""Offered where `it` has just left the board."""
_NO_HEALTH = Need("no health")
"""Offered where `it` is Fire, or a token that has no health."""
_HEALTHS = (SPARE["its-health"], SPARE["its-remaining-health"])
_ENEMY, _TOKEN, _TARGET = ("enemy",), ("token",), ("enemy", "token")
_HARM = (*_TARGET, FIRE)
_TESTED = (*_TARGET, "space", "investigator", "card")
"""A card's roll concerns whatever the card had picked."""
_ROLLED_AGAINST = {
    "attack": _TARGET,
    "test": _TESTED,
    "enemy-attack": _ENEMY,
    "fire": (FIRE,),
    "hostile": _TARGET,
}
_RESULT = (ROLL, SIZE)

_TOPICS: dict[str, tuple[tuple[str, ...], tuple[Need, ...]]] = {
    "before you attack": (_TARGET, ()),
    "you attack": (_TARGET, _RESULT),
    "you would be attacked": (_ENEMY, ()),
    "you are attacked": (_ENEMY, _RESULT),
    "you roll": ((*_TESTED, FIRE), _RESULT),
    "you keep a roll": ((*_TESTED, FIRE), (*_RESULT, DICE_OUT)),
    "you keep an attack roll": (_TARGET, (*_RESULT, DICE_OUT)),
    "you keep a roll against you": (_HARM, (*_RESULT, DICE_OUT)),
    "you would take wounds": (_HARM, (*_RESULT, SIZE_TO_CHANGE)),
    "you take wounds": (_HARM, _RESULT),
    "you would lose sanity": (_HARM, (*_RESULT, SIZE_TO_CHANGE)),
    "you lose sanity": (_HARM, _RESULT),
    "you would catch fire": ((), (SIZE, SIZE_TO_CHANGE)),
    "you would be killed": (_HARM, (ROLL,)),
    "you would go mad": (_HARM, (ROLL,)),
    "you leave an enemy behind": (_ENEMY, ()),
    "you would wound an enemy": (_ENEMY, (*_RESULT, SIZE_TO_CHANGE)),
    "you wound an enemy": (_ENEMY, _RESULT),
    "you kill an enemy": (_ENEMY, (*_RESULT, _GONE)),
    "you destroy a token": (_TOKEN, (*_RESULT, _GONE)),
    "an enemy is summoned": (_ENEMY, ()),
    **dict.fromkeys(("successes", *CONVERSIONS), ((), (ROLL,))),
    **dict.fromkeys(("split hits", "hit all"), (_TARGET, (ROLL,))),
    **dict.fromkeys(("range", "cannot attack"), (_TARGET, ())),
    **dict.fromkeys(("health", "cannot be followed", "cannot be attacked"), (_ENEMY, ())),
    "cannot move enemies": (_ENEMY, ()),
    "cannot reroll": ((*_TESTED, FIRE), ()),
}
"""The sorts of thing that a moment, bonus or prohibition concerns, and what else it offers."""

_IN_AN_ATTACK = (
    *("you are attacked", "you roll", "you keep a roll", "you keep a roll against you"),
    *("you would take wounds", "you take wounds", "you would lose sanity", "you lose sanity"),
    *("you would be killed", "you would go mad", "cannot reroll"),
)
_OF_AN_ACTION = (
    *("you take an episode action", "you keep a roll", "you roll"),
    *("free episode actions", "cannot take episode actions"),
)
_FROM_YOU = [FILTERS[words] for words in ("here", "elsewhere", "adjacent", "within", "beyond")]
_HOLDING = [FILTERS["holding"], FILTERS["not holding"]]


def concerned(ability: Ability) -> set[str]:
    """The sorts of thing that `it` may be at its moment or on its rolls."""
    if isinstance(ability, Bonus) and ability.occasion:
        return {sort for roll in ROLLS_COVERED[ability.occasion] for sort in _ROLLED_AGAINST[roll]}
    return set(_TOPICS.get(ability.topic, ((), ()))[0])


def _rolls_of(ability: Ability) -> tuple[str, ...]:
    return (
        ROLLS_COVERED[ability.occasion] if isinstance(ability, Bonus) and ability.occasion else ()
    )


def _bearer(ability: Ability, card: Card) -> str:
    """The sort of piece on the map whose ability it is, if it is one's."""
    if isinstance(card, models.EnemyKind):
        return "enemy"
    on_the_map = isinstance(card, models.TokenKind) and any(a is ability for a in card.abilities)
    return "token" if on_the_map else ""


class DeathMayDiePlacement(Placement):
    def __init__(self, contents: models.Cards) -> None:
        self._partners = any(insanity.partner for insanity in contents.insanities)
        boxes = (*contents.episodes, *contents.elder_ones)
        self._with_health = {kind.name for box in boxes for kind in box.tokens if kind.health}

    def on_card(self, within: Cards, field: str, context: Context) -> Context:
        box, card = within[0], within[-1]
        if box.partner if isinstance(box, models.Insanity) else self._partners:
            context = context.adding(PARTNER)
        if isinstance(card, models.Side):
            context = context.adding(HELD)
        if isinstance(card, models.TokenKind) and field == "reveal":
            context = context.about(_TOKEN)
        if field == "dice":
            context = context.about(_ENEMY)
        summoning = isinstance(card, models.Stage) and card.appears and field == "reveal"
        too_late = summoning or field in ("setup", "advance", "end_of_turn")
        return context if too_late else context.adding(ACTIONS_AHEAD)

    def in_ability(self, ability: Ability, within: Cards, context: Context) -> Context:
        context = context.adding(*_TOPICS.get(ability.topic, ((), ()))[1])
        if ability.topic in ("end of turn", "the elder one advances"):
            context = context.without(ACTIONS_AHEAD)
        if ability.topic in _IN_AN_ATTACK or "enemy-attack" in _rolls_of(ability):
            context = context.adding(ATTACKED)
        bearer = _bearer(ability, within[-1])
        if bearer == "token":
            context = self._about_token(within[-1].name, context)
        elif isinstance(ability, Directed) and ability.against:
            context = self._about_noun(ability.against.noun, context)
        return context.about([bearer] if bearer else concerned(ability))

    def in_effect(self, effect: Effect, field: str, context: Context) -> Context:
        inner = super().in_effect(effect, field, context)
        if isinstance(effect, ForEach) and field == "do" and effect.for_each.noun.sort != ANY:
            return self._about_noun(effect.for_each.noun, inner.without(_GONE, _NO_HEALTH))
        if isinstance(effect, As) and field == "do" and not effect.who.is_you:
            return inner.without(HELD)
        return inner

    def _about_noun(self, noun: Noun, context: Context) -> Context:
        name = noun.name.removeprefix("carried ")
        return self._about_token(name, context) if noun.sort == "token" else context

    def _about_token(self, name: str, context: Context) -> Context:
        return context if name in self._with_health else context.adding(_NO_HEALTH)

    def sorts_of(self, noun: Noun) -> frozenset[str]:
        return frozenset([noun.sort, FIRE] if noun.id == FIRE else [noun.sort])

    def refusals(self, part: object, within: Cards, context: Context) -> Iterable[str]:
        match part:
            case Selector():
                return _selector(part, context)
            case Directed():
                return _ability(part, within, context)
            case Effect():
                return _effect(part, within, context)
            case Quantity() if any(part.of is health for health in _HEALTHS):
                return _health(part, context)
        return ()


def _token_kind(noun: Noun, box: Card) -> models.TokenKind | None:
    """None for Fire, which no box defines."""
    kinds = box.tokens if isinstance(box, models.Box) else ()
    return next((kind for kind in kinds if kind.name == noun.name.removeprefix("carried ")), None)


def _ability(ability: Directed, within: Cards, context: Context) -> Reasons:
    box, card, against = within[0], within[-1], ability.against
    if against and against.noun.sort == "token" and _of_attacks(ability):
        kind = _token_kind(against.noun, box)
        if not (kind and kind.attackable):
            yield f"{quoted(against.noun.name)} is not `attackable`, so this could never count."
    bearer = _bearer(ability, card)
    if bearer and ability.topic not in AURAS and bearer not in concerned(ability):
        yield f"{quoted(card.name)} is {indefinite(bearer)}, and none is concerned {context.place}."
    unattackable = isinstance(card, models.TokenKind) and not card.attackable
    if bearer and unattackable and _of_attacks(ability):
        yield f"{quoted(card.name)} is not `attackable`, so this could never count."
    if bearer and against and not _can_name(against.noun, card):
        yield f"This concerns only {quoted(card.name)}, which is never {quoted(against.written)}."
    narrowings = [narrowing for narrowing, _ in ability.against.filters] if ability.against else []
    if _GONE in context.offers and FILTERS["wounded"] in narrowings:
        yield f"Nothing is `wounded` {context.place}: it has left the board."
    if isinstance(ability, ForOneAction) and ability.episode_action:
        yield from _for_one_action(ability, ability.episode_action, box, context)
    again = ability.topic == "you rest" and any(inside(ability, tracks.Rest))
    if again and isinstance(ability, Trigger) and not ability.period:
        yield "One Rest would set off the next without end. Give it a `once_per`."
    if ability.whose:
        yield from _whose(ability.whose, ability, card, context)
    if isinstance(ability, Bonus) and ability.topic in CONVERSIONS:
        belonging = getattr(card, "type", "") in ("item", "companion")
        chosen = belonging or isinstance(card, models.Skill)
        if chosen and set(OWN_ROLLS).isdisjoint(ROLLS_COVERED[ability.occasion]):
            yield (
                "A success there would hurt its owner, who never has to convert a symbol. "
                "As a penalty, put it on a Condition or an enemy."
            )


def _for_one_action(ability: Ability, named: ActionName, box: Card, context: Context) -> Reasons:
    if ability.topic not in _OF_AN_ACTION and "test" not in _rolls_of(ability):
        yield f"`action` means nothing {context.place}: no episode action is concerned there."
    elif _rolls_of(ability) or ability.topic in ("you keep a roll", "you roll"):
        actions = box.actions if isinstance(box, models.Episode) else ()
        if not any(inside(tuple(a for a in actions if a.key == named.id), rolls.MakeRoll)):
            yield f"{quoted(named.name)} makes no `roll`, so this could never count."


def _can_name(noun: Noun, piece: Card) -> bool:
    classes = ["it", "enemy", *["monster"] * (piece.id != CULTIST)]
    return noun.id == piece.id or any(noun is COMMON[word] for word in classes)


def _of_attacks(ability: Ability) -> bool:
    attacks = (
        *("before you attack", "you keep an attack roll", "you attack"),
        *("range", "split hits", "hit all", "cannot attack"),
    )
    return ability.topic in attacks or getattr(ability, "occasion", "") == "attacks"


def _whose(whose: Selector, ability: Ability, card: Card, context: Context) -> Reasons:
    if ability.topic == "health":
        yield f"`whose` means nothing {context.place}: an enemy's health is the same for everyone."
    if isinstance(card, models.Skill | models.Side | models.Insanity):
        return
    another = whose.noun in (COMMON["ally"], COMMON["partner"])
    if another or any(narrowing in _FROM_YOU for narrowing, _ in whose.filters):
        yield (
            f"{quoted(whose.written)} is measured from the card's holder, and here "
            "`you` is already whoever is affected."
        )


def _health(number: Quantity, context: Context) -> Reasons:
    if context.it and (_NO_HEALTH in context.offers or context.it.isdisjoint((*_TARGET, "card"))):
        yield f"`{number.written}` means nothing {context.place}: `it` has no health there."


def _selector(selector: Selector, context: Context) -> Reasons:
    written = quoted(selector.written)
    nouns = [selector.noun, *(noun for _, noun in selector.filters if isinstance(noun, Noun))]
    if any(noun.sort == "skill" for noun in nouns):
        yield f"{written} names a skill, which only `skill` and `skills` can do."
    if any(noun.sort == ACTION for noun in nouns):
        yield f"{written} names an action, which only an ability's `action` can do."
    for narrowing, noun in selector.filters:
        if narrowing in _HOLDING and not (noun.held or (noun.sort == "token" and noun.id)):
            yield f"In {written}, `holding` takes a card or the name of a token."


def _effect(effect: Effect, within: Cards, context: Context) -> Reasons:
    box, card = within[0], within[-1]
    gone = _GONE in context.offers and not isinstance(effect, pieces.TurnUp)
    for selector in effect.targets() if gone else ():
        if selector.noun is COMMON["it"] and selector.sorts and "space" not in selector.sorts:
            yield f"`it` has left the board {context.place}. Only its space, `there`, remains."
    if isinstance(effect, rolls.TakeTheAttack):
        triggers = (t for t in inside(card, Trigger) if effect.address.startswith(f"{t.address}."))
        if not any(trigger.whose for trigger in triggers):
            yield "`take_the_attack` needs a `whose`, to say whose attack is taken."
    if isinstance(effect, decks.Sending):
        yield from _card_at_hand(effect, card)
    one_sided = isinstance(card, models.Side) and not card.other_side
    if isinstance(effect, Flip) and effect.flip.noun is COMMON["this-card"] and one_sided:
        yield f"{quoted(card.name)} has no other side to turn to."
    if isinstance(effect, counting.Reset) and isinstance(box, models.Box):
        for counter in box.counters:
            end = len(counter.phases) - 1 if counter.phases else counter.max
            if counter.id == effect.reset.id and effect.to > end:
                yield f"{quoted(counter.name)} ends at {end}. Phases count from 0."
    if effect.targets():
        yield from _on_its_target(effect, effect.targets()[0], box)


def _card_at_hand(effect: decks.Sending, card: Card) -> Reasons:
    drawn = isinstance(card, models.Mythos | models.Discovery)
    if effect.deck_words() == decks.THIS_CARD and not drawn:
        yield "Only a Mythos or Discovery card can bury or store itself, in its own `effect`."
    triggers = (t for t in inside(card, Trigger) if effect.address.startswith(f"{t.address}."))
    at_a_draw = any(trigger.topic == "you draw a mythos card" for trigger in triggers)
    if effect.deck_words() == decks.DRAWN_CARD and not at_a_draw:
        yield "There is a `drawn mythos card` only under `when: you draw a mythos card`."


def _on_its_target(effect: Effect, target: Selector, box: Card) -> Iterator[str]:
    noun, written = target.noun, quoted(target.written)
    if isinstance(effect, pieces.Clearing) and noun is COMMON["elder-one"]:
        yield "The Elder One leaves the board only when its last stage is defeated."
    if isinstance(effect, Take) and noun.held:
        yield f"{written} is yours already. Name one on the map, or an ally's."
    if noun.sort != "token":
        return
    lying = bool(noun.id)
    if isinstance(effect, pieces.Drop) and lying:
        yield f"{written} lies on the map already. Write `your {noun.name.lower()}`."
    if isinstance(effect, movement.Move | movement.Patrol) and not lying:
        yield f"{written} is carried, and only what is on the map can move. Use `place` or `drop`."
    kind = _token_kind(noun, box)
    for verbs, key in _TOKEN_KEYS:
        if isinstance(effect, verbs) and not getattr(kind, key, None):
            yield f"This works only on a token with `{key}`, and {quoted(noun.name)} has none."


_TOKEN_KEYS = (
    ((pieces.DealWounds, pieces.Mend), "health"),
    ((rolls.FreeAttack,), "attackable"),
    ((pieces.TurnUp,), "hides"),
    ((movement.Patrol,), "route"),
)
