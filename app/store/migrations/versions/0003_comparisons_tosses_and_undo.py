"""Keep comparisons, coins flipped by hand, whether a seed was typed, and what a reset cleared."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ENDINGS = {
    "INSERT": "new.choice IS NOT NULL",
    "UPDATE": "new.choice IS NOT NULL AND old.choice IS NULL",
}


def upgrade() -> None:
    _add_activity(
        "comparisons",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        key="id",
    )
    op.create_index("ix_comparisons_player_id", "comparisons", ["player_id"])
    _add_activity(
        "hand_tosses",
        *(sa.Column(face, sa.Integer, nullable=False) for face in ("hh", "ht", "th", "tt")),
        sa.Column("last", sa.Text, nullable=False),
        key="player_id",
    )
    for table in ("strategy_runs", "coin_runs", "comparisons"):
        typed = sa.Column("seed_typed", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, typed)
    op.add_column("scores", sa.Column("undoable", sa.Integer, nullable=False, server_default="0"))
    if op.get_bind().dialect.name == "sqlite":
        _name_the_triggers_columns()


def _add_activity(name: str, *columns: sa.Column[Any], key: str) -> None:
    op.create_table(
        name,
        *columns,
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint(key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=f"fk_{name}_player_id", ondelete="CASCADE"
        ),
    )


def _name_the_triggers_columns() -> None:
    """Unlike PostgreSQL, SQLite wants a value for every column unless they are named."""
    key = "player_id, rules, choice, won, first_pick_right, shown"
    for event, ended in _ENDINGS.items():
        op.execute(f"DROP TRIGGER count_on_{event.lower()}")
        op.execute(
            f"""
            CREATE TRIGGER count_on_{event.lower()} AFTER {event} ON rounds
            FOR EACH ROW WHEN ({ended}) BEGIN
                INSERT INTO scores ({key}, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT ({key}) DO UPDATE SET games = scores.games + 1;
            END
            """
        )
