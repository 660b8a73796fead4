"""Connections and transactions, the same on SQLite and PostgreSQL."""

import selectors
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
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

from app.store import failures, waiting, wal
from app.store.tables import secrets

MOST_CONNECTIONS = 10  # For one process.
# For all of a server's workers. PostgreSQL allows 100 unless it is told otherwise.
POSTGRESQL_CONNECTIONS = 90
WRITES_BETWEEN_CHECKPOINTS = 50  # At the least, in one process.
_CONNECT_SECONDS = 2
_BUSY_MILLISECONDS = 20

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
        self._held: Connection | None = None
        self._writes = count(1)
        self._begin = text("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
        readers, writers = _share(MOST_CONNECTIONS if self.is_sqlite else _allowance(workers))
        self._readers, self._writers = waiting.Turns(readers), waiting.Turns(writers)
        self.engine = create_engine(
            url,
            # Reads need no transaction, and write() begins the kind that it needs.
            isolation_level="AUTOCOMMIT",
            pool_size=readers + writers,
            max_overflow=1,  # For a snapshot.
            pool_use_lifo=True,
            pool_reset_on_return=None,
            hide_parameters=True,
            connect_args={"timeout": waiting.WAIT_SECONDS}
            if self.is_sqlite
            else {"connect_timeout": _CONNECT_SECONDS},
        )
        event.listen(self.engine, "connect", self._configure)
        if not self.is_sqlite:
            event.listen(self.engine, "checkout", _require_open)

    @property
    def file(self) -> Path:
        """Where a SQLite database is."""
        return Path(self.engine.url.database or "")

    def close(self) -> None:
        """Close idle connections. New ones are opened if the database is used again."""
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        with self._turn(self._readers) as (connection, _):
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or else never happened."""
        with self._writing() as (connection, deadline), connection.begin():
            _execute(connection, self._begin, {}, deadline)
            yield connection

    @contextmanager
    def write_without_cascades(self) -> Iterator[Connection]:
        """A SQLite transaction in which a table can be rebuilt without deleting its children."""
        with self._turn(self._writers) as (connection, deadline):
            connection.detach()  # So that it is closed, and nobody else is given it.
            with connection.begin():
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                _execute(connection, self._begin, {}, deadline)
                yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Self]:
        """The database as it is at one moment, for any number of reads.

        It takes no reader's turn, so only one at a time may be open.
        """
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        frozen = copy(self)
        with _explained(), self.engine.connect() as frozen._held, frozen._held.begin():
            with frozen.connect() as connection:
                connection.exec_driver_sql(begin)
            yield frozen

    def all(self, query: Executable, **parameters: Any) -> Sequence[AnyRow]:
        with self._turn(self._readers) as (connection, deadline):
            return _execute(connection, query, parameters, deadline).all()

    def first(self, query: Executable, **parameters: Any) -> AnyRow | None:
        rows = self.all(query, **parameters)
        return rows[0] if rows else None

    def change(self, statement: Executable, **parameters: Any) -> int:
        """Run one statement, which is its own transaction, and count the rows it changed."""
        with self._writing() as (connection, deadline):
            return _execute(connection, statement, parameters, deadline).rowcount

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
    def _writing(self) -> Iterator[tuple[Connection, float]]:
        with self._turn(self._writers) as turn:
            yield turn
        if self.is_sqlite and next(self._writes) % WRITES_BETWEEN_CHECKPOINTS == 0:
            wal.checkpoint_if_long(self.file)

    @contextmanager
    def _turn(self, turns: waiting.Turns) -> Iterator[tuple[Connection, float]]:
        if self._held:
            deadline = monotonic() + waiting.WAIT_SECONDS
            with _explained(), self._watched(self._held, deadline):
                yield self._held, deadline
            return
        with (
            turns.take() as deadline,
            _explained(),
            self.engine.connect() as connection,
            self._watched(connection, deadline),
        ):
            yield connection, deadline

    def _watched(self, connection: Connection, deadline: float) -> AbstractContextManager[None]:
        if self.is_sqlite or self._long_timeout:
            return nullcontext()
        return waiting.hanging_up(connection.connection.fileno(), deadline)

    def _configure(self, connection: Any, _record: object) -> None:
        if not self.is_sqlite:
            connection.execute(f"SET lock_timeout = '{waiting.WAIT_SECONDS}s'")
            return
        wal.configure(connection)
        wal.make_durable(connection)
        for pragma in ("foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if not self._long_timeout:
            connection.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except exc.DBAPIError as error:
        raise failures.explain(error) from None


def _allowance(workers: int) -> int:
    """A worker's connections, with one kept back for an export."""
    return max(2, min(MOST_CONNECTIONS, POSTGRESQL_CONNECTIONS // workers - 1))


def _share(connections: int) -> tuple[int, int]:
    """Readers and writers. SQLite runs one writer, but most of a turn waits for the interpreter."""
    writers = max(1, connections * 2 // 5)
    return connections - writers, writers


def _execute(
    connection: Connection, statement: Executable, parameters: dict[str, Any], deadline: float
) -> CursorResult[Any]:
    """Run a statement, retrying SQLite's lock in short spells, as its sleeps know no deadline."""
    while True:
        try:
            return connection.execute(statement, parameters)
        except exc.OperationalError as error:
            if not failures.is_busy(error) or monotonic() > deadline:
                raise


def _require_open(connection: Any, _record: object, _proxy: object) -> None:
    """Refuse an idle connection with something to read, which means the server closed it.

    ``pool_pre_ping`` would cost a round trip, and would wait for ever on a paused server.
    """
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError


@cache
def _insert_if_new(insert: Insert, table: Table) -> Executable:
    return insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
