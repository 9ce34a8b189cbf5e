"""Measures a draft for the editor, a moment's games at a time. Run these jobs in a worker.

The page keeps the tally between batches. So the server keeps nothing, any server can play the
next batch, and the work stops as soon as the page stops asking.
"""

import time
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from eldertable import games
from eldertable.kernel.options import Option
from eldertable.lab.report import Report, report_on
from eldertable.lab.simulation import Crash, Plan, Setup
from eldertable.lab.tally import Tally
from eldertable.lab.workshop import uploads
from eldertable.packs.building import CardPack
from eldertable.packs.editing import PackDraft
from eldertable.packs.editing.schemas import AboutDraft
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.terms import Phrase
from eldertable.packs.model import Card, Model

BATCH_SECONDS = 1.0
MOST_GAMES = 2000
SEED = 1
"""Every measurement has the same, so that one of an unchanged draft gives the same figures."""


class MeasuringChoices(Struct):
    players: list[int]
    usual_players: int
    options: list[Option]
    suggested: dict[str, Any]
    """The author's own cards, where an option offers one."""


class BatchRequest(AboutDraft):
    players: int
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]
    """In the whole measurement."""
    options: dict[str, str | int | bool] = {}
    tally: bytes = b""
    """From the last batch."""


class Measured(Struct):
    report: Report | None
    """Of all the games so far, if there are any."""
    tally: bytes
    crash: str | None
    """Why the next game could not be finished."""


def choices(asked: AboutDraft) -> MeasuringChoices:
    pack = _pack_of(asked.draft)
    rules = games.find(pack.game)
    counts = []
    for players in rules.players:
        with suppress(ValueError):  # The pack has too few cards for so many.
            counts.append(games.load(pack.game, players, {}, pack).players)
    usual = min(counts or rules.players, key=lambda players: abs(players - rules.usual_players))
    options = [one for one in games.load(pack.game, usual, {}, pack).offered if one.seat is None]
    return MeasuringChoices(counts, usual, options, own_options(pack, usual))


def own_options(pack: CardPack[Any], players: int) -> dict[str, Any]:
    """The table's options, set to the author's own cards wherever they offer one."""
    own, offered = _own_ids(pack), games.load(pack.game, players, {}, pack).offered
    return {
        one.name: next(filter(one.allows, own), one.default) for one in offered if one.seat is None
    }


def _own_ids(pack: CardPack[Any]) -> list[str]:
    """The cards that the author added, and then those of the starter box that they changed."""
    starter = uploads.starter_of(pack.game)
    own = [
        card
        for listed in pack.contents.field_values()
        if isinstance(listed, tuple)
        for card in listed
        if isinstance(card, Card) and _written(card) != _written(starter.cards.get(card.key))
    ]
    return [card.id for card in sorted(own, key=lambda card: card.key in starter.cards)]


def _written(part: object) -> object:
    """In a form that can be compared, whichever way its author spelt a list or a default."""
    if isinstance(part, tuple) and all(isinstance(one, str) for one in part):
        return ", ".join(part)
    if isinstance(part, Model):
        return type(part), _written(part.field_values())
    if isinstance(part, Condition):
        return part.text()
    if isinstance(part, Phrase):
        return part.written
    return [_written(one) for one in part] if isinstance(part, tuple) else part


def play_batch(asked: BatchRequest) -> Measured:
    """At least one more game, unless all have been played."""
    pack = _pack_of(asked.draft)
    setup = Setup(pack.game, asked.players, tuple(asked.options.items()), pack.json)
    plan = Plan((setup,), ("standard",), SEED, with_causes=True, with_findings=True)
    plan.game(0)  # A wrong option is a refusal, and not a game that crashed.
    tally, crash = _unpacked(asked.tally, plan), None
    until = time.monotonic() + BATCH_SECONDS
    while tally.games < asked.games:
        row = plan.play(tally.games)
        if isinstance(row, Crash):
            crash = row.reason
            break
        tally.add(row)
        if time.monotonic() > until:
            break
    report = report_on(plan, tally, crash) if tally.games else None
    return Measured(report, zlib.compress(msgspec.msgpack.encode(tally)), crash)


def _unpacked(packed: bytes, plan: Plan) -> Tally:
    if not packed:
        return Tally()
    try:
        tally = msgspec.msgpack.decode(zlib.decompress(packed), type=Tally)
        if tally.games:
            report_on(plan, tally)
    except (zlib.error, ValueError, LookupError, ArithmeticError):
        raise ValueError("That tally is not from an earlier batch. Measure again.") from None
    return tally


def _pack_of(draft: PackDraft) -> CardPack[Any]:
    return _built(msgspec.json.encode(draft.data))


@lru_cache(maxsize=4)
def _built(data: bytes) -> CardPack[Any]:
    return uploads.build_draft(PackDraft(msgspec.json.decode(data)), with_pictures=False)
