"""A finished game as one file, which holds all that is needed to watch it or check it."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eldertable import games
from eldertable.kernel import saving
from eldertable.kernel.chance import Draw, Keyed
from eldertable.kernel.content import Pack
from eldertable.kernel.events import History
from eldertable.kernel.state import State
from eldertable.tables import limits
from eldertable.tables.errors import Invalid, WrongState
from eldertable.tables.model import setups, snapshots
from eldertable.tables.model.edits import Edit, apply, diff
from eldertable.tables.model.entries import Entry
from eldertable.tables.model.log import is_handover
from eldertable.tables.model.state import seed_hash
from eldertable.tables.table import Table

FORMAT = 2
"""Format 1, which is still read, had `changes` in every frame and no `edits`."""
SIZE_LIMIT = limits.Limits().record_mb * 10**6
"""Unless a server's host has set another."""
MOST_FRAMES = 20_000
# A small file must not unfold into much work. True records stay far within all of these.
_LARGEST_SNAPSHOT = 1_000_000
_MOST_GROWTH = 200
_FEWEST_BYTES_A_PART = 10

Snapshot = dict[str, Any]


class Frame(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One change. Moves that were undone are left out, and a rewind keeps only their draws."""

    kind: Literal["begin", "move", "skip", "talk", "draft", "rewind", "adjust"]
    seat: int | None = None
    words: str | None = None
    note: str | None = None
    """It begins with the handovers since the frame before."""
    draws: tuple[Draw, ...] = ()
    events: list[Any] = []
    asides: int = 0
    changes: Snapshot = {}
    """Whole fields of the snapshot, and of its `pieces`, that replace those before."""
    edits: list[Edit] = []
    """What else turns the snapshot before into this one."""

    def set_snapshot(self, before: Snapshot | None, after: Snapshot) -> None:
        if before is None:
            self.changes = after
        else:
            self.edits = diff(before, after)


class _Heading(Struct):
    eldertable_record: int


class Record(_Heading, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    made_by: str
    game: str
    names: list[str]
    seed: str
    seed_hash: str
    """Both are empty for a simulated game, whose dice nobody was promised."""
    rewinds: int
    pack: Any
    frames: list[Frame]
    stopped: str | None = None
    """Why a simulated game has no end."""
    checksum: str = ""
    """It catches damage. Anyone can recompute it, so `verify` does not rely on it."""

    def digest(self) -> str:
        return sha256(msgspec.json.encode(replace(self, checksum=""), order="sorted")).hexdigest()

    def snapshots(self) -> Iterator[Snapshot]:
        """The game after each frame. Each is good only until the next is taken."""
        snapshot: Snapshot = {"pieces": {}}
        room = 5 * _LARGEST_SNAPSHOT + _MOST_GROWTH * len(msgspec.json.encode(self.frames))
        for frame in self.frames:
            changes = msgspec.json.decode(msgspec.json.encode(frame.changes))
            pieces = snapshot["pieces"] | changes.get("pieces", {})
            snapshot = apply(snapshot | changes | {"pieces": pieces}, frame.edits)
            size = len(msgspec.json.encode(snapshot))
            room -= size
            if room < 0 or size > _LARGEST_SNAPSHOT:
                raise ValueError("its frames unfold into more than any game does")
            yield snapshot

    def states(self) -> Iterator[tuple[Frame, State]]:
        """Each frame with the game after it, from the stored snapshots and not from the rules."""
        pack = self._load_pack()
        history: History | None = None
        for frame, snapshot in zip(self.frames, self.snapshots(), strict=True):
            state = self._load_state(snapshot, pack)
            events = saving.load_events(state.game.rules, msgspec.json.encode(frame.events))
            state.position.history = history = History(events, history)
            yield frame, state

    def last_state(self) -> State:
        """It has no history. This is quick, and refuses a record that unfolds too far."""
        *_, last = self.snapshots()
        return self._load_state(last, self._load_pack())

    def _load_pack(self) -> Pack | None:
        if self.pack is None:
            return None
        return games.load(self.game, len(self.names), {}, msgspec.json.encode(self.pack)).pack

    def _load_state(self, snapshot: Snapshot, pack: Pack | None) -> State:
        saved = msgspec.json.encode(snapshot | {"pack_digest": pack and pack.digest})
        state = games.loads(saved, pack)
        if (state.game.id, state.game.players) != (self.game, len(self.names)):
            raise ValueError("its frames are of another game")
        return state


class FinishedGame(NamedTuple):
    """What a record is made from. It holds nobody's token, so it may go to a worker."""

    entries: list[Entry]
    names: list[str]
    made_by: str
    pack: bytes | None

    def record(self) -> Record:
        frames = _frames_that_count(self.entries)
        before: Snapshot | None = None
        for entry, frame in frames:
            after: Snapshot = msgspec.json.decode(snapshots.json_of(entry.snapshot or b""))
            frame.set_snapshot(before, after)
            before = after
        key = msgspec.convert(after["chance"], Keyed).key
        record = Record(
            FORMAT,
            made_by=self.made_by,
            game=after["game"],
            names=self.names,
            seed=key.hex(),
            seed_hash=seed_hash(key),
            rewinds=sum(entry.kind == "rewind" for entry in self.entries),
            pack=self.pack and msgspec.json.decode(self.pack),
            frames=[frame for _, frame in frames],
        )
        return replace(record, checksum=record.digest())

    def record_json(self) -> bytes:
        return msgspec.json.encode(self.record())


async def of_table(table: Table, game_number: int | None) -> Record:
    """For tools. The server makes its records in a worker."""
    return (await finished_game(table, game_number)).record()


async def finished_game(table: Table, game_number: int | None) -> FinishedGame:
    """With no number, the table's latest."""
    setup = table.state.setup
    if setup.sandbox:
        raise WrongState("A sandbox keeps no record, since its dice can be chosen.")
    over = [game.game_number for game in setup.finished]
    over += [setup.game_number] if table.state.status == "over" else []
    if game_number is None and table.state.status != "playing" and over:
        game_number = over[-1]
    if game_number not in over:
        raise WrongState("A game's record can be had only once that game is over.")
    assert game_number is not None
    stored = await table.store.game(table.code, game_number)
    entries = [entry for entry in stored if entry.snapshot or is_handover(entry)]
    first = next(entry for entry in entries if entry.snapshot)
    setup = setups.decode(await table.store.setups(table.code, first.version))
    latest = table.state.game.pack
    pack = latest and (await table.store.earlier_pack(table.code, game_number) or latest.json)
    entries = [replace(entry, setup=None) for entry in entries]
    return FinishedGame(entries, setup.seating.names(), setup.begun_by, pack or None)


def _frames_that_count(entries: Sequence[Entry]) -> list[tuple[Entry, Frame]]:
    played = [entry for entry in entries if entry.snapshot]
    kept: list[tuple[Entry, Frame]] = []
    for entry in played:
        if entry.returns_to is None:
            kept.append((entry, _frame(entry)))
            continue
        undone = [frame for earlier, frame in kept if earlier.version > entry.returns_to]
        kept = kept[: len(kept) - len(undone)]
        draws = tuple(draw for frame in undone for draw in frame.draws)
        if entry.kind == "rewind" or any(frame.kind == "rewind" for frame in undone):
            kept.append((entry, Frame(kind="rewind", note=entry.note, draws=draws)))
    _note_handovers(entries, kept)
    return kept


def _note_handovers(entries: Sequence[Entry], kept: Sequence[tuple[Entry, Frame]]) -> None:
    """Each goes to the next frame that still counts, so that no undo or rewind takes it away."""
    frames = {entry.version: frame for entry, frame in kept}
    notes: list[str] = []
    for entry in entries:
        if frame := frames.get(entry.version):
            frame.note = " ".join(filter(None, (*notes, frame.note))) or None
            notes = []
        elif entry.note and is_handover(entry):
            notes.append(entry.note)


def _frame(entry: Entry) -> Frame:
    written = {"kind": entry.kind, "seat": entry.seat, "words": entry.words, "note": entry.note}
    stored = {"draws": entry.draws, "events": entry.events}
    decoded = {name: msgspec.json.decode(text or b"[]") for name, text in stored.items()}
    return msgspec.convert(written | decoded | {"asides": entry.asides}, Frame)


def read(data: bytes, size_limit: int = SIZE_LIMIT) -> Record:
    """Check a record's form. `check_whole` checks its checksum."""
    if len(data) > size_limit:
        raise Invalid(f"A record can have at most {size_limit // 10**6} MB.")
    if data.count(b"[") + data.count(b"{") > 1000 + len(data) // _FEWEST_BYTES_A_PART:
        raise Invalid("This is not a record: it has far more lists in it than a game does.")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        found = msgspec.json.decode(data, type=_Heading).eldertable_record
        if not 1 <= found <= FORMAT:
            raise Invalid(
                f"This record has format {found}, and this Elder Table reads up to {FORMAT}. "
                "Upgrade Elder Table to open it."
            )
        record = msgspec.json.decode(data, type=Record)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise Invalid(f"This is not a record, or it is cut short or damaged: {error}.") from None
    if not 0 < len(record.frames) <= MOST_FRAMES:
        raise Invalid(f"A record has from 1 to {MOST_FRAMES:,} frames.")
    return record


def check_whole(record: Record) -> None:
    if record.checksum != record.digest():
        raise Invalid("This record has been edited or damaged since it was made.")
