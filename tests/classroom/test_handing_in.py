"""Homework is handed in once and on purpose, and whatever was typed is kept."""

from copy import copy

import pytest

from tests.classroom.test_identity import CHANGES
from tests.people import Teacher, words

TYPED = {"answer_1": "33 1/3%", "answer_2": "0.9", "answer_3": "3/8", "explanation": "<b>Half a"}
CHECK = "form.card .primary"


def set_pace(name):
    return lambda teacher, _: teacher.post(f"/class/{teacher.code}/settings", pace=name)


OBSTACLES = CHANGES | {"is now guiding": set_pace("guided")}
REMEDIES = {
    "This class is closed": CHANGES["This class is closed"],
    "has removed you": CHANGES["has removed you"],
    "is now guiding": set_pace("free"),
}


@pytest.fixture
def homework(app):
    return Teacher(app).create_class(pace="free", steps=["play"])


@pytest.fixture
def student(homework):
    return homework.students(1)[0].open("/lesson/questions")


def boxes(page):
    return {name: (box := page.page.find(id=name)).get("value", words(box)) for name in TYPED}


def handed_in(homework):
    return [row["explanation"] for row in homework.export("marks") if row["handed_in"] == "yes"]


def test_the_answers_are_shown_as_they_were_read_before_they_are_handed_in(homework, student):
    student.press(CHECK, **TYPED)
    assert [words(it) for it in student.page.select("#as-read bdi")] == ["1/3", "0.9", "3/8"]
    assert (student.read(".own-words"), handed_in(homework)) == ("<b>Half a", [])
    assert boxes(student.press("#change")) == TYPED
    assert not student.has("#hand-in")
    assert student.press(CHECK, explanation="Whole").press("#hand-in").path == "/lesson"
    assert handed_in(homework) == ["Whole"]


def test_a_program_hands_in_at_once_and_may_send_it_twice(homework, student):
    for _ in range(2):
        assert student.post("/lesson/questions", **TYPED).path == "/lesson"
        assert handed_in(homework) == ["<b>Half a"]


def test_a_second_tab_is_told_that_the_first_stands(homework, student):
    typing, checking = copy(student), copy(student).press(CHECK, **TYPED)
    student.post("/lesson/questions", **TYPED | {"explanation": "First"})
    for tab in (typing.press(CHECK, **TYPED), checking.press("#hand-in")):
        assert (tab.status, boxes(tab)) == (409, TYPED)
        assert "Nothing on this page will replace" in tab.read("#news")
    assert handed_in(homework) == ["First"]


@pytest.mark.parametrize("reason", OBSTACLES)
def test_a_change_to_the_class_is_named_and_keeps_every_box(homework, student, reason):
    poll = f"/lesson/questions/news?as={student.page.body['data-as']}"
    assert copy(student).open(poll).text == ""
    checking = copy(student).press(CHECK, **TYPED)
    OBSTACLES[reason](homework, copy(student))
    assert reason in copy(student).open(poll).text
    for tab in (student.press(CHECK, **TYPED), checking.press("#hand-in")):
        assert (tab.status, boxes(tab)) == (409, TYPED)
        assert reason in tab.read("#news")
    if "deleted" not in reason:
        assert not handed_in(homework)


@pytest.mark.parametrize("reason", REMEDIES)
def test_a_student_carries_on_when_the_change_is_undone(homework, student, reason):
    OBSTACLES[reason](homework, student)
    assert reason in student.open("/lesson/questions").read("#news")
    student.press(CHECK, **TYPED)
    REMEDIES[reason](homework, student)
    student.press(CHECK).press("#hand-in")
    assert handed_in(homework) == ["<b>Half a"]
