"""Jobs that read and try out an uploaded pack. Run them in a worker, within `limits()`."""

from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from eldertable import games
from eldertable.lab.workshop.checking import try_out
from eldertable.packs.building import CardPack
from eldertable.packs.editing import PackDraft, build
from eldertable.packs.editing.drafts import WHOLE
from eldertable.packs.editing.schemas import AboutDraft
from eldertable.packs.limits import PackLimits, scale
from eldertable.packs.model import Card, inside
from eldertable.packs.problems import MOST_SHOWN, BrokenPack, Problem, printable
from eldertable.packs.reading.source import Source

B = TypeVar("B")
T = TypeVar("T")

TRIAL_SECONDS = 10
_ZIP = "The zip"
TOO_COSTLY = (
    "This pack could not be checked in the time and memory that the server allows. "
    "If the server is busy, try again. Otherwise, run `eldertable pack check` on your own computer."
)


class Remark(Struct):
    place: str
    cause: str


class Contents(Struct, kw_only=True):
    game: str
    name: str
    about: str
    own: list[str]
    """The keys of the cards that are not the starter box's."""
    components: Any


class PackReport(Struct, kw_only=True):
    problems: list[Remark]
    """With any of these, the pack cannot be played."""
    more_problems: bool = False
    warnings: list[Remark] = []
    trial_games: int = 0
    contents: Contents | None = None
    """None if the cards could not be read."""


TOO_COSTLY_REPORT = PackReport(problems=[Remark(_ZIP, TOO_COSTLY)])


def limits() -> tuple[int, int]:
    """The seconds and megabytes for one job. They grow with the size that a pack may have."""
    return 2 * scale(), 60 * scale()


def report(zipped: bytes) -> PackReport:
    with as_file(zipped) as path:
        return _report(path)


def stored_pack(zipped: bytes) -> tuple[str, bytes]:
    """The pack's game and its JSON. Raises `ValueError` with the pack's problems."""
    try:
        with as_file(zipped) as path:
            pack = games.read_pack(path)
    except BrokenPack as broken:
        raise ValueError(str(broken)) from None
    return pack.game, pack.json


def decoded(job: Callable[[B], T], kind: type[B], body: bytes) -> T:
    """Run a job on a request's JSON."""
    try:
        asked = msgspec.json.decode(body, type=kind)
    except RecursionError:
        raise PackLimits.from_environment().depth.exceeded(WHOLE) from None
    except msgspec.DecodeError as error:
        raise ValueError(f"That is not what this route takes: {error}.") from None
    return job(asked)


def card_games() -> list[str]:
    return [id for id, rules in games.catalogue().items() if rules.packs]


def starter_of(game: str) -> CardPack[Any]:
    formats = games.find(game).packs
    if formats is None:
        raise ValueError(f"{games.find(game).title} has no cards to edit.")
    starter = formats.starter()
    assert isinstance(starter, CardPack)
    return starter


def starter_for(draft: PackDraft) -> CardPack[Any]:
    return starter_of(Source(draft.data).game(card_games()))


def build_draft(draft: PackDraft, *, with_pictures: bool = True) -> CardPack[Any]:
    """A pack that can be played. Raises `BrokenPack`, which is a `ValueError`."""
    return build(draft, starter_for(draft), with_pictures=with_pictures)


@contextmanager
def as_file(zipped: bytes) -> Iterator[Path]:
    # The path is relative, so that no message names a folder of the server's.
    with TemporaryDirectory() as folder, chdir(folder):
        Path(_ZIP).write_bytes(zipped)
        yield Path(_ZIP)


def _report(path: Path) -> PackReport:
    try:
        pack = games.read_pack(path)
    except BrokenPack as broken:
        found = broken.problems
        return PackReport(problems=_remarks(found), more_problems=len(found) > MOST_SHOWN)
    assert isinstance(pack, CardPack)
    findings = try_out(pack, TRIAL_SECONDS)
    return PackReport(
        problems=_remarks(findings.problems),
        warnings=_remarks(findings.warnings),
        trial_games=findings.games,
        contents=_contents(pack),
    )


def draft_contents(asked: AboutDraft) -> Contents:
    """A card's `picture` is its file name in the draft."""
    return _contents(build_draft(asked.draft, with_pictures=False))


def _contents(pack: CardPack[Any]) -> Contents:
    borrowed = {
        card.key
        for shelf, positions in pack.source.borrowed.items()
        for position in positions
        for card in inside(getattr(pack.contents, shelf)[position], Card)
    }
    fewest = games.find(pack.game).players[0]
    components = games.load(pack.game, fewest, {}, pack).components()
    return Contents(
        game=pack.game,
        name=pack.contents.name,
        about=pack.contents.about,
        own=[key for key in pack.cards if key not in borrowed],
        components=Raw(msgspec.json.encode(components)),
    )


def _remarks(problems: list[Problem]) -> list[Remark]:
    shown = problems[:MOST_SHOWN]
    return [Remark(printable(str(place)), printable(cause)) for place, cause in shown]
