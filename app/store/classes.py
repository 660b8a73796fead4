"""Storing and finding classes' lessons, and their teachers' lists of students."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from secrets import token_hex
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, update

from app.store.database import Database
from app.store.failures import ErasedError, GoneError
from app.store.tables import classes, gradebooks

# A teacher_hash that starts so opens nothing. Its class is still being made, or being deleted.
HIDDEN = "hidden "
SECRET_LENGTH = 32  # Of a first lesson's teacher token, with which every later lesson's starts.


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
    first_id: int | None
    number: int
    link_end: str
    checked: str
    from_lms: bool
    explanations_count: bool | None

    @property
    def series(self) -> int:
        """What all of its class's lessons share: the id of the first."""
        return self.first_id or self.id

    @property
    def knows_lms_ids(self) -> bool:
        """Whether an LMS says who its students are, as it does until the names are erased."""
        return self.from_lms and not self.times_erased

    @property
    def is_hidden(self) -> bool:
        return self.teacher_hash.startswith(HIDDEN)

    @property
    def local_date(self) -> date:
        """The day it was made by this machine's clock, which on a laptop is the teacher's."""
        return self.created_at.replace(tzinfo=UTC).astimezone().date()


_BY_CODE = select(classes).where(classes.c.code == bindparam("code"))
_ITS_FIRST = select(classes.c.first_id).filter_by(id=bindparam("class_id")).correlate(None)
_LOCKED = (
    select(classes)
    .where(classes.c.id.in_([bindparam("class_id"), _ITS_FIRST.scalar_subquery()]))
    .order_by(classes.c.id)
    .with_for_update(key_share=True)
)


def fingerprint(secret: str) -> str:
    """The hash under which a secret is stored. It is random, so a quick hash will do."""
    return hashlib.sha256(secret.encode()).hexdigest()


def hidden_hash() -> str:
    return HIDDEN + token_hex(16)


def from_lesson(class_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    """That lesson, with the rest of its series if it is the first."""
    return (classes.c.id == class_id) | (classes.c.first_id == class_id)


def add(db: Database, **values: Any) -> StoredClass | None:
    """Store a class, unless its code is taken."""
    return _find(db, values["code"]) if db.change(db.insert_if_new(classes), **values) else None


def add_next(db: Database, earlier: StoredClass, **values: Any) -> StoredClass | None:
    """Store another lesson of that class, unless its code is taken."""
    with db.write() as connection:
        if lock(connection, earlier.series).is_hidden and not earlier.rehearsal:
            raise GoneError("The class has been deleted.")
        values |= next_in(connection, earlier.series)
        is_added = connection.execute(db.insert_if_new(classes), values).rowcount
    return _find(db, values["code"]) if is_added else None


def next_in(connection: Connection, series: int) -> dict[str, Any]:
    """The columns that put a new lesson at the end of a series, which must be locked."""
    last = connection.scalar(select(func.max(classes.c.number)).where(from_lesson(series)))
    return {"first_id": series, "number": (last or 0) + 1}


def by_code(db: Database, code: str) -> StoredClass | None:
    klass = _find(db, code)
    return None if klass and klass.is_hidden else klass


def _find(db: Database, code: str) -> StoredClass | None:
    row = db.first(_BY_CODE, code=code)
    return StoredClass(*row) if row else None


def by_tokens(db: Database, tokens: list[str]) -> dict[str, StoredClass]:
    """Every lesson of the classes that these teacher tokens open, by its own, newest first."""
    secret_of = {fingerprint(token[:SECRET_LENGTH]): token[:SECRET_LENGTH] for token in tokens}
    firsts = select(classes.c.id).where(classes.c.teacher_hash.in_(secret_of)).correlate(None)
    found = _lessons(db, classes.c.id.in_(firsts) | classes.c.first_id.in_(firsts))
    secrets = {it.id: secret_of[it.teacher_hash] for it in found if not it.first_id}
    return {secrets[it.series] + it.link_end: it for it in reversed(found)}


def in_series(db: Database, *series: int) -> list[StoredClass]:
    return _lessons(db, classes.c.id.in_(series) | classes.c.first_id.in_(series))


def everything(db: Database) -> list[StoredClass]:
    return _lessons(db)


def _lessons(db: Database, *conditions: ColumnElement[bool]) -> list[StoredClass]:
    rows = db.all(select(classes).where(*conditions).order_by(classes.c.id))
    return [klass for row in rows if not (klass := StoredClass(*row)).is_hidden]


def lock(connection: Connection, class_id: int) -> StoredClass:
    """The lesson as it is now. Joining its series or erasing names waits for this transaction."""
    rows = connection.execute(_LOCKED, {"class_id": class_id}).all()
    if not rows or rows[-1].id != class_id:
        raise GoneError("The class has been deleted.")
    return StoredClass(*rows[-1])


@contextmanager
def unless_erased(db: Database, klass: StoredClass) -> Iterator[Connection]:
    """A transaction for storing names, refused if they were erased since ``klass`` was read."""
    with db.write() as connection:
        if lock(connection, klass.id).times_erased != klass.times_erased:
            raise ErasedError
        yield connection


def change(db: Database, class_id: int, **values: Any) -> None:
    db.change(update(classes).filter_by(id=class_id).values(values))


def replace_secret(db: Database, series: int, secret: str) -> None:
    """Give every lesson of a class a new teacher token."""
    with db.write() as connection:
        lock(connection, series)
        shown = from_lesson(series) & ~classes.c.teacher_hash.startswith(HIDDEN)
        for lesson in connection.execute(select(classes).where(shown)).all():
            hashed = {"teacher_hash": fingerprint(secret + lesson.link_end)}
            connection.execute(update(classes).filter_by(id=lesson.id).values(hashed))


def unhide(db: Database, class_id: int, token: str) -> bool:
    """Give a finished class to its teacher, unless their token already opens another."""
    taken = select(classes.c.id).filter_by(teacher_hash=fingerprint(token)).correlate(None)
    statement = update(classes).filter_by(id=class_id).where(~taken.exists())
    return bool(db.change(statement.values(teacher_hash=fingerprint(token))))


def find_gradebook(db: Database, series: int) -> dict[str, Any] | None:
    row = db.first(select(gradebooks.c.detail).filter_by(class_id=series))
    return row.detail if row else None


def replace_gradebook(db: Database, klass: StoredClass, detail: dict[str, Any]) -> None:
    statement = db.insert(gradebooks).values(class_id=klass.series, detail=detail)
    newer = {"detail": statement.excluded.detail}
    with unless_erased(db, klass) as connection:
        connection.execute(statement.on_conflict_do_update(index_elements=["class_id"], set_=newer))
