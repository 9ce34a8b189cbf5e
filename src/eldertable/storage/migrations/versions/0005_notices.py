"""Notices of a turn: where players want them, which are due, and the key for Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "destinations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("device", sa.Text, index=True),
        sa.Column("keys", sa.LargeBinary),
        sa.Column("problem", sa.Text),
        sa.Column("testing_until", sa.Double, nullable=False),
        sa.Column("paced_until", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(
            ["player"], ["players.id"], name="destinations_player", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["device"], ["player_keys.hash"], name="destinations_device", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "notices",
        sa.Column("destination", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True, index=True),
        sa.Column("began", sa.Double, nullable=False),
        sa.Column("due", sa.Double, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("told", sa.LargeBinary),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], name="notices_code", ondelete="CASCADE"),
    )
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("pem", sa.Text, nullable=False),
    )
