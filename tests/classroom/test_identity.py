"""A page never claims to be someone, or somewhere, that it is not."""

from copy import copy

import pytest
from sqlalchemy import select

from app.store import tables
from tests.people import Teacher, Visitor


def move_the_seat(teacher, _student):
    code = teacher.act("#seat-1").read(".class-code")
    Visitor(teacher.client.application).submit("/join", code=code)


CHANGES = {
    "This class is closed": lambda teacher, _: teacher.act("#close"),
    "has removed you": lambda teacher, _: teacher.act("#remove-1"),
    "has deleted this class": lambda it, _: it.post(f"/class/{it.code}/delete", confirm="yes"),
    "Your seat has moved": move_the_seat,
    "not in a class now": lambda _, student: student.client.delete_cookie(
        student.cookie.key, domain="lan.test"
    ),
    "This browser is now": lambda it, student: student.open(f"/join/{it.code}").press("#join"),
}


@pytest.fixture
def homework(app):
    return Teacher(app).create_class(pace="free", steps=["predict", "play", "reveal"])


def everything(db):
    return [db.all(select(table)) for table in tables.OWNED]


@pytest.mark.both_databases
@pytest.mark.parametrize("reason", CHANGES)
def test_an_old_page_does_nothing_and_says_why(db, homework, reason):
    (student,) = homework.students(1)
    presses = {
        "/lesson": ("#guess-stay", {}),
        "/play": (".door:has(.switch)", {}),
        "/host": ('.door[aria-label$="a goat"]', {}),
        "/coins": ("form.card .primary", {"games": "1", "tosses": "1"}),
        "/lesson/leave": ("main button", {}),
    }
    student.reach_the_choice()
    tabs = {path: copy(student.open(path)) for path in presses}
    stamp = student.page.body["data-as"]
    assert student.open(f"/lesson/state?as={stamp}").status == 200

    CHANGES[reason](homework, student)
    before = everything(db)
    for path, (button, typed) in presses.items():
        assert tabs[path].press(button, **typed).status == 409
        assert reason in tabs[path].read("h1")
        assert "was not saved" in tabs[path].text
    assert everything(db) == before
    assert student.open(f"/lesson/state?as={stamp}").status == 409


@pytest.mark.parametrize("reason", list(CHANGES)[:4])
def test_a_new_page_names_no_class_that_its_games_will_not_reach(homework, reason):
    (student,) = homework.students(1)
    name = student.play("stay").read(".class-bar strong")
    CHANGES[reason](homework, student)
    assert student.open("/play").read(".class-bar strong") == "Playing alone"
    assert name not in student.text
    assert student.play("switch").status == 200
    assert reason in student.open("/lesson/results").read("h1")
    assert not student.open("/lesson/leave").press("main button").open("/play").has(".class-bar")


@pytest.mark.parametrize(
    ("button", "news"), [("#close", "has reopened the class"), ("#remove-1", "has put you back")]
)
def test_a_student_is_told_of_being_let_back_in(homework, button, news):
    (student,) = homework.students(1)
    homework.act(button)
    named = student.open("/play").page.body["data-as"]
    homework.act(button)
    assert news in student.pick().read("h1")
    assert news in student.open(f"/lesson?as={named}").read("h1")
    assert "not saved" not in student.text
    assert student.open(student.page.select_one("main .primary")["href"]).has("#steps")


def test_a_closed_class_still_shows_a_student_their_score(homework):
    (student,) = homework.students(1)
    score = student.play("stay", "switch").score
    homework.act("#close")
    assert student.open("/lesson").score == score


def test_a_second_student_on_a_used_computer_is_asked_who_they_are(app):
    teacher = Teacher(app).create_class(pace="free", ask_names="y")
    computer = Visitor(app).join(teacher.code, name="First").vote("guess", "stay")
    name = computer.read(".class-bar strong")
    assert computer.submit("/join", code=teacher.code).read("h1") == f"Are you {name}?"
    assert "First" not in computer.text
    assert computer.post(f"/join/{teacher.code}", name="Second").read("h1") == f"Are you {name}?"

    asked = computer.open(f"/join/{teacher.code}")
    for double_click in (copy(asked), copy(asked)):
        assert double_click.press("#join", name="Second").path == "/lesson"
    computer.vote("guess", "switch")
    assert [(row["real_name"], row["guess"]) for row in teacher.export("students")] == [
        *(("First", "stay"), ("Second", "switch"))
    ]


def test_a_second_student_who_cannot_join_leaves_the_first_their_seat(homework):
    (computer,) = homework.students(1)
    name = computer.read(".class-bar strong")
    homework.act("#lock")
    assert computer.open(f"/join/{homework.code}").press("#join").status == 403
    assert computer.press("#same").read(".class-bar strong") == name


def test_leaving_one_class_keeps_the_seats_in_others(teacher, homework, visitor):
    name = visitor.join(homework.code).read(".class-bar strong")
    visitor.join(teacher.code).open("/lesson/leave").press("main button")
    assert visitor.open(f"/join/{teacher.code}").read("h1") == "Join Year 9?"
    assert visitor.join(homework.code).read(".class-bar strong") == name
