"""Consistent copies of a database that may be in use, and finding those that the app has made."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex
from time import sleep
from urllib.parse import quote

from sqlalchemy import Connection, inspect

from app.store.tables import now
from app.store.wal import make_durable

_UNFINISHED = "unfinished-copy-{}.tmp"
_LABEL = re.compile(r"backup_\w+_\d{8}_\d{6}")


def revision_of(file: Path) -> str | None:
    """A SQLite file's stored format: empty if it holds nothing, None if damaged or not ours."""
    try:
        with closing(_read_only(file)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return None
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not {"alembic_version", "rounds"} <= names:
                return None if names else ""
            (revision,) = connection.execute(
                "SELECT max(version_num) FROM alembic_version"
            ).fetchone()
            return str(revision) if revision else None
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return None
        raise


def copy_sqlite(source: Path, target: Path) -> None:
    """Write one self-contained file, which gets its name only when it is whole.

    An existing file is never replaced.
    """
    if target.exists():
        raise FileExistsError(target)
    with unfinished_copy(source, target.parent) as copy:
        copy.rename(target)


def keep_copy(file: Path, revision: str) -> Path:
    """Make one of the app's own backups, beside the database."""
    while (target := file.with_name(f"{_new_label(revision)}.sqlite3")).exists():
        sleep(0.1)  # Its name counts seconds.
    copy_sqlite(file, target)
    return target


@contextmanager
def unfinished_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A whole copy that is on the disk, in a file that is deleted unless the block renames it."""
    with unfinished_file(folder) as copy:
        with closing(_read_only(source)) as connection:
            make_durable(connection)
            connection.execute("VACUUM INTO ?", (str(copy.absolute()),))
        with copy.open("r+b") as written:  # An older SQLite leaves this to its caller.
            os.fsync(written.fileno())
        yield copy


@contextmanager
def unfinished_file(folder: Path) -> Iterator[Path]:
    """An empty private file, which ``remove_unfinished`` will find if this process is killed."""
    file = folder / _UNFINISHED.format(token_hex(8))
    file.touch(mode=0o600)
    try:
        yield file
    finally:
        file.unlink(missing_ok=True)


def remove_unfinished(folder: Path) -> None:
    """Delete the copies that were killed partway."""
    for file in folder.glob(_UNFINISHED.format("*")):
        file.unlink(missing_ok=True)


def files_in(folder: Path) -> list[Path]:
    """The app's own backups of a SQLite database."""
    return [file for file in folder.glob("*.sqlite3") if _LABEL.fullmatch(file.stem)]


def keep_postgresql_copy(connection: Connection, revision: str) -> None:
    """Copy the tables into a new schema, which needs no tools beside the database itself."""
    quoted = connection.dialect.identifier_preparer.quote
    schema = quoted(_new_label(revision))
    tables = [quoted(name) for name in inspect(connection).get_table_names()]
    connection.exec_driver_sql(f"LOCK TABLE {', '.join(tables)} IN SHARE MODE")
    connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    for table in tables:
        connection.exec_driver_sql(f"CREATE TABLE {schema}.{table} AS TABLE {table}")


def schemas_in(connection: Connection) -> list[str]:
    """The app's own backups of a PostgreSQL database."""
    return list(filter(_LABEL.fullmatch, inspect(connection).get_schema_names()))


def _new_label(revision: str) -> str:
    return f"backup_{revision}_{now():%Y%m%d_%H%M%S}"


def _read_only(file: Path) -> sqlite3.Connection:
    # Path.as_uri() would turn a UNC path's server into a host, which SQLite refuses.
    return sqlite3.connect(f"file:{quote(bytes(file.absolute()), safe='')}?mode=ro", uri=True)
