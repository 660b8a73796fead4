"""What a teacher has said about who is who lasts to the next lesson."""

import pytest

from tests.classroom.test_homework import hand_in
from tests.classroom.test_same_students import go_on
from tests.gradebook.test_gradebook import Grader
from tests.people import HOMEWORK, Visitor

LIST = "Name,Student ID\nCatherine Li,4100023\nSam Lee,4100077\nSam Park,4100091"


@pytest.fixture
def first(app):
    return Grader(app).create_class(ask_names="y", **HOMEWORK).give(LIST)


def student(lesson, name):
    return hand_in(Visitor(lesson.client.application).join(lesson.code, name=name))


def decide(lesson, seat, name):
    lesson.open(f"/class/{lesson.code}/gradebook/match?seat={seat}")
    (key,) = (it["value"] for it in lesson.page.select("option") if name in it.text)
    return lesson.press("#any button", student=key)


def marked(lesson):
    return [row[0] for row in lesson.file()[1:]]


@pytest.mark.both_databases
def test_a_decision_follows_its_seat_and_is_corrected_in_every_lesson_at_once(first):
    sam, second = student(first, "Sam"), first.next_lesson(**HOMEWORK)
    decide(first, 1, "Sam Lee")
    hand_in(go_on(sam, second))
    assert marked(second) == ["Sam Lee"]
    decide(second, 1, "Sam Park")
    assert marked(first) == marked(second) == ["Sam Park"]
    first.open(f"/class/{first.code}/gradebook/match?seat=1").press("[value=automatic]")
    assert marked(first) == marked(second) == []


def test_it_follows_the_same_name_to_a_new_device_and_can_be_undone_there(first):
    student(first, "Kit Li")
    second = decide(first, 1, "Catherine Li").next_lesson(**HOMEWORK)
    student(second, "kit  LI")
    assert marked(second) == ["Catherine Li"]
    second.open(f"/class/{second.code}/gradebook/match?seat=2").press("[value=automatic]")
    assert (marked(first), marked(second)) == (["Catherine Li"], [])


def test_a_name_that_could_be_a_classmate_s_is_asked_about_again(first):
    student(first, "Sam")
    second = decide(first, 1, "Sam Lee").next_lesson(**HOMEWORK)
    student(second, "Sam")
    assert marked(second) == []


def test_a_borrowed_name_does_not_take_its_owner_s_next_mark(first):
    student(first, "Sam Lee")
    second = decide(first, 1, "Sam Park").next_lesson(**HOMEWORK)
    student(second, "Sam Lee")
    assert (marked(first), marked(second)) == (["Sam Park"], ["Sam Lee"])
