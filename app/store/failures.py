"""Telling a database in trouble from a mistake in our own SQL."""

import sqlite3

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


def is_busy(error: exc.DBAPIError) -> bool:
    """Whether another process holds SQLite's lock."""
    code = _code(error)
    return isinstance(code, int) and code & 0xFF == sqlite3.SQLITE_BUSY


def explain(error: exc.DBAPIError) -> Exception:
    """Our own error for the driver's, whose later lines may quote a student's name."""
    cause = str(error.orig).partition("\n")[0]
    if _code(error) in _FOREIGN_KEY:
        return GoneError(cause)
    if _is_trouble(error):
        return UnavailableError(cause)
    mistake = QueryError(cause)
    mistake.add_note(f"SQL: {error.statement}")
    return mistake


def _is_trouble(error: exc.DBAPIError) -> bool:
    match _code(error):
        case int(code):
            return code & 0xFF in _SQLITE_TROUBLE
        case str(state):
            return state.startswith(_POSTGRESQL_TROUBLE)
    return isinstance(error, exc.OperationalError)  # No server was there to give a code.


def _code(error: exc.DBAPIError) -> int | str | None:
    return getattr(error.orig, "sqlite_errorcode", None) or getattr(error.orig, "sqlstate", None)
