"""An erasure reaches the app's own backups, and outlasts a kill."""

import json
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import MetaData, select

from app.store import backup, erasing, pruning, tables
from app.store.database import Database
from tests.people import Teacher, Visitor
from tests.processes import sweep, wait_for
from tests.store.build_sample import SAMPLES
from tests.store.test_samples import restore  # noqa: F401

NAME_THE_FIRST_CLASS = "UPDATE players SET real_name = 'Zebedee' WHERE class_id = 1 AND seat > 0"


def in_files(folder):
    return sum(file.read_bytes().count(b"Zebedee") for file in folder.iterdir())


def backed_up(db):
    """Each table's rows in the one backup."""

    def rows(connection, schema=None):
        found = MetaData()
        found.reflect(connection, schema)
        return {it.name: connection.execute(select(it)).all() for it in found.tables.values()}

    if not db.is_sqlite:
        with db.connect() as connection:
            return rows(connection, *backup.schemas_in(connection))
    (file,) = backup.files_in(db.file.parent)
    with closing(Database(db.engine.url.set(database=str(file)))) as copy, copy.connect() as it:
        assert not it.exec_driver_sql("PRAGMA foreign_key_check").all()
        return rows(it)


@pytest.fixture
def upgraded(restore, make_app):  # noqa: F811
    """Gives the database, and the first class's teacher, after an upgrade from that format."""

    def upgrade(revision):
        restore(revision, NAME_THE_FIRST_CLASS)
        app, sample = make_app(), json.loads((SAMPLES / f"{revision}.json").read_text("utf-8"))
        teacher = Teacher(app).open(sample["keys"]["teacher_link"]).note_class()
        return app.extensions["switch_or_stay"].db, teacher

    return upgrade


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("revision", "how"), [("0001", "delete"), sweep("0004", "delete"), ("0010", "erase")]
)
def test_a_class_leaves_the_backup_and_all_else_stays_in_it(upgraded, data_dir, revision, how):
    db, teacher = upgraded(revision)
    before = backed_up(db)
    theirs = {row.id for row in before["players"] if row.class_id == 1}
    assert "Zebedee" in str(before)

    def is_theirs(row):
        return (
            getattr(row, "code", None) == teacher.code
            or getattr(row, "class_id", None) == 1
            or getattr(row, "player_id", None) in theirs
        )

    teacher.post(f"/class/{teacher.code}/{how}", confirm="yes")
    kept = {name: [row for row in rows if not is_theirs(row)] for name, rows in before.items()}
    assert backed_up(db) == kept
    assert kept["rounds"]
    assert not db.all(select(tables.erasures))
    assert not (db.is_sqlite and in_files(data_dir))


@pytest.mark.both_databases
def test_pruning_reaches_the_backup(upgraded):
    db, _ = upgraded("0010")
    pruning.remove_idle(db, tables.now() + timedelta(days=36_500))
    assert erasing.finish(db)
    assert {name for name, rows in backed_up(db).items() if rows} == {"alembic_version", "secrets"}


def test_every_table_says_whose_its_rows_are_as_backups_are_read():
    """A table of people's data with neither column would stay in the backups."""
    unowned = {
        it.name
        for it in tables.metadata.sorted_tables
        if not {"player_id", "class_id"} & {*it.c.keys()}
    }
    assert unowned == {
        *("classes", "connection_checks", "erasures", "secrets", "lms_platforms", "used_once")
    }


def test_a_backup_that_is_in_use_is_reached_later(upgraded, data_dir, caplog, monkeypatch):
    monkeypatch.setattr("app.store.database.WAIT_SECONDS", 0.1)
    db, teacher = upgraded("0010")
    with closing(sqlite3.connect(*backup.files_in(data_dir))) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "been erased" in teacher.post(f"/class/{teacher.code}/erase", confirm="yes").text
        assert db.all(select(tables.erasures))
        assert "backup_0010_" in caplog.text
    wait_for(lambda: not db.all(select(tables.erasures)), seconds=30)
    assert "Zebedee" not in str(backed_up(db))


def test_the_app_s_broken_copies_go_and_the_user_s_own_files_stay(teacher, data_dir):
    own = ["backup.sqlite3", "backup_before_the_exam.sqlite3"]
    for name in (*own, "backup_0009_20260101_090000.sqlite3", "unfinished-copy-1.tmp"):
        (data_dir / name).write_text("Zebedee" * 100)
    teacher.post(f"/class/{teacher.code}/erase", confirm="yes")
    assert sorted(it.name for it in data_dir.glob("[bu]*")) == own


@pytest.mark.parametrize(
    "erase",
    [erasing.erase_names, erasing.erase_soon],
    ids=["names", "class"],
)
def test_the_next_start_finishes_an_erasure_that_was_killed(
    upgraded, make_app, data_dir, monkeypatch, erase
):
    db, _ = upgraded("0010")
    with monkeypatch.context() as killed:
        killed.setattr(erasing, "_remove_traces", sys.exit)
        with pytest.raises(SystemExit):
            erase(db, 1)
    assert b"Zebedee" in db.file.read_bytes()
    make_app()
    assert not in_files(data_dir)


def test_erasing_writes_none_of_the_games_again(app, db, teacher, monkeypatch):
    """Moves wait while a table is written, and these are the large ones."""
    Visitor(app).play("stay")
    played = "SELECT player_id, number + ?, rules, gold, phase, first_pick, opened, final_pick"
    with db.write() as connection:
        for doubling in range(14):
            connection.exec_driver_sql(
                f"INSERT INTO rounds {played}, choice, won, shown, played_at FROM rounds",
                (2**doubling,),
            )
    assert erasing.finish(db)
    monkeypatch.setattr(erasing.wal, "empty", lambda _: True)
    teacher.post(f"/class/{teacher.code}/erase", confirm="yes")
    assert db.file.with_name(f"{db.file.name}-wal").stat().st_size < db.file.stat().st_size / 4
