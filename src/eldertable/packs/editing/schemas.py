"""What the editor's page asks, and what it is told."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from eldertable.packs.editing.drafts import PackDraft
from eldertable.packs.tools.descriptions import ValueKind

JsonTrail = Annotated[list[str | int], Meta(max_length=120)]

StartingPoint = Literal["nothing", "template", "starter"]


class Phrasing(Struct):
    """Something that a field may say."""

    value: str
    meaning: str = ""
    group: str = ""
    """A heading for it and its neighbours."""


class Input(Struct, omit_defaults=True):
    """What a field takes."""

    kind: ValueKind
    item: "Input | None" = None
    """Of a list."""
    least: int | None = None
    most: int | None = None
    """A number's range, or the length of a list or a text."""
    choices: list[Phrasing] = []
    form: str = ""
    """Of a card or a group: a key of `Forms.cards`."""


class FormField(Struct):
    key: str
    label: str
    help: str
    input: Input
    required: bool
    default: str
    """What leaving it out means, if that is more than nothing."""


class EditorForm(Struct):
    id: str
    """For an effect or an ability, its keyword."""
    title: str
    meaning: str
    fields: list[FormField]
    blank: dict[str, Any]
    """What a new one starts as. It lacks only what its author must choose."""
    example: str = ""
    """How one of the starter box's reads."""
    only_under: tuple[str, ...] = ()
    """A step is offered only where the trail has all of these keys."""
    search_words: str = ""
    """Other words that people look for it by."""


class Forms(Struct):
    cards: dict[str, EditorForm]
    """`pack` is the top of a draft."""
    effects: list[EditorForm]
    abilities: list[EditorForm]


class DraftRemark(Struct):
    trail: JsonTrail
    """It may lead to a key that is missing."""
    cause: str


class DraftCard(Struct):
    trail: JsonTrail
    form: str
    name: str
    id: str
    key: str
    """Its key in the components, which hold it only if it could be finished."""
    finished: bool


class DraftCards(Struct, kw_only=True):
    cards: list[DraftCard]
    """In the order of the forms, each before those that it holds."""
    components: Any
    """A card's `picture` is its file name in the draft."""
    problems: list[DraftRemark]
    more_problems: bool = False
    warnings: list[DraftRemark] = []
    borrowed: dict[str, int] = {}
    """In a check: how many cards the starter box adds to each list."""


class DraftTrials(Struct):
    problems: list[DraftRemark]
    warnings: list[DraftRemark]
    trial_games: int


class ImportedDraft(Struct):
    draft: PackDraft
    notes: list[str]
    """What was not kept."""


class CopiedCard(Struct):
    data: dict[str, Any]
    trail: JsonTrail
    notes: list[str]
    """What came with it."""


class YamlText(Struct):
    text: str


class YamlValue(Struct):
    value: Any


# Requests.


class AboutDraft(Struct):
    draft: PackDraft


class AboutPart(AboutDraft):
    trail: JsonTrail


class AboutPhrase(AboutPart):
    typed: Annotated[str, Meta(max_length=200)] = ""


class AboutYaml(AboutPart):
    text: str


class AboutCopy(AboutPart):
    """`trail` is the card's in the starter box."""

    into: JsonTrail | None = None
    """The draft's card that is to hold it, or [] for the pack. By default, the first that can."""


class AboutRename(AboutPart):
    """The card at `trail` has its new name already."""

    old: Annotated[str, Meta(max_length=200)]


class AboutTable(AboutDraft):
    name: str
    players: int
