"""The replay slide follows the class's strategies, and is otherwise always the same."""

import re

import pytest

from app.lessons.doors.strategies import _play
from tests.people import Teacher, words


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(steps=["strategy"])


def replayed(teacher, slide=None):
    _play.cache_clear()  # As on another worker.
    rows = teacher.projector(slide).page.select("tbody tr")
    return {row.code.text: words(row.small) for row in rows}


def test_it_drops_a_removed_student_and_takes_a_late_one_and_nobody_else_moves(teacher):
    first, second, late = teacher.students(3)
    first.submit("/strategy", strategy="SS")
    second.submit("/strategy", strategy="SWW")
    before = replayed(teacher, "replay")
    late.submit("/strategy", strategy="WWWW")
    after = replayed(teacher.act("#remove-1"))
    assert (list(after), after["SWW"]) == (["WWWW", "SWW"], before["SWW"])


def test_coming_back_to_it_changes_no_number_and_twins_have_their_own_luck(teacher):
    for student in teacher.students(3):
        student.submit("/strategy", strategy="SWSWWW", seed="1")
    shown = teacher.projector("replay").read("tbody")
    assert len(set(re.findall(r"\S+ of 6,000", shown))) > 1
    _play.cache_clear()
    assert teacher.act("#close").show("strategy").projector("replay").read("tbody") == shown


def test_it_follows_a_called_out_list_that_changes_under_it(app):
    room = Teacher(app).create_class(pace="unplugged", steps=["strategy"])
    room.submit(f"/class/{room.code}/strategies", strategies="S\nWW").show("replay")
    room.submit(f"/class/{room.code}/strategies", strategies="S\nWWW")
    assert list(replayed(room)) == ["WWW", "S"]
