"""The shared steps and events, for a game to list beside its own."""

from typing import Any

from eldertable.kernel.events import Event
from eldertable.kernel.naming import defined_in
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.kernel.steps import Step
from eldertable.packs.decks.events import EVENTS as DECK_EVENTS
from eldertable.packs.decks.verbs import QUESTIONS as DECK_QUESTIONS
from eldertable.packs.language import by_hand, control, effects, events, windows

STEPS: tuple[type[Step[Any]], ...] = (
    effects.Resolve,
    effects.Pick,
    control.Decide,
    by_hand.CarryOut,
    windows.Announce,
    windows.React,
    windows.Order,
    windows.Offer,
    *DECK_QUESTIONS,
)
EVENTS: tuple[type[Event], ...] = (Adjusted, *defined_in(Event, events), *DECK_EVENTS)
