"""The cards of a pack, as their authors write them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from eldertable.games.cultistorm.content.pips import Gives, OnePip, OneSymbol
from eldertable.games.cultistorm.symbols import SYMBOLS
from eldertable.games.cultistorm.verbs.belongings import ReshuffleItems, Salvage
from eldertable.packs.abilities import Abilities, Ability, Activated, Use
from eldertable.packs.building import Contents
from eldertable.packs.conditions import Condition
from eldertable.packs.effects import Effects, within
from eldertable.packs.model import Card, Count, Many, Model, Positive, Text, default
from eldertable.packs.terms import Ref, only

LOCATIONS = 5
Copies = Annotated[int, Field(ge=1, le=20)]


class Numbers(Model):
    board: tuple[OneSymbol, ...] = SYMBOLS
    """The symbols of the five places for Locations, clockwise from the first."""
    terror_slots: Annotated[int, Field(ge=2, le=12)] = 6
    """The last holds the Final Act."""
    activation_slots: Many[Positive] = (2, 4)
    final_act_gems: Annotated[int, Field(ge=2, le=20)] = 5
    trophies: Positive = 30
    """Of each symbol."""
    wards: Positive = 1

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if sorted(self.board) != sorted(SYMBOLS):
            raise ValueError("`board` must list each of the five symbols once.")
        if any(slot > self.terror_slots for slot in self.activation_slots):
            raise ValueError("`activation_slots` must lie within the `terror_slots`.")
        return self


def _spent_whole(abilities: tuple[Ability, ...]) -> None:
    if sum(isinstance(ability, Gives) for ability in abilities) > 1:
        raise ValueError("A card that is spent has one `gives`. List all of its symbols there.")


class LocationCard(Card):
    abilities: Annotated[Abilities, Field(min_length=1)]
    """In force for the Investigators there, once it is activated."""


class ActionCard(Card):
    """A card of an Investigator's deck: a symbol for its owner, or support for another."""

    symbol: OnePip
    support: Effects = ()
    """"You" is the receiver, who must be able to resolve it, and "them" is the giver."""
    optional: Effects = ()
    """"You" is the giver, who decides, and "them" is the receiver."""
    combat: Abilities = ()
    """In force for the receiver until this round's combat is over."""
    unique: bool = False
    no_draw: bool = False
    search: Annotated[Count, Field(le=3)] = 0
    copies: Copies = 1

    @model_validator(mode="after")
    def _supports(self) -> Self:
        if not self.support and not self.combat:
            raise ValueError("A card needs `support`, `combat` or both.")
        _spent_whole(self.combat)
        return self


class Knowledge(Card):
    abilities: Annotated[Abilities, Field(min_length=1)]


class InvestigatorCard(Card):
    title: Text = ""
    fights: Literal["melee", "ranged"]
    knowledge: Annotated[tuple[Knowledge, ...], Field(min_length=3, max_length=3)]
    deck: Annotated[Many[ActionCard], Field(min_length=1)]


class OldOneCard(Card):
    sect: OneSymbol
    symbols: Annotated[Many[OneSymbol], Field(min_length=1, max_length=9)]
    wave: Annotated[int, Field(ge=1, le=2)] = 1
    abilities: Abilities = ()


class CultistCard(Card):
    sect: OneSymbol | None = None
    """Without one it gives no Trophy."""
    symbols: Annotated[Many[OneSymbol], Field(min_length=3, max_length=3)]
    worships: Annotated[Ref, only("great old one")]
    players: Annotated[int, Field(ge=2, le=5)] = 2
    """Its skulls: the fewest players that it is used with."""
    abilities: Abilities = ()


class Sect(Card):
    great_old_one: OldOneCard
    cultists: Annotated[Many[CultistCard], Field(min_length=1)]


class CreatureSet(Card):
    cultists: Annotated[Many[CultistCard], Field(min_length=5, max_length=5, alias="creatures")]


class Item(Card):
    duration: Literal["discard", "remove", "permanent", "event"]
    """After one use it is discarded, or removed from the game. An Unexpected Event is not kept."""
    abilities: Abilities = ()
    effect: Effects = ()
    copies: Copies = 1

    @model_validator(mode="after")
    def _fits_its_duration(self) -> Self:
        event = self.duration == "event"
        if bool(self.effect) != event or bool(self.abilities) == event:
            raise ValueError("An `event` has an `effect`, and any other Item has `abilities`.")
        if self.used_up:
            _spent_whole(self.abilities)
            if not any(isinstance(ability, Activated | Gives) for ability in self.abilities):
                raise ValueError("Nothing uses this Item up, so its `duration` is `permanent`.")
            self._lift_the_limit()
        return self

    @property
    def used_up(self) -> bool:
        return self.duration in ("discard", "remove")

    def _lift_the_limit(self) -> None:
        """A free `use` is limited so that it ends, and this one ends with its card."""
        comes_back = any(isinstance(e, Salvage | ReshuffleItems) for e in within(self.abilities))
        for ability in self.abilities:
            if isinstance(ability, Use) and not ability.once_per and not comes_back:
                ability.note(period="")


class Terror(Card):
    gems: Annotated[int, Field(ge=2, le=9)]
    effect: Annotated[Effects, Field(min_length=1)]


class FinalAct(Card):
    """With `rounds` or `lost_when`, that ending replaces the loss on killing the last Old One."""

    effect: Effects = ()
    abilities: Abilities = ()
    rounds: Positive | None = None
    """The game is lost at the end of this many rounds, counting the one in which it begins."""
    lost_when: Condition | None = None


class Mode(Card):
    """A level of difficulty."""

    setup: Effects = ()
    abilities: Abilities = ()


class Cards(Contents):
    numbers: Numbers = default({})
    modes: Annotated[Many[Mode], Field(min_length=1)] = default({"name": "Normal"})
    """The first is the default."""
    locations: Annotated[Many[LocationCard], Field(min_length=LOCATIONS)]
    investigators: Annotated[Many[InvestigatorCard], Field(min_length=2)]
    cultists: Many[CultistCard]
    great_old_ones: Annotated[Many[OldOneCard], Field(min_length=1)]
    items: Many[Item] = ()
    terrors: Many[Terror]
    final_acts: Annotated[Many[FinalAct], Field(min_length=1)]
    sects: Annotated[Many[Sect], Field(max_length=5)] = ()
    creatures: Annotated[Many[CreatureSet], Field(max_length=5)] = ()
