"""Give each class a topic, and count the outcomes of any topic's experiment."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("classes", sa.Column("topic", sa.Text, nullable=False, server_default="doors"))
    op.create_table(
        "trials",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("experiment", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "experiment", "outcome", name="pk_trials"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_trials_player_id", ondelete="CASCADE"
        ),
    )
