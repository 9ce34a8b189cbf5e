"""The reference to a game's cards and effect language, in Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill
from typing import Any

from eldertable.packs.building import CardPack, trail_of
from eldertable.packs.language.abilities import Ability, Bonus
from eldertable.packs.language.effects import Effect, sentence
from eldertable.packs.language.terms import Noun, Stat
from eldertable.packs.model import Card, slug
from eldertable.packs.tools.descriptions import Description, Form, Key, flow

_WIDTH = 100


def reference_of(starter: CardPack[Any], title: str) -> str:
    """Its examples are the shortest in the starter box that use the most keys."""
    return "\n\n".join(_blocks(starter, title, Description(starter))) + "\n"


def _blocks(starter: CardPack[Any], title: str, described: Description) -> Iterator[str]:
    yield f"# {title} reference"
    yield _prose(
        f"Every key and word that a pack can use. `eldertable pack reference {starter.game}` makes "
        "this page from the models that read packs, with examples from the starter box. "
        "[Packs](packs.md) explains selectors, amounts and conditions, and "
        f"[this game's page]({starter.game}-packs.md) how cards work together."
    )
    sections = ("Cards", "Effects", "Abilities", "Moments", "Bonuses", "Prohibitions", "Words")
    yield " · ".join(f"[{section}](#{section.lower()})" for section in sections)
    yield "## Cards"
    yield "A key in **bold** is required. Every kind of card that has a `name` may also have these:"
    common = Card.model_fields.keys() - {"name"}
    a_card = next(form for form in described.cards if issubclass(form.model, Card))
    yield _keys(key for key in a_card.keys if key.word in common)
    for form in described.cards:
        yield f"### {form.title}"
        yield from [_prose(form.meaning)] if form.meaning else []
        told = common if issubclass(form.model, Card) else ()
        yield _keys(key for key in form.keys if key.word not in told)
    yield from _forms("Effects", described.effects, starter, starter.effects.values())
    yield from _forms("Abilities", described.abilities, starter, starter.abilities.values())
    yield from _lists(described)
    yield from _words(described)


def _forms(
    heading: str, forms: list[Form], starter: CardPack[Any], uses: Iterable[Effect | Ability]
) -> Iterator[str]:
    yield f"## {heading}"
    yield _prose(", ".join(f"`{title}`" for title in sorted(form.title for form in forms)))
    by_model: dict[type, list[Effect | Ability]] = {}
    for use in uses:
        by_model.setdefault(type(use), []).append(use)
    for form in sorted(forms, key=lambda form: form.title):
        yield f"### `{form.title}`"
        if len(form.keys) == 1:
            yield _prose(f"{form.meaning} It takes {form.keys[0].value.words}.")
        else:
            yield from (_prose(form.meaning), _keys(form.keys))
        if form.model in by_model:
            examples = ((flow(_written(starter, use)), use) for use in by_model[form.model])
            written, use = min(examples, key=lambda example: _example_rank(*example))
            yield f"```yaml\n{written}\n```"
            yield _prose(sentence(use.text().rstrip(".")), "> ")


def _example_rank(written: str, use: Effect | Ability) -> tuple[bool, int, int]:
    return len(written) > _WIDTH, -min(3, len(use.model_fields_set)), len(written)


def _written(pack: CardPack[Any], use: Effect | Ability) -> Any:
    value: Any = pack.source.data
    for part in trail_of(use.address):
        # A list of one may be written as that one.
        if isinstance(part, str) or isinstance(value, list):
            value = value[part]
    return value


def _lists(described: Description) -> Iterator[str]:
    language = described.language
    yield "## Moments"
    yield "`prevent`, `increase` and `cancel` work at a moment that can be changed."
    yield _table(
        ("`when`", "Reads", "Can be changed"),
        ((f"`{w}`", m.yours, "yes" * m.changeable) for w, m in language.windows.items()),
    )
    yield "## Bonuses"
    rows = []
    for word, kind in language.bonuses.items():
        bonus = Bonus.model_validate({"bonus": word}, context=language)
        bonus.amount.link(described.names)
        rows.append((f"`{word}`", bonus.text(), _code(kind.occasions)))
    columns = 3 if language.occasions else 2
    headings = ("`bonus`", "With an amount of 1", "`on`, the default first")
    yield _table(headings[:columns], (row[:columns] for row in rows))
    yield "## Prohibitions"
    yield _table(("`cannot`", "Reads"), ((f"`{w}`", s) for w, s in language.prohibitions.items()))


def _words(described: Description) -> Iterator[str]:
    names = described.names
    spellings: dict[int, tuple[Noun | Stat, list[str]]] = {}
    for word, term in names.terms.items():
        if word != slug(term.plural) or term.plural == term.name:
            spelt = word.replace("-", " ").replace("allys", "ally's")
            spellings.setdefault(id(term), (term, []))[1].append(spelt)
    terms = [(_code(words), term) for term, words in spellings.values()]
    stats = [(words, term) for words, term in terms if isinstance(term, Stat)]
    yield "## Words"
    yield "A pack's own names join these. Singular and plural mean the same."
    nouns = ((words, term.sort, term.name) for words, term in terms if isinstance(term, Noun))
    yield _table(("Noun", "Sort", "Reads"), nouns)
    numbers = (
        (words, f"{stat.title} is 2" if stat.title else stat.claim.format(f"2 {stat.plural}"))
        for words, stat in stats
        if stat.plural
    )
    yield _table(("Number", "At 2"), numbers)
    yield _table(("Yes or no", "Holds when"), ((w, s.name) for w, s in stats if not s.plural))
    blanks = {None: "", "number": " N", "noun": " NOUN"}
    filters = (
        (f"`{word}{blanks[one.takes]}`", one.text.format(blanks[one.takes].strip(), s="s"))
        for word, one in names.filters.items()
    )
    yield _table(("Filter", "Keeps what is"), filters)
    yield _prose(f"The rankings are {_code(names.rankings)}.")


def _keys(keys: Iterable[Key]) -> str:
    rows = [
        (
            f"**`{key.word}`**" if key.required else f"`{key.word}`",
            key.value.words + (key.default and f"; by default `{key.default}`"),
            key.meaning,
        )
        for key in keys
    ]
    columns = 3 if any(row[2] for row in rows) else 2
    return _table(("Key", "Takes", "Notes")[:columns], (row[:columns] for row in rows))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in (headings, *rows))
    return "\n".join([head, "|---" * len(headings) + "|", *body])


def _code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _prose(text: str, indent: str = "") -> str:
    return fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
