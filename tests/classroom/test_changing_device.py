"""A seat code takes an unsent ticket along, and says so only when it does."""

import pytest

from app.classroom.marks import homework
from app.store import players
from tests.classroom.test_homework import hand_in
from tests.people import Teacher, Visitor

TYPED = {"answer_1": " 3 in ", "answer_2": "", "answer_3": "<b>", "explanation": "Él\r\n“sabe”"}


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(pace="free", steps=["play"])


@pytest.fixture
def student(teacher):
    return teacher.students(1)[0].open("/lesson/questions").press("#change-device", **TYPED)


def move(student):
    code = student.press("form.card .primary").read(".class-code")
    return Visitor(student.client.application).submit("/join", code=code)


def boxes(student):
    found = student.open("/lesson/questions").page.select(".quiz :is([type=text], textarea)")
    return {it["name"]: it.get("value", it.text.replace("\n", "\r\n")) for it in found}


def test_the_ticket_arrives_as_it_was_typed_and_is_not_handed_in(teacher, student):
    assert "move too" in student.read("#unsent")
    assert boxes(move(student)) == TYPED
    assert teacher.export("marks")[0]["handed_in"] == "no"
    assert teacher.totals()["ticket"]["handed_in"] == 0


@pytest.mark.both_databases
def test_a_character_that_postgresql_refuses_does_not_lose_the_rest(student):
    student.post("/lesson/change-device", explanation="Kept\0")
    assert "Kept\0" in student.open("/lesson/questions").response.text


def test_a_page_that_sends_only_some_boxes_leaves_the_others(student):
    student.open("/lesson").press("#change-device").post("/lesson/change-device", answer_2="1/4")
    assert boxes(student) == TYPED | {"answer_2": "1/4"}


def test_nothing_is_promised_where_nothing_is_kept(student):
    student.open("/lesson/questions").press("#change-device", **dict.fromkeys(TYPED, ""))
    assert "stays on this device" in student.read("#unsent")


def test_it_never_fills_a_gap_in_a_hand_in(student):
    assert student.post("/lesson/questions", answer_1=1, answer_2=1, answer_3=1).status == 400
    assert student.read("#explanation-error") == "Write a sentence or two."


def test_it_is_gone_once_the_ticket_is_handed_in(db, student):
    hand_in(student).post("/lesson/change-device", **TYPED)
    assert not student.has("#unsent")
    (seated,) = players.in_pool(db, 1)
    assert not homework.unsent_ticket(db, seated)
