"""Deleting for good, without keeping players waiting."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from time import sleep

from sqlalchemy import ColumnElement, Connection, Insert, delete, insert, select, tuple_, update

from app.store import traces, wal
from app.store.classes import HIDDEN, hidden_hash
from app.store.database import PAUSE_SECONDS, Database
from app.store.failures import UnavailableError
from app.store.tables import (
    OWNED,
    answers,
    classes,
    comparisons,
    corrections,
    earlier_attempts,
    erasures,
    gradebooks,
    now,
    players,
    rulings,
    verifications,
)

BATCH = 2000
_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.2, 60
_NAMING = ("real_name", "student_id", "plain_name", "plain_id")
_LONGEST_MAKING = timedelta(minutes=5)

_log = logging.getLogger(__name__)


def hide_class(db: Database, class_id: int) -> None:
    """Put a class out of everyone's reach at once, so that nobody sees it half deleted."""
    db.change(update(classes).filter_by(id=class_id).values(teacher_hash=hidden_hash()))


def erase_class(db: Database, class_id: int) -> None:
    """Delete a class with its students and all that they played. ``finish`` does the rest."""
    hide_class(db, class_id)
    _thin_out(db, players.c.class_id == class_id)
    with db.write() as connection:
        connection.execute(_note_erasure(class_id))
        connection.execute(delete(classes).filter_by(id=class_id))


def erase_players(db: Database, player_ids: list[int]) -> None:
    """Delete players who are in no class. ``finish`` does the rest."""
    _thin_out(db, these := players.c.id.in_(player_ids))
    with db.write() as connection:
        keys = connection.scalars(select(players.c.key).where(these)).all()
        connection.execute(insert(erasures).values(player_keys=keys))
        connection.execute(delete(players).where(these))


def erase_soon(db: Database, class_id: int) -> None:
    """Erase a hidden class and every trace of it: now, or else in the background when it can."""
    _now_or_soon(partial(erase_class, db, class_id), partial(finish, db))


def erase_names(db: Database, class_id: int, own_words: str, unsent: str | None = None) -> None:
    """Remove all that says who a class's students are, and every trace of it.

    Their answers to the question ``own_words`` become empty, and so still say when they came.
    Those to the question ``unsent`` go.
    """
    seats = select(players.c.id).filter_by(class_id=class_id)
    written = update(answers).filter_by(question=own_words).where(answers.c.player_id.in_(seats))
    erased = {"ask_names": False, "ask_ids": False, "times_erased": classes.c.times_erased + 1}
    with db.write() as connection:
        for statement in (
            # This comes first, because whatever stores a name waits for the class's row.
            update(classes).filter_by(id=class_id).values(erased),
            update(players).filter_by(class_id=class_id).values(dict.fromkeys(_NAMING)),
            written.values(given=""),
            delete(answers).filter_by(question=unsent).where(answers.c.player_id.in_(seats)),
            update(rulings).where(rulings.c.player_id.in_(seats)).values(identified=None),
            update(earlier_attempts)
            .where(earlier_attempts.c.player_id.in_(seats))
            .values(explanation=""),
            delete(corrections).where(corrections.c.player_id.in_(seats)),
            delete(gradebooks).filter_by(class_id=class_id),
            delete(verifications).where(verifications.c.player_id.in_(seats)),
            _note_erasure(class_id),
        ):
            connection.execute(statement)
        _erase_names_in_comparisons(connection, class_id)
    finish_soon(db)


def finish(db: Database) -> bool:
    """Complete every deletion and erasure that has begun, and say whether nothing is left."""
    is_clean = False
    try:
        _erase_abandoned(db)
        traces.remove(db)
        is_clean = True
    except (UnavailableError, OSError) as error:
        _log.warning("Traces of deleted data cannot be removed yet: %s", error)
    return (not db.is_sqlite or wal.empty(db.file)) and is_clean


def finish_soon(db: Database) -> None:
    """Do ``finish`` now, or else in the background when it can."""
    _now_or_soon(partial(finish, db))


def _note_erasure(class_id: int) -> Insert:
    code = select(classes.c.code).filter_by(id=class_id).scalar_subquery()
    return insert(erasures).values(class_code=code)


def _erase_names_in_comparisons(connection: Connection, class_id: int) -> None:
    """Leave each strategy with no name, unless it has one that the class made up."""
    made_up = set(connection.scalars(select(players.c.nickname).filter_by(class_id=class_id)))
    theirs = select(*comparisons.c["id", "detail"]).join(players).filter_by(class_id=class_id)
    for run_id, detail in connection.execute(theirs).all():
        entries = [[name if name in made_up else "", *rest] for name, *rest in detail["entries"]]
        if entries != detail["entries"]:
            nameless = detail | {"entries": entries}
            connection.execute(update(comparisons).filter_by(id=run_id).values(detail=nameless))


def _erase_abandoned(db: Database) -> None:
    """Delete the classes that a stop left hidden. Another server may be making a new rehearsal."""
    is_new = classes.c.rehearsal & (classes.c.created_at > now() - _LONGEST_MAKING)
    hidden = select(classes.c.id).where(classes.c.teacher_hash.startswith(HIDDEN), ~is_new)
    for (class_id,) in db.all(hidden):
        erase_class(db, class_id)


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
