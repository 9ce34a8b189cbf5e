"""The database's tables. A change here needs a migration."""

import sqlalchemy as sa

REVISION = "0006"
"""The newest migration."""

metadata = sa.MetaData()

packs = sa.Table(
    "packs",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
    sa.Column("used", sa.Double, nullable=False),
)

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("part", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("used", sa.Double, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

pack_pictures = sa.Table(
    "pack_pictures",
    metadata,
    sa.Column("pack", sa.Text, primary_key=True),
    sa.Column("picture", sa.Text, primary_key=True),
    sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="pictures_pack", ondelete="CASCADE"),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("pack", sa.Text, sa.ForeignKey("packs.digest", name="tables_pack")),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("game_number", sa.Integer, nullable=False),
    sa.Column("bot_to_move", sa.Boolean, nullable=False),
    sa.Column("changed", sa.Double, nullable=False),
    sa.Column("deadline", sa.Double),
    # The server that made the latest change, which therefore plays the bots.
    sa.Column("server", sa.Text, nullable=False),
    # A `Summary` as JSON. Null until the first change after the upgrade that brought it.
    sa.Column("summary", sa.LargeBinary),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game_number", sa.Integer, nullable=False),
    sa.Column("person", sa.Integer),
    sa.Column("seat", sa.Integer),
    sa.Column("prompt", sa.Text),
    sa.Column("words", sa.Text),
    sa.Column("note", sa.Text),
    sa.Column("teaches", sa.Boolean, nullable=False),
    sa.Column("asides", sa.Integer, nullable=False),
    sa.Column("returns_to", sa.Integer),
    sa.Column("setup", sa.LargeBinary),
    sa.Column("events", sa.LargeBinary),
    sa.Column("draws", sa.LargeBinary),
    sa.Column("snapshot", sa.LargeBinary),
    sa.ForeignKeyConstraint(["code"], ["tables.code"], name="entries_code", ondelete="CASCADE"),
    # The database itself sees to it that no prompt is answered twice.
    sa.UniqueConstraint("code", "prompt", name="entries_prompt"),
)

# One row. It tells this database's cookies from those of another on the same machine.
site = sa.Table("site", metadata, sa.Column("id", sa.Text, primary_key=True))

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)


def _player(table: str) -> sa.ForeignKeyConstraint:
    name = f"{table}_player"
    return sa.ForeignKeyConstraint(["player"], ["players.id"], name=name, ondelete="CASCADE")


# One for each of a player's devices, so that they can be signed out apart.
player_keys = sa.Table(
    "player_keys",
    metadata,
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False, index=True),
    _player("player_keys"),
)

player_links = sa.Table(
    "player_links",
    metadata,
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
    _player("player_links"),
)

# A move writes these two, and must not fail for a player who is gone. So they have no such key.
player_tables = sa.Table(
    "player_tables",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, primary_key=True, index=True),
    sa.Column("person", sa.Integer, nullable=False),
    sa.ForeignKeyConstraint(
        ["code"], ["tables.code"], name="player_tables_code", ondelete="CASCADE"
    ),
)

results = sa.Table(
    "results",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("game_number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("outcome", sa.Text, nullable=False),
    sa.Column("details", sa.LargeBinary, nullable=False),
)

# Where players want notices of their turns. A device that is signed out gets no more.
destinations = sa.Table(
    "destinations",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False, index=True),
    sa.Column("service", sa.Text, nullable=False),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("device", sa.Text, index=True),
    sa.Column("keys", sa.LargeBinary),
    sa.Column("problem", sa.Text),
    sa.Column("testing_until", sa.Double, nullable=False),
    # When the notices so far would all have gone out, at the steady rate.
    sa.Column("paced_until", sa.Double, nullable=False),
    _player("destinations"),
    sa.ForeignKeyConstraint(
        ["device"], ["player_keys.hash"], name="destinations_device", ondelete="CASCADE"
    ),
)

# A move writes this too, so it has no key to a destination that may just have gone.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("destination", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, primary_key=True, index=True),
    sa.Column("began", sa.Double, nullable=False),
    # Null once it is sent, needless or given up.
    sa.Column("due", sa.Double, index=True),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("told", sa.LargeBinary),
    sa.ForeignKeyConstraint(["code"], ["tables.code"], name="notices_code", ondelete="CASCADE"),
)

# At most one row: the key with which every server signs its Web Push messages.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pem", sa.Text, nullable=False),
)

# The pack of a table's games up to `last_game`, where a later lobby chose another.
earlier_packs = sa.Table(
    "earlier_packs",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("last_game", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pack", sa.Text, nullable=False),
    sa.ForeignKeyConstraint(
        ["code"], ["tables.code"], name="earlier_packs_code", ondelete="CASCADE"
    ),
    sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="earlier_packs_pack"),
)

# The large cells come last, so that SQLite can list packs without reading them.
shelf_packs = sa.Table(
    "shelf_packs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("about", sa.Text, nullable=False),
    # What a search looks through. SQLite folds the case of ASCII alone.
    sa.Column("search_text", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("playable_version", sa.Integer),
    sa.Column("shared", sa.Boolean, nullable=False),
    sa.Column("changed", sa.Double, nullable=False, index=True),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("offers", sa.LargeBinary),
    sa.Column("data", sa.LargeBinary, nullable=False),
    # Null unless `data` has been broken since.
    sa.Column("last_playable", sa.LargeBinary),
    _player("shelf_packs"),
)

shelf_pictures = sa.Table(
    "shelf_pictures",
    metadata,
    sa.Column("pack", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    # Null until it is uploaded.
    sa.Column("picture", sa.Text),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("in_playable", sa.Boolean, nullable=False),
    sa.ForeignKeyConstraint(
        ["pack"], ["shelf_packs.id"], name="shelf_pictures_pack", ondelete="CASCADE"
    ),
)

# Everyone who has tried to keep a pack, and whether the owner has chosen them.
shelf_authors = sa.Table(
    "shelf_authors",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("chosen", sa.Boolean, nullable=False),
    sa.Column("asked", sa.Double, nullable=False),
    _player("shelf_authors"),
)

# At most one row: the owner's `ShelfRules`, as JSON.
shelf_rules = sa.Table(
    "shelf_rules",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("rules", sa.LargeBinary, nullable=False),
)
