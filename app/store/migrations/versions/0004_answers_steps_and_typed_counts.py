"""Give answers a table of their own, and keep a class's steps, student ids and typed counts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_STEPS = "predict play reveal strategy why coins vote"
# The slides at which a guided class has been shown each answer.
_ANSWERED_AT = {
    "guess": "totals dots exact strategy host sorted coin_predict coin_play coin_exact vote minds",
    "coin_guess": "coin_exact vote minds",
    "final_guess": "minds",
    "transfer": "minds",
}


def upgrade() -> None:
    _add_activity(
        "answers",
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("given", sa.Text),
        sa.Column("is_closed", sa.Boolean, nullable=False),
        key=["question"],
        sqlite_with_rowid=False,
    )
    _add_activity(
        "typed_counts",
        sa.Column("sheet", sa.Text, nullable=False),
        sa.Column("line", sa.Integer, nullable=False),
        sa.Column("counts", sa.JSON, nullable=False),
        key=["sheet", "line"],
    )
    _move_votes()
    with op.batch_alter_table("players", table_kwargs={"sqlite_autoincrement": True}) as players:
        players.add_column(sa.Column("student_id", sa.Text))
        for question in _ANSWERED_AT:
            players.drop_column(question)
    op.add_column("classes", sa.Column("steps", sa.Text, nullable=False, server_default=_STEPS))
    ask_ids = sa.Column("ask_ids", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("classes", ask_ids)


def _add_activity(name: str, *columns: sa.Column[Any], key: list[str], **options: Any) -> None:
    op.create_table(
        name,
        sa.Column("player_id", sa.Integer, nullable=False),
        *columns,
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", *key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=f"fk_{name}_player_id", ondelete="CASCADE"
        ),
        **options,
    )


def _move_votes() -> None:
    """A vote's time was not kept. The player's own stands in, so that pruning is unchanged."""
    for question, slides in _ANSWERED_AT.items():
        listed = ", ".join(f"'{slide}'" for slide in slides.split())
        is_closed = f"coalesce(pace = 'guided' AND slide IN ({listed}), false)"
        op.execute(
            f"""
            INSERT INTO answers
            SELECT players.id, '{question}', {question}, {is_closed}, players.created_at
            FROM players LEFT JOIN classes ON classes.id = class_id
            WHERE {question} IS NOT NULL OR {is_closed}
            """
        )
