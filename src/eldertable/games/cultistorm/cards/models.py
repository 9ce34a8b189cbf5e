"""The cards of a pack, as their authors write them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.pips import Gives, OnePip, OneSymbol
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.packs.building import Contents
from eldertable.packs.language.abilities import Abilities, Ability, Activated, Use
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.effects import Effects, changes_within
from eldertable.packs.language.terms import Ref, only
from eldertable.packs.model import Card, Count, Many, Model, Positive, RulesCard, Text, default

LOCATIONS = 5
Copies = Annotated[int, Field(ge=1, le=20)]


class Numbers(Model):
    """What is printed on the board."""

    board: tuple[OneSymbol, ...] = SYMBOLS
    """The symbols of the five places for Locations, clockwise from the first."""
    terror_slots: Annotated[int, Field(ge=2, le=12)] = 6
    """The last holds the Final Act."""
    activation_slots: Many[Positive] = (2, 4)
    """The slots that activate a Location."""
    final_act_gems: Annotated[int, Field(ge=2, le=20)] = 5
    """The crystals that begin the Final Act."""
    trophies: Positive = 30
    """The supply of each symbol."""
    wards: Positive = 1
    """With none left, the ward that would end soonest moves."""

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if sorted(self.board) != sorted(SYMBOLS):
            raise ValueError("`board` must list each of the five symbols once.")
        if any(slot > self.terror_slots for slot in self.activation_slots):
            raise ValueError("`activation_slots` must lie within the `terror_slots`.")
        return self


def _check_one_gives(abilities: tuple[Ability, ...]) -> None:
    if sum(isinstance(ability, Gives) for ability in abilities) > 1:
        raise ValueError("A card that is spent has one `gives`. List all of its symbols there.")


class LocationCard(RulesCard):
    abilities: Annotated[Abilities, Field(min_length=1)]
    """In force for the Investigators there, once it is activated."""


class ActionCard(RulesCard):
    """A card of an Investigator's deck: a symbol for its owner, or support for another."""

    symbol: OnePip
    """What its owner may spend it as."""
    support: Effects = ()
    """For the receiver, who is `you` and must be able to resolve every step. `giver` is the
    other."""
    optional: Effects = ()
    """For the giver, who is `you` and may decline. `receiver` is the other."""
    combat: Abilities = ()
    """In force for the receiver at once, until it is spent or this round's combat is over. A card
    needs this, `support` or both."""
    unique: bool = False
    """Playing it costs no Insanity."""
    no_draw: bool = False
    """Its giver draws no card."""
    search: Annotated[Count, Field(le=3)] = 0
    """Its search icons."""
    copies: Copies = 1

    @model_validator(mode="after")
    def _supports(self) -> Self:
        if not self.support and not self.combat:
            raise ValueError("A card needs `support`, `combat` or both.")
        _check_one_gives(self.combat)
        return self


class Knowledge(RulesCard):
    """One level of an Investigator's Forbidden Knowledge."""

    abilities: Annotated[Abilities, Field(min_length=1)]


class InvestigatorCard(Card):
    title: Text = ""
    fights: Literal["melee", "ranged"]
    """Melee reaches the bottom Cultist of a column, and ranged any."""
    knowledge: Annotated[tuple[Knowledge, ...], Field(min_length=3, max_length=3)]
    deck: Annotated[Many[ActionCard], Field(min_length=1)]


class OldOneCard(RulesCard):
    """A Great Old One."""

    story: Text = ""
    """It is told when it awakens. Without it, `flavour` is."""
    sect: OneSymbol
    symbols: Annotated[Many[OneSymbol], Field(min_length=1, max_length=9)]
    """What it takes to defeat it."""
    wave: Annotated[int, Field(ge=1, le=2)] = 1
    """Cultists worship those of the first. Only `awaken: 2` brings the second."""
    abilities: Abilities = ()


class CultistCard(RulesCard):
    sect: OneSymbol | None = None
    """The symbol of its Trophy. Without one it gives none."""
    symbols: Annotated[Many[OneSymbol], Field(min_length=3, max_length=3)]
    """What it takes to defeat it."""
    worships: Annotated[Ref, only("great old one")]
    """One of the first wave, or its own special sect's."""
    players: Annotated[int, Field(ge=2, le=5)] = 2
    """The fewest players that it is used with. Two players use the deck for three."""
    abilities: Abilities = ()


class Sect(Card):
    """A special sect, which a table may choose. Its Cultists replace as many of the usual ones."""

    great_old_one: OldOneCard
    cultists: Annotated[Many[CultistCard], Field(min_length=1)]


class CreatureSet(Card):
    """Creatures that a table may choose. They are written as Cultists, and replace as many."""

    cultists: Annotated[Many[CultistCard], Field(min_length=5, max_length=5, alias="creatures")]


class Item(RulesCard):
    duration: Literal["discard", "remove", "permanent", "event"]
    """After one use it is discarded, or removed from the game; or it lasts. An `event` is an
    Unexpected Event, and is not kept."""
    abilities: Abilities = ()
    effect: Effects = ()
    """An `event` has this, and any other Item has `abilities`."""
    copies: Copies = 1

    @model_validator(mode="after")
    def _fits_its_duration(self) -> Self:
        event = self.duration == "event"
        if self.effect and not event:
            raise ValueError(
                "Only an event has an `effect`. Make the `duration` `event`, or move these steps "
                "into one of the `abilities`."
            )
        if bool(self.effect) != event or bool(self.abilities) == event:
            raise ValueError("An `event` has an `effect`, and any other Item has `abilities`.")
        if self.used_up:
            _check_one_gives(self.abilities)
            if not any(isinstance(ability, Activated | Gives) for ability in self.abilities):
                raise ValueError("Nothing uses this Item up, so its `duration` is `permanent`.")
            self._remove_use_limit()
        return self

    @property
    def used_up(self) -> bool:
        return self.duration in ("discard", "remove")

    def _remove_use_limit(self) -> None:
        """A free `use` is once a round by default. One that discards its Item needs no limit."""
        comes_back = any(c.what is What.ITEM_DISCARDS for c in changes_within(self.abilities))
        for ability in self.abilities:
            if isinstance(ability, Use) and not ability.once_per and not comes_back:
                ability.note(period="")


class Terror(RulesCard):
    """A pack needs enough of them to fill the circle."""

    gems: Annotated[int, Field(ge=2, le=9)]
    """The crystals that set it off."""
    effect: Annotated[Effects, Field(min_length=1)]


class FinalAct(RulesCard):
    """`rounds` or `lost_when` replaces the usual loss on killing the last Great Old One. One that
    summons nothing needs either."""

    story: Text = ""
    """It is told when the Final Act begins. Without it, `flavour` is."""
    victory: Text = ""
    """It is told when the game is won in this Final Act."""
    defeat: Text = ""
    """It is told when the game is lost in it."""
    effect: Effects = ()
    abilities: Abilities = ()
    rounds: Positive | None = None
    """The game is lost at the end of this many rounds, counting the one in which it begins."""
    lost_when: Condition | None = None


class Mode(RulesCard):
    """A level of difficulty."""

    setup: Effects = ()
    abilities: Abilities = ()


class Cards(Contents):
    """A pack that lacks a required list gets all that it leaves out from the starter box."""

    story: Text = ""
    """It is shown before the game."""
    victory: Text = ""
    """It is told when the game is won, unless a Final Act has begun that has its own."""
    defeat: Text = ""
    """The same, when the game is lost."""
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
