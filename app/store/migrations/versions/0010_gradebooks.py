"""Keep a due time, a teacher's list, her rulings, and plain forms of names and ids."""

from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from app.reading.names import plain_id, plain_name

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    _add_plain_form("real_name", "plain_name", plain_name)
    _add_plain_form("student_id", "plain_id", plain_id)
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


def _add_plain_form(typed: str, name: str, make_plain: Callable[[str], str]) -> None:
    op.add_column("players", sa.Column(name, sa.Text))
    connection = op.get_bind()
    rows = connection.execute(sa.text(f"SELECT id, {typed} FROM players WHERE {typed} <> ''"))
    if values := [{"id": player, "plain": make_plain(text)} for player, text in rows]:
        connection.execute(sa.text(f"UPDATE players SET {name} = :plain WHERE id = :id"), values)
