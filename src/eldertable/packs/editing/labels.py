"""The language's keys, in words for someone who sees a form and no file."""

import re

_LABELS = {
    "about": "About this pack",
    "abilities": "Abilities",
    "against": "Only against",
    "as": "As someone else",
    "art": "Drawing",
    "at": "Where",
    "count": "How many",
    "do": "What happens",
    "else": "Otherwise",
    "effect": "Effect",
    "flavour": "Flavour text",
    "max": "At most",
    "may": "You may",
    "on": "On",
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
_BY_KIND = {
    "amount": "How many",
    "number": "How many",
    "selector": "Which",
    "name": "Which",
    "condition": "Condition",
    "effect": "Steps",
    "group": "Options",
    "long-text": "Your words",
}
_HELP_BY_KEY = {
    "do": "The steps, from top to bottom. One that cannot be done is skipped.",
    "else": "The steps for when the condition fails.",
    "if": "It works only while this is true.",
    "label": "A few words for the player's button.",
    "once_per": "How often it can happen.",
    "picture": "Your own picture, in place of the drawing.",
    "who": "Who is affected. “You” is whoever holds or drew the card.",
    "with_starter": "Your cards come first, and replace the starter's of the same name.",
}
_HELP_BY_KIND = {
    "ability": "They work for as long as the card is in play.",
    "amount": "A number, or one that depends on the game, such as “1 per player”.",
    "condition": "Start typing, and pick from the list.",
    "effect": _HELP_BY_KEY["do"],
    "name": "Pick from the cards of this box.",
    "selector": "Start typing, and pick from the list. It then offers ways to narrow that down.",
}
_MESSAGES = (
    (r"^`(\w+)` (?:is missing|has no value)\.$", r"`\1` needs filling in."),
    (r" Check how far it is indented\.| Inside \{ \} or \[ \].*", ""),
    (r"is not a key that belongs here", "does not belong here"),
    (r"a list in square brackets", "a list"),
)


def label_of(key: str) -> str:
    return _LABELS.get(key) or key.replace("_", " ").capitalize()


def step_title(keyword: str) -> str:
    return _TITLES.get(keyword) or label_of(keyword)


def keyword_label(keyword: str, kind: str) -> str:
    """A step's title already says its keyword, so that field is named for what it takes."""
    return "Cost" if keyword == "pay" else _BY_KIND.get(kind) or label_of(keyword)


def help_for(key: str, kind: str, meaning: str) -> str:
    if key in ("picture", "with_starter"):  # Their meanings speak of files and keys.
        return _HELP_BY_KEY[key]
    return meaning or _HELP_BY_KEY.get(key) or _HELP_BY_KIND.get(kind, "")


def plain(text: str, keys: frozenset[str]) -> str:
    """A sentence about a file, with labels in place of its `keys`."""
    for pattern, plainer in _MESSAGES:
        text = re.sub(pattern, plainer, text)

    def label(found: re.Match[str]) -> str:
        key, colon, rest = found[1].partition(": ")
        return f"“{label_of(key)}{colon}{rest}”" if key in keys else f"“{found[1]}”"

    return re.sub("`(.+?)`", label, text)
