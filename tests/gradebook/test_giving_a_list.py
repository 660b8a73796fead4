import pytest
from sqlalchemy import select

from app.store import tables
from tests.gradebook.test_files import xlsx
from tests.gradebook.test_lists import CANVAS
from tests.pasting import answer, chosen, give_list, table
from tests.people import Teacher

OWN = table("Child,Form,Quiz,Login⏎Cat Li,7B,95.5,cli⏎Sum,7B,80.5,⏎Average,,88,")


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(pace="free", steps=["play"])


@pytest.fixture
def stored(db):
    return lambda: [detail for (detail,) in db.all(select(tables.gradebooks.c.detail))]


def send(teacher, text):
    return teacher.open(f"/class/{teacher.code}/gradebook").press("#upload", gradebook=text)


def test_nothing_is_stored_until_the_teacher_answers_and_then_only_what_was_chosen(teacher, stored):
    cookie = teacher.open(f"/class/{teacher.code}/gradebook").cookie.value
    assert list(chosen(send(teacher, OWN)).values()) == ["name", "", "", "id"]
    assert teacher.read("#columns tbody tr:last-child").startswith("4 Not a student Average")
    assert (teacher.status, stored(), teacher.cookie.value) == (400, [], cookie)
    answer(teacher, ["name", "", "", ""], toggle=[3])
    assert stored()[0]["rows"] == [["Cat Li"], ["Sum"]]
    assert teacher.read("#how-read") == "Line 4 was skipped: “Average”."


def test_a_choice_is_corrected_by_giving_the_list_again(teacher, stored):
    give_list(teacher, OWN)
    give_list(teacher, OWN, columns=["", "", "", "id"], lms="moodle")
    assert [(it["headings"], it["rows"], it["lms"]) for it in stored()] == [
        (["Login"], [["cli"]], "moodle")
    ]


def test_a_file_lasts_until_the_teacher_has_answered(teacher, stored):
    give_list(teacher, xlsx([["Name", "ID", "Quiz"], ['Zoë "Z"\nLi', 71, 9.5]], "00000"))
    assert stored()[0]["rows"] == [['Zoë "Z" Li', "00071"]]


@pytest.mark.parametrize(("encoding", "is_told"), [("cp1252", True), ("utf-8", False)])
def test_there_is_a_warning_about_letters_that_windows_may_have_meant_otherwise(
    teacher, encoding, is_told
):
    assert ("letters look wrong" in give_list(teacher, CANVAS.encode(encoding)).text) == is_told


def test_the_teacher_can_say_that_the_first_line_is_the_headings(teacher, stored):
    give_list(teacher, table("Имя→Фамилия⏎Cat→Li"), toggle=[1])
    assert (stored()[0]["headings"], stored()[0]["rows"]) == (["Имя", "Фамилия"], [["Cat", "Li"]])


def test_an_answer_that_cannot_be_used_comes_back_as_it_was_given(teacher, stored):
    give_list(teacher, OWN, columns=["name", "name", "", ""], lms="brightspace")
    assert "Check the columns and rows" in teacher.text  # "Sum 7B" would now be a student.
    answer(teacher)
    assert teacher.read(".problems") == "Brightspace needs ids. Choose a column of ids."
    assert list(chosen(teacher).values()) == ["name", "name", "", ""]
    assert teacher.has("[value=brightspace][checked]")
    assert not stored()


def test_a_program_can_answer_beforehand(teacher, stored):
    fields = {"column-1": "name", "column-2": "id", "lms": "moodle"}
    teacher.post(f"/class/{teacher.code}/gradebook", gradebook="Cat Li,1\nBo Li,2", **fields)
    assert stored()[0]["rows"] == [["Cat Li", "1"], ["Bo Li", "2"]]


def test_a_list_too_long_to_show_is_refused_and_not_cut(teacher, stored, monkeypatch):
    monkeypatch.setattr("app.web.forms.tables.MOST_SHOWN", 30)
    assert "too long to show" in give_list(teacher, OWN.encode()).read(".problems")
    assert (teacher.page.textarea.text.strip(), stored()) == ("", [])
