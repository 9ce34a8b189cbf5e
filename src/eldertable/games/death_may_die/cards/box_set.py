"""A checked pack as the rules read it, with every card found by its key."""

from collections.abc import Callable
from typing import ClassVar

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.ability_lists import AbilityLists
from eldertable.games.death_may_die.cards.layout import Room
from eldertable.games.death_may_die.cards.numbers import Numbers
from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.packs.building import CardPack, with_trails
from eldertable.packs.mixing.mixes import ChosenBy
from eldertable.packs.problems import Trail


class BoxSet(CardPack[models.Cards]):
    """Investigators, episodes and Elder Ones. Any episode plays with any Elder One."""

    game_id = "death-may-die"
    model = models.Cards
    offered_lists: ClassVar = {
        "episodes": ChosenBy("episode"),
        "elder_ones": ChosenBy("elder_one"),
        "investigators": ChosenBy("investigator_"),
    }

    numbers: Numbers
    fire: models.TokenKind
    # By id:
    modes: dict[str, models.Mode]
    investigators: dict[str, models.InvestigatorCard]
    insanities: dict[str, models.Insanity]
    episodes: dict[str, models.Episode]
    elder_ones: dict[str, models.ElderOne]
    pairings: dict[tuple[str, str], Pairing]
    names: dict[str, str]
    """What to call a space, a kind of piece or an investigator."""
    # By key:
    mythos: dict[str, models.Mythos]
    discoveries: dict[str, models.Discovery]
    sides: dict[str, models.Side]
    skills: dict[str, models.Skill]
    summoning: frozenset[str]
    """The Mythos cards that show the Summoning symbol."""
    named_actions: frozenset[str]
    """The episode actions that an ability names."""
    forbids_moving: bool
    ability_lists: AbilityLists
    rooms: Callable[[str], dict[str, Room]]
    """An episode's layout. Only the screen needs it, so it is worked out on first use."""

    def boxes(self) -> list[tuple[models.Box, Trail]]:
        contents = self.contents
        return [
            *with_trails(contents.episodes, "episodes"),
            *with_trails(contents.elder_ones, "elder_ones"),
        ]
