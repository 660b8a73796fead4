"""Putting a backup in the place of a SQLite database, and keeping what was there."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from app.store import backup, startup
from app.store.failures import StartupError, is_busy
from app.store.tables import now

IN_USE = "The database is in use. Stop the server, and then restore it."
_PAGE_BYTES = 4096  # SQLite would read the missing end of a page as zeros.


def restore(source: Path, file: Path) -> Path | None:
    """Replace the database in one step, and say where the old one is kept, if there was one.

    Nothing changes unless the backup is whole, and no other program has the database open.
    """
    if source.stat().st_size % _PAGE_BYTES or not (revision := backup.revision_of(source)):
        raise StartupError(
            "That file is damaged, or is not a Switch or Stay backup. Nothing has been changed."
        )
    startup.require_known(revision)
    with startup.lock_file(file), backup.unfinished_copy(source, file.parent) as copy:
        kept = _keep(file) if file.exists() else None
        for leftover in _side_files(file):  # SQLite would apply an old log to the new file.
            leftover.unlink(missing_ok=True)
        copy.replace(file)
    return kept


def _keep(file: Path) -> Path:
    if not (revision := backup.revision_of(file)):
        return _move_aside(file)
    _require_unused(file)
    return backup.keep_copy(file, revision)


def _require_unused(file: Path) -> None:
    """Fold the log into the file, which SQLite does only for the last connection."""
    with closing(sqlite3.connect(file, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            if is_busy(error):
                raise StartupError(IN_USE) from error
            raise


def _move_aside(file: Path) -> Path:
    """Keep a damaged file as it is, with its log, for someone to salvage."""
    aside = file.with_name(f"damaged_{now():%Y%m%d_%H%M%S}.sqlite3")
    for old, new in zip((file, *_side_files(file)), (aside, *_side_files(aside)), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    return aside


def _side_files(file: Path) -> list[Path]:
    return [file.with_name(f"{file.name}-{suffix}") for suffix in ("wal", "shm", "journal")]
