import pytest

from tests.classroom.test_homework import hand_in
from tests.people import Teacher

pytestmark = pytest.mark.both_databases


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
    assert homework.press("#points-2").read("#words") == "Four"
    assert homework.press("#points-0").read("#words") == "One"
    assert "Every explanation is marked" in homework.press("#points-1").text
    names = ("score", "out_of", "explanation_points")
    rows = [[row[name] for name in names] for row in homework.export("marks")]
    assert rows == [["2", "3", "1"], ["", "3", ""], ["2", "3", "2"], ["2", "3", "0"]]


def test_a_student_sees_their_points_even_in_a_closed_class(homework, students):
    assert "your mark" not in students[0].open("/lesson").text
    homework.press("#points-1")
    assert "your mark is 3 of 5" in students[0].open("/lesson").text
    homework.act("#close").open(f"/class/{homework.code}/explanations?seat=1").press("#points-0")
    assert "your mark is 2 of 5" in students[0].open("/lesson").text
    assert "your mark" not in students[2].open("/lesson").text


def test_back_leads_to_the_one_that_was_just_marked(homework, students):
    for words in ("One", "Three"):
        address = homework.url
        following = homework.press("#points-0").url
        assert homework.open(address).read("#words") == words
        homework.open(following)


def test_the_class_list_shows_the_points(homework, students):
    assert homework.press("#points-1").open(homework.link).read("#student-1 .words") == "1 of 2 One"


def test_points_can_be_taken_back(homework, students):
    homework.press("#points-2").open(homework.page.find(id="previous")["href"])
    assert homework.read("[aria-pressed=true]") == "2"
    assert homework.press("#points-none").read("#marked") == "Marked so far: 0 of 3."


@pytest.mark.parametrize(("seat", "points", "status"), [(1, 3, 400), (2, 1, 409), (9, 1, 404)])
def test_only_an_explanation_gets_points_and_only_up_to_two(
    homework, students, seat, points, status
):
    assert homework.post(homework.path, seat=seat, points=points).status == status
    assert {row["explanation_points"] for row in homework.export("marks")} == {""}
