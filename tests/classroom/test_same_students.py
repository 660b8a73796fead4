"""A student goes on from one lesson of their class to the next."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from app.classroom.people import enrolment
from app.lessons import class_by_code
from tests.classroom.test_homework import hand_in, right_answers
from tests.classroom.test_joining import name_of, seat_code
from tests.people import HOMEWORK, Teacher, Visitor, words


@pytest.fixture
def ana(first):
    return first.student("Ana Ruiz", "4100023", right=2)


@pytest.fixture
def second(first):
    return first.next_lesson(**HOMEWORK)


def go_on(student, lesson):
    return student.open(f"/join/{lesson.code}").press("#same")


def seats(lesson):
    columns = ("seat", "real_name", "student_id", "score")
    return [tuple(row[it] for it in columns) for row in lesson.export("marks")]


def lessons_of(student):
    return [
        " ".join(map(words, it.select("h2, .state")))
        for it in student.open("/lesson/all").page.select("main > section")
    ]


@pytest.mark.both_databases
def test_a_known_browser_keeps_its_names_and_types_nothing(ana, second):
    name = name_of(ana)
    newcomer = second.student("Bo Ng", "7")
    assert ana.open(f"/join/{second.code}").read("h1") == f"Are you {name}?"
    assert seats(second) == [("2", "Bo Ng", "7", "")]
    assert "Ana Ruiz · 4100023" in ana.press("#same").read("#filed-under")
    assert name_of(ana) == name != name_of(newcomer)
    assert seats(second)[0] == ("1", "Ana Ruiz", "4100023", "")


@pytest.mark.parametrize(
    ("asked", "typed", "hint"),
    [
        ("ask_names", {"name": "Ana Ruiz"}, "Their initials are A. R."),
        ("ask_ids", {"student_id": "s4100023@example.org"}, "Their student id ends in 23."),
    ],
)
def test_the_question_hints_at_who_it_was_and_opens_nothing(app, asked, typed, hint):
    teacher = Teacher(app).create_class(**{asked: "y"})
    computer = Visitor(app).join(teacher.code, **typed)
    assert computer.submit("/join", code=teacher.next_lesson().code).read("#hint") == hint
    assert not any(it in computer.response.text for it in (*typed.values(), "/lesson/all"))


def test_a_student_who_had_no_name_is_asked_for_it_and_keeps_their_seat(teacher):
    _, student = teacher.students(2)
    second = teacher.next_lesson()
    assert go_on(student, second).read("h1") == "Your teacher asks who you are"
    student.press("form.card .primary", name="Ana Ruiz")
    assert seats(second) == [("2", "Ana Ruiz", "", "")]


@pytest.mark.both_databases
def test_two_homeworks_are_open_at_once(first, second):
    student = first.student("Ana Ruiz", "1")
    steps, answers = copy(student), right_answers(student)
    one = copy(student).press("form.card .primary", explanation="First.", **answers)
    two = copy(go_on(student, second))
    polled = student.send("GET", f"/lesson/state?as={steps.page.body['data-as']}")
    assert (polled.status_code, "Set-Cookie" in polled.headers) == (200, False)

    assert "Your score is 3 of 3" in one.press("#hand-in").text
    two.open(two.page.select_one("#step-questions a")["href"])
    two.press("form.card .primary", explanation="Second.", **dict.fromkeys(answers, "1"))
    assert "Your score is 0 of 3" in two.press("#hand-in").text
    steps.open(steps.page.select_one("#lesson-link")["href"])
    assert steps.read("#which-lesson") == "Lesson 1: Doors"
    assert [it.export("marks")[0]["explanation"] for it in (first, second)] == ["First.", "Second."]


def test_earlier_feedback_stays_open_even_when_its_lesson_is_closed(first, ana, second):
    first.act("#close")
    assert go_on(ana, second).has("#to-lessons")
    assert lessons_of(ana) == [
        "Lesson 2: Doors 0 of 2 steps done.",
        "Lesson 1: Doors Closed Your score is 2 of 3.",
    ]
    assert (ana.has("#lesson-1 .wrong"), ana.has("#lesson-1 .go")) == (True, False)
    assert ana.open("/lesson").read("#which-lesson") == "Lesson 2: Doors"


def test_a_student_who_goes_back_to_an_earlier_lesson_is_told_so_on_every_page(ana, second):
    assert not go_on(ana, second).has("#earlier")
    ana.open(ana.open("/lesson/all").page.select_one("#lesson-1 .go")["href"])
    assert ana.has("#earlier")
    assert ana.open("/play").has("#earlier")
    assert not ana.open(ana.open("/lesson/all").page.select_one(".primary.go")["href"]).has(
        "#earlier"
    )


def test_a_finished_lesson_does_not_open_the_tree_that_would_answer_another(first, ana, second):
    assert ana.open("/tree").status == 200
    assert go_on(go_on(ana, second), first).open("/tree").status == 403


def test_an_absentee_can_go_back_for_the_lesson_that_they_missed(first, second):
    student = go_on(second.student("Bo Ng", "7"), first)
    assert seats(first) == [("1", "Bo Ng", "7", "")]
    assert len(lessons_of(student)) == 2


def test_typing_a_name_and_an_id_opens_nobody_s_earlier_work(first, ana, second):
    other = second.student("Ana Ruiz", "4100023")
    assert lessons_of(other) == ["Lesson 2: Doors 0 of 2 steps done."]
    assert other.open(f"/lesson?as={first.code}-1").status == 409
    assert "score" not in other.text
    assert "Your score is 2 of 3" in ana.open("/lesson").text


@pytest.mark.both_databases
def test_the_next_student_at_a_shared_computer_gets_none_of_the_last_one_s(first, ana, second):
    old_page, asked = copy(ana), ana.open(f"/join/{second.code}")
    assert copy(ana).post(f"/join/{second.code}", name="Bo Ng", student_id="7").status == 409
    for double_click in (copy(asked), copy(asked)):
        double_click.press("#join", name="Bo Ng", student_id="7")
    assert seats(second) == [("2", "Bo Ng", "7", "")]
    assert len(lessons_of(ana)) == 1
    assert old_page.open(old_page.page.select_one("#lesson-link")["href"]).status == 409
    go_on(ana, first)
    assert seats(first) == [("1", "Ana Ruiz", "4100023", "2"), ("2", "Bo Ng", "7", "")]


@pytest.mark.both_databases
def test_leaving_forgets_every_lesson(first, ana, second):
    assert "in all of your lessons" in go_on(ana, second).open("/lesson/leave").text
    ana.press("main .primary")
    for lesson in (first, second):
        assert ana.open(f"/join/{lesson.code}").read("h1") == "Join Year 9?"
    assert ana.open("/lesson/all").path == "/join"


@pytest.mark.both_databases
def test_a_seat_code_moves_every_lesson(app, first, ana, second):
    hand_in(go_on(ana, second))
    phone = Visitor(app).submit("/join", code=seat_code(second))
    assert [it[-7:] for it in lessons_of(phone)] == ["3 of 3.", "2 of 3."]
    assert ana.open(f"/join/{first.code}").read("h1") == "Join Year 9?"


def test_typing_one_s_own_name_as_someone_else_is_asked_about(first, ana, second):
    ana.open(f"/join/{second.code}").press("#join", name="ana ruiz", student_id="4100023")
    assert (ana.status, ana.has("#namesake"), seats(second)) == (409, True, [])
    assert len(lessons_of(copy(ana))) == 1
    ana.press("#join")
    assert seats(second) == [("2", "ana ruiz", "4100023", "")]


@pytest.mark.both_databases
def test_a_seat_code_adds_earlier_work_to_what_a_new_device_has_done(first, ana, second):
    phone = second.student("Ana Ruiz", "04100023", right=1)
    phone.submit("/join", code=seat_code(first))
    assert [it[-7:] for it in lessons_of(phone)] == ["1 of 3.", "2 of 3."]
    third = first.next_lesson(**HOMEWORK)
    assert len(lessons_of(go_on(phone, third))) == 3
    phone.open(f"/join/{third.code}").press("#join", name="Bo Ng", student_id="7")
    assert len(lessons_of(phone)) == 1


def test_a_seat_code_takes_none_of_another_student_s_lessons(first, ana, second):
    computer = second.student("Bo Ng", "7", right=1)
    computer.submit("/join", code=seat_code(first)).press("#become")
    assert lessons_of(computer) == ["Lesson 1: Doors Your score is 2 of 3."]


def test_a_locked_lesson_keeps_out_a_known_student_too(ana, second):
    assert go_on(ana, second.act("#lock")).status == 403
    assert (ana.read(".problems"), seats(second)) == (
        "Joining is locked. Ask your teacher to unlock it.",
        [],
    )


@pytest.mark.both_databases
def test_newcomers_to_two_lessons_at_once_never_share_a_seat(db, first, second):
    lessons = [class_by_code(db, it.code) for it in (first, second)]
    with ThreadPoolExecutor(12) as threads:
        joined = threads.map(
            lambda at: enrolment.take_seat(db, lessons[at % 2], f"{at}"), range(24)
        )
        assert sorted(it.seat for it in joined) == [*range(1, 25)]


def test_a_lesson_is_full_by_its_own_students_and_not_by_earlier_ones(
    first, ana, second, monkeypatch
):
    monkeypatch.setattr(enrolment, "MAX_STUDENTS", 1)
    assert second.student("Bo Ng", "7").status == 200
    assert go_on(ana, second).status == 403
