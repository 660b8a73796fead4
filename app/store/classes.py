"""Storing and finding classes, and their teachers' lists of students."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from secrets import token_hex
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from app.store.database import Database
from app.store.failures import ErasedError, GoneError
from app.store.tables import classes, gradebooks

# A teacher_hash that starts so opens nothing. Its class is still being made, or being deleted.
HIDDEN = "hidden "


@dataclass(frozen=True)
class StoredClass:
    """A row of ``classes``, with its columns in order. The classroom's ``Class`` builds on it."""

    id: int
    code: str
    teacher_hash: str
    title: str
    pace_name: str
    slide_name: str
    step_names: str
    problem_set: int
    language: str
    address: str | None
    ask_names: bool
    ask_ids: bool
    rehearsal: bool
    locked: bool
    closed: bool
    created_at: datetime
    due_at: datetime | None
    times_erased: int
    topic_name: str

    @property
    def is_hidden(self) -> bool:
        return self.teacher_hash.startswith(HIDDEN)

    @property
    def local_date(self) -> date:
        """The day it was made by this machine's clock, which on a laptop is the teacher's."""
        return self.created_at.replace(tzinfo=UTC).astimezone().date()


_BY_CODE = select(classes).where(classes.c.code == bindparam("code"))
_LOCKED = select(classes).filter_by(id=bindparam("class_id")).with_for_update(key_share=True)


def fingerprint(secret: str) -> str:
    """The hash under which a secret is stored. It is random, so a quick hash will do."""
    return hashlib.sha256(secret.encode()).hexdigest()


def hidden_hash() -> str:
    return HIDDEN + token_hex(16)


def add(db: Database, **values: Any) -> StoredClass | None:
    """Store a class, unless its code is taken."""
    return _find(db, values["code"]) if db.change(db.insert_if_new(classes), **values) else None


def by_code(db: Database, code: str) -> StoredClass | None:
    klass = _find(db, code)
    return None if klass and klass.is_hidden else klass


def _find(db: Database, code: str) -> StoredClass | None:
    row = db.first(_BY_CODE, code=code)
    return StoredClass(*row) if row else None


def by_tokens(db: Database, tokens: list[str]) -> dict[str, StoredClass]:
    """The classes that these teacher tokens open, newest first."""
    token_of = {fingerprint(token): token for token in tokens}
    query = select(classes).where(classes.c.teacher_hash.in_(token_of))
    rows = db.all(query.order_by(classes.c.id.desc()))
    return {token_of[row.teacher_hash]: StoredClass(*row) for row in rows}


def everything(db: Database) -> list[StoredClass]:
    found = (StoredClass(*row) for row in db.all(select(classes).order_by(classes.c.id)))
    return [klass for klass in found if not klass.is_hidden]


def lock(connection: Connection, class_id: int) -> StoredClass:
    """The class as it is now. Joining it or erasing its names waits until this transaction ends."""
    if not (row := connection.execute(_LOCKED, {"class_id": class_id}).first()):
        raise GoneError("The class has been deleted.")
    return StoredClass(*row)


@contextmanager
def unless_erased(db: Database, klass: StoredClass) -> Iterator[Connection]:
    """A transaction for storing names, refused if they were erased since ``klass`` was read."""
    with db.write() as connection:
        if lock(connection, klass.id).times_erased != klass.times_erased:
            raise ErasedError
        yield connection


def change(db: Database, class_id: int, **values: Any) -> None:
    db.change(update(classes).filter_by(id=class_id).values(values))


def unhide(db: Database, class_id: int, token: str) -> bool:
    """Give a finished class to its teacher, unless their token already opens another."""
    taken = select(classes.c.id).filter_by(teacher_hash=fingerprint(token)).correlate(None)
    statement = update(classes).filter_by(id=class_id).where(~taken.exists())
    return bool(db.change(statement.values(teacher_hash=fingerprint(token))))


def find_gradebook(db: Database, class_id: int) -> dict[str, Any] | None:
    row = db.first(select(gradebooks.c.detail).filter_by(class_id=class_id))
    return row.detail if row else None


def replace_gradebook(db: Database, klass: StoredClass, detail: dict[str, Any]) -> None:
    statement = db.insert(gradebooks).values(class_id=klass.id, detail=detail)
    newer = {"detail": statement.excluded.detail}
    with unless_erased(db, klass) as connection:
        connection.execute(statement.on_conflict_do_update(index_elements=["class_id"], set_=newer))
