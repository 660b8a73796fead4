"""Databases that are migrated once, for tests to copy."""

import os
import secrets
from contextlib import closing, contextmanager

from sqlalchemy import event, make_url, update

from app.store import tables
from app.store.location import database_at
from app.store.startup import migrate

SHARED_KEY = secrets.token_hex(32)
_COMPILED_SQL = {}


def migrate_with_shared_key(data_dir, database_url):
    """One app can then serve a copy of either kind."""
    with closing(database_at(data_dir, database_url, long_timeout=True)) as db:
        migrate(db)
        db.change(update(tables.secrets).values(value=SHARED_KEY))
    return db


def speed_up(engine, original):
    """Let a copy of a SQLite database reuse compiled statements, and not wait for the disk."""
    engine.dialect = original.dialect  # It is part of the cache's key.
    engine.update_execution_options(compiled_cache=_COMPILED_SQL)
    event.listen(engine, "connect", lambda opened, _: opened.execute("PRAGMA synchronous = OFF"))


@contextmanager
def new_postgresql(admin, template=None):
    name = f"test_{secrets.token_hex(8)}"
    admin.execute(f"CREATE DATABASE {name} TEMPLATE {template or 'DEFAULT'}")
    try:
        yield make_url(os.environ["TEST_DATABASE_URL"]).set(database=name).render_as_string(False)
    finally:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
