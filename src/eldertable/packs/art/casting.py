"""Each card's art in full: what its author wrote, then what its words suggest, then chance."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Literal

import msgspec

from eldertable.packs.art.hints import BEINGS, PEOPLE
from eldertable.packs.art.words import WORDS, Art, read_art
from eldertable.packs.model import Card

Role = Literal["investigator", "townsfolk", "monster", "god"]
Parts = dict[str, str]

_BODIES = {
    "townsfolk": "person",
    "monster": "ghoul fish-man gaunt-flyer hound toad spider worm insect ooze",
    "god": "leviathan spheres chaos tree king serpent",
}
_LOOKS = {
    "man": {
        "hair": "short cropped wild bald curls",
        "beard": "- - stubble moustache handlebar goatee beard",
        "hat": "- - fedora bowler flat-cap wide-hat",
        "clothes": "suit bow-tie coat jersey scarf",
    },
    "woman": {
        "hair": "bob waves bun braid long curls",
        "hat": "- - - cloche beret headband",
        "clothes": "coat dress furs shawl scarf",
    },
    "youth": {"hair": "short cropped wild", "hat": "- flat-cap", "clothes": "jersey scarf"},
}
"""A dash leaves the part out."""
_ANYONE = {
    "age": "young middle-aged",
    "skin": "pale fair ruddy tanned bronze dark",
    "clothes_colour": "red olive green teal blue navy violet brown grey",
    **{part: " ".join(WORDS[part]) for part in ("build", "nose", "mood")},
}
_TRIMMINGS = ("hat", "beard")
"""Nobody is given these by chance if their author described them."""
_LIGHTS = ("red", "teal", "gold", "violet", "green", "orange", "blue", "pink", "olive", "navy")


def cast(cards: Iterable[Card], role_of: Callable[[Card], Role | None]) -> dict[str, Art]:
    """By key, for each card that has a role or names its art."""
    chosen = [(card, _parts(card, role)) for card in cards if (role := role_of(card)) or card.art]
    used: Counter[tuple[str | None, ...]] = Counter()
    # Those who are alike get different colours, and an author's own choices come first.
    for card, parts in sorted(chosen, key=lambda one: "colour" not in read_art(one[0].art)):
        if not parts.keys() & {"body", "face"}:
            continue
        shape = (parts["body"], parts.get("hat")) if "body" in parts else ()
        written = read_art(card.art)
        if not (colour := written.get("colour") or written.get("body_colour")):
            first = _number(card, "colour") % len(_LIGHTS)
            liked = [parts.get("colour", _LIGHTS[first]), *_LIGHTS[first:], *_LIGHTS[:first]]
            colour = min(liked, key=lambda colour: used[(*shape, colour)])
        parts["colour"] = colour
        used[(*shape, colour)] += 1
    return {card.key: msgspec.convert(parts, Art) for card, parts in chosen}


def at_stage(elder_one: Art, stage: Card, number: int) -> Art:
    """A stage looks like its Elder One, but for the words that it has of its own."""
    return msgspec.structs.replace(elder_one, **read_art(stage.art), stage=number)


def _parts(card: Card, role: Role | None) -> Parts:
    written = read_art(card.art)
    # Each word outranks those before it: a name's last word is usually its noun.
    clues = re.findall("[a-z]+", f"{card.icon} {getattr(card, 'title', '')} {card.name}".lower())
    parts = written
    if role in _BODIES and "body" not in written:
        suggested = [BEINGS[word] for word in clues if word in BEINGS]
        if "face" in written or role == "townsfolk":
            suggested = [{"body": "person"}]
        parts = _by_chance(card, {"body": _BODIES[role]}) | (suggested or [{}])[-1] | written
    if role == "investigator" or "face" in parts or parts.get("body") == "person":
        return _person(card, clues) | parts
    return parts


def _person(card: Card, clues: list[str]) -> Parts:
    written = read_art(card.art)
    pronoun = re.findall(r"\b(?:she|her|he|his|him)\b", card.flavour.lower())[:1]
    suggested: Parts = {}
    for word in (*pronoun, *clues):
        suggested |= PEOPLE.get(word, {})
    if written:
        suggested = {part: word for part, word in suggested.items() if part == "face"}
    parts = _by_chance(card, {"face": "man woman"}) | suggested | written
    choices = _ANYONE | _LOOKS[parts["face"]]
    if written:
        choices = {part: words for part, words in choices.items() if part not in _TRIMMINGS}
    else:
        choices |= {"backdrop": "rays moon town arches shelves"}
    parts = _by_chance(card, choices) | parts
    if not written and parts["skin"] in ("pale", "fair", "ruddy") and parts["age"] != "old":
        parts |= _by_chance(card, {"hair_colour": "black brown orange gold"})
    return parts


def _by_chance(card: Card, choices: dict[str, str]) -> Parts:
    listed = {part: words.split() for part, words in choices.items()}
    drawn = {part: words[_number(card, part) % len(words)] for part, words in listed.items()}
    return {part: word for part, word in drawn.items() if word != "-"}


def _number(card: Card, part: str) -> int:
    """The same for a name in every pack and every run."""
    return int.from_bytes(sha256(f"{card.id} {part}".encode()).digest()[:4], "big")
