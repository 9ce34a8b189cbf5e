"""The cards and boxes of a pack, as their authors write them."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from eldertable.games.death_may_die.content.numbers import Dice, Numbers
from eldertable.packs.abilities import Abilities, Action
from eldertable.packs.building import Contents
from eldertable.packs.conditions import Condition
from eldertable.packs.effects import Effects
from eldertable.packs.model import Card, Count, Many, Model, Name, Positive, Text, default
from eldertable.packs.play import Scope
from eldertable.packs.selectors import Selector
from eldertable.packs.terms import Ref, only

Colour = Literal["red", "yellow", "blue"]
Floor = Literal["stone", "wood", "tile", "metal", "earth", "grass", "sand", "snow", "water"]
SpaceRef = Annotated[Ref, only("space")]
TokenRef = Annotated[Ref, only("token")]
SkillRef = Annotated[Ref, only("skill")]

MAX_LEVEL = 4


class Level(Model):
    abilities: Annotated[Abilities, Field(min_length=1)]
    replaces: Many[Annotated[int, Field(ge=1, lt=MAX_LEVEL)]] = ()
    """The earlier levels that stop working. Without it, the level adds to them."""


class Skill(Card):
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
    signature: Skill
    skills: tuple[SkillRef, SkillRef]

    @cached_property
    def skill_keys(self) -> tuple[str, ...]:
        return (self.signature.key, *(skill.id for skill in self.skills))


class Side(Card):
    """What an investigator can hold: one side of a Discovery card, or a lasting status."""

    type: Literal["item", "companion", "condition"]
    health: Positive | None = None
    skill: SkillRef | None = None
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


class Insanity(Card):
    effect: Effects
    partner: bool = False
    """Its holder picks another investigator at setup."""
    abilities: Abilities = ()
    statuses: Many[Status] = ()


class Discovery(Card):
    effect: Annotated[Effects, Field(min_length=1)]
    left: Side | None = None
    right: Side | None = None

    def sides(self) -> list[Side]:
        return [side for side in (self.left, self.right) if side]


class Summoning(Model):
    enemy: Annotated[Ref, only("enemy")]
    gate: Colour


class Mythos(Card):
    summoning: bool = False
    """It shows the Summoning symbol."""
    effect: Effects = ()
    summon: Many[Summoning] = ()
    copies: Annotated[Positive, Field(le=16)] = 1


class EnemyKind(Card):
    health: Positive
    dice: Dice
    figures: Annotated[Positive, Field(le=30)]
    abilities: Abilities = ()


class Cultists(EnemyKind):
    name: Literal["Cultist"] = "Cultist"
    figures: Annotated[Positive, Field(le=30)] = 10


class TokenKind(Card):
    count: Positive
    plural: Name | None = None
    figure: bool = False
    """It is drawn as a figure: someone to escort, or a patrol."""
    health: Positive | None = None
    attackable: bool = False
    hides: Many[TokenRef] = ()
    """It lies face down, and each one turns out to be one of these."""
    reveal: Effects = ()
    """What happens when a face-down token turns out to be this."""
    route: Many[SpaceRef] = ()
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


class Counter(Card):
    start: Count = 0
    max: Positive = 99
    phases: Many[Name] = ()
    """With these it cycles: after the last comes the first."""

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.start > (len(self.phases) - 1 if self.phases else self.max):
            raise ValueError("`start` lies past the counter's end. Phases count from 0.")
        return self


class Space(Card):
    at: tuple[Count, Count]
    """The column and row of its top left corner."""
    size: tuple[Positive, Positive] = (1, 1)
    floor: Floor = "stone"
    to: Many[SpaceRef] = ()
    """Passages. Each needs writing on one side only."""
    staircase: Name | None = None
    tunnel: Name | None = None
    gate: Many[Colour] = ()
    holds: Many[Annotated[Ref, only("enemy", "token")]] = ()


class EpisodeAction(Action):
    safe: bool = False
    """It needs a Safe space."""

    def applies(self, state: Any, scope: Scope) -> bool:
        return (not self.safe or state.is_safe(scope.you)) and super().applies(state, scope)

    def text(self) -> str:
        return self._sentence("in a Safe space" * self.safe, self.outcome())


class Box(Card):
    """What an episode and an Elder One have in common. A game uses one of each."""

    story: Text = ""
    tokens: Many[TokenKind] = ()
    counters: Many[Counter] = ()
    statuses: Many[Status] = ()
    setup: Effects = ()
    mythos: Many[Mythos]

    def enemies(self) -> tuple[EnemyKind, ...]:
        raise NotImplementedError


class Episode(Box):
    goal: Text = ""
    """The ritual in the author's words. The rule itself is `disrupted_when`."""
    disrupted_when: Condition
    actions: Annotated[Many[EpisodeAction], Field(max_length=4)]
    advance: Effects = ()
    abilities: Abilities = ()
    start: SpaceRef
    spaces: Annotated[Many[Space], Field(min_length=2, max_length=100)]
    monsters: Many[EnemyKind] = ()
    discoveries: Many[Discovery] = ()

    def enemies(self) -> tuple[EnemyKind, ...]:
        return self.monsters


class Stage(Card):
    health: Positive | None = None
    dice: Dice = default({})
    appears: Annotated[Selector, only("space", "investigator", "enemy", "token")] | None = None
    reveal: Effects = ()
    advance: Effects = ()
    end_of_turn: Effects = ()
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


class Mode(Card):
    """A level of difficulty."""

    setup: Effects = ()
    abilities: Abilities = ()


class Cards(Contents):
    numbers: Numbers = default({})
    modes: Annotated[Many[Mode], Field(min_length=1)] = default({"name": "Normal"})
    """The first is the default."""
    skills: Many[Skill]
    investigators: Annotated[Many[InvestigatorCard], Field(min_length=2)]
    insanities: Annotated[Many[Insanity], Field(min_length=2)]
    episodes: Annotated[Many[Episode], Field(min_length=1)]
    elder_ones: Annotated[Many[ElderOne], Field(min_length=1)]
