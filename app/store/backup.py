"""Consistent copies of a database that may be in use."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from secrets import token_hex
from urllib.parse import quote

from sqlalchemy import Connection

from app.store.wal import make_durable

_UNFINISHED = "unfinished-copy-{}.tmp"


def read_only(file: Path) -> sqlite3.Connection:
    # Path.as_uri() would turn a UNC path's server into a host, which SQLite refuses.
    return sqlite3.connect(f"file:{quote(bytes(file.absolute()), safe='')}?mode=ro", uri=True)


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
        file.unlink()


def copy_postgresql_tables(connection: Connection, names: Iterable[str], schema: str) -> None:
    """Copy tables into a new schema, which needs no tools beside the database itself."""
    quoted = connection.dialect.identifier_preparer.quote
    tables = [quoted(name) for name in names]
    connection.exec_driver_sql(f"LOCK TABLE {', '.join(tables)} IN SHARE MODE")
    connection.exec_driver_sql(f"CREATE SCHEMA {quoted(schema)}")
    for table in tables:
        connection.exec_driver_sql(f"CREATE TABLE {quoted(schema)}.{table} AS TABLE {table}")
