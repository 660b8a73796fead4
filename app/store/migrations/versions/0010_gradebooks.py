"""Keep a homework's due time, a teacher's list of students, and her rulings on each seat."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("classes", sa.Column("due_at", sa.DateTime))
    op.create_table(
        "gradebooks",
        sa.Column("class_id", sa.Integer, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_gradebooks_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", name="pk_gradebooks"),
    )
    op.create_table(
        "rulings",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer),
        sa.Column("listed_as", sa.Text),
        sa.Column("chosen_at", sa.DateTime),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_rulings_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name="pk_rulings"),
    )
