import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from app.store import startup, wal
from app.store.backup import copy_sqlite
from app.store.failures import StartupError
from app.store.location import FILE_NAME, database_at
from app.store.tables import metadata
from tests.people import Visitor
from tests.processes import ROOT

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{head}"

def upgrade():
    rebuild = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("players", recreate=rebuild) as players:
        players.add_column(sa.Column("colour", sa.Text))
    assert {succeeds}
"""


@pytest.fixture
def next_release(db, tmp_path, monkeypatch):
    """Adds a migration that rebuilds a table with children."""

    def add(succeeds=True):
        (head,) = db.first(text("SELECT version_num FROM alembic_version"))
        folder = shutil.copytree(files("app.store") / "migrations", tmp_path / "migrations")
        (folder / "versions/9999_next.py").write_text(
            MIGRATION.format(head=head, succeeds=succeeds)
        )
        monkeypatch.setattr(startup, "MIGRATIONS", folder)

    return add


def has_the_new_column(db):
    return "colour" in {column["name"] for column in inspect(db.engine).get_columns("players")}


@pytest.mark.both_databases
def test_the_migrations_make_exactly_the_tables(db):
    with db.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.both_databases
def test_servers_that_start_together_make_one_key_of_their_own(data_dir, database_url, tmp_path):
    def start(folder, url):
        return startup.migrate(database_at(folder, url, long_timeout=True))

    with ThreadPoolExecutor(3) as threads:
        (key,) = set(threads.map(start, [data_dir] * 3, [database_url] * 3))
    assert start(data_dir, database_url) == key
    assert start(tmp_path / "other", None) != key


@pytest.mark.both_databases
def test_a_migration_is_backed_up_and_keeps_the_games(visitor, db, make_app, next_release):
    score = visitor.play("stay").score
    next_release()
    assert visitor.on(make_app()).open("/play").score == score
    assert has_the_new_column(db)

    if db.is_sqlite:
        (backup,) = db.file.parent.glob("backup_*")
        with closing(sqlite3.connect(backup)) as copy:
            assert copy.execute("SELECT count(*) FROM rounds").fetchone() == (1,)
    else:
        (backup,) = set(inspect(db.engine).get_schema_names()) - {"public", "information_schema"}
        assert db.first(text(f"SELECT count(*) FROM {backup}.rounds")) == (1,)


@pytest.mark.both_databases
def test_a_migration_that_fails_changes_nothing(visitor, db, make_app, next_release):
    score = visitor.play("stay").score
    next_release(succeeds=False)
    with pytest.raises(AssertionError):
        make_app()
    assert not has_the_new_column(db)
    assert visitor.open("/play").score == score


@pytest.mark.both_databases
def test_a_newer_release_s_database_is_refused_and_left_alone(db, make_app):
    db.change(text("UPDATE alembic_version SET version_num = 'future'"))
    db.close()
    before = db.is_sqlite and db.file.read_bytes()
    with pytest.raises(StartupError, match="newer release"):
        make_app()
    assert before == (db.is_sqlite and db.file.read_bytes())
    assert db.first(text("SELECT version_num FROM alembic_version")) == ("future",)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"not a database" * 100, id="replaced"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: data[:20480] + b"\xff" * 8192 + data[28672:], id="overwritten"),
    ],
)
def test_a_damaged_database_is_refused_and_left_alone(app, db, make_app, damage):
    Visitor(app).play("stay")
    db.close()
    db.file.write_bytes(damaged := damage(db.file.read_bytes()))
    with pytest.raises(StartupError, match="damaged"):
        make_app()
    assert db.file.read_bytes() == damaged


def test_another_program_s_database_is_refused(make_app, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StartupError, match="not a Switch or Stay database"):
        make_app()


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_any_spelling_of_a_postgresql_url_is_taken(data_dir, scheme):
    assert database_at(data_dir, f"{scheme}://u:p@127.0.0.1/d").engine.driver == "psycopg"


@pytest.mark.parametrize("url", ["mysql://u:hunter2@127.0.0.1/d", "hunter2", "sqlite://"])
def test_any_other_url_is_refused_without_repeating_it(data_dir, url):
    with pytest.raises(StartupError, match="DATABASE_URL must look like") as refusal:
        database_at(data_dir, url)
    assert "hunter2" not in str(refusal.value)


def test_whatever_writes_to_sqlite_waits_for_the_disk_itself(make_app, tmp_path, monkeypatch):
    """Only macOS acts on fullfsync, so elsewhere all that can be seen is that it was asked for."""
    asked, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            asked.append(
                self.execute("SELECT * FROM pragma_synchronous, pragma_fullfsync").fetchone()
            )
            super().close()

    db = make_app().extensions["switch_or_stay"].db
    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", partial(connect, factory=Watched))
    db.check()
    wal.empty(db.file)
    copy_sqlite(db.file, tmp_path / "copy")
    db.close()
    assert (len(asked), set(asked)) == (5, {(2, 1)})


@pytest.mark.slow
def test_a_backup_that_is_killed_never_has_a_backup_s_name(db, make_app, next_release):
    script = f"""
import os, pathlib
from app.store import backup
backup.make_durable = lambda _: os._exit(9)
file = pathlib.Path({str(db.file)!r})
backup.copy_sqlite(file, file.with_name("backup_killed.sqlite3"))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 9
    assert not list(db.file.parent.glob("backup_*"))
    assert list(db.file.parent.glob("unfinished*"))
    next_release()
    make_app()
    assert not list(db.file.parent.glob("unfinished*"))


def test_too_old_a_sqlite_is_refused_by_name(make_app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 29, 0))
    with pytest.raises(StartupError, match=r"needs 3\.30 or newer"):
        make_app()


@pytest.mark.parametrize("workers", [1, 2, 10, 16, 30])
def test_a_server_s_workers_stay_within_postgresql_s_usual_limit(data_dir, workers):
    db = database_at(data_dir, "postgresql://u:p@127.0.0.1/d", workers=workers)
    assert 2 <= db.engine.pool.size() <= 10
    assert workers * (db.engine.pool.size() + 1) <= 90
