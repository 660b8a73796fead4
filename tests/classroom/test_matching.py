import pytest

from app.classroom.matching import NOBODY, Basis, ClassList
from app.reading.gradebooks import read_gradebook
from app.store.players import Player

LIST = """Name;ID;Email
Voss, Ty;007123;TVoss@school.test
Peña Ruiz, Ana Lucía;007124;apena@school.test
Lee, Sam;5550;slee@school.test
Lee, Sam;8881;slee2@school.test
O’Brien, Mary-Jane;;mob@school.test
李, 明;9900;
राम;4400;
"""


def class_list(text=LIST):
    return ClassList(read_gradebook(text)[0])


def seat(name=None, student_id=None):
    return Player(1, real_name=name, student_id=student_id)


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
        ("Ty Voss", "7132", Basis.NAME, 0),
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
        ("Pri", "457", {"Patel, Priya", "Jones, Chris"}),
    ],
)
def test_a_classmate_s_id_or_name_typed_by_mistake_is_left_to_her(name, student_id, either):
    students = class_list(
        "Name;ID\nGarcia, Maria;mgarcia@a.test\nGarcia Lopez, Maria;mgarcia2@a.test\n"
        "Smith, Robert;128\nSmith, Jordan;129\nPatel, Priya;456\nJones, Chris;457"
    )
    assert students.match(seat(name, student_id)) == (Basis.CONFLICT, None)
    assert {it.name for it in students.near_misses(seat(name, student_id))} == either
    assert students.match(seat("Jordy Smith", "129")).listed.name == "Smith, Jordan"


def test_an_id_that_two_students_have_needs_the_name_as_well():
    students = class_list("Name,ID,Login\nTy Voss,1,2\nSam Lee,2,3")
    assert students.match(seat(None, "2")) == (Basis.SEVERAL, None)
    assert students.match(seat("Sam Lee", "2")).listed.name == "Sam Lee"


def test_her_ruling_follows_its_student_into_a_new_list_and_is_never_guessed_again():
    ty, ana, *_ = class_list().students
    heading, *rows = LIST.splitlines()
    turned = class_list("\n".join([heading, *reversed(rows[1:])]).replace("Ana Lucía", "Ana"))
    assert turned.match(seat("Sam Lee", "5550"), ana).listed.name == "Peña Ruiz, Ana"
    assert turned.match(seat("Sam Lee", "5550"), ty) == (Basis.LAPSED, None)
    assert turned.match(seat("Sam Lee", "5550"), NOBODY) == (Basis.SET_ASIDE, None)


def test_a_name_that_has_nothing_to_do_with_its_id_is_pointed_out():
    students = class_list()
    ty = next(iter(students.students.values()))
    names = ("Tyler Voss", None, "Bob")
    assert [students.is_named_otherwise(seat(it), ty) for it in names] == [False, False, True]
