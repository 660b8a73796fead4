"""Consistent copies of a database that may be in use."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from secrets import token_hex
from urllib.parse import quote

from sqlalchemy import Connection, inspect

from app.store.tables import now
from app.store.wal import make_durable

_UNFINISHED = "unfinished-copy-{}.tmp"
_LABEL = re.compile(r"backup_\w+_\d{8}_\d{6}")


def new_label(revision: str) -> str:
    """The name for a backup that the app makes by itself, as a file's stem or a schema."""
    return f"backup_{revision}_{now():%Y%m%d_%H%M%S}"


def files_in(folder: Path) -> list[Path]:
    """The app's own backups of a SQLite database."""
    return [file for file in folder.glob("*.sqlite3") if _LABEL.fullmatch(file.stem)]


def schemas_in(connection: Connection) -> list[str]:
    """The app's own backups of a PostgreSQL database."""
    return list(filter(_LABEL.fullmatch, inspect(connection).get_schema_names()))


def read_only(file: Path) -> sqlite3.Connection:
    # Path.as_uri() would turn a UNC path's server into a host, which SQLite refuses.
    return sqlite3.connect(f"file:{quote(bytes(file.absolute()), safe='')}?mode=ro", uri=True)


def is_damaged(file: Path) -> bool:
    try:
        with closing(read_only(file)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def copy_sqlite(source: Path, target: Path) -> None:
    """Write one self-contained file, which gets its name only when it is whole.

    An existing file is never replaced.
    """
    if target.exists():
        raise FileExistsError(target)
    unfinished = target.with_name(_UNFINISHED.format(token_hex(8)))
    unfinished.touch(mode=0o600)
    try:
        with closing(read_only(source)) as connection:
            make_durable(connection)
            connection.execute("VACUUM INTO ?", (str(unfinished.absolute()),))
        unfinished.rename(target)
    finally:
        unfinished.unlink(missing_ok=True)


def remove_unfinished(folder: Path) -> None:
    """Delete the copies that were killed partway."""
    for file in folder.glob(_UNFINISHED.format("*")):
        file.unlink(missing_ok=True)


def copy_postgresql_tables(connection: Connection, names: Iterable[str], schema: str) -> None:
    """Copy tables into a new schema, which needs no tools beside the database itself."""
    quoted = connection.dialect.identifier_preparer.quote
    tables = [quoted(name) for name in names]
    connection.exec_driver_sql(f"LOCK TABLE {', '.join(tables)} IN SHARE MODE")
    connection.exec_driver_sql(f"CREATE SCHEMA {quoted(schema)}")
    for table in tables:
        connection.exec_driver_sql(f"CREATE TABLE {quoted(schema)}.{table} AS TABLE {table}")
