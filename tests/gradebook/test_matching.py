import json

import pytest

from app.gradebook.lists import Gradebook
from app.gradebook.matching import Basis, ClassList
from app.store.players import Player
from tests.pasting import likely_gradebook, table

LIST = """Voss, Ty;007123;TVoss@school.test
Peña Ruiz, Ana Lucía;007124;apena@school.test
Lee, Sam;5550;slee@school.test
Lee, Sam;8881;slee2@school.test
O’Brien, Mary-Jane;;mob@school.test
李, 明;9900;
राम;4400;
Li, Catherine;#4100023;
Ng, Bo;5200050.0;
"""


def class_list(text=LIST):
    """Each line has a name, and then ids."""
    rows = [line.split(";") for line in text.splitlines()]
    return ClassList(Gradebook(rows[0], [0], list(range(1, len(rows[0]))), rows))


def seat(name=None, student_id=None):
    return Player(1, real_name=name, student_id=student_id)


def ruling(students, player, row):
    """The teacher's choice of a row, or of nobody, as it comes back from the store."""
    listed = None if row is None else [*students.students.values()][row]
    return json.loads(json.dumps(students.ruling(player, listed)))


@pytest.mark.parametrize(
    ("name", "student_id", "basis", "row"),
    [
        (None, "007123", Basis.ID, 0),
        (None, "7123", Basis.ID, 0),
        (None, "00-71 23", Basis.ID, 0),
        (None, "tvoss@SCHOOL.test", Basis.ID, 0),
        ("Tyler", "7123", Basis.ID, 0),
        ("Sam Lee", "8881", Basis.ID, 3),
        ("Ana Peña", "7124", Basis.ID, 1),
        ("Ana Peña", "apena", Basis.ID, 1),
        ("Sam Lee", "slee2", Basis.ID, 3),
        ("ty VOSS", None, Basis.NAME, 0),
        ("Vosss Tyy", "7123", Basis.ID, 0),
        ("tyvos", "7123", Basis.ID, 0),
        ("Cat Li", "4100023", Basis.ID, 7),
        ("Kate Li", "#4100023", Basis.ID, 7),
        ("Bo Ng", "5200050", Basis.ID, 8),
        ("Bo Ng", "bng@home.test", Basis.NAME, 8),
        ("Ana Lucia Pena Ruiz", None, Basis.NAME, 1),
        ("Mary Jane O'Brien", "0", Basis.NAME, 4),
        ("李明", None, Basis.NAME, 5),
    ],
)
def test_a_seat_matches_by_id_or_else_by_a_name_that_fits_one(name, student_id, basis, row):
    students = class_list()
    assert students.match(seat(name, student_id)) == (basis, [*students.students.values()][row])


@pytest.mark.parametrize(
    ("name", "student_id", "basis", "offered"),
    [
        ("Ana Peña", None, Basis.UNKNOWN, ["007124"]),
        ("Ty Vos", "1", Basis.UNKNOWN, ["007123"]),
        (None, "5505", Basis.UNKNOWN, ["5550"]),
        (None, "apena", Basis.UNKNOWN, ["007124"]),
        ("Sam Lee", "8818", Basis.SEVERAL, ["8881", "5550"]),
        ("Ty Voss", "7124", Basis.CONFLICT, ["007123", "007124"]),
        ("Ana Peña", "7123", Basis.CONFLICT, ["007124", "007123"]),
        ("Ty Voss", "7132", Basis.OTHER_ID, ["007123"]),
        ("Ty Voss", "ty@home.test", Basis.OTHER_ID, ["007123"]),
        ("Bo Ng", "s555", Basis.OTHER_ID, ["5200050.0"]),
        ("A Stranger", "9900", Basis.OTHER_NAME, ["9900"]),
        ("Cat Jones", "4100023", Basis.OTHER_NAME, ["#4100023"]),
        ("X Y", "tvoss@school.test", Basis.OTHER_NAME, ["007123"]),
        ("🙂", "4400", Basis.OTHER_NAME, ["4400"]),
        ("Someone Else", "7125", Basis.UNKNOWN, []),
        ("रमा", None, Basis.UNKNOWN, []),
        ("🙂", None, Basis.UNKNOWN, []),
        (None, None, Basis.UNKNOWN, []),
    ],
)
def test_anything_less_certain_is_only_offered(name, student_id, basis, offered):
    students = class_list()
    assert students.match(seat(name, student_id)) == (basis, None)
    assert [it.ids[0] for it in students.near_misses(seat(name, student_id))] == offered


@pytest.mark.parametrize(
    ("name", "student_id", "either"),
    [
        ("Maria Garcia", "mgarcia2", {"Garcia, Maria", "Garcia Lopez, Maria"}),
        ("Bob Smith", "129", {"Smith, Robert", "Smith, Jordan"}),
        ("Chris Wong", "457", {"Wong, Christine", "Jones, Chris"}),
        ("Pri", "457", {"Patel, Priya", "Jones, Chris"}),
    ],
)
def test_a_classmate_s_id_or_name_typed_by_mistake_is_left_to_the_teacher(name, student_id, either):
    students = class_list(
        "Garcia, Maria;mgarcia@a.test\nGarcia Lopez, Maria;mgarcia2@a.test\n"
        "Smith, Robert;128\nSmith, Jordan;129\nPatel, Priya;456\nJones, Chris;457\n"
        "Wong, Christine;900"
    )
    assert students.match(seat(name, student_id)) == (Basis.CONFLICT, None)
    assert {it.name for it in students.near_misses(seat(name, student_id))} == either
    assert students.match(seat("Jordy Smith", "129")).listed.name == "Smith, Jordan"


def test_an_id_that_two_students_have_needs_the_name_as_well():
    students = class_list("Ty Voss;11;22\nSam Lee;22;33")
    assert students.match(seat(None, "22")) == (Basis.SEVERAL, None)
    assert students.match(seat("Sam Lee", "22")).listed.name == "Sam Lee"


@pytest.mark.parametrize(
    ("before", "after", "row"),
    [
        ("Dung Le;4401\nAl Ba;4402", "Al Ba;4402\nLe, Dung;004401", 1),
        ("Dung Le;4401\nAl Ba;4402", "Al Ba;4402\nDung Van Le;4401", 1),
        ("Dung Le;4401\nAl Ba;4402", "Al Ba;4402", None),
        ("Dung Le;4401\nAl Ba;4402", "Dung Le;5555", None),
        ("Dung Le\nAl Ba", "Al Ba;7\nDung Le;9", 1),
        (";4401\n;4402", "Al Ba;4402\nDung Le;4401", 1),
        # A first column that is renumbered.
        ("Dung Le;1\nEd Wu;2", "Al Ba;1\nDung Le;2\nEd Wu;3", 1),
        ("Dung Le;5\nEd Wu;7", "Al Ba;5\nDung Le;6\nEd Wu;7", None),
        ("Dung Le;5;d@a.test\nEd Wu;7;e@a.test", "Al Ba;5;a@a.test\nDung Le;6;d@a.test", 1),
        # Two of one name.
        ("Sam Lee;1;a@a.test\nSam Lee;2;b@a.test", "Sam Lee;1;b@a.test\nSam Lee;2;a@a.test", 1),
        ("Sam Lee;1\nSam Lee;2", "Sam Lee;1\nSam Lee;2", 0),
        ("Sam Lee;1\nSam Lee;2", "Sam Lee;1", None),
        ("Sam Lee", "Sam Lee\nSam Lee", None),
    ],
)
def test_a_confirmed_student_is_found_in_a_new_list_and_is_never_guessed(before, after, row):
    old, new = class_list(before), class_list(after)
    found = (Basis.LAPSED, None) if row is None else (Basis.RULING, [*new.students.values()][row])
    assert new.follow(seat(), ruling(old, seat(), 0)) == found


@pytest.mark.parametrize(
    ("name", "listed", "basis"),
    [
        ("Juan de Leon", "Deborah King", Basis.OTHER_NAME),
        ("Juan de Leon", "Ana de Cruz", Basis.OTHER_NAME),
        ("Li Wei", "Lisa Smith", Basis.OTHER_NAME),
        ("Anna Smith", "John Smith", Basis.CONFLICT),
        ("Katie Nguyen", "Minh Nguyen", Basis.ID),
        ("Chris Pap", "Christina Papadopoulos", Basis.ID),
    ],
)
def test_an_id_needs_a_name_that_is_related_to_its_owner_s(name, listed, basis):
    assert class_list(f"{listed};4100\nAnn Smyth;9999").match(seat(name, "4100")).basis is basis


@pytest.mark.parametrize("typed", [("Ty Voss", "7132"), ("Bob", "7123"), ("Tyler Voss", "7132")])
def test_a_seat_that_does_not_match_may_still_point_to_one_student(typed):
    assert class_list().match(seat(*typed)).listed is None
    assert class_list().claimed_by(seat(*typed)).name == "Voss, Ty"


@pytest.mark.parametrize(("row", "basis"), [(1, Basis.RULING), (None, Basis.SET_ASIDE)])
def test_a_ruling_holds_only_for_the_name_and_id_that_the_teacher_saw(row, basis):
    students = class_list()
    stored = ruling(students, seat("Ana", "7142"), row)
    assert students.follow(seat("Ana", "7142"), stored).basis is basis
    assert students.follow(seat("Ana", "1"), stored) == (Basis.UNKNOWN, None)
    assert students.follow(seat("Ty Voss", "7142"), stored) == (Basis.OTHER_ID, None)


def test_a_name_that_is_given_later_does_not_overrule_the_teacher():
    students = class_list()
    stored = ruling(students, seat(), 0)
    assert students.follow(seat("Ty Voss"), stored).basis is Basis.RULING
    assert students.follow(seat("Ana Lucía Peña Ruiz"), stored) == (Basis.REOPENED, None)


def test_not_my_student_is_asked_again_when_a_later_list_has_them():
    cat, with_cat = seat("Cat Li", "4100"), class_list("Cat Li;4100")
    stored = ruling(class_list("Ty Voss;7123"), cat, None)
    assert class_list("Bo Ng;7500").follow(cat, stored) == (Basis.SET_ASIDE, None)
    assert with_cat.follow(cat, stored) == (Basis.REOPENED, None)
    again = ruling(with_cat, cat, None)
    assert class_list("Al Ba;7\nCat Li;4100").follow(cat, again) == (Basis.SET_ASIDE, None)


def test_a_ruling_of_format_0010_is_reopened_only_by_a_match():
    students = class_list()
    stored = ruling(students, seat(), 1)
    del stored["considered"]
    assert students.follow(seat("Ty Voss", "7132"), stored).basis is Basis.RULING
    assert students.follow(seat("Ty Voss", "7123"), stored) == (Basis.REOPENED, None)


def test_a_student_confirmed_by_name_alone_does_not_become_a_namesake_with_another_id():
    sammy = seat("Sammy Lee", "5555")
    stored = ruling(class_list("Sam Lee\nBo Ng"), sammy, 0)
    assert class_list("Sam Lee;5555").follow(sammy, stored).basis is Basis.RULING
    assert class_list("Sam Lee;1001").follow(sammy, stored) == (Basis.OTHER_ID, None)


@pytest.mark.parametrize(
    ("export", "row"),
    [
        ("ID;Name;Quiz [10,0]⏎4100023;Li, Cat;77", "4100023|Li, Cat"),
        ("Student Num,Student Name,Score⏎4100023,Catherine Li,", "4100023|Catherine Li"),
        ("Student #,Name⏎4100023,Cat Li", "4100023|Cat Li"),
        ('Nom,Cognoms,"Número ID",Grups⏎Cat,Li,4100023,77', "Cat|Li|4100023"),
        (
            'Имя,Фамилия,"Адрес электронной почты","Итог"⏎Cat,Li,cli@example.org,-',
            "Cat|Li|cli@example.org",
        ),
        (
            '"First name":"Last name":"ID number":"Quiz (Real)"⏎Cat:Li:4100023:77.00',
            "Cat|Li|4100023",
        ),
        ("OrgDefinedId,End-of-Line Indicator⏎#4100023,#", "#4100023"),
        (
            "Last Name,First Name,Email Address,Quiz 1⏎Date,,,5 Sep⏎Points,,,77"
            "⏎Li,Cat,cli@example.org,77",
            "Li|Cat|cli@example.org",
        ),
        ("Child,Form,Quiz 1,Quiz 2,Quiz 3,Contact⏎Cat Li,7B,77,80,70,p@example.org", "Cat Li"),
        (
            "Section,ID,Student,Quiz⏎,,Points Possible,77⏎A,4100023,Cat Li,77⏎,,Total,77",
            "Cat Li|4100023|A",
        ),
    ],
)
def test_a_seat_finds_its_row_in_any_list_and_no_grade_is_kept(export, row):
    gradebook = likely_gradebook(table(export))
    assert gradebook.rows == [row.split("|")]
    assert ClassList(gradebook).match(seat("Cat Li", "4100023")).listed
