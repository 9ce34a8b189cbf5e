"""From a folder or a zip to plain data, with the place of every value and of every fault."""

from eldertable.packs.reading.tree import game_named_in, read_source

__all__ = ["game_named_in", "read_source"]
