"""Which moves plainly cannot lose the game.

That spares most moves their trial, and every move of a plan opens dozens for every seat.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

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
_GENTLE = frozenset(
    {belongings.Draw, belongings.Discard, belongings.Recall, belongings.GainTrophies}
    | {belongings.LoseTrophies, board.Move, board.Expose, board.Banish, board.Ward}
    | {dice.GainSymbols, dice.GainDice, dice.AddToPool, dice.TurnDice, dice.BlankCultistDie}
    | {minds.Heal, minds.Protect, time.Calm, time.Last}
    | {control.If, control.Choose, control.May, control.Prevent, control.Cancel}
)
"""These cost nobody their mind, and bring no enemy and no card into play."""


def plainly_safe(state: Storm, seat: int, move: str) -> bool:
    """A teammate's action that is half done is left out of account: it had its own warning."""
    verb, _, rest = move.partition(":")
    if verb not in _ROUTINE or not is_quiet(state):
        return verb in _HARMLESS
    if verb == "search":
        items = state.pack.items
        return sum([items[item].duration != "event" for item in state.item_deck]) >= int(rest)
    if verb == "support" and rest.partition(":")[0] not in _gentle_cards(state.pack):
        return False
    return state.investigators[seat].madness + 1 < INSANE_AT


def is_quiet(state: Storm) -> bool:
    """No card would punish a routine action, and no Final Act waits to end the game."""
    if state.final_act and state.pack.final_acts[state.final_act].lost_when:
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


def _react_gently(abilities: Iterable[Ability]) -> bool:
    """One that asks can be declined."""
    triggers = (one for one in abilities if isinstance(one, Trigger) and one.topic in _WINDOWS)
    return all(trigger.asks or _gentle(trigger.do) for trigger in triggers)


def _gentle(effects: tuple[Effect, ...]) -> bool:
    return all(
        type(effect) in _GENTLE and _react_gently(getattr(effect, "abilities", ()))
        for effect in within(effects)
    )
