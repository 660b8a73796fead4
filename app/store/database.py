"""Connections and transactions, the same on SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Executable,
    Row,
    Table,
    create_engine,
    event,
    exc,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from app.store.prepared import Prepared
from app.store.tables import secrets

WAIT_SECONDS = 3

AnyRow = Row[*tuple[Any, ...]]


class UnavailableError(Exception):
    """The database cannot be used just now. Nothing was half done."""


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = create_engine(
            url,
            # Reads need no transaction, and write() begins the kind that it needs.
            isolation_level="AUTOCOMMIT",
            pool_size=16,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            pool_reset_on_return=None,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,
            connect_args={"timeout": WAIT_SECONDS}
            if self.is_sqlite
            else {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 10_000},
        )
        event.listen(self.engine, "connect", self._configure)
        # SQLite's own waiting sleeps and retries; a lock hands over at once.
        self._writer = threading.Lock()

    @property
    def file(self) -> Path:
        """Where a SQLite database is."""
        return Path(self.engine.url.database or "")

    def close(self) -> None:
        """Close idle connections. New ones are opened if the database is used again."""
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        with _as_unavailable(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or else never happened."""
        with self._writers_turn(), self.connect() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection

    def all(self, query: Executable | Prepared, **parameters: Any) -> Sequence[AnyRow]:
        return self._run(query, parameters)[0]

    def first(self, query: Executable | Prepared, **parameters: Any) -> AnyRow | None:
        rows = self.all(query, **parameters)
        return rows[0] if rows else None

    def change(self, statement: Executable | Prepared, **parameters: Any) -> int:
        """Run one statement, which is its own transaction, and count the rows it changed."""
        with self._writers_turn():
            return self._run(statement, parameters)[1]

    def insert_if_new(self, table: Table) -> Executable:
        """An insert that does nothing when a unique value is already taken."""
        return _insert_if_new(table, self.is_sqlite)

    def check(self) -> None:
        """Raise ``UnavailableError`` unless a table can be read and a write committed."""
        with self.write() as connection:
            connection.execute(update(secrets).values(value=secrets.c.value))
            if self.is_sqlite:  # It skips a row that has not changed, but always writes this.
                connection.exec_driver_sql("PRAGMA user_version = 0")

    def forget_deleted(self) -> None:
        """Empty SQLite's write-ahead log, where deleted names would otherwise linger."""
        if self.is_sqlite:
            self.change(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def _run(
        self, statement: Executable | Prepared, parameters: dict[str, Any]
    ) -> tuple[Sequence[AnyRow], int]:
        if isinstance(statement, Prepared):
            if self.is_sqlite:
                with _as_unavailable(), closing(self.engine.raw_connection()) as driver:
                    cursor = driver.cursor()
                    return statement.run(cursor, parameters), cursor.rowcount
            statement = statement.statement
        with self.connect() as connection:
            result = connection.execute(statement, parameters)
            return result.all() if result.returns_rows else [], result.rowcount

    @contextmanager
    def _writers_turn(self) -> Iterator[None]:
        if not self.is_sqlite:
            yield
        elif self._writer.acquire(timeout=WAIT_SECONDS):
            try:
                yield
            finally:
                self._writer.release()
        else:
            raise UnavailableError("database is locked")

    def _configure(self, connection: Any, _record: object) -> None:
        if self.is_sqlite:
            for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
                connection.execute(f"PRAGMA {pragma}")
        else:
            connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")


@contextmanager
def _as_unavailable() -> Iterator[None]:
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        # Later lines may quote a row, and so a student's name.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise UnavailableError(cause) from error


@cache
def _insert_if_new(table: Table, is_sqlite: bool) -> Executable:
    insert = sqlite.insert(table) if is_sqlite else postgresql.insert(table)
    return insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
