"""What a game gives to those who design packs for it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eldertable.kernel.content import Pack
from eldertable.packs.problems import Trail
from eldertable.packs.terms import Names

if TYPE_CHECKING:
    from eldertable.packs.rehearsing import Rehearsal


@dataclass(frozen=True, kw_only=True)
class Kit:
    template: Path
    """The folder that a new pack is a copy of."""
    names: Names
    """The words that every box has."""
    misgivings: Callable[[Any], Iterable[tuple[Trail, str]]]
    """What would spoil a game with a pack, as far as reading it can tell."""
    rehearsal: "type[Rehearsal]"


class Designed:
    """A kind of pack that has a kit."""

    def kit(self) -> Kit:
        """It is imported only here, since no game needs it."""
        raise NotImplementedError


def kit_of(pack: Pack) -> Kit:
    assert isinstance(pack, Designed)
    return pack.kit()
