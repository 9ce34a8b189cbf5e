"""Players: their keys, their tables and their results."""

from secrets import token_hex

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _player(table: str) -> sa.ForeignKeyConstraint:
    name = f"{table}_player"
    return sa.ForeignKeyConstraint(["player"], ["players.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    site = op.create_table("site", sa.Column("id", sa.Text, primary_key=True))
    op.bulk_insert(site, [{"id": token_hex(4)}])
    op.add_column("tables", sa.Column("summary", sa.LargeBinary))
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "player_keys",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        _player("player_keys"),
    )
    op.create_table(
        "player_links",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("expires", sa.Double, nullable=False),
        _player("player_links"),
    )
    op.create_table(
        "player_tables",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True, index=True),
        sa.Column("person", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name="player_tables_code", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "results",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game_number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("details", sa.LargeBinary, nullable=False),
    )
