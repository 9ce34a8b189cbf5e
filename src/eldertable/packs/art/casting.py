"""Each card's art in full: what its author wrote, then what its words suggest, then chance."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Literal

import msgspec

from eldertable.packs.art.hints import (
    BEINGS,
    EMBLEMS,
    MOODS,
    PEOPLE,
    ROOMS,
    ROOMS_BY_FLOOR,
    SCENES,
    THINGS,
)
from eldertable.packs.art.words import WORDS, Art, Parts, Staging, read_art
from eldertable.packs.model import Card, inside

Role = Literal["investigator", "townsfolk", "monster", "god", "room", "scene"] | Staging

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
_VAGUE = ("hall", "court", "yard", "gallery", "store", "car", "pond")
_STAGINGS = {
    staging: {"colour": colours, "backdrop": backdrops, "emblem": emblems}
    for staging, colours, backdrops, emblems in (
        ("still-life", "brown orange teal olive", "shelves arches", "chest key map lantern"),
        ("relic", "gold teal blue green", "rays", "amulet gem idol"),
        ("omen", "red violet green teal", "vortex stars", "eye tentacles skull spiral"),
        ("affliction", "violet olive teal pink", "vortex", "spiral hand"),
        ("obsession", "pink violet red", "vortex", "brain spiral"),
        ("badge", "navy red green teal", "rays", "star book compass"),
        ("deed", "red orange blue teal gold", "rays town", "hand fist star"),
    )
}


def cast(cards: Iterable[Card], role_of: Callable[[Card], Role | None]) -> dict[str, Art]:
    """By key, for each card that has a role or names its art."""
    chosen = [(card, _parts(card, role)) for card in cards if (role := role_of(card)) or card.art]
    used: Counter[tuple[str | None, ...]] = Counter()
    # Those who are alike get different colours, and an author's own choices come first.
    for card, parts in sorted(chosen, key=lambda one: "colour" not in read_art(one[0].art)):
        if not parts.keys() & {"body", "face", "staging"}:
            continue
        shape = _shape(parts)
        written = read_art(card.art)
        if not (colour := written.get("colour") or written.get("body_colour")):
            first = _number(card, "colour") % len(_LIGHTS)
            liked = [parts.get("colour", _LIGHTS[first]), *_LIGHTS[first:], *_LIGHTS[:first]]
            colour = min(liked, key=lambda colour: used[(*shape, colour)])
        parts["colour"] = colour
        used[(*shape, colour)] += 1
    return {card.key: msgspec.convert(parts, Art) for card, parts in chosen}


def _shape(parts: Parts) -> tuple[str | None, ...]:
    """What one sees at a glance, but for colour."""
    if "body" in parts:
        return parts["body"], parts.get("hat")
    return () if "face" in parts else (parts["staging"], parts.get("prop", parts["emblem"]))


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
    if role == "room":
        return _room(card, clues)
    if "body" in parts:
        return parts
    if "scene" in parts or (role == "scene" and not parts.keys() & {"staging", "prop"}):
        return {"scene": "street"} | _suggested(SCENES, clues) | parts
    return _staged(card, role, clues)


def _suggested(hints: dict[str, Parts], clues: list[str]) -> Parts:
    return next((hints[word] for word in reversed(clues) if word in hints), {})


def _room(card: Card, clues: list[str]) -> Parts:
    written = read_art(card.art)
    # A gallery of wives is no picture gallery, but a statue court is more than a court.
    telling = [word for word in clues if word not in _VAGUE]
    by_floor = ROOMS_BY_FLOOR[getattr(card, "floor", "stone")]
    parts = written
    if not written.keys() & {"room", "furnishings"}:
        parts = (_suggested(ROOMS, telling) or _suggested(ROOMS, clues) or by_floor) | written
    if getattr(card, "staircase", None):
        parts["furnishings"] = ("stairs", *parts.get("furnishings", ()))
    return parts


def _staged(card: Card, role: Role | None, clues: list[str]) -> Parts:
    staging = role if role in _STAGINGS else "relic"
    parts = _by_chance(card, _STAGINGS[staging]) | _suggested(EMBLEMS, clues)
    if card.icon:
        parts["emblem"] = card.icon
    elif not _suggested(EMBLEMS, clues):
        parts["emblem"] = next(
            (one.icon for one in inside(card, Card) if one.icon), parts["emblem"]
        )
    if staging in ("relic", "still-life", "deed"):
        parts |= _suggested(THINGS, clues)
    mood = _suggested(MOODS, parts["emblem"].split("-"))
    return parts | mood | {"staging": staging} | read_art(card.art)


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
