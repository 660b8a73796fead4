"""Copying SQLite's write-ahead log into the database.

Before SQLite 3.51.3, a checkpoint can damage the file if another connection starts the log
again meanwhile. So its automatic checkpoints are off, and these keep writers out as they copy.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

LONG_LOG_BYTES = 4 << 20
_WAIT_SECONDS = 0.05  # Writers may be kept out for this long too.


def configure(connection: sqlite3.Connection) -> None:
    """Leave checkpoints to this module, and have the log's file shrink when it starts again."""
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LONG_LOG_BYTES}")
    make_durable(connection)


def make_durable(connection: sqlite3.Connection) -> None:
    """Have commits wait for the disk itself. On macOS, a plain sync stops at the drive's cache."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")


def checkpoint_if_long(file: Path) -> None:
    """Copy a long log, so that the next write starts it again. If that fails, it can wait."""
    with suppress(OSError, sqlite3.OperationalError):
        if _log(file).stat().st_size > LONG_LOG_BYTES:
            with _writers_kept_out(file), _connect(file) as copier:
                _checkpoint(copier, "PASSIVE")


def empty(file: Path) -> bool:
    """Copy the log and cut it to nothing. False if it is in use, as by an open reader."""
    if not _log(file).exists():  # An empty one is opened too, since the last to close deletes it.
        return True
    with suppress(sqlite3.OperationalError), _connect(file) as copier, _connect(file) as reader:
        with _writers_kept_out(file):
            if not _checkpoint(copier, "PASSIVE"):
                return False
            # Cutting needs the writers' lock. While this reader is open, it can copy nothing.
            reader.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        return _checkpoint(copier, "TRUNCATE")
    return False


def _log(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def _checkpoint(connection: sqlite3.Connection, mode: str) -> bool:
    """Run a checkpoint, and say whether all of the log has been copied."""
    busy, frames, copied = connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not busy and copied == frames


@contextmanager
def _writers_kept_out(file: Path) -> Iterator[None]:
    with _connect(file) as guard:
        guard.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def _connect(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(file, timeout=_WAIT_SECONDS)) as connection:
        make_durable(connection)
        yield connection
