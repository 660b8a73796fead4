"""Connections and transactions, the same on SQLite and PostgreSQL."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Any, Self

from sqlalchemy import (
    URL,
    Connection,
    CursorResult,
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

from app.store import failures, wal
from app.store.failures import UnavailableError
from app.store.tables import secrets

MOST_CONNECTIONS = 10  # For one process.
POSTGRESQL_CONNECTIONS = 90  # For all of a server's workers. PostgreSQL's default limit is 100.
WAIT_SECONDS = 3
WRITES_BETWEEN_CHECKPOINTS = 50  # At the least, in one process.
_BUSY_MILLISECONDS = 20
# With these, libpq drops a connection whose server has not been heard from for ten seconds.
_LIBPQ_TIMEOUTS = {
    "connect_timeout": 2,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}

AnyRow = Row[*tuple[Any, ...]]
Insert = Callable[[Table], sqlite.Insert | postgresql.Insert]


class Database:
    """A database whose readers and writers queue apart, so that a stalled write delays no page.

    ``long_timeout`` is for upkeep, whose statements may take as long as they need. ``workers``
    is how many processes share the server's connections.
    """

    def __init__(self, url: URL, *, long_timeout: bool = False, workers: int = 1) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.insert: Insert = sqlite.insert if self.is_sqlite else postgresql.insert
        self._long_timeout = long_timeout
        self._snapshot: Connection | None = None
        self._writes = count(1)
        self._begin = text("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
        connections = MOST_CONNECTIONS
        if not self.is_sqlite:
            connections = max(2, min(connections, POSTGRESQL_CONNECTIONS // workers - 1))
        # SQLite runs one writer at a time, but most of a writer's turn is spent in Python.
        writers = max(1, connections * 2 // 5)
        self._readers, self._writers = Turns(connections - writers), Turns(writers)
        self.engine = create_engine(
            url,
            # Reads need no transaction, and write() begins the kind that it needs.
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=1,  # For a snapshot.
            pool_use_lifo=True,
            pool_pre_ping=not self.is_sqlite,
            pool_reset_on_return=None,
            hide_parameters=True,
            connect_args={"timeout": WAIT_SECONDS} if self.is_sqlite else _LIBPQ_TIMEOUTS,
        )
        event.listen(self.engine, "connect", self._configure)

    @property
    def file(self) -> Path:
        """Where a SQLite database is."""
        return Path(self.engine.url.database or "")

    def close(self) -> None:
        """Close idle connections. New ones are opened if the database is used again."""
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection for reading."""
        if self._snapshot:
            with failures.explained():
                yield self._snapshot
        else:
            with self._readers.take(), failures.explained(), self.engine.connect() as connection:
                yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or else never happened."""
        with self._connect_to_write() as connection, connection.begin():
            _execute(connection, self._begin)
            yield connection

    @contextmanager
    def write_without_cascades(self) -> Iterator[Connection]:
        """A SQLite transaction in which a table can be rebuilt without deleting its children."""
        with self._connect_to_write() as connection:
            connection.detach()  # So that it is closed, and nobody else is given it.
            with connection.begin():
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                _execute(connection, self._begin)
                yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Self]:
        """The database as it is at one moment, for any number of reads.

        It takes no reader's turn, so only one at a time may be open.
        """
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        with failures.explained(), self.engine.connect() as connection, connection.begin():
            connection.exec_driver_sql(begin)
            frozen = copy(self)
            frozen._snapshot = connection
            yield frozen

    def all(self, query: Executable, **parameters: Any) -> Sequence[AnyRow]:
        with self.connect() as connection:
            return _execute(connection, query, parameters).all()

    def first(self, query: Executable, **parameters: Any) -> AnyRow | None:
        rows = self.all(query, **parameters)
        return rows[0] if rows else None

    def change(self, statement: Executable, **parameters: Any) -> int:
        """Run one statement, which is its own transaction, and count the rows it changed."""
        with self._connect_to_write() as connection:
            return _execute(connection, statement, parameters).rowcount

    def insert_if_new(self, table: Table) -> Executable:
        """An insert that does nothing when a unique value is already taken."""
        return _insert_if_new(self.insert, table)

    def check(self) -> None:
        """Raise ``UnavailableError`` unless a table can be read and a write committed."""
        with self.write() as connection:
            connection.execute(update(secrets).values(value=secrets.c.value))
            if self.is_sqlite:  # It skips a row that has not changed, but always writes this.
                connection.exec_driver_sql("PRAGMA user_version = 0")

    @contextmanager
    def _connect_to_write(self) -> Iterator[Connection]:
        with self._writers.take(), failures.explained(), self.engine.connect() as connection:
            yield connection
        if self.is_sqlite and next(self._writes) % WRITES_BETWEEN_CHECKPOINTS == 0:
            wal.checkpoint_if_long(self.file)

    def _configure(self, connection: Any, _record: object) -> None:
        if not self.is_sqlite:
            timeout = "lock_timeout" if self._long_timeout else "statement_timeout"
            connection.execute(f"SET {timeout} = '{WAIT_SECONDS}s'")
            return
        wal.configure(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        # In KB. Each connection has its own, and empties it whenever another has written.
        connection.execute("PRAGMA cache_size = -256")
        if not self._long_timeout:
            connection.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")


class Turns:
    """Lets so many threads use the database at once, while the rest wait in order.

    None waits for long, so a database that has stopped answering cannot hold every thread.
    """

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._line: deque[threading.Event] = deque()
        self._lock = threading.Lock()
        self._failed_at = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        """Run the block in its turn, or raise ``UnavailableError``."""
        arrived = monotonic()
        self._wait()
        if self._failed_at > arrived:  # Fail now, and not after a second timeout of its own.
            self._pass_on()
            raise UnavailableError("it failed the request ahead of this one")
        try:
            yield
        except UnavailableError:
            self._failed_at = monotonic()
            raise
        finally:
            self._pass_on()

    def _wait(self) -> None:
        """Wait in order. A semaphore would let newcomers overtake until time ran out."""
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._line.append(called := threading.Event())
        if not called.wait(WAIT_SECONDS):
            with self._lock:
                if not called.is_set():
                    self._line.remove(called)
                    raise UnavailableError("it is locked or slow")

    def _pass_on(self) -> None:
        with self._lock:
            if self._line:
                self._line.popleft().set()
            else:
                self._free += 1


def _execute(
    connection: Connection, statement: Executable, parameters: dict[str, Any] | None = None
) -> CursorResult[Any]:
    """Run a statement, and retry while SQLite is locked.

    SQLite's own wait sleeps for longer and longer, and would miss a lock that is briefly free.
    """
    deadline = monotonic() + WAIT_SECONDS
    while True:
        try:
            return connection.execute(statement, parameters)
        except exc.OperationalError as error:
            if not failures.is_busy(error.orig) or monotonic() > deadline:
                raise


@cache
def _insert_if_new(insert: Insert, table: Table) -> Executable:
    return insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
