import re
from copy import copy
from io import BytesIO

import pytest
from openpyxl import load_workbook

from app.store import classes, hand_ins
from tests.classroom.test_homework import hand_in, right_answers
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS


@pytest.fixture
def grader(app):
    grader = Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")
    return grader.give(CANVAS)


@pytest.fixture
def student(grader):
    return grader.student("Ty Voss", "7123", right=1)


def work_page(grader):
    return grader.open(f"/class/{grader.code}/student?seat=1")


@pytest.mark.both_databases
def test_the_newest_hand_in_counts_once_and_the_old_one_is_kept(grader, student):
    grader.post(f"/class/{grader.code}/explanations", seat=1, points=1)
    (first,) = grader.export("marks")
    work_page(grader).press("#allow")
    assert (grader.marks(), grader.export("marks")) == ({"Voss": "2"}, [first])

    assert student.open("/lesson").has("#try-again")
    assert not hand_in(student, explanation="Second thoughts").has("#try-again")
    (second,) = grader.export("marks")
    assert (second["attempt"], second["score"], second["mark"]) == ("2", "3", "")
    assert grader.totals()["ticket"] == {"handed_in": 1, "right": [1, 1, 1]}
    assert grader.open(f"/class/{grader.code}/explanations").read("#words") == "Second thoughts"
    assert grader.press("#points-2").marks() == {"Voss": "5"}
    assert student.open("/lesson/questions").path == "/lesson"

    assert work_page(grader).read("#attempt-1 summary").endswith("2 of 5")
    assert first["question_1"] in grader.read("#attempt-1")
    book = load_workbook(BytesIO(grader.download(f"/class/{grader.code}/class.xlsx").data))
    (kept,) = (dict(zip(first, row, strict=True)) for row in [*book["Earlier attempts"].values][1:])
    assert (kept["question_2"], kept["mark"]) == (first["question_2"], 2)


def test_an_old_tab_does_not_use_up_the_attempt(grader):
    student = grader.student("Ty Voss", "7123")
    answers = right_answers(student) | {"explanation": "Old"}
    old_tab = copy(student.press("form.card .primary", **answers))
    hand_in(student, answer_1="1")
    work_page(grader).press("#allow")
    assert "already handed in" in old_tab.press("#hand-in").read("#news")
    assert old_tab.open(old_tab.page.select_one("[data-news]")["data-news"]).read("#news")
    assert student.open("/lesson").has("#try-again")
    assert grader.marks() == {"Voss": "2"}


def test_old_pages_neither_mark_nor_show_nor_allow_unseen_work(db, grader, student):
    grader.post(f"/class/{grader.code}/tickets", seat=1, show="yes")
    marking = copy(grader.open(f"/class/{grader.code}/explanations"))
    allowing = copy(work_page(grader))
    grader.press("#allow")
    hand_in(student, explanation="Something rude")
    assert marking.press("#points-2").status == allowing.press("#allow").status == 409
    assert hand_ins.explanations(db, classes.by_code(db, grader.code).id, on_screen=True) == {}


def test_the_teacher_can_take_it_back_until_it_is_used(grader, student):
    work_page(grader).press("#allow")
    answers = right_answers(student) | {"explanation": "Too late"}
    grader.press("#withdraw")
    assert student.press("form.card .primary", **answers).status == 409
    assert "Too late" in student.read("textarea")
    assert grader.marks() == {"Voss": "1"}


def test_its_own_questions_stay_on_the_page_while_the_class_is_closed(grader, student):
    work_page(grader).press("#allow")
    answers, asked = right_answers(student), student.read("#answer_1-hint")
    grader.act("#close")
    assert student.press("form.card .primary", **answers).read("#answer_1-hint") == asked


def test_a_guided_student_can_use_it_at_any_step_and_its_odds_are_kept_back(grader, student):
    grader.change_pace()
    work_page(grader).press("#allow")
    doors = re.findall(r"\d+", student.open("/lesson/questions").read("#answer_1-hint"))[0]
    assert "exact" not in student.post("/strategy", strategy="W", doors=doors).json()
    link = student.path
    hand_in(student)
    assert "exact" in student.open(link).json()
    assert grader.marks() == {"Voss": "3"}


@pytest.mark.both_databases
def test_a_new_attempt_by_a_seat_that_was_passed_over_is_judged_again(grader, student):
    grader.student("Ty Voss", "7123", right=2)
    assert grader.gradebook.press("#choose-2").marks() == {"Voss": "2"}
    work_page(grader).press("#allow")
    hand_in(student)
    assert grader.marks() == {}


def test_its_unsent_answers_move_to_another_device(grader, student):
    work_page(grader).press("#allow")
    assert student.open("/lesson/questions").press("#change-device", answer_1="2/9").has("#unsent")
    assert student.open("/lesson/questions").page.find(id="answer_1")["value"] == "2/9"
