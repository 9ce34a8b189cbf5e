"""The words of a card's `art`. The client's types are made from these, so it must draw each."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import fields

from eldertable.packs.problems import did_you_mean

# fmt: off
Colour = Literal[
    "red", "orange", "gold", "olive", "green", "teal", "blue", "navy", "violet", "pink", "brown",
    "white", "grey", "black",
]
Face = Literal["man", "woman", "youth"]
Age = Literal["young", "middle-aged", "old"]
Skin = Literal["pale", "fair", "ruddy", "tanned", "bronze", "dark", "ashen"]
Build = Literal["slim", "square-jawed", "gaunt", "plump"]
Nose = Literal["straight-nosed", "hook-nosed", "broad-nosed", "snub-nosed"]
Mood = Literal["calm", "stern", "fierce", "wry", "haunted", "eager"]
Hair = Literal["bald", "short", "cropped", "wild", "bob", "waves", "bun", "braid", "long", "curls"]
Beard = Literal["stubble", "moustache", "handlebar", "goatee", "beard", "long-beard"]
Hat = Literal[
    "fedora", "bowler", "top-hat", "wide-hat", "cloche", "flat-cap", "peaked-cap", "wool-cap",
    "souwester", "fez", "beret", "turban", "headscarf", "headband", "nurse-cap", "goggles", "hood",
    "veil", "mitre", "crown",
]
Eyewear = Literal["spectacles", "dark-glasses", "monocle", "eyepatch", "domino", "mask"]
Clothes = Literal[
    "suit", "bow-tie", "coat", "furs", "jersey", "uniform", "robe", "dress", "shawl", "apron",
    "overalls", "scarf",
]
Prop = Literal[
    "harpoon", "shovel", "staff", "hammer", "dagger", "pistol", "lantern", "candle", "book",
    "cards", "letter", "flask", "bottle", "syringe", "cross", "key", "brush", "telescope", "watch",
    "bell", "boxing-glove", "snake", "fish", "egg", "idol", "drum", "net", "umbrella",
]
Backdrop = Literal[
    "rays", "moon", "stars", "sea", "town", "graves", "arches", "shelves", "flames", "vortex",
]
Body = Literal[
    "person", "cultist", "ghost", "mummy", "king", "ghoul", "fish-man", "gaunt-flyer", "hound",
    "toad", "spider", "serpent", "lizard", "worm", "insect", "sleeper", "spawn", "leviathan",
    "pharaoh", "ooze", "spheres", "chaos", "tree", "radiance",
]
Growth = Literal["tentacles", "wings", "halo", "mist", "eyes", "spines"]
# fmt: on


class Art(Struct, frozen=True, omit_defaults=True):
    """What to draw: a word for each part. With a `body` it is a figure, and otherwise a portrait.

    A part with a field `PART_colour` can be given a colour, as in `red coat`.
    """

    colour: Colour | None = None
    body: Body | None = None
    growth: Growth | None = None
    face: Face | None = None
    age: Age | None = None
    skin: Skin | None = None
    build: Build | None = None
    nose: Nose | None = None
    mood: Mood | None = None
    hair: Hair | None = None
    beard: Beard | None = None
    hat: Hat | None = None
    eyewear: Eyewear | None = None
    clothes: Clothes | None = None
    prop: Prop | None = None
    backdrop: Backdrop | None = None
    body_colour: Colour | None = None
    hair_colour: Colour | None = None
    hat_colour: Colour | None = None
    clothes_colour: Colour | None = None
    stage: int | None = None
    """An Elder One's stage, from 1 to 4. It is not written in a pack."""


WORDS: dict[str, tuple[str, ...]] = {
    field.name: words
    for field in fields(Art)
    if not field.name.endswith("_colour") and (words := get_args(get_args(field.type)[0]))
}
"""The words of each part."""
_PARTS = {word: part for part, words in WORDS.items() for word in words}


def read_art(written: Iterable[str]) -> dict[str, str]:
    """The fields of `Art` that these phrases give. Commas part them."""
    parts: dict[str, str] = {}
    for phrase in ",".join(written).lower().split(","):
        for part, word in _read_phrase(phrase.replace("-", " ").split()).items():
            if parts.setdefault(part, word) != word:
                what = part.replace("_", " ")
                raise ValueError(f"The art's {what} cannot be both {parts[part]!r} and {word!r}.")
    return parts


def _read_phrase(words: list[str]) -> dict[str, str]:
    if not words:
        return {}
    coloured = len(words) > 1 and words[0] in WORDS["colour"]
    word = "-".join(words[coloured:])
    if word not in _PARTS:
        apart = len(words) > 1 and all(one in _PARTS for one in words)
        hint = " Put commas between its words." if apart else did_you_mean(word, _PARTS)
        raise ValueError(f"{' '.join(words[coloured:])[:40]!r} is not a word for art.{hint}")
    part = _PARTS[word]
    if not coloured:
        return {part: word}
    if f"{part}_colour" not in Art.__struct_fields__:
        raise ValueError(f"{word!r} takes no colour. Put a comma after {words[0]!r}.")
    return {part: word, f"{part}_colour": words[0]}
