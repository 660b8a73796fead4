"""Opening a database: check it, back it up, migrate it, and give it a secret key."""

import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from filelock import FileLock
from sqlalchemy import Connection, select, text

from app.store import backup, erasing, tables
from app.store.database import Database
from app.store.failures import QueryError, StartupError, UnavailableError

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_NAME = re.compile(r"(\d{4})_[a-z_]+\.py")
OLDEST_SQLITE = (3, 30)  # For aggregates with a FILTER.
_ADVISORY_LOCK = 0x53574954


def migrate(db: Database) -> str:
    """Bring a database up to date, and return its secret key.

    ``db`` must have ``long_timeout``. Any number of processes may call this; they take turns.
    """
    try:
        with _locked_sqlite(db) if db.is_sqlite else _locked_postgresql(db) as connection:
            _upgrade(db, connection)
            new_key = {"name": "session", "value": secrets.token_hex(32)}
            connection.execute(db.insert_if_new(tables.secrets), new_key)
            query = select(tables.secrets.c.value).filter_by(name="session")
            key = str(connection.execute(query).scalar_one())
        erasing.finish_soon(db)
        return key
    except OSError as error:
        raise StartupError(
            f"Cannot write to {db.file.parent}: {error.strerror or error}. "
            "Choose another folder with --data-dir."
        ) from error
    except (QueryError, UnavailableError, sqlite3.Error) as error:
        raise StartupError(f"Cannot use the database: {error}") from error
    finally:
        # A server that forks after loading the app must not share these connections.
        db.close()


def lock_file(file: Path) -> FileLock:
    """The lock that whoever migrates or replaces a SQLite file holds. Its folder is made."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(file.with_suffix(".lock"))


@contextmanager
def _locked_sqlite(db: Database) -> Iterator[Connection]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StartupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Switch or Stay needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer. Use a newer Python, or PostgreSQL."
        )
    with lock_file(db.file):
        if db.file.exists():
            _inspect_file(db.file)
        else:
            db.file.touch(mode=0o600)
        db.all(text("PRAGMA journal_mode = WAL"))
        with db.write_without_cascades() as connection:
            yield connection


@contextmanager
def _locked_postgresql(db: Database) -> Iterator[Connection]:
    with db.write() as connection:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        yield connection


def _inspect_file(file: Path) -> None:
    """Refuse a file that cannot be used, before anything is written to it."""
    if (revision := backup.revision_of(file)) is None:
        raise StartupError(
            f"{file} is damaged, or is not a Switch or Stay database. It has not been changed. "
            "Use the restore command with a backup, or move it aside to start afresh."
        )
    if revision:
        require_known(revision)


def _versions() -> dict[str, Path]:
    """Each migration's file, by revision and in order, without what a file manager has left."""
    files = sorted((MIGRATIONS / "versions").iterdir())
    return {name[1]: file for file in files if (name := _MIGRATION_NAME.fullmatch(file.name))}


def require_known(revision: str) -> None:
    if revision not in _versions():
        raise StartupError(
            "This database was made by a newer release of Switch or Stay. It has not been "
            "changed. Upgrade the app to open it."
        )


def _upgrade(db: Database, connection: Connection) -> None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision == max(_versions()):
        return
    if revision is not None:
        require_known(revision)
        if db.is_sqlite:
            backup.remove_unfinished(db.file.parent)
            backup.keep_copy(db.file, revision)
        else:
            backup.keep_postgresql_copy(connection, revision)
    upgrade_to("head", connection)


def upgrade_to(revision: str, connection: Connection) -> None:
    """Run the migrations from a clean copy, because Alembic runs every file in their folder."""
    with TemporaryDirectory() as folder:
        versions = Path(folder, "versions")
        versions.mkdir()
        copyfile(MIGRATIONS / "env.py", Path(folder, "env.py"))
        for file in _versions().values():
            copyfile(file, versions / file.name)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", folder.replace("%", "%%"))
        command.upgrade(config, revision)
