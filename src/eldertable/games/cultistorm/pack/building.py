"""A pack's cards, linked to the game's language and checked."""

from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.pack import checks, vocabulary
from eldertable.games.cultistorm.pack.language import LANGUAGE
from eldertable.games.cultistorm.verbs.time import Last
from eldertable.packs.building import with_trails
from eldertable.packs.model import spelling
from eldertable.packs.problems import Diagnostics


class LinkedBox(Box):
    language = LANGUAGE

    def link_cards(self) -> None:
        places = with_trails(self.contents.locations, "locations")
        named = [(spelling(card.name), vocabulary.for_location(card), at) for card, at in places]
        for card, at in self.listed_old_ones():
            named.append((spelling(card.name), vocabulary.for_old_one(card), at))
        self.link(self.contents, (), self.add_names(vocabulary.COMMON, named))
        self.lasting_effects = {at: e for at, e in self.effects.items() if isinstance(e, Last)}

    def find_errors(self) -> Diagnostics:
        return checks.find_errors(self)
