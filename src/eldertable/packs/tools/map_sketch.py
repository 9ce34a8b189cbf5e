"""What the map editor is told of a map, however little of it or of its card is written."""

from msgspec import Struct

from eldertable.packs.art.words import Art


class SketchedSpace(Struct):
    at: tuple[int, int]
    size: tuple[int, int]
    art: Art
    reachable: bool
    """On foot from the start. True while there is no start."""
    problems: list[str]


class MapSketch(Struct):
    spaces: list[SketchedSpace]
    """In the order in which they are written."""
    pieces: dict[str, Art]
    """What can be put on the map, by name."""
    lacks: list[str]
    """What must still be placed, such as `start`."""
    problems: list[str]
    """Those of no one space."""
    reserved: list[str]
    """The spellings of the names that no space may have."""
