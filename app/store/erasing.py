"""Deleting for good, without keeping players waiting.

An erasure is noted in the transaction that makes it. ``finish`` then removes its traces from the
database's file and from the app's backups, and only then deletes the note.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from time import sleep

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Insert,
    MetaData,
    Update,
    delete,
    insert,
    select,
    text,
    tuple_,
    update,
)

from app.store import backup, wal
from app.store.answers import EXPLANATION, UNSENT
from app.store.classes import HIDDEN, from_lesson, hidden_hash
from app.store.database import AnyRow, Database
from app.store.failures import QueryError, UnavailableError
from app.store.tables import (
    OWNED,
    answers,
    classes,
    comparisons,
    corrections,
    earlier_attempts,
    erasures,
    gradebooks,
    lms_links,
    metadata,
    now,
    outbox,
    players,
    rulings,
    verifications,
)

BATCH = 2000
PAUSE_SECONDS = 0.03  # Between writes. A waiting writer retries sooner than this, and so gets in.
_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.2, 60
_NAMING = ("real_name", "student_id", "plain_name", "plain_id")
_LONGEST_MAKING = timedelta(minutes=5)  # A rehearsal is hidden while it is being made.
# These make up most of a database, and hold nothing that anyone typed as words.
_ONLY_GAMES = {"rounds", "scores", "host_rounds", "hand_tosses", "strategy_runs", "coin_runs"}

_log = logging.getLogger(__name__)


def hide_class(db: Database, class_id: int) -> None:
    """Put what ``erase_class`` deletes out of reach at once, so nobody sees it half deleted."""
    hidden = {"teacher_hash": hidden_hash() + classes.c.code}
    db.change(update(classes).where(from_lesson(class_id)).values(hidden))


def erase_class(db: Database, class_id: int) -> None:
    """Delete a lesson with its students and all that they played. ``finish`` does the rest.

    A class's first lesson takes all the others with it.
    """
    hide_class(db, class_id)
    _delete_in_batches(db, _is_in_lessons(class_id))
    with db.write() as connection:
        connection.execute(_note_erasure(class_id))
        connection.execute(_links_of(class_id).values(seat_secret=None, line_item=None))
        connection.execute(delete(classes).where(from_lesson(class_id)))


def erase_players(db: Database, player_ids: list[int]) -> None:
    """Delete players who are in no class. ``finish`` does the rest."""
    _delete_in_batches(db, these := players.c.id.in_(player_ids))
    with db.write() as connection:
        keys = connection.scalars(select(players.c.key).where(these)).all()
        connection.execute(insert(erasures).values(player_keys=keys))
        connection.execute(delete(players).where(these))


def erase_soon(db: Database, class_id: int) -> None:
    """Erase a hidden class and every trace of it: now, or else in the background when it can."""
    _now_or_soon(partial(erase_class, db, class_id), partial(finish, db))


def erase_names(db: Database, series: int) -> None:
    """Remove all that says who a class's students are, from every lesson, and every trace of it.

    Explanations become empty, and so still say when they were handed in. Unsent tickets go.
    """
    seats = select(players.c.id).where(_is_in_lessons(series))
    written = update(answers).filter_by(question=EXPLANATION).where(answers.c.player_id.in_(seats))
    erased = {"ask_names": False, "ask_ids": False, "times_erased": classes.c.times_erased + 1}
    with db.write() as connection:
        for statement in (
            # This comes first, because whatever stores a name waits for the first lesson's row.
            update(classes).filter_by(id=series).values(erased),
            update(classes).filter_by(first_id=series).values(erased),
            update(players).where(_is_in_lessons(series)).values(dict.fromkeys(_NAMING)),
            written.values(given=""),
            delete(answers).filter_by(question=UNSENT).where(answers.c.player_id.in_(seats)),
            update(rulings).where(rulings.c.player_id.in_(seats)).values(identified=None),
            update(earlier_attempts)
            .where(earlier_attempts.c.player_id.in_(seats))
            .values(explanation=""),
            delete(corrections).where(corrections.c.player_id.in_(seats)),
            delete(outbox).where(outbox.c.player_id.in_(seats)),
            _links_of(series).values(seat_secret=None),
            delete(gradebooks).filter_by(class_id=series),
            delete(verifications).where(verifications.c.player_id.in_(seats)),
            _note_erasure(series),
        ):
            connection.execute(statement)
        _erase_names_in_comparisons(connection, series)
    finish_soon(db)


def finish(db: Database) -> bool:
    """Complete every deletion and erasure that has begun, and say whether nothing is left."""
    is_clean = False
    try:
        _erase_abandoned(db)
        _remove_traces(db)
        is_clean = True
    except (UnavailableError, OSError) as error:
        _log.warning("Traces of deleted data cannot be removed yet: %s", error)
    return (not db.is_sqlite or wal.empty(db.file)) and is_clean


def finish_soon(db: Database) -> None:
    """Do ``finish`` now, or else in the background when it can."""
    _now_or_soon(partial(finish, db))


def _is_in_lessons(class_id: int) -> ColumnElement[bool]:
    return players.c.class_id.in_(select(classes.c.id).where(from_lesson(class_id)))


def _links_of(class_id: int) -> Update:
    lessons = select(classes.c.id).where(from_lesson(class_id))
    return update(lms_links).where(lms_links.c.class_id.in_(lessons))


def _note_erasure(class_id: int) -> Insert:
    codes = select(classes.c.code).where(from_lesson(class_id))
    return insert(erasures).from_select(["class_code"], codes)


def _erase_names_in_comparisons(connection: Connection, series: int) -> None:
    """Leave each strategy with no name, unless it has one that the class made up."""
    made_up = set(connection.scalars(select(players.c.nickname).where(_is_in_lessons(series))))
    theirs = select(*comparisons.c["id", "detail"]).join(players).where(_is_in_lessons(series))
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
    """Run the steps in order, and retry in the background one that fails or returns False."""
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


def _delete_in_batches(db: Database, owners: ColumnElement[bool]) -> None:
    """Delete these players' rows, but for one batch in each table, which the cascade takes."""
    for table in OWNED:
        surplus = select(*table.primary_key).join(players).where(owners).offset(BATCH).limit(BATCH)
        while db.change(delete(table).where(tuple_(*table.primary_key).in_(surplus))):
            sleep(PAUSE_SECONDS)


def _remove_traces(db: Database) -> None:
    """Remove the traces of every erasure that is noted. It is safe to interrupt, or to repeat."""
    if not (noted := db.all(select(erasures))):
        return
    with closing(Database(db.engine.url, long_timeout=True)) as upkeep:
        (_clean_sqlite if db.is_sqlite else _clean_postgresql)(upkeep, noted)
    for erasure in noted:
        db.change(delete(erasures).filter_by(id=erasure.id))


def _clean_sqlite(db: Database, noted: Sequence[AnyRow]) -> None:
    for table in _tables_with_text(metadata.tables):
        with db.write_without_cascades() as connection:
            _rewrite_table(connection, table)
        sleep(PAUSE_SECONDS)
    backup.remove_unfinished(db.file.parent)
    for file in backup.files_in(db.file.parent):
        try:
            _clean_sqlite_backup(file, noted)
        except UnavailableError as error:
            raise UnavailableError(f"{file.name}: {error}") from None
        except QueryError:
            if backup.revision_of(file):
                raise
            file.unlink()  # It cannot be restored, but its names could be read.


def _clean_sqlite_backup(file: Path, noted: Sequence[AnyRow]) -> None:
    copy = Database(URL.create("sqlite", database=str(file)), long_timeout=True)
    with closing(copy), copy.write_without_cascades() as connection:
        for table in _tables_with_text(_delete_from_backup(connection, noted)):
            _rewrite_table(connection, table)


def _clean_postgresql(db: Database, noted: Sequence[AnyRow]) -> None:
    changed = _tables_with_text(metadata.tables)
    with db.write() as connection:
        for schema in backup.schemas_in(connection):
            changed += [f"{schema}.{it}" for it in _delete_from_backup(connection, noted, schema)]
    # This frees the old rows' space, and renews the sample of values that the planner keeps.
    db.change(text(f"VACUUM (ANALYZE, SKIP_LOCKED) {', '.join(changed)}"))


def _delete_from_backup(
    connection: Connection, noted: Sequence[AnyRow], schema: str | None = None
) -> set[str]:
    """Delete these classes and players whole, and name the tables that held any of it.

    In every stored format, a row belongs to its ``player_id`` or its ``class_id``.
    """
    found = MetaData()
    found.reflect(connection, schema)
    tables = {table.name: table for table in found.tables.values()}
    if "classes" not in tables:
        return set()
    classes, players, changed = tables["classes"], tables["players"], set()
    for erasure in noted:
        klass = select(classes.c.id).where(classes.c.code == erasure.class_code)
        people = select(players.c.id).where(
            players.c.class_id.in_(klass) | players.c.key.in_(erasure.player_keys)
        )
        for table, is_theirs in (
            *((it, it.c.player_id.in_(people)) for it in tables.values() if "player_id" in it.c),
            *((it, it.c.class_id.in_(klass)) for it in tables.values() if "class_id" in it.c),
            (players, players.c.key.in_(erasure.player_keys)),
            (classes, classes.c.code == erasure.class_code),
        ):
            if connection.execute(delete(table).where(is_theirs)).rowcount:
                changed.add(table.name)
    return changed


def _tables_with_text(tables: Iterable[str]) -> list[str]:
    return [name for name in tables if name not in _ONLY_GAMES]


def _rewrite_table(connection: Connection, table: str) -> None:
    """Zero all of a SQLite table's pages, and put its rows back.

    Deleting zeroes a row, but not the copies that it left as it moved between pages.
    ``VACUUM`` would remove those too, but would keep every move waiting for the whole file.
    """
    for statement in (
        f"CREATE TEMP TABLE kept AS SELECT * FROM {table}",
        f"DELETE FROM {table}",
        f"INSERT INTO {table} SELECT * FROM kept",
        "DROP TABLE kept",
    ):
        connection.exec_driver_sql(statement)
