"""The base of everything that an author writes, and the plain kinds of value."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
)

from eldertable.packs.art.words import read_art
from eldertable.packs.problems import MOST_SHOWN

T = TypeVar("T")
M = TypeVar("M", bound="Model")


class Model(BaseModel):
    # Building is put off so that a server which plays no co-op does not pay for it.
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
    )

    def field_values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in type(self).model_fields)

    def note(self, **derived: object) -> None:
        """Set derived attributes on this instance. Each is declared as a `ClassVar`."""
        vars(self).update(derived)


def slug(name: str) -> str:
    """`The Warden's Office` is `wardens-office` in moves and saves. It drops accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return _joined(re.findall(r"[^\W_]+", re.sub("['\u2019\u0300-\u036f]", "", letters)))


def spelling(name: str) -> str:
    """What tells two names apart. Unlike a slug, it keeps accents and symbols such as `+`."""
    letters = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", name.casefold()))
    kept = (c if unicodedata.category(c)[0] in "LMN" or is_symbol(c) else " " for c in letters)
    return _joined("".join(kept).split())


def is_symbol(letter: str) -> bool:
    return letter == "*" or unicodedata.category(letter) in ("Sm", "Sc", "So")


def _joined(words: list[str]) -> str:
    return "-".join(words[1:] if len(words) > 1 and words[0] == "the" else words)


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError("Text cannot hold control characters.")
    return text


def _nameable(name: str) -> str:
    if not slug(name):
        raise ValueError("A name needs a letter or a digit.")
    return name


def _drawable(art: tuple[str, ...]) -> tuple[str, ...]:
    read_art(art)
    return art


def as_list(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


def _with_few_errors(value: Any, validate: Callable[[Any], Any]) -> Any:
    """Keep only the first errors, since Pydantic copies them all at each level."""
    try:
        return validate(value)
    except ValidationError as failure:
        if failure.error_count() <= 2 * MOST_SHOWN:
            raise
        first: Any = failure.errors(include_url=False)[: 2 * MOST_SHOWN]
        raise ValidationError.from_exception_data(failure.title, first) from None


def default(written: object) -> Any:
    """A default that is read as if the author had written it."""
    return Field(written, validate_default=True)


Text = Annotated[str, Field(max_length=2000), AfterValidator(_printable)]
Name = Annotated[str, Field(max_length=60), AfterValidator(_printable), AfterValidator(_nameable)]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Many = Annotated[tuple[T, ...], WrapValidator(_with_few_errors), BeforeValidator(as_list)]
"""A list, or one value alone."""


class Card(Model):
    """Anything with a name that players can read, and that effects can come from."""

    name: Name
    flavour: Text = ""
    """Your own words, in italics. They have no effect on play."""
    icon: Annotated[str, Field(pattern=r"^[a-z0-9-]{0,40}$")] = ""
    """A plain word for one of the built-in pictures, such as `lantern`."""
    art: Annotated[Many[Text], AfterValidator(_drawable)] = ()
    """Words for a built-in drawing, such as `woman, bob, cloche, red coat`."""
    picture: Annotated[str, Field(max_length=500)] = ""
    """A PNG, JPEG or WebP file in the pack, by its path from the folder of pack.yaml."""

    id: ClassVar[str] = ""
    """Unique in its box."""
    key: ClassVar[str] = ""
    """Unique in the pack. Events name it as their cause."""

    def model_post_init(self, context: Any) -> None:
        self.note(id=slug(self.name))


class RulesCard(Card):
    """A card that has rules text."""

    own_text: Text = Field("", alias="text")
    """The rules in your own words. The card shows them first, and beneath them what the table will
    really do. They have no effect on play."""


def inside(part: object, kind: type[M]) -> Iterator[M]:
    """Every model of a kind in a card, an ability or a list, however deep, outermost first."""
    if isinstance(part, kind):
        yield part
    if isinstance(part, Model):
        part = part.field_values()
    if isinstance(part, tuple):
        for inner in part:
            yield from inside(inner, kind)


def written_on(card: Card) -> Iterator[Model]:
    """All that a card holds, outermost first, less the cards that it contains."""

    def walk(part: object) -> Iterator[Model]:
        if isinstance(part, tuple):
            for inner in part:
                yield from walk(inner)
        elif isinstance(part, Model) and (part is card or not isinstance(part, Card)):
            yield part
            yield from walk(part.field_values())

    return walk(card)
