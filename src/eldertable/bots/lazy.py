"""Experts bring NumPy or large tables, which most programs never need."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazily(module: str, function: str) -> Callable[..., Any]:
    """A function whose module is imported when it is first called."""
    return lambda *arguments: getattr(import_module(module), function)(*arguments)
