import re
from copy import copy

import pytest

from app.store import classes
from tests.classroom.test_homework import hand_in
from tests.people import Teacher


@pytest.fixture
def homework(app):
    return Teacher(app).create_class(pace="free", steps=["play"])


@pytest.fixture
def students(homework):
    """The second has not handed in."""
    first, _, third, fourth = students = homework.students(4)
    for student, words in ((first, "One"), (third, "Three"), (fourth, "Four")):
        hand_in(student, explanation=words, answer_3="1")
    homework.open(f"/class/{homework.code}/explanations")
    return students


def test_each_mark_leads_to_the_next_explanation_that_has_none(homework, students):
    assert homework.read("#words") == "One"
    homework.open(homework.page.find(id="next")["href"])
    assert homework.read("#words") == "Three"
    marked = homework.url
    assert homework.press("#points-2").read("#words") == "Four"
    assert copy(homework).open(marked).read("#words") == "Three"  # As Back would.
    assert homework.press("#points-0").read("#words") == "One"
    assert "Every explanation is marked" in homework.press("#points-1").text
    names = ("score", "out_of", "explanation_points")
    rows = [[row[name] for name in names] for row in homework.export("marks")]
    assert rows == [["2", "3", "1"], ["", "3", ""], ["2", "3", "2"], ["2", "3", "0"]]
    assert homework.open(homework.link).read("#student-1 .words") == "1 of 2 One"


@pytest.mark.slow
@pytest.mark.parametrize("is_guided", [False, True])
def test_every_page_and_file_gives_the_same_total(homework, students, is_guided):
    def totals_shown(seat):
        row = homework.export("marks")[seat - 1]
        texts = [
            students[seat - 1].open("/lesson/marks").read("main"),
            homework.open(homework.link).read(f"#student-{seat} .score"),
            homework.open(f"/class/{homework.code}/student?seat={seat}").read("#homework h2"),
            f"{row['mark']} of {row['mark_out_of']}",
        ]
        return [re.findall(r"\d of [35]\b", text) for text in texts]

    if is_guided:
        homework.change_pace()
    assert totals_shown(1) == totals_shown(3) == [["2 of 3"]] * 4
    homework.post(f"/class/{homework.code}/explanations", seat=1, points=1)
    assert (totals_shown(1), totals_shown(3)) == ([["3 of 5"]] * 4, [[]] * 4)
    assert "when your teacher has marked" in students[2].text


def test_points_can_be_given_and_taken_back_even_in_a_closed_class(homework, students):
    homework.act("#close").open(f"/class/{homework.code}/explanations").press("#points-0")
    assert "your mark is 2 of 5" in students[0].open("/lesson").text
    assert (
        homework.open(homework.page.find(id="previous")["href"]).read("[aria-pressed=true]") == "0"
    )
    assert homework.press("#points-none").read("#marked") == "Marked so far: 0 of 3."


def test_only_an_explanation_gets_points_and_only_up_to_two(homework, students):
    path = homework.path
    for seat, points, status in ((1, 3, 400), (2, 1, 409), (9, 1, 404)):
        assert homework.post(path, seat=seat, points=points).status == status
    assert {row["explanation_points"] for row in homework.export("marks")} == {""}


def test_an_explanation_that_was_erased_unmarked_leaves_the_questions_score(homework, students):
    homework.press("#points-1").post(f"/class/{homework.code}/erase", confirm="yes")
    marks = [(row["mark"], row["mark_out_of"]) for row in homework.export("marks")]
    assert (marks[0], marks[2]) == (("3", "5"), ("2", "3"))


def test_explanations_that_are_said_to_count_are_awaited_from_the_start(homework, students, db):
    classes.change(db, 1, explanations_count=True)
    assert "when your teacher has marked" in students[0].open("/lesson").text
    homework.press("#points-1")
    assert "your mark is 3 of 5" in students[0].open("/lesson").text


def test_explanations_that_are_said_not_to_count_take_no_points(homework, students, db):
    classes.change(db, 1, explanations_count=False)
    assert homework.press("#points-1").status == 409
    assert not homework.open(f"/class/{homework.code}/tickets").has("[href$=explanations]")
    assert "Your score is 2 of 3" in students[0].open("/lesson").text
