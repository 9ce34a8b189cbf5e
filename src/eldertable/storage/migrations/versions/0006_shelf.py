"""The shelf of players' packs, and the packs that a table's earlier games were played with."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "earlier_packs",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("last_game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("pack", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name="earlier_packs_code", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="earlier_packs_pack"),
    )
    op.create_table(
        "shelf_packs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("search_text", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("playable_version", sa.Integer),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("changed", sa.Double, nullable=False, index=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("offers", sa.LargeBinary),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.Column("last_playable", sa.LargeBinary),
        sa.ForeignKeyConstraint(
            ["player"], ["players.id"], name="shelf_packs_player", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "shelf_pictures",
        sa.Column("pack", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("picture", sa.Text),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("in_playable", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(
            ["pack"], ["shelf_packs.id"], name="shelf_pictures_pack", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "shelf_authors",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("chosen", sa.Boolean, nullable=False),
        sa.Column("asked", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["players.id"], name="shelf_authors_player", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "shelf_rules",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("rules", sa.LargeBinary, nullable=False),
    )
