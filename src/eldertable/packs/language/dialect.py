"""One game's verbs, windows and bonuses, and the lookup of a model by its keyword."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import ValidationInfo

from eldertable.kernel.errors import quoted
from eldertable.packs.decks.cards import Deck
from eldertable.packs.model import Model
from eldertable.packs.problems import did_you_mean

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Window:
    """A named moment at which abilities may react."""

    yours: str
    """Opens a sentence about the ability's holder: "When you are attacked"."""
    anothers: str = ""
    """The same about someone else: "When {} is attacked"."""
    against: str = "({})"
    """Adds the piece concerned, if the words have no "an enemy" for it to replace: "from {}"."""
    changeable: bool = False
    """It comes before the event, which a reaction may prevent, increase or cancel."""
    unit: str = ""
    """What `prevent` and `increase` count: "wound"."""
    plural: str = ""
    cancelled: str = "cancel that"
    happened: bool = False
    """The event still counts once it is cancelled: a cancelled card was still drawn."""


@dataclass(frozen=True)
class BonusKind:
    """A number that passive abilities add to."""

    more: str
    """A clause with `{}` for the amount and its unit, or `{n}` and `{unit}` apart."""
    unit: str
    plural: str = ""
    less: str = ""
    occasions: tuple[str, ...] = ()
    """The values that `on` may take. The first is the default."""
    one: str = ""
    """The clause for an amount of 1, where `more` would read badly."""
    every: str = ""
    """The same for `all`."""
    reminder: str = ""
    switch: bool = False
    """It is only on or off, and takes no amount."""


@dataclass(frozen=True, kw_only=True)
class Language:
    effects: Mapping[str, type[Model]]
    abilities: Mapping[str, type[Model]]
    windows: Mapping[str, Window]
    bonuses: Mapping[str, BonusKind]
    occasions: Mapping[str, str]
    """What a bonus's `on` may say, each with its wording."""
    prohibitions: Mapping[str, str]
    """What `cannot` may say, each with its wording."""
    periods: tuple[str, ...]
    """What `once_per` may say, the shortest first."""
    periods_by_piece: tuple[str, ...] = ()
    """Those of them that are counted apart for each piece concerned."""
    decks: Mapping[str, Deck] = field(default_factory=dict)
    """By the word that names each in a deck verb. Several words may name one."""


@cache
def first_field(model: type[Model]) -> str:
    """The first that the class itself declares."""
    return next(name for name in model.__annotations__ if name in model.model_fields)


def by_keyword(models: Iterable[type[M]]) -> dict[str, type[M]]:
    """Each model under its first own key, which is how an author asks for it."""
    keyed = {}
    for model in models:
        name = first_field(model)
        keyed[model.model_fields[name].alias or name] = model
    return keyed


def keyed_by(part: Literal["effects", "abilities"]) -> Callable[[Any, ValidationInfo], Any]:
    """A validator that picks the model by keyword, so that errors speak of that model alone."""
    noun = "effect" if part == "effects" else "ability"

    def validate(written: Any, info: ValidationInfo) -> Any:
        models: Mapping[str, type[Model]] = getattr(info.context, part)
        if isinstance(written, str):
            written = {written: True}
        if not isinstance(written, dict) or not written:
            raise ValueError(f"An {noun} is needed here.")
        fitting = [models[key] for key in written if key in models]
        if not fitting:
            first = next(iter(written))
            raise ValueError(f"There is no {noun} {quoted(first)}.{did_you_mean(first, models)}")
        # One model's keyword may be another's option, so the one that knows the most keys wins.
        model = max(fitting, key=lambda model: len(written.keys() & keys_of(model)))
        return model.model_validate(written, context=info.context)

    return validate


def keys_of(model: type[Model]) -> set[str]:
    return {field.alias or name for name, field in model.model_fields.items()}


def one_of(written: str, known: Iterable[str], what: str) -> str:
    """Check a word against one of the language's lists."""
    word, known = " ".join(written.lower().split()), list(known)
    if word not in known:
        hint = did_you_mean(word, known) or f" Use one of: {', '.join(known)}."
        raise ValueError(f"There is no {what} {quoted(written)}.{hint}")
    return word
