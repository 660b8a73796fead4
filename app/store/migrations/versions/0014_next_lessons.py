"""Let a class have several lessons, of which any may be a check. Keep each player's practice."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("classes", sa.Column("first_id", sa.Integer))
    op.add_column("classes", sa.Column("number", sa.Integer, nullable=False, server_default="1"))
    op.add_column("classes", sa.Column("link_end", sa.Text, nullable=False, server_default=""))
    op.add_column("classes", sa.Column("checked", sa.Text, nullable=False, server_default=""))
    op.create_index("ix_classes_first_id", "classes", ["first_id"])
    op.create_table(
        "practice",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "topic", name="pk_practice"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_practice_player_id", ondelete="CASCADE"
        ),
    )
