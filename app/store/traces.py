"""Removing what an erasure leaves behind: copies in the database's file, and in its backups."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from time import sleep

from sqlalchemy import URL, Connection, MetaData, delete, select, text

from app.store import backup
from app.store.database import PAUSE_SECONDS, AnyRow, Database
from app.store.failures import QueryError, UnavailableError
from app.store.tables import erasures, metadata

# These make up most of a database, and hold nothing that anyone typed as words.
_ONLY_GAMES = {"rounds", "scores", "host_rounds", "hand_tosses", "strategy_runs", "coin_runs"}


def remove(db: Database) -> None:
    """Remove the traces of every erasure that is noted. It is safe to interrupt, or to repeat."""
    if not (noted := db.all(select(erasures))):
        return
    with closing(Database(db.engine.url, long_timeout=True)) as upkeep:
        (_from_sqlite if db.is_sqlite else _from_postgresql)(upkeep, noted)
    for erasure in noted:
        db.change(delete(erasures).filter_by(id=erasure.id))


def _from_sqlite(db: Database, noted: Sequence[AnyRow]) -> None:
    for table in _with_words(metadata.tables):
        with db.write_without_cascades() as connection:
            _write_afresh(connection, table)
        sleep(PAUSE_SECONDS)
    backup.remove_unfinished(db.file.parent)
    for file in backup.files_in(db.file.parent):
        try:
            _from_sqlite_backup(file, noted)
        except UnavailableError as error:
            raise UnavailableError(f"{file.name}: {error}") from None
        except QueryError:
            if backup.revision_of(file):
                raise
            file.unlink()  # It cannot be restored, but its names could be read.


def _from_sqlite_backup(file: Path, noted: Sequence[AnyRow]) -> None:
    copy = Database(URL.create("sqlite", database=str(file)), long_timeout=True)
    with closing(copy), copy.write_without_cascades() as connection:
        for table in _with_words(_delete_from_backup(connection, noted)):
            _write_afresh(connection, table)


def _from_postgresql(db: Database, noted: Sequence[AnyRow]) -> None:
    changed = _with_words(metadata.tables)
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


def _with_words(tables: Iterable[str]) -> list[str]:
    return [name for name in tables if name not in _ONLY_GAMES]


def _write_afresh(connection: Connection, table: str) -> None:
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
