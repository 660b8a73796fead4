"""Storing and finding classes."""

import hashlib
from dataclasses import dataclass, fields
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import bindparam, select, update

from app.store.database import Database
from app.store.tables import classes


@dataclass(frozen=True)
class Class:
    id: int
    code: str
    teacher_hash: str
    title: str
    pace: str
    slide: str
    steps: str
    language: str
    address: str | None
    ask_names: bool
    ask_ids: bool
    rehearsal: bool
    locked: bool
    closed: bool
    created_at: datetime

    @property
    def local_date(self) -> date:
        """The day it was made by this machine's clock, which on a laptop is the teacher's."""
        return self.created_at.replace(tzinfo=UTC).astimezone().date()


COLUMNS = [classes.c[field.name] for field in fields(Class)]
_BY_CODE = select(*COLUMNS).where(classes.c.code == bindparam("code"))


def fingerprint(secret: str) -> str:
    """The hash under which a secret is stored. It is random, so a quick hash will do."""
    return hashlib.sha256(secret.encode()).hexdigest()


def add(db: Database, **values: Any) -> Class | None:
    """Store a class, unless its code is taken."""
    return by_code(db, values["code"]) if db.change(db.insert_if_new(classes), **values) else None


def by_code(db: Database, code: str) -> Class | None:
    row = db.first(_BY_CODE, code=code)
    return Class(*row) if row else None


def by_tokens(db: Database, tokens: list[str]) -> dict[str, Class]:
    """The classes that these teacher tokens open, newest first."""
    token_of = {fingerprint(token): token for token in tokens}
    query = select(*COLUMNS).where(classes.c.teacher_hash.in_(token_of))
    rows = db.all(query.order_by(classes.c.id.desc()))
    return {token_of[row.teacher_hash]: Class(*row) for row in rows}


def everything(db: Database) -> list[Class]:
    return [Class(*row) for row in db.all(select(*COLUMNS).order_by(classes.c.id))]


def change(db: Database, class_id: int, **values: Any) -> None:
    db.change(update(classes).filter_by(id=class_id).values(values))
