from datetime import datetime

import pytest
from sqlalchemy import update

from app.store import tables
from tests.classroom.test_homework import hand_in
from tests.people import Teacher


@pytest.fixture
def homework(app):
    return Teacher(app).create_class(
        pace="free", steps=["play"], due="2027-01-08T23:59", due_offset="-300"
    )


def due_for(reader):
    return reader.page.select_one("time.deadline")["datetime"]


def test_a_student_sees_the_due_time_from_the_link_onwards(homework, visitor):
    assert due_for(visitor.open(f"/join/{homework.code}")) == "2027-01-09T04:59:00Z"
    assert "Due: Jan 9, 2027, 04:59 UTC" in visitor.join(homework.code).text
    assert due_for(visitor.open("/lesson/questions")) == due_for(homework.open(homework.link))


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("when", "late"), [("2027-01-09 04:59:59", "no"), ("2027-01-09 05:00:00", "yes")]
)
def test_work_is_late_once_the_due_minute_is_over(homework, db, when, late):
    student, _ = homework.students(2)
    hand_in(student)
    db.change(update(tables.answers).values(played_at=datetime.fromisoformat(when)))
    rows = [[it["score"], it["handed_in_utc"], it["late"]] for it in homework.export("marks")]
    assert rows == [["3", when, late], ["", "", ""]]
    work = f"/class/{homework.code}/student?seat=1"
    for reader, page in ((student, "/lesson"), (homework, homework.link), (homework, work)):
        (shown,) = reader.open(page).page.select("time.minute")
        assert shown["datetime"] == f"{when.replace(' ', 'T')}Z"
        assert reader.has(".flag") == (late == "yes")


@pytest.mark.both_databases
def test_the_due_time_can_be_moved_or_taken_away(homework):
    hand_in(homework.students(1)[0])
    path = f"/class/{homework.code}/due"
    assert homework.open(path).page.find(id="due")["value"] == "2027-01-09T04:59"
    assert due_for(homework.submit(path, due="2020-01-01 10:00+05:30")) == "2020-01-01T04:30:00Z"
    assert homework.export("marks")[0]["late"] == "yes"
    assert not homework.open(path).press("[form=no-due]").has("time.deadline")
    assert homework.export("marks")[0]["late"] == "no"


def test_a_time_is_read_however_it_is_set_off_from_its_date(homework):
    for typed in ("2027-03-31T05:00Z", " 2027-03-31, 5:00 ", "2027-03-31t00:00:30-05:00"):
        homework.submit(f"/class/{homework.code}/due", due=typed)
        assert due_for(homework) == "2027-03-31T05:00:00Z"


@pytest.mark.parametrize(
    ("reason", "attempts"),
    [
        ("a whole date and a time", ["Friday", "2027-01-08", "1/8/2027 10:00", "2027-02-30 10:00"]),
        ("a whole date and a time", ["2027-03-31-05:00", "2027-03-31+05:00", "2027-03-31 -05:00"]),
        ("from 2000 to 2199", ["1999-03-31T23:59", "0001-01-01T00:00", "20277-03-31T23:59"]),
    ],
    ids=["no date and time", "an offset and no time", "another year"],
)
def test_a_bad_due_time_is_refused_with_its_reason_and_kept(homework, reason, attempts):
    for typed in attempts:
        assert homework.submit(f"/class/{homework.code}/due", due=typed).status == 400
        assert reason in homework.read("#due-error")
        assert homework.page.find(id="due")["value"] == typed
    assert due_for(homework.open(homework.link)) == "2027-01-09T04:59:00Z"


def test_a_lesson_in_class_has_no_due_time(app):
    teacher = Teacher(app).create_class(due="2027-01-08T23:59")
    assert teacher.open(f"/class/{teacher.code}/due").status == 404
    assert not teacher.change_pace().has("time.deadline")
