"""Experts bring NumPy or large tables, which most programs never need."""

from importlib import import_module

from eldertable.kernel.advice import Hinting
from eldertable.kernel.chance import Seeded
from eldertable.kernel.rules import Strategy
from eldertable.kernel.state import Observation


def lazily(module: str) -> Strategy:
    """The module's `expert`, imported when it is first asked for a move."""

    def expert(observation: Observation, whim: Seeded) -> str:
        move: str = import_module(module).expert(observation, whim)
        return move

    return expert


def lazy_hint(module: str) -> Hinting:
    """The same for the module's `hint`."""
    return lambda observation, whim, names: import_module(module).hint(observation, whim, names)
