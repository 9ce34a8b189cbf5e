"""This game's verbs, abilities, windows and bonuses."""

from eldertable.games.cultistorm.cards import moments
from eldertable.games.cultistorm.cards.pips import Demands, Gives
from eldertable.games.cultistorm.verbs import belongings, board, decks, dice, sanity, time
from eldertable.kernel.naming import defined_in
from eldertable.packs.language.abilities import ABILITY_FORMS
from eldertable.packs.language.control import CONTROL_FORMS
from eldertable.packs.language.dialect import Language, by_keyword
from eldertable.packs.language.effects import Effect

_VERBS = defined_in(Effect, sanity, belongings, dice, board, time, decks)

LANGUAGE = Language(
    effects=by_keyword([*CONTROL_FORMS, *_VERBS]),
    abilities=by_keyword([*ABILITY_FORMS, Gives, Demands]),
    windows=moments.WINDOWS,
    bonuses=moments.BONUSES,
    occasions={},
    prohibitions=moments.PROHIBITIONS,
    periods=("round", "game"),
    decks=decks.DECKS,
)
