"""The file follows the rules of the LMS that it is going to."""

import pytest

from app.gradebook.grading import keep_gradebook
from app.gradebook.importing import marks_heading
from app.gradebook.lists import Gradebook, Lms
from app.store import classes
from tests.gradebook.test_gradebook import Grader

ROWS = [["Cat Li", "#4100023"], ["Bo Ng", "#4100099"], ["Absent", "#4100500"]]


@pytest.fixture
def graded(app, db):
    """Makes a class in which Cat has 3 of 3 and Bo has 2, with a list for this LMS."""

    def make(lms, title="Quiz", headings=("Name", "ID")):
        grader = Grader(app).create_class(
            title=title, pace="free", steps=["play"], ask_names="y", ask_ids="y"
        )
        grader.student(*ROWS[0], right=3)
        grader.student(*ROWS[1], right=2)
        listed = Gradebook([*headings], [0], [1], ROWS, lms)
        keep_gradebook(db, classes.by_code(db, grader.code), listed)
        return grader

    return make


@pytest.mark.parametrize(
    ("lms", "out_of", "marks", "advice"),
    [
        (Lms.MOODLE, "100", ["100", "66.67"], "the ID number"),
        (Lms.CANVAS, "3", ["3", "3", "2"], "new assignment"),
        (Lms.BRIGHTSPACE, "3", ["3", "2"], "maximum points"),
        (Lms.OTHER, "3", ["3", "2"], "in the column Quiz"),
    ],
)
def test_each_lms_has_its_usual_scale_and_its_own_steps(graded, lms, out_of, marks, advice):
    grader = graded(lms)
    assert [row[2] for row in grader.file()[1:]] == marks
    assert grader.gradebook.page.find(id="out_of")["value"] == out_of
    assert advice in grader.read("#how-to-import")
    assert "Absent" in grader.read("#not-started")


def test_moodle_s_students_are_identified_by_email_if_the_list_has_it(app):
    grader = Grader(app).create_class(pace="free", steps=["play"])
    grader.give("Name,Email\nCat Li,cli@a.test", lms="moodle")
    assert "the email address in both" in grader.read("#how-to-import")


def test_the_teacher_says_what_the_assignment_is_out_of(graded):
    grader = graded(Lms.CANVAS)
    for typed, marks in {
        "10": "10 10 6.67",
        "2,5": "2.5 2.5 1.67",
        " 1,000": "1000 1000 666.67",
        "": "3 3 2",
    }.items():
        assert [row[2] for row in grader.file(f"out_of={typed}")[1:]] == marks.split()
    assert grader.gradebook.press("#download", out_of="20").response.text.endswith(",13.33\r\n")
    for typed in ("0", "0.00", "-3", "ten", "1.000", "nan", "10001", "9" * 5000):
        assert grader.gradebook.press("#download", out_of=typed).status == 400
        assert "above 0" in grader.read(".problems")
        assert grader.page.find(id="out_of")["value"] == typed


def test_brightspace_gets_a_points_grade_and_its_end_of_line_column(graded):
    assert graded(Lms.BRIGHTSPACE, "Quiz <1>", ("Name", "OrgDefinedId")).file() == [
        ["Name", "OrgDefinedId", "Quiz 1 (Switch or Stay) Points Grade", "End-of-Line Indicator"],
        ["Cat Li", "#4100023", "3", "#"],
        ["Bo Ng", "#4100099", "2", "#"],
    ]


def test_canvas_does_not_take_the_column_for_one_of_its_own_totals():
    heading = marks_heading("Final Score, Current Grade", Gradebook([], [], [], [], Lms.CANVAS))
    assert heading == "Final-Score, Current-Grade (Switch or Stay)"


def test_nothing_hides_canvas_s_first_heading(graded):
    grader = graded(Lms.CANVAS, headings=("LastName", "ID"))
    assert grader.gradebook.press("#download").response.data.startswith(b"LastName,")
