"""The first stored format."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "secrets",
        *_required(sa.Text, "name", "value"),
        sa.PrimaryKeyConstraint("name", name="pk_secrets"),
    )
    op.create_table(
        "classes",
        *_required(sa.Integer, "id"),
        *_required(sa.Text, "code", "teacher_hash", "title", "pace", "slide"),
        *_optional(sa.Text, "address"),
        *_required(sa.Boolean, "ask_names", "rehearsal", "locked", "closed"),
        *_required(sa.DateTime, "created_at"),
        sa.PrimaryKeyConstraint("id", name="pk_classes"),
        sa.UniqueConstraint("code", name="uq_classes_code"),
        sa.UniqueConstraint("teacher_hash", name="uq_classes_teacher_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "players",
        *_required(sa.Integer, "id"),
        *_required(sa.Text, "key"),
        *_optional(sa.Integer, "class_id", "seat"),
        *_optional(sa.Text, "nickname", "real_name"),
        *_required(sa.Boolean, "removed"),
        *_optional(sa.Text, "seat_code_hash"),
        *_optional(sa.DateTime, "seat_code_expires"),
        *_optional(sa.Text, "guess", "coin_guess", "final_guess", "transfer"),
        *_required(sa.DateTime, "created_at"),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("key", name="uq_players_key"),
        sa.UniqueConstraint("class_id", "seat", name="uq_players_class_id"),
        _belongs("players", "class_id", "classes"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_players_seat_code_hash", "players", ["seat_code_hash"])
    op.create_table(
        "rounds",
        *_required(sa.Integer, "player_id", "number", "gold"),
        *_required(sa.Text, "rules", "phase", "opened"),
        *_optional(sa.Integer, "first_pick", "final_pick"),
        *_optional(sa.Text, "choice", "shown"),
        *_optional(sa.Boolean, "won"),
        *_required(sa.Boolean, "cleared"),
        *_required(sa.DateTime, "played_at"),
        sa.PrimaryKeyConstraint("player_id", "number", name="pk_rounds"),
        _belongs("rounds", "player_id", "players"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "host_rounds",
        *_required(sa.Integer, "player_id", "number", "gold", "first_pick", "opened"),
        *_required(sa.Boolean, "forced"),
        *_required(sa.DateTime, "played_at"),
        sa.PrimaryKeyConstraint("player_id", "number", name="pk_host_rounds"),
        _belongs("host_rounds", "player_id", "players"),
        sqlite_with_rowid=False,
    )
    _create_runs(
        "strategy_runs",
        *_required(sa.Text, "rules"),
        *_required(sa.Integer, "stay_games", "stay_wins", "switch_games", "switch_wins"),
    )
    _create_runs(
        "coin_runs", *_required(sa.Integer, "games", "tosses", "group_a", "group_b", "prof", "ties")
    )


def _create_runs(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *_required(sa.Text, "id"),
        *_required(sa.Integer, "player_id"),
        *_required(sa.BigInteger, "seed"),
        *columns,
        *_required(sa.DateTime, "played_at"),
        *_required(sa.JSON, "detail"),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        _belongs(table, "player_id", "players"),
    )
    op.create_index(f"ix_{table}_player_id", table, ["player_id"])


def _required(kind: type[TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: type[TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _belongs(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )
