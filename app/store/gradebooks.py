"""The list of students that a teacher has given for her class."""

from typing import Any

from sqlalchemy import select

from app.store.classes import Class, unless_erased
from app.store.database import Database
from app.store.tables import gradebooks


def find(db: Database, class_id: int) -> dict[str, Any] | None:
    row = db.first(select(gradebooks.c.detail).filter_by(class_id=class_id))
    return row.detail if row else None


def replace(db: Database, klass: Class, detail: dict[str, Any]) -> None:
    statement = db.insert(gradebooks).values(class_id=klass.id, detail=detail)
    newer = {"detail": statement.excluded.detail}
    with unless_erased(db, klass) as connection:
        connection.execute(statement.on_conflict_do_update(index_elements=["class_id"], set_=newer))
