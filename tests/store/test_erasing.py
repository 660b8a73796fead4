import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count, pairwise

import pytest
from sqlalchemy import event, func, select

from app.classroom.marks import homework
from app.classroom.people.roster import exported
from app.lessons import class_by_code
from app.lessons.doors import TOPIC
from app.store import class_results, classes, erasing, players, pruning, seats, tables
from app.store.failures import UnavailableError
from tests.people import Teacher, Visitor
from tests.processes import wait_for


def test_a_deleted_name_goes_as_soon_as_an_open_reader_does(app, db):
    teacher = Teacher(app).create_class(ask_names="y")
    Visitor(app).join(teacher.code, name="Zebedee")
    log = db.file.with_name(f"{db.file.name}-wal")
    with closing(sqlite3.connect(db.file)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        assert teacher.post(f"/class/{teacher.code}/delete", confirm="yes").status == 200
        assert b"Zebedee" in log.read_bytes()
    wait_for(lambda: not log.stat().st_size, lambda: "The log was never emptied.", seconds=30)
    assert b"Zebedee" not in log.read_bytes() + db.file.read_bytes()


def test_every_activity_says_when_it_was_done():
    assert {tables.answers, tables.rounds} < set(tables.PLAYED)
    assert all("played_at" in table.c for table in tables.PLAYED)


def test_a_class_that_has_only_voted_lately_is_not_idle(db, teacher):
    (student,) = teacher.students(1)
    since = tables.now()
    assert len(pruning.find_idle(db, since).classes) == 1
    student.vote("guess", "stay")
    assert not pruning.find_idle(db, since).classes


@pytest.mark.both_databases
def test_pruning_deletes_in_short_transactions(app, db, teacher, monkeypatch):
    monkeypatch.setattr(erasing, "BATCH", 2)
    for player in (Visitor(app), *teacher.students(1)):
        player.play(*["stay"] * 5)
    rounds = select(func.count()).select_from(tables.rounds)
    left = [10]

    @event.listens_for(db.engine, "after_execute")
    def note(connection, statement, *_):
        if statement.is_delete:
            left.append(connection.scalar(rounds))

    pruning.remove_idle(db, tables.now() + timedelta(days=1))
    assert left[-1] == 0
    assert max(before - after for before, after in pairwise(left)) == 2


def test_pruning_watches_every_table_that_an_activity_is_measured_by():
    measured = {
        table
        for measure in exported(TOPIC.activities).values()
        for table in measure.expression.element.get_final_froms()
    }
    assert measured - {*tables.PLAYED} == {tables.players, tables.scores}  # Scores follow rounds.


def test_a_student_whose_class_has_just_been_deleted_has_done_nothing(db, teacher):
    teacher.students(1)[0].play("stay")
    klass, wanted = class_by_code(db, teacher.code), exported(TOPIC.activities).values()
    students = players.students(db, klass.id)
    assert any(homework.of_students(db, klass, students, wanted)[0].done.values())
    erasing.erase_class(db, klass.id)
    assert not any(homework.of_students(db, klass, students, wanted)[0].done.values())


def fail_once(monkeypatch, module, name, *, after=0):
    """The disk is full for one call of this function."""
    works, calls = getattr(module, name), count()

    def flaky(*args, **kwargs):
        if next(calls) == after:
            raise UnavailableError("database or disk is full")
        return works(*args, **kwargs)

    monkeypatch.setattr(module, name, flaky)


@pytest.mark.both_databases
def test_a_full_disk_leaves_no_half_rehearsal(app, db, monkeypatch):
    fail_once(monkeypatch, seats, "add_student", after=3)
    teacher = Teacher(app).open("/teach").press("[formaction$=rehearse]", steps=["coins"])
    assert (teacher.status, db.all(select(tables.players))) == (503, [])
    assert teacher.press(".sorry button").note_class().totals()["students"] == 30


@pytest.mark.both_databases
def test_a_deletion_that_meets_trouble_finishes_by_itself(db, teacher, monkeypatch):
    teacher.students(1)
    fail_once(monkeypatch, erasing, "_delete_in_batches")
    assert "has been deleted" in teacher.post(f"/class/{teacher.code}/delete", confirm="yes").text
    wait_for(lambda: not db.all(select(tables.classes)), seconds=30)
    wait_for(lambda: not db.all(select(tables.erasures)), seconds=30)


@pytest.mark.both_databases
def test_a_half_deleted_class_is_seen_by_nobody_and_goes_at_the_next_start(db, teacher, make_app):
    (student,) = teacher.students(1)
    erasing.hide_class(db, classes.by_code(db, teacher.code).id)
    assert "has deleted this class" in student.open("/lesson").text
    assert teacher.open(f"/class/{teacher.code}/games.csv").status == 403
    make_app()
    assert not db.all(select(tables.players))


@pytest.mark.both_databases
def test_an_export_is_whole_though_its_class_is_deleted_meanwhile(db, teacher, monkeypatch):
    for student in teacher.students(3):
        student.play("stay")
    klass, read_games = classes.by_code(db, teacher.code), class_results.games

    def delete_and_read(frozen, player_id):
        erasing.erase_class(db, klass.id)
        return read_games(frozen, player_id)

    monkeypatch.setattr(class_results, "games", delete_and_read)
    assert len(teacher.export("games")) == 3
    assert not db.all(select(tables.rounds))
