"""Every problem of a pack in one run.

A pack is checked in stages: its values, then its names, then whether it can be played. Each needs
the one before to pass. So the faults of a stage are patched in a copy, with a likely value or by
leaving the faulty part out, and the copy is checked again. What follows from a patch is not
reported, and the copy is never played.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, get_args, get_origin

import msgspec

from eldertable.packs.model import Model, as_list, slug
from eldertable.packs.problems import MOST_SHOWN, BrokenPack, Fault, Faulty, Trail
from eldertable.packs.reading.shapes import card_lists, model_at, shapes
from eldertable.packs.reading.source import Source

_MOST_ROUNDS = 16
_BYTES_IN_ALL_ROUNDS = 2_000_000
_GONE: Any = object()
_ASIDES = {"effect", "abilities", "flavour", "icon", "picture", "do"}
"""What is under these keys has no bearing on the cards around it."""


def every_problem(
    source: Source,
    faults: list[Fault],
    model: type[Model],
    check: Callable[[Source], object],
    spares: Callable[[], dict[str, Any]],
) -> BrokenPack:
    """`spares` has sound cards, for a list that is left with too few."""
    written = msgspec.json.encode({k: v for k, v in source.data.items() if k != "pictures"})
    copy, problems = _Copy(msgspec.json.decode(written), source, model, spares), []
    for rounds_left in reversed(range(min(_MOST_ROUNDS, 1 + _BYTES_IN_ALL_ROUNDS // len(written)))):
        found = [(copy.locate(fault.trail), fault) for fault in faults]
        problems += [
            source.problem(at, fault.cause) for at, fault in found if copy.is_own(at, fault)
        ]
        last = not faults or faults[0].of_the_whole or max(len(problems), len(faults)) > MOST_SHOWN
        if last or not rounds_left or not copy.patch(dict(reversed(found))):
            break
        try:
            check(Source(_without_the_gone(copy.data)))
            break
        except Faulty as faulty:
            faults = faulty.faults
    return BrokenPack(sorted([*source.problems, *problems], key=lambda p: p.place.order()))


class _Copy:
    """What is left out of a list leaves a mark there, so that trails stay as they were written."""

    def __init__(
        self,
        data: dict[str, Any],
        source: Source,
        model: type[Model],
        spares: Callable[[], dict[str, Any]],
    ) -> None:
        self.data, self._model, self._spares = data, model, spares
        self._tries: dict[Trail, Iterator[Any]] = {}
        self._patched: set[Trail] = set()
        self._above_patches: set[Trail] = set()
        self._unsure: set[Trail] = set()
        self._lost = "-"
        for trail, text in source.gaps.items():
            self._note(trail, text)

    def locate(self, trail: Trail) -> Trail:
        """Where a fault of the copy lies in the pack as it was written."""
        found: list[str | int] = []
        value: Any = self.data
        for part in trail:
            if isinstance(value, list) and isinstance(part, int):
                kept: Sequence[int] = range(len(value))
                if tuple(found) in self._above_patches:
                    kept = [at for at in kept if value[at] is not _GONE]
                if part >= len(kept):
                    break
                found.append(kept[part])
                value = value[kept[part]]
            elif isinstance(value, dict) and isinstance(part, str):
                found.append(part)
                value = value.get(part)
            elif part != 0:  # A single value may stand for a list of one.
                break
        return tuple(found)

    def is_own(self, at: Trail, fault: Fault) -> bool:
        """Whether the author made this fault, and not a patch or a file that was left out."""
        if at in self._above_patches or any(at[:n] in self._patched for n in range(len(at) + 1)):
            return False
        if fault.unknown and f"-{slug(fault.unknown).split('-')[0].rstrip('s')}" in self._lost:
            return False
        return not fault.of_the_whole or self._unsure.isdisjoint(_circles(at))

    def patch(self, faults: dict[Trail, Fault]) -> bool:
        """The deepest first, since a patch may take away what lies under it."""
        return all(self._patch(at, faults[at]) for at in sorted(faults, key=len, reverse=True))

    def _patch(self, at: Trail, fault: Fault | None) -> bool:
        if not at:
            return False
        owner: Any = self.data
        part: Any
        for part in at[:-1]:
            owner = owner[part] if isinstance(owner, list) else owner.get(part, _GONE)
            if not isinstance(owner, list | dict):
                return True
        key: Any = at[-1]
        old = owner[key] if isinstance(owner, list) else owner.get(key, _GONE)
        if fault and fault.key and fault.key not in owner and old is not _GONE:
            owner[fault.key] = owner.pop(key)
            self._note((*at[:-1], fault.key), "", sure=True)
            return True
        for new in self._tries.setdefault(at, self._stand_ins(at, old, fault)):
            sure = bool(fault and fault.guess and new is not _GONE)
            self._note(at, "" if sure else " ".join(_names_in(old, key)), sure)
            if new is _GONE and isinstance(owner, dict):
                owner.pop(key, None)
            else:
                owner[key] = new
            return True
        return self._patch(at[:-1], None)

    def _stand_ins(self, at: Trail, old: Any, fault: Fault | None) -> Iterator[Any]:
        """What to try in a value's place, the likeliest first."""
        if fault and fault.guess and isinstance(old, str):
            yield old.replace(fault.unknown or old, fault.guess)
        key, model = str(at[-1]), model_at(self._model, at[:-1])
        shape = shapes(model).get(key) if model else None
        if len(at) == 1 and key in card_lists(self._model):
            bounds = self._model.model_fields[key].metadata
            fewest = max((getattr(bound, "min_length", 0) for bound in bounds), default=0)
            spares = as_list(self._spares().get(key))[:fewest] if fewest else []
            yield [*as_list(None if old is _GONE else old), *spares]
        if shape and shape.kind is int and not shape.many:
            yield "2"
        if old is not _GONE:
            yield _GONE
        if shape and get_origin(shape.kind) is Literal:
            word = get_args(shape.kind)[0]
            yield [word] * len(old) if isinstance(old, list) else word
        elif shape:
            yield [] if shape.many else {} if shape.is_a(Model) else f"Unknown {len(self._tries)}"

    def _note(self, at: Trail, lost: str, sure: bool = False) -> None:
        self._patched.add(at)
        self._above_patches.update(at[:n] for n in range(len(at)))
        self._lost += f"{slug(lost[:200_000])}-" if lost else ""
        if not sure and _ASIDES.isdisjoint(at):
            self._unsure.update(_circles(at))


def _circles(at: Trail) -> list[Trail]:
    """What a check of the whole may have read: its own card, and lists like its own."""
    return [at[:2], at[2:3]] if len(at) > 2 else [at[:2]]


def _names_in(value: Any, key: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _names_in(part, inner)
    elif isinstance(value, str) and key in ("name", "plural"):
        yield value


def _without_the_gone(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_the_gone(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_without_the_gone(part) for part in value if part is not _GONE]
    return value
