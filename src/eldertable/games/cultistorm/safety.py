"""Which moves plainly cannot lose the game, and which plainly must.

That spares most moves their trial, and every move of a plan opens dozens for every seat.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from eldertable.games.cultistorm.content.cards import ActionCard
from eldertable.games.cultistorm.rules.investigators import price_of
from eldertable.games.cultistorm.state import INSANE_AT, Storm
from eldertable.games.cultistorm.verbs import belongings, board, dice, minds, time
from eldertable.packs import control
from eldertable.packs.abilities import Ability, Trigger
from eldertable.packs.effects import Effect, within

if TYPE_CHECKING:
    from eldertable.games.cultistorm.content.pack import Box

_HARMLESS = frozenset(
    {"start", "take-die", "target", "untarget", "place", "swap", "spare", "spare-nothing", "unpass"}
)
_ROUTINE = frozenset({"move", "reroll", "give", "search", "support"})
"""Actions that cost at most 1 Insanity, and open only these windows."""
_WINDOWS = frozenset(
    {"you move", "you search", "you support", "you are supported"}
    | {"you would suffer insanity", "you suffer insanity"}
)
_PLAIN = frozenset(
    {belongings.Draw, belongings.Discard, belongings.Recall, belongings.GainTrophies}
    | {belongings.LoseTrophies, board.Move, board.Expose, board.Banish, board.Ward, time.Calm}
    | {dice.GainSymbols, dice.GainDice, dice.AddToPool, dice.TurnDice, dice.BlankCultistDie}
)
"""These neither cost nor spare anyone an Insanity, and bring no enemy and no card into play."""
_GENTLE = _PLAIN | {
    *(minds.Heal, minds.Protect, time.Last),
    *(control.If, control.Choose, control.May, control.Prevent, control.Cancel),
}
"""These may spare one."""


def plainly_safe(state: Storm, seat: int, move: str) -> bool:
    verb, _, rest = move.partition(":")
    if verb in _HARMLESS:
        # The last Trophy to be placed ends the Sealing Phase, and with it the round.
        return state.phase != "sealing" and not _may_end_at_any_time(state)
    if verb not in _ROUTINE or not _is_quiet(state):
        return False
    if verb == "search":
        items = state.pack.items
        return sum([items[item].duration != "event" for item in state.item_deck]) >= int(rest)
    if verb == "support" and rest.partition(":")[0] not in _gentle_cards(state.pack):
        return False
    return not _at_the_brink(state, seat) or not price_of(state, seat, move)


def plainly_fatal(state: Storm, seat: int, move: str) -> bool:
    """The move's price is the seat's fifth Insanity, and nothing could spare them."""
    protected, (verb, _, rest) = state.investigators[seat].protected, move.partition(":")
    if protected or not _at_the_brink(state, seat) or not price_of(state, seat, move):
        return False
    if verb == "support" and rest.partition(":")[0] not in _plain_cards(state.pack):
        return False
    return _is_quiet(state) and _WINDOWS.isdisjoint(state.in_play.topics)


def _at_the_brink(state: Storm, seat: int) -> bool:
    return state.investigators[seat].madness + 1 >= INSANE_AT


def _may_end_at_any_time(state: Storm) -> bool:
    return bool(state.final_act and state.pack.final_acts[state.final_act].lost_when)


def _is_quiet(state: Storm) -> bool:
    """No card would punish a routine action, and nothing else hangs over the table."""
    if _may_end_at_any_time(state):
        return False
    # A move can make a question moot, and so bring due the price of the action that raised it.
    for prompt in state.prompts:
        if not prompt.question.standing and any(_at_the_brink(state, s) for s in state.seats):
            return False
    topics = state.in_play.topics
    return state.phase == "investigator" and (
        _WINDOWS.isdisjoint(topics)
        or _react_gently(entry.ability for window in _WINDOWS for entry in topics.get(window, ()))
    )


@lru_cache(maxsize=16)
def _gentle_cards(pack: "Box") -> frozenset[str]:
    cards = pack.action_cards.items()
    return frozenset(k for k, card in cards if _gentle(card.support) and _react_gently(card.combat))


@lru_cache(maxsize=16)
def _plain_cards(pack: "Box") -> frozenset[str]:
    """Those that do nothing for the mind of whoever gives them."""

    def is_plain(card: ActionCard) -> bool:
        heals = [effect for effect in card.support if isinstance(effect, minds.Heal)]
        rest = [effect for effect in card.support if not isinstance(effect, minds.Heal)]
        return (
            all(heal.who.is_you for heal in heals)
            and _PLAIN.issuperset(map(type, (*rest, *card.optional)))
            and _WINDOWS.isdisjoint(ability.topic for ability in card.combat)
        )

    return frozenset(key for key, card in pack.action_cards.items() if is_plain(card))


def _react_gently(abilities: Iterable[Ability]) -> bool:
    """One that asks can be declined."""
    triggers = (one for one in abilities if isinstance(one, Trigger) and one.topic in _WINDOWS)
    return all(trigger.asks or _gentle(trigger.do) for trigger in triggers)


def _gentle(effects: tuple[Effect, ...]) -> bool:
    return all(
        type(effect) in _GENTLE and _react_gently(getattr(effect, "abilities", ()))
        for effect in within(effects)
    )
