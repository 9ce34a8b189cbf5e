"""The database's tables, and their rows. A change here needs a migration."""

from typing import Literal

import sqlalchemy as sa
from msgspec import Struct

REVISION = "0001"
"""The newest migration."""

metadata = sa.MetaData()

packs = sa.Table(
    "packs",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("pack", sa.Text, sa.ForeignKey("packs.digest", name="tables_pack")),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("bot_to_move", sa.Boolean, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("code", sa.Text, sa.ForeignKey("tables.code", name="entries_code"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game_number", sa.Integer, nullable=False),
    sa.Column("person", sa.Integer),
    sa.Column("seat", sa.Integer),
    sa.Column("prompt", sa.Text),
    sa.Column("words", sa.Text),
    sa.Column("setup", sa.LargeBinary),
    sa.Column("events", sa.LargeBinary),
    sa.Column("draws", sa.LargeBinary),
    sa.Column("snapshot", sa.LargeBinary),
    # The database itself sees to it that no prompt is answered twice.
    sa.UniqueConstraint("code", "prompt", name="entries_prompt"),
)

Kind = Literal["setup", "begin", "move", "talk", "draft", "chat"]


class Entry(Struct, kw_only=True):
    """One change to a table. Entries are only ever added."""

    code: str
    version: int
    time: float
    """In seconds since 1970."""
    kind: Kind
    game_number: int
    person: int | None = None
    """None for a bot."""
    seat: int | None = None
    prompt: str | None = None
    words: str | None = None
    """The move, the remark or the chat line."""
    setup: bytes | None = None
    """JSON, where the setup changed."""
    events: bytes | None = None
    """JSON, secret events included."""
    draws: bytes | None = None
    """JSON: the counter, limit and outcome of each draw."""
    snapshot: bytes | None = None
    """The game afterwards, without its history: JSON, compressed by zlib."""
