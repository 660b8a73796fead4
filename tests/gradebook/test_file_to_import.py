"""The file follows the rules of the LMS that it is going to."""

import pytest
from sqlalchemy import select

from app.gradebook.grading import keep_gradebook
from app.gradebook.lists import Gradebook, Lms
from app.store import classes, tables
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import MOODLE, xlsx
from tests.pasting import table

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


def test_moodle_s_students_are_identified_by_email_if_her_list_has_it(graded):
    grader = graded(Lms.MOODLE).give(xlsx(MOODLE))
    assert "the email address in both" in grader.read("#how-to-import")


def test_she_says_what_the_assignment_is_out_of(graded):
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


def test_canvas_does_not_take_the_column_for_one_of_its_own_totals(graded):
    heading = graded(Lms.CANVAS, "Final Score, Current Grade").file()[0][-1]
    assert heading == "Final-Score, Current-Grade (Switch or Stay)"


def test_nothing_hides_canvas_s_first_heading(graded):
    grader = graded(Lms.CANVAS, headings=("LastName", "ID"))
    assert grader.gradebook.press("#download").response.data.startswith(b"LastName,")


@pytest.mark.parametrize(
    ("export", "row"),
    [
        ("ID;Name;Quiz [10,0]⏎4100023;Li, Cat;77", "4100023|Li, Cat|3"),
        ("Student Num,Student Name,Score⏎4100023,Catherine Li,", "4100023|Catherine Li|3"),
        ("Student #,Name⏎4100023,Cat Li", "4100023|Cat Li|3"),
        ('Nom,Cognoms,"Número ID",Grups⏎Cat,Li,4100023,77', "Cat|Li|4100023|100"),
        (
            'Имя,Фамилия,"Адрес электронной почты","Итог"⏎Cat,Li,cli@example.org,-',
            "Cat|Li|cli@example.org|100",
        ),
        (
            '"First name":"Last name":"ID number":"Quiz (Real)"⏎Cat:Li:4100023:77.00',
            "Cat|Li|4100023|100",
        ),
        ("OrgDefinedId,End-of-Line Indicator⏎#4100023,#", "#4100023|3|#"),
        (
            "Last Name,First Name,Email Address,Quiz 1⏎Date,,,5 Sep⏎Points,,,77"
            "⏎Li,Cat,cli@example.org,77",
            "Li|Cat|cli@example.org|3",
        ),
        ("Child,Form,Quiz 1,Quiz 2,Quiz 3,Contact⏎Cat Li,7B,77,80,70,p@example.org", "Cat Li|3"),
        (
            "Section,ID,Student,Quiz⏎,,Points Possible,77⏎A,4100023,Cat Li,77⏎,,Total,77",
            "Cat Li|4100023|A|3",
        ),
    ],
)
def test_a_mark_reaches_its_row_in_any_list_and_no_grade_is_stored(app, db, export, row):
    grader = Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")
    grader.student("Cat Li", "4100023", right=3)
    assert "1 of 1" in grader.give(table(export)).read("#import")
    assert grader.file()[-1] == row.split("|")
    assert "77" not in str(db.all(select(tables.gradebooks)))
