"""Which database the settings name."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, exc, make_url

from app.store.database import Database
from app.store.failures import StartupError

FILE_NAME = "switch-or-stay.sqlite3"


def database_at(
    data_dir: Path, database_url: str | None, *, long_timeout: bool = False, workers: int = 1
) -> Database:
    """The database that these settings name. Nothing is opened or created yet."""
    try:
        return Database(_url(data_dir, database_url), long_timeout=long_timeout, workers=workers)
    except ImportError as error:
        raise StartupError(
            "PostgreSQL needs its driver: install this package with the [postgresql] extra."
        ) from error


def _url(data_dir: Path, database_url: str | None) -> URL:
    if not database_url:
        return URL.create("sqlite", database=str(data_dir.absolute() / FILE_NAME))
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(database_url)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise StartupError("DATABASE_URL must look like postgresql://user:password@host/database.")
