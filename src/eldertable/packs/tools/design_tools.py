"""What a game gives to those who design packs for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from eldertable.packs.language.terms import Names
from eldertable.packs.model import Card, Model
from eldertable.packs.problems import Diagnostics
from eldertable.packs.tools.findings import Observer
from eldertable.packs.tools.map_sketch import MapSketch
from eldertable.packs.tools.trials import Trial

Captions = Mapping[type[Model], Mapping[str, tuple[str, str]]]
"""The label and the help of some keys. Without help of its own, a key's docstring is shown.
The pack's own lists are shown in this order."""


@dataclass(frozen=True, kw_only=True)
class DesignTools:
    template: Path
    """The folder that a new pack is a copy of."""
    names: Names
    """The words that every box has."""
    lint: Callable[[Any], Diagnostics]
    """Warnings about a pack that loads but will play badly."""
    trial: type[Trial]
    components: Callable[[Any, Sequence[Card]], Any]
    """Those of some of a pack's cards. The others may be unfinished."""
    blanks: Mapping[type[Model], dict[str, Any]]
    """What a new card starts as, where its required keys alone would not make a valid one."""
    captions: Captions
    only_under: Mapping[type[Model], tuple[str, ...]] = field(default_factory=dict)
    """For a step that works in one place only, the keys that lead there."""
    search_words: Mapping[type[Model], str] = field(default_factory=dict)
    """Everyday words by which the editor finds an effect or an ability."""
    naming_lists: tuple[str, ...]
    """The lists whose names any card may use."""
    sketch_map: Callable[[dict[str, Any]], MapSketch] | None = None
    """For a game whose cards have maps."""
    observer: type[Observer]
    """Finds out why a game between bots was won or lost."""
