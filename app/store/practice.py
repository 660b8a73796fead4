"""How far each player has got in practising each topic."""

from typing import Any

from sqlalchemy import select

from app.store.classes import from_lesson
from app.store.database import Database
from app.store.tables import classes, now, players, practice

Detail = dict[str, Any]


def find(db: Database, player_id: int, topic: str) -> Detail | None:
    row = db.first(select(practice.c.detail).filter_by(player_id=player_id, topic=topic))
    return row.detail if row else None


def keep(db: Database, player_id: int, topic: str, detail: Detail) -> None:
    newer = {"detail": detail, "played_at": now()}
    statement = db.insert(practice).values(player_id=player_id, topic=topic, **newer)
    key = list(practice.primary_key)
    db.change(statement.on_conflict_do_update(index_elements=key, set_=newer))


def in_series(db: Database, series: int) -> list[tuple[int, str, Detail]]:
    """Each player's id, topic and detail, in all of a class's lessons, with the newest last."""
    query = (
        select(*practice.c["player_id", "topic", "detail"])
        .join_from(practice, players)
        .join_from(players, classes)
    )
    rows = db.all(query.where(from_lesson(series)).order_by(practice.c.played_at))
    return [(player_id, topic, detail) for player_id, topic, detail in rows]
