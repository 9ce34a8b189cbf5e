"""This game's verbs, moments and bonuses, joined to the shared effect language."""

from eldertable.games.death_may_die.cards import abilities, moments
from eldertable.games.death_may_die.pack.filters import FILTERS, OBJECTS, RANKED, RANKINGS
from eldertable.games.death_may_die.pack.nouns import COMMON, MEASURES, SPARE
from eldertable.games.death_may_die.verbs import (
    cards,
    counting,
    decks,
    movement,
    pieces,
    rolls,
    symbols,
    tracks,
)
from eldertable.kernel.naming import defined_in
from eldertable.packs.language.abilities import ABILITY_FORMS
from eldertable.packs.language.control import CONTROL_FORMS
from eldertable.packs.language.dialect import Language, by_keyword
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.terms import Names

_EFFECTS = defined_in(Effect, tracks, rolls, symbols, movement, pieces, cards, decks, counting)
_VERBS = [effect for effect in _EFFECTS if not effect.__subclasses__()]  # The rest are their bases.

LANGUAGE = Language(
    effects=by_keyword([*CONTROL_FORMS, *_VERBS]),
    abilities=by_keyword([*ABILITY_FORMS, *abilities.ABILITY_FORMS]),
    windows=moments.WINDOWS,
    bonuses=moments.BONUSES,
    occasions=moments.OCCASIONS,
    prohibitions=moments.PROHIBITIONS,
    periods=("turn", moments.TURN_FOR_EACH, "game"),
    periods_by_piece=(moments.TURN_FOR_EACH,),
    decks=decks.DECKS,
)

_GRAMMAR = Names({}, FILTERS, RANKINGS, RANKED, MEASURES, OBJECTS)
NAMES = _GRAMMAR.adding(COMMON).adding(SPARE, spare=True)
"""The words that every box has."""
