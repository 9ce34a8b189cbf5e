"""The words of a card's `art`. The client's types are made from these, so it must draw each."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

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
    "bell", "boxing-glove", "snake", "fish", "egg", "idol", "drum", "net", "umbrella", "rifle",
    "axe", "telephone", "jar", "teacup", "ring", "die", "feather", "lens", "tuning-fork", "rocket",
    "sack", "skis",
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
Room = Literal[
    "hall", "corridor", "parlour", "study", "library", "dining-room", "kitchen", "bedroom", "ward",
    "laboratory", "bathhouse", "music-room", "gallery", "sculpture-hall", "trophy-room",
    "clock-room", "saleroom", "storeroom", "lumber-room", "attic", "cellar", "vault",
    "engine-room", "cold-store", "carriage", "observatory", "conservatory", "terrace", "guardroom",
    "nave", "chapel", "sanctum", "belfry", "cloister", "crypt", "ossuary", "tomb", "mortuary",
    "armoury", "temple", "throne-room", "maw", "eye-chamber", "cave", "chasm", "well-yard", "yard",
    "camp", "graveyard", "garden", "woods", "shrine", "shore", "causeway", "pond", "rooftop",
]
Furnishing = Literal[
    "bookcases", "desk", "table", "armchairs", "beds", "cabinets", "piano", "paintings", "clocks",
    "trophies", "dust-sheets", "fireplace", "stove", "bathtubs", "safes", "crates", "barrels",
    "sacks", "ropes", "machinery", "pipes", "cart", "coal", "ice", "statues", "columns", "altar",
    "throne", "bells", "sarcophagi", "urns", "weapons", "treasure", "bones", "fangs", "cobwebs",
    "stairs", "tombstones", "trees", "pines", "ferns", "rocks", "seaweed", "boat", "tents",
    "deckchairs", "parasols", "benches", "chimneys", "candles", "lamps", "braziers", "campfire",
    "windows", "stained-glass", "rug", "runner", "bearskin", "pews", "seats", "banquet", "slab",
    "sigil", "dial", "great-bell", "great-telescope", "great-eye", "well", "pit", "pool", "lawn",
    "path", "rails", "frozen-over", "monument", "ribcage", "rafters", "great-wheel", "hatch",
    "sandbanks", "diggings", "workbench",
]
Scene = Literal[
    "street", "asylum", "tavern", "church", "dome", "shops", "college", "lighthouse", "telegraph",
    "tram", "pier", "museum", "wreck", "desert", "abbey", "mirrors", "mountains", "forest",
    "storm", "flood", "herald", "procession",
]
Staging = Literal[
    "still-life", "relic", "omen", "affliction", "obsession", "badge", "deed",
]
# fmt: on


class Art(Struct, frozen=True, omit_defaults=True):
    """What to draw: a word for each part.

    A space is a room. Any other card is a figure if it has a `body`, a portrait if it has a `face`,
    and otherwise a `staging` of its emblem, or a `scene`.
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
    room: Room | None = None
    furnishings: tuple[Furnishing, ...] = ()
    scene: Scene | None = None
    staging: Staging | None = None
    emblem: str | None = None
    """The icon that a staging shows: the card's own, or one that its name suggests."""
    stage: int | None = None
    """An Elder One's stage, from 1 to 4. It is not written in a pack."""


WORDS: dict[str, tuple[str, ...]] = {
    field.name: words
    for field in fields(Art)
    if not field.name.endswith("_colour") and (words := get_args(get_args(field.type)[0]))
}
"""The words of each part."""
Parts = dict[str, Any]
"""Some of the fields of `Art`."""
_PARTS = {word: part for part, words in WORDS.items() for word in words}


def read_art(written: Iterable[str]) -> Parts:
    """What these phrases give. Commas part them."""
    parts: Parts = {}
    for phrase in ",".join(written).lower().split(","):
        for part, word in _read_phrase(phrase.replace("-", " ").split()).items():
            if part == "furnishings":
                parts[part] = tuple(dict.fromkeys((*parts.get(part, ()), word)))
            elif parts.setdefault(part, word) != word:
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
