"""The language's keys, in words for someone who sees a form and no file."""

import re

from eldertable.kernel.errors import listing
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.problems import Trail
from eldertable.packs.tools.descriptions import Form, Key, Value, title_of

_LABELS = {
    "about": "About this pack",
    "against": "Only against",
    "as": "As someone else",
    "art": "Drawing",
    "at": "Where",
    "count": "How many",
    "do": "What happens",
    "else": "Otherwise",
    "flavour": "Flavour text",
    "max": "At most",
    "may": "You may",
    "need": "Needs",
    "or_else": "Otherwise",
    "pay": "Cost",
    "text": "Your own rules text",
    "told": "In the log",
    "whose": "For whom",
    "with_starter": "Also use the starter box's",
}
_TITLES = {
    "pay": "Pay a cost",
    "if": "If",
    "choose": "Choose one",
    "when": "When something happens",
    "use": "Something to use",
}
_CARD_TITLES = {"Branch": "Option"}
_BY_KIND = {
    "amount": "How many",
    "number": "Number",
    "condition": "Condition",
    "effect": "Steps",
    "long-text": "Your words",
}
_KEYWORDS = {"pay": "Cost", "choose": "Options", "bonus": "What it adds to", "when": "Moment"}
_HELP_BY_KEY = {
    "copies": "How many of this card the deck holds.",
    "else": "The steps for when the condition fails.",
    "if": "It works only while this is true.",
    "once_per": "How often it can happen. Leave it empty for no limit.",
    "or_else": "The steps for when the cost is not paid.",
    "pay": "Steps that a player takes in return, such as a discard.",
    "picture": "Your own picture, in place of the drawing.",
    "who": "Who is affected. “You” is whoever holds or drew the card.",
    "with_starter": "Your cards come first, and replace the starter's of the same name.",
}
_REWORDED = ("picture", "with_starter", "pay")
_HELP_BY_KIND = {
    "ability": "They work for as long as the card is in play.",
    "amount": "A number, or one that depends on the game, such as “1 per player”.",
    "condition": "Pick from the list, which then offers ways to narrow it down.",
    "effect": "They happen from top to bottom. A step that cannot be done is skipped.",
}
_MESSAGES = (
    (r"^This (is missing|has no value)\.$", "This needs filling in."),
    (r"^This needs at least 1\.$", "This is empty. Add at least one."),
    (
        r"^A condition is a phrase such as .*",
        "A condition is unfinished. Fill it in, or remove it.",
    ),
    (r"^This needs at least (\d+)\.$", r"Add at least \1 here."),
    (r" Check how far it is indented\.| Inside \{ \} or \[ \].*", ""),
    (r"is not a key that belongs here", "does not belong here"),
    (r"a list in square brackets", "a list"),
)


def label_of(key: str) -> str:
    return _LABELS.get(key) or key.replace("_", " ").capitalize()


def card_title(title: str) -> str:
    return _CARD_TITLES.get(title, title)


def step_title(keyword: str) -> str:
    return _TITLES.get(keyword) or label_of(keyword)


def keyword_label(keyword: str, value: Value) -> str:
    """A step's title already says its keyword, so that field is named for what it takes."""
    if value.kind in ("selector", "name"):
        if len(value.sorts) != 1:
            return "Which"
        return "Who" if value.sorts == ("investigator",) else f"Which {value.sorts[0]}"
    if value.model and keyword not in _KEYWORDS:
        return title_of(value.model)
    return _KEYWORDS.get(keyword) or _BY_KIND.get(value.kind) or label_of(keyword)


def help_for(form: Form, key: Key) -> str:
    value = key.value.item or key.value
    if key.meaning and key.word not in _REWORDED:
        return key.meaning
    if key.word in _HELP_BY_KEY and (key.word, form.title) != ("if", "if"):
        return _HELP_BY_KEY[key.word]
    sorts = listing(map(indefinite, value.sorts)) if value.sorts else "anything"
    if value.kind == "selector":
        return f"Pick {sorts}. The list then offers ways to narrow it down."
    return f"Pick {sorts} by name." if value.kind == "name" else _HELP_BY_KIND.get(value.kind, "")


def at_its_field(cause: str, trail: Trail, keys: frozenset[str]) -> str:
    """A problem stands beside its field, whose label may be no word of the language."""
    key = next((part for part in reversed(trail) if isinstance(part, str)), "")
    stated = re.sub(
        rf"^`{re.escape(key)}` (?=is missing|has |must |needs |takes at|cannot )", "This ", cause
    )
    return plain(stated, keys)


def plain(text: str, keys: frozenset[str]) -> str:
    """A sentence about a file, with labels in place of its `keys`."""
    for pattern, plainer in _MESSAGES:
        text = re.sub(pattern, plainer, text)

    def label(found: re.Match[str]) -> str:
        key, colon, rest = found[1].partition(": ")
        return f"“{label_of(key)}{colon}{rest}”" if key in keys else f"“{found[1]}”"

    return re.sub("`(.+?)`", label, text)
