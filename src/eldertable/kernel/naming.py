"""The stable names under which steps and events are saved."""

import re
from functools import cache
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


@cache
def tag(class_name: str) -> str:
    """`EndOfTurn` is saved as `end-of-turn`. A renamed class keeps its old name with `tag=`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


def defined_in(base: type[T], *modules: ModuleType) -> tuple[type[T], ...]:
    """The subclasses of `base` that the modules define, so that none is left off a list."""
    return tuple(
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
    )
