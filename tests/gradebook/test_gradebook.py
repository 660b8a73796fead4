import csv
import re
from io import BytesIO

import pytest
from sqlalchemy import select

from app.store import tables
from tests.classroom.test_homework import hand_in
from tests.gradebook.test_lists import CANVAS, KEPT, MOODLE, xlsx
from tests.pasting import give_list
from tests.people import Teacher, Visitor, words

WRONG = {"answer_1": "1", "answer_2": "1", "answer_3": "1"}


class Grader(Teacher):
    @property
    def gradebook(self):
        return self.open(f"/class/{self.code}/gradebook")

    def give(self, source, **choices):
        return give_list(self, source, **choices)

    def student(self, name, student_id, right=None):
        """One who joins, and hands in if it is said how many they get right."""
        student = Visitor(self.client.application).join(self.code, name=name, student_id=student_id)
        return student if right is None else hand_in(student, **dict([*WRONG.items()][right:]))

    def file(self, query=""):
        data = self.download(f"/class/{self.code}/gradebook?format=csv&{query}").data
        return list(csv.reader(data.decode("utf-8-sig").splitlines()))

    def marks(self):
        """Each mark in the file, by the first word of its row."""
        rows = (row for row in self.file()[1:] if "Points Possible" not in row[0])
        return {re.search(r"\w+", row[0])[0]: row[-1] for row in rows}


@pytest.fixture
def grader(app):
    return Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")


@pytest.mark.both_databases
def test_canvas_gets_its_own_columns_back_with_points_and_one_mark(grader, db):
    grader.student("Ty Voss", "7123", right=2)
    assert "Line 6 was skipped" in grader.give(CANVAS).read("#how-read")
    assert grader.file() == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Year 9 (Switch or Stay)"],
        ["    Points Possible", "", "", "", "", "3"],
        [*KEPT[0], "2"],
    ]
    assert "8.25" not in str(db.all(select(tables.gradebooks)))


def test_the_page_shows_who_matched_who_has_not_started_and_who_is_not_listed(grader):
    grader.give(xlsx(MOODLE))
    grader.student("Ty", "TY@school.test")
    grader.student("A Stranger", "1", right=3)
    assert "Ty Voss" in grader.gradebook.read("#left-out-not_handed_in")
    assert grader.read("#not-started li").startswith("Zoë")
    assert grader.read("#unmatched li").startswith("A Stranger")
    assert grader.marks() == {}
    assert not grader.press("[value=nobody]").has("#undecided")


@pytest.mark.both_databases
def test_a_near_miss_has_no_mark_until_it_is_confirmed(grader):
    grader.student("Ana Peña", "oops", right=0)
    assert grader.give(CANVAS).read("#undecided").startswith("1 hand-in is not in the file")
    assert grader.marks() == {}
    grader.press(".offer")
    assert grader.marks() == {"Peña": "0"}
    assert grader.give(CANVAS.replace("Stats A", "Stats B")).marks() == {"Peña": "0"}


def test_the_teacher_can_correct_any_match_and_undo_that(grader):
    grader.student("Ty Voss", "7123", right=3)
    asking = grader.give(CANVAS).page.select_one("#matched .actions a")["href"]
    ana = grader.open(asking).page.select("option")[-1]["value"]
    assert grader.press("#any .primary", student=ana).marks() == {"Peña": "3"}
    assert grader.open(asking).press("[value=automatic]").marks() == {"Voss": "3"}
    grader.give("Ty Voss")
    assert grader.post(asking, student=ana).status == 409
    assert grader.marks() == {"Ty": "3"}


@pytest.mark.both_databases
@pytest.mark.parametrize("has_list", [True, False])
def test_of_several_hand_ins_none_counts_until_one_is_chosen_over_them_all(grader, has_list):
    def counted():
        scores = [row["score"] for row in grader.export("marks") if row["duplicate"] == "counted"]
        assert not has_list or [*grader.marks().values()] == scores
        return scores

    grader.student("Ty Voss", "007123")
    joined_first = grader.student("Ty Voss", "007123")
    grader.student("ty voss", "7123", right=1)
    if has_list:
        grader.give(CANVAS)
    assert counted() == ["1"]
    hand_in(joined_first)
    assert len(grader.open(grader.link).page.select("#roster .flag")) == 3
    assert counted() == []
    for seat, score in ((2, "3"), (3, "1"), (2, "3")):
        grader.gradebook.press(f"#choose-{seat}")
        assert counted() == [score]
    grader.student("Ty Voss", "7123", right=0)
    assert counted() == []
    grader.press("#choose-3")  # On the page that did not show the last one.
    assert counted() == []
    grader.act("#remove-4")
    assert counted() == ["1"]


@pytest.mark.parametrize(
    ("own", "why"),
    [
        (("Ty Voss", "7132"), "this name with another id"),
        (("Bob", "7123"), "this id with another name"),
    ],
)
def test_junk_is_not_a_student_s_mark_while_their_own_is_in_doubt(grader, own, why):
    grader.student("Ty Voss", "7123", right=0)
    grader.student(*own, right=3)
    assert "Voss" in grader.give(CANVAS).read("#left-out-undecided")
    assert why in grader.read("#unmatched li")
    assert grader.marks() == grader.press(".offer").marks() == {}
    assert grader.press("#choose-2").marks() == {"Voss": "3"}


def test_an_old_page_decides_nothing_about_a_new_name(grader):
    student = grader.student("Ana", "7142")
    grader.give(CANVAS)
    hand_in(student.submit("/lesson/details", name="Ty Voss", student_id="7123"))
    assert "name or id has changed" in grader.press(".offer").text
    assert (grader.status, grader.marks()) == (409, {"Voss": "3"})


def test_a_classmate_s_id_takes_nothing_from_its_owner(grader):
    grader.student("Ana Peña", "7123", right=0)
    grader.student("Ty Voss", "7123", right=3)
    assert "the name may be another's" in grader.give(CANVAS).read("#seat-1")
    assert grader.marks() == {"Voss": "3"}
    assert [row["duplicate"] for row in grader.export("marks")] == ["not counted", "counted"]
    assert grader.press(".offer").marks() == {"Voss": "3", "Peña": "0"}


def test_two_of_a_student_s_ids_are_one_student(grader):
    grader.student("Ty", "tvoss", right=1)
    grader.student("Ty", "7123", right=3)
    assert grader.give(CANVAS).read("#contested").startswith("1 student has several")
    assert grader.marks() == {}
    assert not grader.press("#choose-2").has("#contested")


def test_no_hand_in_is_said_to_count_while_it_is_on_no_row(grader):
    grader.student("One", "n/a", right=1)
    grader.student("Another", "n/a", right=3)
    assert "This one" not in grader.give(CANVAS).text
    assert {row["duplicate"] for row in grader.export("marks")} == {"not counted"}


def test_explanations_join_the_mark_once_any_is_marked(grader):
    grader.student("Ty Voss", "101", right=3)
    grader.student("Ana", "102", right=1)
    assert not grader.give(CANVAS).has("#unmarked")
    grader.open(f"/class/{grader.code}/explanations").press("#points-2")
    assert (grader.file()[1][-1], grader.marks()) == ("5", {"Voss": "5"})
    assert grader.gradebook.read("#unmarked").startswith("1 student has no mark until")
    assert "Peña" in grader.read("#left-out-unmarked")
    grader.open(f"/class/{grader.code}/explanations").press("#points-0")
    assert grader.gradebook.marks() == {"Voss": "5", "Peña": "1"}
    assert [words(cell) for cell in grader.page.select("td.mark")] == ["5 of 5", "1 of 5"]


def test_a_refused_list_keeps_what_was_pasted_and_the_list_before_it(grader):
    grader.student("Ty Voss", "7123", right=2)
    grader.give("Ty Voss")
    assert grader.gradebook.press("#upload", gradebook="Sam Lee\nBo\n" * 3000).status == 400
    assert "Remove line" in grader.read(".problems")
    assert grader.page.textarea.text.count("Sam Lee\nBo\n") == 3000
    both = grader.post(grader.path, gradebook=[(BytesIO(b"Al"), "a.csv"), "Bo"])
    assert "not both" in both.read(".problems")
    assert grader.give("a" * 10 * 2**20).status == 413
    assert grader.file() == [["Name", "Year 9 (Switch or Stay)"], ["Ty Voss", "2"]]


def test_the_list_s_cells_come_back_unchanged_unless_a_spreadsheet_would_run_them(grader):
    grader.give("Name,ID\n<b>x</b>,007\n=1+1,12E3\n-,@ty\n+cmd|x!A1,-5")
    assert "<b>x</b>" in grader.read("#not-started")
    for typed in (("<b>x</b>", "007"), ("=1+1", "12E3"), ("-", "@ty"), ("+cmd|x!A1", "-5")):
        grader.student(*typed, right=1)
    assert [row[:2] for row in grader.file()[1:]] == [
        *(["<b>x</b>", "007"], ["'=1+1", "12E3"]),
        *(["-", "@ty"], ["'+cmd|x!A1", "-5"]),
    ]


def test_there_is_no_file_before_there_is_a_list(grader):
    assert grader.open(f"/class/{grader.code}/gradebook?format=csv").status == 409
    assert "no list of students" in grader.text


def test_the_control_page_offers_three_things_and_folds_the_rest(grader):
    card = grader.page.find(id="other-downloads").parent
    offered = [words(link) for link in card.select("a") if not link.find_parent("details")]
    assert offered == ["Summary to print", "Workbook (Excel)", "Gradebook"]


def test_a_page_of_names_is_confirmed_at_once_if_the_ids_are_another_system_s(grader):
    names = ["Al Ba", "Cy Do", "Ed Fu", "Gi Ho"]
    for at, name in enumerate(names[:3]):
        grader.student(name, f"41000{at}{at}", right=at)
    grader.give(
        "Student,ID,Section\n" + "\n".join(f"{it},{at + 500},A" for at, it in enumerate(names))
    )
    grader.student("Gi Ho", "9999999", right=3)  # After the page was opened.
    assert grader.marks() == {}
    assert grader.press("#by-name").marks() == {"Al": "0", "Cy": "1", "Ed": "2"}


def test_a_removed_student_is_left_out_as_removed(grader):
    grader.student("Ty Voss", "7123", right=3)
    assert "Voss" in grader.act("#remove-1").give(CANVAS).read("#left-out-removed")
