"""Deleting for good, without keeping players waiting."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from time import monotonic, sleep

from sqlalchemy import ColumnElement, delete, select, text, tuple_, update

from app.store import wal
from app.store.classes import HIDDEN, hidden_hash
from app.store.database import Database
from app.store.failures import UnavailableError
from app.store.tables import (
    OWNED,
    answers,
    classes,
    corrections,
    earlier_attempts,
    gradebooks,
    now,
    players,
    rulings,
)

BATCH = 2000
PAUSE_SECONDS = 0.03  # Longer than a waiting writer sleeps, so that it gets in.
_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.5, 30
_NAMING = ("real_name", "student_id", "plain_name", "plain_id")
_LONGEST_MAKING = timedelta(minutes=5)


def hide_class(db: Database, class_id: int) -> None:
    """Put a class out of everyone's reach at once, so that nobody sees it half deleted."""
    db.change(update(classes).filter_by(id=class_id).values(teacher_hash=hidden_hash()))


def erase_class(db: Database, class_id: int) -> None:
    """Delete a class with its students and all that they played."""
    hide_class(db, class_id)
    _thin_out(db, players.c.class_id == class_id)
    db.change(delete(classes).filter_by(id=class_id))


def erase_soon(db: Database, class_id: int) -> None:
    """Erase a hidden class and every trace of it: now, or else in the background when it can."""
    _now_or_soon(partial(erase_class, db, class_id), partial(rewrite, db), partial(scrub, db))


def erase_names(db: Database, class_id: int, own_words: str) -> None:
    """Remove all that says who a class's students are, and every trace of it.

    Their answers to the question ``own_words`` become empty, and so still say when they came.
    """
    seats = select(players.c.id).filter_by(class_id=class_id)
    written = update(answers).filter_by(question=own_words).where(answers.c.player_id.in_(seats))
    with db.write() as connection:
        for statement in (
            update(classes).filter_by(id=class_id).values(ask_names=False, ask_ids=False),
            update(players).filter_by(class_id=class_id).values(dict.fromkeys(_NAMING)),
            written.values(given=""),
            update(rulings).where(rulings.c.player_id.in_(seats)).values(identified=None),
            update(earlier_attempts)
            .where(earlier_attempts.c.player_id.in_(seats))
            .values(explanation=""),
            delete(corrections).where(corrections.c.player_id.in_(seats)),
            delete(gradebooks).filter_by(class_id=class_id),
        ):
            connection.execute(statement)
    _now_or_soon(partial(rewrite, db), partial(scrub, db))


def erase_abandoned(db: Database) -> None:
    """Finish what a stop interrupted. Another server may still be making a new rehearsal."""
    is_new = classes.c.rehearsal & (classes.c.created_at > now() - _LONGEST_MAKING)
    hidden = select(classes.c.id).where(classes.c.teacher_hash.startswith(HIDDEN), ~is_new)
    for (class_id,) in db.all(hidden):
        erase_class(db, class_id)
        rewrite(db)


def erase_players(db: Database, player_ids: list[int]) -> None:
    _thin_out(db, players.c.id.in_(player_ids))
    db.change(delete(players).where(players.c.id.in_(player_ids)))


def rewrite(db: Database) -> None:
    """Write SQLite's file afresh. Deleting zeroes a row, but not the copies left when it moved."""
    if db.is_sqlite:
        db.change(text("VACUUM"))


def scrub(db: Database, seconds: float = 0) -> bool:
    """Empty SQLite's write-ahead log, where deleted names would otherwise linger.

    An open reader prevents that. Try for so long, and say whether it was done.
    """
    deadline = monotonic() + seconds
    while db.is_sqlite and not wal.empty(db.file):
        if monotonic() >= deadline:
            return False
        sleep(_RETRY_SECONDS)
    return True


def _now_or_soon(*steps: Callable[[], bool | None]) -> None:
    """Do each in turn. One that finds the database unavailable, or says False, is tried again."""
    left = list(steps)

    def advance() -> None:
        with suppress(UnavailableError):
            while left and left[0]() is not False:
                del left[0]

    def keep_trying() -> None:
        pause = _RETRY_SECONDS
        while left:
            sleep(pause := min(pause * 1.5, _LONGEST_RETRY_SECONDS))
            advance()

    advance()
    if left:
        threading.Thread(target=keep_trying, daemon=True).start()


def _thin_out(db: Database, owners: ColumnElement[bool]) -> None:
    """Delete in batches until at most one batch is left in each table, for the cascade."""
    for table in OWNED:
        surplus = select(*table.primary_key).join(players).where(owners).offset(BATCH).limit(BATCH)
        while db.change(delete(table).where(tuple_(*table.primary_key).in_(surplus))):
            sleep(PAUSE_SECONDS)
