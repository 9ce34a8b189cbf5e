"""A game's models as an author meets them: each key, what it takes and what it means.

The schema and the reference are both drawn from this, so neither can drift from the loader.
"""

import ast
import inspect
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BeforeValidator, WithJsonSchema
from pydantic.fields import FieldInfo

from eldertable.kernel.errors import listing
from eldertable.kernel.naming import tag
from eldertable.packs.building import CardPack, Contents
from eldertable.packs.language.abilities import Ability
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.control import Alone
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Noun, Only, Ref
from eldertable.packs.model import Card, Model

Json = dict[str, Any]

YES = [True, "yes"]
_TEXT = ["string", "number"]
"""An editor reads a card called 1984 as a number."""


ValueKind = Literal[
    "text",
    "long-text",
    "number",
    "yes-no",
    "keyword",
    "choice",
    "list",
    "card",
    "group",
    "effect",
    "ability",
    "condition",
    "selector",
    "amount",
    "name",
    "art",
    "icon",
    "picture",
]
"""A `keyword` is always `yes`. A `group` is like a card, but has no name."""
_OF_EVERY_CARD: dict[str, ValueKind] = {"art": "art", "icon": "icon", "picture": "picture"}
_LONGEST_LINE = 200


class Value(NamedTuple):
    kind: ValueKind
    words: str
    """In Markdown."""
    schema: Json
    item: "Value | None" = None
    """Of a list."""
    loose: bool = False
    """One value alone will do for the list."""
    least: int | None = None
    most: int | None = None
    """A number's range, or the length of a list or a text."""
    choices: Sequence[str] = ()
    sorts: tuple[str, ...] = ()
    """What a phrase must refer to. Empty for anything."""
    model: type[Model] | None = None
    """Of a card or a group."""

    @property
    def alone(self) -> bool:
        """Its key may be written as one bare word."""
        return self.kind == "keyword"

    @property
    def cards(self) -> bool:
        """It is a list of cards, which other files may give."""
        return self.item is not None and self.item.kind == "card"


class Key(NamedTuple):
    word: str
    value: Value
    meaning: str
    required: bool
    default: str


class Form(NamedTuple):
    """One kind of card, effect or ability."""

    title: str
    meaning: str
    keys: list[Key]
    model: type[Model]


class Description:
    def __init__(self, pack: CardPack[Any]) -> None:
        self.language, self.names = pack.language, pack.design_tools().names
        self._met: list[type[Model]] = [pack.model]
        self.cards: list[Form] = []
        self._describe_cards()
        self.effects = [self._form(*keyed) for keyed in self.language.effects.items()]
        self.abilities = [self._form(*keyed) for keyed in self.language.abilities.items()]
        self._describe_cards()

    def _describe_cards(self) -> None:
        """Describing one may bring up others."""
        while len(self.cards) < len(self._met):
            model = self._met[len(self.cards)]
            self.cards.append(self._form(title_of(model), model))

    def _form(self, title: str, model: type[Model]) -> Form:
        meanings = {name: text for base in model.__mro__[::-1] for name, text in _notes(base)}
        keys = [
            Key(
                field.alias or name,
                self._field(model, name, field),
                meanings.get(name, ""),
                field.is_required(),
                _default(field),
            )
            for name, field in model.model_fields.items()
        ]
        keys.sort(key=lambda key: (key.word not in (title, "name"), not key.required))
        return Form(title, " ".join((model.__doc__ or "").split()), keys, model)

    def _field(self, model: type[Model], name: str, field: FieldInfo) -> Value:
        value = self._word_from_list(model, name) or self._value(field.annotation, field.metadata)
        return value._replace(kind=_OF_EVERY_CARD.get(name, value.kind))

    def _word_from_list(self, model: type[Model], name: str) -> Value | None:
        language = self.language
        lists = {
            "when": ("a [moment](#moments)", language.windows),
            "bonus": ("a [bonus](#bonuses)", language.bonuses),
            "cannot": ("a [prohibition](#prohibitions)", language.prohibitions),
            "on": (_choice(language.occasions) or "nothing in this game", language.occasions),
            "once_per": (_choice(language.periods), language.periods),
        }
        if not issubclass(model, Ability) or name not in lists:
            return None
        words, known = lists[name]
        return Value("choice", words, {"enum": list(known)}, choices=list(known))

    def _value(self, kind: Any, marks: Sequence[Any] = ()) -> Value:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._value(parts[0], [*_unpacked(parts[1:]), *marks])
        if origin in (Union, UnionType):
            return self._value(next(part for part in parts if part is not NoneType), marks)
        for mark in marks:
            if isinstance(mark, WithJsonSchema) and mark.json_schema:
                schema = mark.json_schema
                choices = schema.get("examples", ())
                return Value(
                    "choice" if choices else "text", schema["title"], schema, choices=choices
                )
        if origin is Literal:
            return Value("choice", _choice(parts), {"enum": list(parts)}, choices=parts)
        if origin is tuple:
            return self._list(parts, marks)
        return self._scalar(kind, marks) or self._phrase(kind, marks) or self._part(kind)

    def _list(self, parts: Sequence[Any], marks: Sequence[Any]) -> Value:
        item, fixed = self._value(parts[0]), 0 if parts[-1] is ... else len(parts)
        least, most = fixed or _limit(marks, "min_length"), fixed or _limit(marks, "max_length")
        cards = isinstance(parts[0], type) and issubclass(parts[0], Card)
        limits = _given(minItems=None if cards else least, maxItems=most)
        schema: Json = {"type": "array", "items": item.schema, **limits}
        loose = any(isinstance(mark, BeforeValidator) for mark in marks)
        if loose and (cards or (least or 0) < 2):
            schema = {"anyOf": [schema, item.schema, {"type": "null"}]}
        if most:
            size = f" of {most}" if least == most else f" of {least or 'up'} to {most}"
        else:
            size = f" of at least {least}" if least and least > 1 else ""
        words = item.words if item.kind in ("effect", "ability") else f"a list{size}: {item.words}"
        return Value("list", words, schema, item, loose, least, most)

    def _scalar(self, kind: Any, marks: Sequence[Any]) -> Value | None:
        if kind is bool and get_args(Alone)[1] in marks:
            return Value("keyword", "nothing, or `yes` beside other keys", {"enum": YES})
        if kind is bool:
            return Value("yes-no", "`yes` or `no`", {"enum": [*YES, False, "no"]})
        if kind is int:
            least, below = _limit(marks, "ge"), _limit(marks, "lt")
            most = below - 1 if below else _limit(marks, "le")
            words = f"{least} to {most}" if most else "a whole number"
            schema = {"type": "integer", **_given(minimum=least, maximum=most)}
            return Value("number", words, schema, least=least, most=most)
        if kind is str:
            most = _limit(marks, "max_length")
            schema = {"type": _TEXT, **_given(maxLength=most, pattern=_limit(marks, "pattern"))}
            long = most and most > _LONGEST_LINE
            return Value("long-text" if long else "text", "text", schema, most=most)
        return None

    def _phrase(self, kind: Any, marks: Sequence[Any]) -> Value | None:
        sorts = next((mark.sorts for mark in marks if isinstance(mark, Only)), ())
        if issubclass(kind, Amount):
            least = -ALL if "signed" in sorts else 0
            schema = {"type": ["integer", "string"], "minimum": least, "maximum": ALL}
            schema["examples"] = [1, "all", "1 per player"]
            return Value("amount", "an amount", schema, sorts=sorts)
        if issubclass(kind, Condition):
            return Value("condition", "a condition", reference("condition"))
        if issubclass(kind, Ref):
            words = f"the name of {listing(map(indefinite, sorts))}"
            return Value("name", words, {"type": _TEXT}, sorts=sorts)
        if issubclass(kind, Selector):
            examples = [
                word.replace("-", " ")
                for word, term in self.names.terms.items()
                if isinstance(term, Noun) and (term.sort in sorts or not sorts)
            ]
            words = f"a selector ({listing(sorts)})" if sorts else "a selector"
            return Value("selector", words, {"type": _TEXT, "examples": examples}, sorts=sorts)
        return None

    def _part(self, model: type[Model]) -> Value:
        if model is Effect:
            return Value("effect", "[effects](#effects)", reference("effect"))
        if model is Ability:
            return Value("ability", "[abilities](#abilities)", reference("ability"))
        if model not in self._met:
            self._met.append(model)
        title = title_of(model)
        kind: ValueKind = "card" if issubclass(model, Card) else "group"
        return Value(kind, f"[{title}](#{anchor(title)})", reference(anchor(title)), model=model)


def title_of(model: type[Model]) -> str:
    if issubclass(model, Contents):
        return "Pack"
    return tag(model.__name__).removesuffix("-card").removesuffix("-kind").replace("-", " ").title()


def anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def reference(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _choice(words: Any) -> str:
    return listing(f"`{word}`" for word in words)


def _given(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _unpacked(marks: Sequence[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _limit(marks: Sequence[Any], name: str) -> Any:
    """The last one given wins, as it does in Pydantic."""
    found = (getattr(mark, name, None) for mark in reversed(marks))
    return next((limit for limit in found if limit is not None), None)


def _default(field: FieldInfo) -> str:
    value = field.default
    return "" if field.is_required() or (not value and type(value) is not int) else flow(value)


def flow(value: Any) -> str:
    """Plain data as one line of YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    text = str(value)
    return f'"{text}"' if any(mark in text for mark in ",:") else text


@cache
def _notes(model: type) -> list[tuple[str, str]]:
    """The docstring under each field. Pydantic can read these too, but at every launch."""
    if not issubclass(model, Model):
        return []
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(model))).body
    assert isinstance(definition, ast.ClassDef)
    notes = []
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                notes.append((name, " ".join(text.split())))
    return notes
