"""The store's errors, which tell a database in trouble from a mistake in our own SQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

_SQLITE_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRESQL_TROUBLE = (
    "08",  # The connection
    "25006",  # Read-only, as after a failover
    "40",  # Deadlock
    "53",  # Out of disk, memory or connections
    "55P03",  # Lock timeout
    "57",  # Shutting down, or cancelled
    "58",  # Input and output
)
_FOREIGN_KEY = (sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY, "23503")


class UnavailableError(Exception):
    """A lock, the disk or the connection is in the way. Nothing was half done."""


class StartupError(Exception):
    """The app cannot start. The message is one line for whoever started it."""


class GoneError(Exception):
    """The class or player that a new row belongs to has just been deleted."""


class ErasedError(Exception):
    """The class's names were erased while this request was bringing it more."""


class QueryError(Exception):
    """Any other refusal. Trying again will not help."""


def is_busy(error: BaseException | None) -> bool:
    """Whether the driver's error says that another connection holds SQLite's lock."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


@contextmanager
def explained() -> Iterator[None]:
    """Raise our own error in place of the driver's, whose later lines may quote a student."""
    try:
        yield
    except exc.DBAPIError as error:
        raise _explain(error) from None


def _explain(error: exc.DBAPIError) -> Exception:
    cause = str(error.orig).partition("\n")[0]
    code = getattr(error.orig, "sqlite_errorcode", None) or getattr(error.orig, "sqlstate", None)
    if code in _FOREIGN_KEY:
        return GoneError(cause)
    if isinstance(code, int):
        is_trouble = code & 0xFF in _SQLITE_TROUBLE
    elif code:
        is_trouble = code.startswith(_POSTGRESQL_TROUBLE)
    else:  # No server was there to give a code.
        is_trouble = isinstance(error, exc.OperationalError)
    if is_trouble:
        return UnavailableError(cause)
    mistake = QueryError(cause)
    mistake.add_note(f"SQL: {error.statement}")
    return mistake
