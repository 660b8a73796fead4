"""After a hand-in, a student's new name or id is a request that the teacher answers."""

import pytest

from tests.classroom.test_homework import hand_in
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS
from tests.people import Visitor

TY, ANA = {"name": "Ty Voss", "student_id": "7123"}, {"name": "Ana Peña", "student_id": "7124"}


@pytest.fixture
def grader(app):
    grader = Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")
    return grader.give(CANVAS)


def correct(student, details):
    student.open(student.open("/lesson").page.select_one("#filed-under a")["href"])
    return student.press("form.card .primary", **details)


@pytest.mark.both_databases
@pytest.mark.parametrize(("answer", "marks"), [("refuse", ("3", "0")), ("accept", ("0", "3"))])
def test_two_students_cannot_swap_their_marks_without_the_teacher(grader, answer, marks):
    ty, ana = grader.student(*TY.values(), right=3), grader.student(*ANA.values(), right=0)
    assert "Ty Voss · 7123 to Ana Peña · 7124" in correct(ty, ANA).read("#requested")
    correct(ana, TY)
    assert [row["real_name"] for row in grader.export("marks")] == ["Ty Voss", "Ana Peña"]
    assert len(grader.open(grader.link).page.select("#roster .flag")) == 2
    assert "Ty Voss · 7123 Asks to be Ana Peña · 7124" in grader.gradebook.read("#corrections")
    assert grader.marks() == grader.press(f"#{answer}-1").marks() == {}
    assert grader.press(f"#{answer}-2").marks() == dict(zip(("Voss", "Peña"), marks, strict=True))
    assert not grader.has("#corrections")


def test_a_bad_hand_in_cannot_be_renamed_out_of_the_way(grader):
    correct(grader.student(*TY.values(), right=0), {"name": "Nobody", "student_id": "0"})
    grader.student(*TY.values(), right=3)
    assert grader.marks() == grader.gradebook.press("#refuse-1").marks() == {}


def test_a_correction_can_be_asked_for_in_a_closed_class_and_overrides_an_old_match(grader):
    student = grader.student("Ana Peña", "7142", right=2)
    assert grader.gradebook.press(".offer").act("#close").marks() == {"Peña": "2"}
    assert correct(student, TY).has("#requested")
    assert grader.marks() == {}
    grader.open(f"/class/{grader.code}/student?seat=1").press("#accept-1")
    assert grader.marks() == {"Voss": "2"}
    assert "Ty Voss · 7123" in student.open("/lesson").read("#filed-under")


@pytest.mark.both_databases
def test_only_the_request_that_was_shown_is_accepted_and_a_student_can_withdraw_one(grader):
    student = correct(grader.student(*TY.values(), right=2), TY | {"name": "Tyler Voss"})
    grader.open(f"/class/{grader.code}/gradebook")
    assert correct(student, ANA).has("#requested")
    assert grader.press("#accept-1").status == 409
    assert not correct(student, TY).has("#requested")
    assert grader.marks() == {"Voss": "2"}


def test_an_id_that_is_asked_for_after_the_hand_in_is_simply_kept(app):
    grader = Grader(app).create_class(pace="free", steps=["play"], ask_names="y")
    student = hand_in(Visitor(app).join(grader.code, name="Ty"))
    grader.act("#ask_ids")
    assert student.open("/lesson").press("form.card .primary", **TY).has("#requested")
    assert student.open("/lesson").read("#filed-under bdi") == "Ty · 7123"
