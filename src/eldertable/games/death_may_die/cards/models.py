"""The cards and boxes of a pack, as their authors write them."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from eldertable.games.death_may_die.cards.numbers import Dice, Numbers
from eldertable.packs.building import Contents
from eldertable.packs.language.abilities import Abilities, Action
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.effects import Effects
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Ref, only
from eldertable.packs.model import (
    Card,
    Count,
    Many,
    Model,
    Name,
    Positive,
    RulesCard,
    Text,
    default,
)

Colour = Literal["red", "yellow", "blue"]
Floor = Literal["stone", "wood", "tile", "metal", "earth", "grass", "sand", "snow", "water"]
SpaceRef = Annotated[Ref, only("space")]
TokenRef = Annotated[Ref, only("token")]
SkillRef = Annotated[Ref, only("skill")]

FIRE = "fire"
CULTIST = "cultist"
MAX_LEVEL = 4
MAX_SPACES = 100
MAX_BOXES = 40
"""Of episodes, and of Elder Ones. Every one is checked with every other."""


class Level(Model):
    """One level of a skill."""

    abilities: Annotated[Abilities, Field(min_length=1)]
    replaces: Many[Annotated[int, Field(ge=1, lt=MAX_LEVEL)]] = ()
    """The earlier levels that stop working. Without it, the level adds to them."""
    own_text: Text = Field("", alias="text")
    """The level in your own words. What the table will really do is shown beneath them."""


class Skill(RulesCard):
    """A skill that several investigators share, or one's signature."""

    levels: Annotated[tuple[Level, ...], Field(min_length=MAX_LEVEL, max_length=MAX_LEVEL)]

    @model_validator(mode="after")
    def _replace_earlier_levels(self) -> Self:
        for number, level in enumerate(self.levels, 1):
            if any(replaced >= number for replaced in level.replaces):
                raise ValueError(f"Level {number} can replace only the levels before it.")
        return self

    def working(self, level: int) -> list[Level]:
        reached = self.levels[:level]
        replaced = {number for later in reached for number in later.replaces}
        return [kept for number, kept in enumerate(reached, 1) if number not in replaced]


class InvestigatorCard(Card):
    title: Text = ""
    """Such as "the lighthouse keeper"."""
    signature: Skill
    """A skill of their own, written in place."""
    skills: tuple[SkillRef, SkillRef]

    @cached_property
    def skill_keys(self) -> tuple[str, ...]:
        return (self.signature.key, *(skill.id for skill in self.skills))


class Side(RulesCard):
    """What an investigator can hold: one side of a Discovery card, or a lasting status."""

    type: Literal["item", "companion", "condition"]
    health: Positive | None = None
    """A Companion needs it, and nothing else has it."""
    skill: SkillRef | None = None
    """Its holder has one more level of it."""
    abilities: Abilities = ()

    other_side: ClassVar[str] = ""

    @model_validator(mode="after")
    def _companions_have_health(self) -> Self:
        if (self.type == "companion") != (self.health is not None):
            raise ValueError("A Companion needs `health`, and only a Companion has it.")
        return self


class Status(Side):
    """A Condition that is no side of a Discovery card. Any number of investigators can have it."""

    type: Literal["condition"] = "condition"


class Insanity(RulesCard):
    story: Text = ""
    """It is told when the insanity first strikes. Without it, `flavour` is."""
    effect: Effects
    """What happens at each threshold."""
    partner: bool = False
    """Its holder picks a `partner` at setup."""
    abilities: Abilities = ()
    statuses: Many[Status] = ()


class Discovery(RulesCard):
    """Drawn by whoever ends their actions in a Safe space."""

    effect: Annotated[Effects, Field(min_length=1)]
    """The centre of the card, which says which side to `claim`."""
    left: Side | None = None
    right: Side | None = None

    def sides(self) -> list[Side]:
        return [side for side in (self.left, self.right) if side]


class Summoning(Model):
    """One enemy that a Mythos card brings."""

    enemy: Annotated[Ref, only("enemy")]
    gate: Colour


class Mythos(RulesCard):
    """A game's deck joins the episode's cards with the Elder One's."""

    summoning: bool = False
    """It shows the Summoning symbol. At three in the discards, the Elder One advances."""
    effect: Effects = ()
    summon: Many[Summoning] = ()
    """These come after the effect."""
    copies: Annotated[Positive, Field(le=16)] = 1


class EnemyKind(RulesCard):
    health: Positive
    dice: Dice
    """What it attacks with."""
    figures: Annotated[Positive, Field(le=30)]
    """How many the box holds."""
    abilities: Abilities = ()


class Cultists(EnemyKind):
    """The Elder One's Cultists, which every episode can summon."""

    name: Literal["Cultist"] = "Cultist"
    figures: Annotated[Positive, Field(le=30)] = 10


class TokenKind(RulesCard):
    count: Positive
    """How many the box holds."""
    plural: Name | None = None
    """Where adding an s would be wrong."""
    figure: bool = False
    """It is drawn as a figure: someone to escort, or a patrol."""
    health: Positive | None = None
    """The wounds that destroy it."""
    attackable: bool = False
    """It can be attacked like an enemy. It needs `health`."""
    tradable: bool = False
    """Investigators in one space can hand it to each other in a Trade, as they do Items."""
    hides: Many[TokenRef] = ()
    """It lies face down, and each one turns out to be one of these."""
    reveal: Effects = ()
    """What happens when a face-down token turns out to be this. `it` is the token found."""
    route: Many[SpaceRef] = ()
    """The stops that `patrol` takes it round."""
    abilities: Abilities = ()
    """In force while it is on the map."""
    carried: Abilities = ()
    """In force for whoever carries one."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.attackable and not self.health:
            raise ValueError("A token that can be attacked needs `health`.")
        if self.hides and len(self.hides) != self.count:
            raise ValueError(f"`hides` must name {self.count} tokens, one for each of `count`.")
        return self


class Counter(RulesCard):
    """A number on the table, for effects to change and conditions to read."""

    start: Count = 0
    max: Positive = 99
    phases: Many[Name] = ()
    """With these it cycles, and each name is a condition that holds in that phase."""

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.start > (len(self.phases) - 1 if self.phases else self.max):
            raise ValueError("`start` lies past the counter's end. Phases count from 0.")
        return self


class Space(Card):
    at: tuple[Count, Count] | None = None
    """The column and row of its top left corner. Without it, a place is found for it."""
    size: tuple[Positive, Positive] = (1, 1)
    """Its width and height."""
    floor: Floor = "stone"
    to: Many[SpaceRef] = ()
    """Passages. Each needs writing on one side only."""
    staircase: Name | None = None
    """A label, such as A. Spaces with the same one are adjacent."""
    tunnel: Name | None = None
    """The same, drawn as a tunnel."""
    gate: Many[Colour] = ()
    """A map has one Gate of each colour."""
    holds: Many[Annotated[Ref, only("enemy", "token")]] = ()
    """What starts here. Name a piece twice for two of it."""


class Background(Model):
    """A picture on the map's grid. It is shown in place of the drawn floors."""

    picture: Annotated[str, Field(min_length=1, max_length=500)]
    """A PNG, JPEG or WebP file in the pack."""
    at: tuple[Count, Count] = (0, 0)
    """The column and row of its top left corner."""
    size: tuple[Positive, Positive] | None = None
    """Its width and height, in squares. Without it, it covers all the spaces."""


class EpisodeAction(Action):
    """Something that investigators can spend an action on in this episode."""

    safe: bool = False
    """It needs a Safe space."""

    def applies(self, position: Any, scope: Scope) -> bool:
        return (not self.safe or position.is_safe(scope.you)) and super().applies(position, scope)

    def text(self) -> str:
        return self._sentence("in a Safe space" * self.safe, self.outcome())


class Box(RulesCard):
    """What an episode and an Elder One have in common. A game uses one of each."""

    story: Text = ""
    """It is shown before the game."""
    victory: Text = ""
    """It is told when the game is won: first the episode's, and then the Elder One's."""
    defeat: Text = ""
    """The same, when the game is lost."""
    tokens: Many[TokenKind] = ()
    counters: Many[Counter] = ()
    statuses: Many[Status] = ()
    setup: Effects = ()
    """These resolve once, before the first turn."""
    mythos: Many[Mythos]

    def enemies(self) -> tuple[EnemyKind, ...]:
        raise NotImplementedError


class Episode(Box):
    goal: Text = ""
    """The ritual in your words. The rule itself is `disrupted_when`."""
    disrupted_when: Condition
    """It is tested after every effect, and once it holds the ritual stays disrupted."""
    actions: Annotated[Many[EpisodeAction], Field(max_length=4)]
    advance: Effects = ()
    """These resolve whenever the Elder One advances."""
    abilities: Abilities = ()
    """In force for every investigator."""
    start: SpaceRef
    """Where the investigators begin."""
    spaces: Annotated[Many[Space], Field(min_length=2, max_length=MAX_SPACES)]
    background: Background | None = None
    """A picture under the whole map, such as a photo of your tiles."""
    monsters: Many[EnemyKind] = ()
    discoveries: Many[Discovery] = ()

    def enemies(self) -> tuple[EnemyKind, ...]:
        return self.monsters


class Stage(RulesCard):
    """Each revealed stage stays in force."""

    story: Text = ""
    """It is told when the stage is revealed. The second stage's tells of the summoning."""
    health: Positive | None = None
    """Every stage but the first has it."""
    dice: Dice = default({})
    """They add to those of the earlier stages."""
    appears: Annotated[Selector, only("space", "investigator", "enemy", "token")] | None = None
    """The second stage, and no other, says where the Elder One is summoned."""
    reveal: Effects = ()
    """These resolve when the stage is revealed."""
    advance: Effects = ()
    """These resolve whenever the Elder One advances."""
    end_of_turn: Effects = ()
    """These resolve at the end of every turn."""
    abilities: Abilities = ()


class ElderOne(Box):
    cultist: Cultists
    minions: Many[EnemyKind] = ()
    stages: Annotated[tuple[Stage, ...], Field(min_length=4, max_length=4)]

    def enemies(self) -> tuple[EnemyKind, ...]:
        return (self.cultist, *self.minions)

    @model_validator(mode="after")
    def _stages_are_whole(self) -> Self:
        if [stage.health is not None for stage in self.stages] != [False, True, True, True]:
            raise ValueError("Stage one has no `health`, and each later stage needs it.")
        if [stage.appears is not None for stage in self.stages] != [False, True, False, False]:
            raise ValueError("Stage two, and no other, says where the Elder One `appears`.")
        return self


class Mode(RulesCard):
    """A level of difficulty."""

    setup: Effects = ()
    abilities: Abilities = ()


class Cards(Contents):
    """A pack that lacks a required list gets all that it leaves out from the starter box."""

    numbers: Numbers = default({})
    modes: Annotated[Many[Mode], Field(min_length=1)] = default({"name": "Normal"})
    """The first is the default."""
    skills: Many[Skill]
    investigators: Annotated[Many[InvestigatorCard], Field(min_length=2)]
    insanities: Annotated[Many[Insanity], Field(min_length=2)]
    episodes: Annotated[Many[Episode], Field(min_length=1, max_length=MAX_BOXES)]
    elder_ones: Annotated[Many[ElderOne], Field(min_length=1, max_length=MAX_BOXES)]
