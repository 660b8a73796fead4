"""A lesson whose only step is the ticket."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from app.lessons import class_by_code
from app.store import tables
from tests.classroom.test_homework import hand_in, right_answers
from tests.classroom.test_same_students import go_on
from tests.people import Teacher, Visitor, words

CHECK = {"steps": ["ticket"], "pace": "free"}


def asked(db, check):
    return [it.name for it in class_by_code(db, check.code).kinds]


def after(teacher, *topics, **chosen):
    for topic in topics:
        teacher.next_lesson(topic=topic)
    return teacher.next_lesson(**CHECK | chosen)


@pytest.mark.parametrize(
    ("topics", "kinds"),
    [
        ([], "habit uneven jars"),
        (["doors"], "habit uneven jars"),
        (["luck"], "habit uneven spinner dice raffle"),
        (["luck", "alarms"], "habit uneven spinner dice lamps buses"),
    ],
)
def test_it_asks_about_each_topic_that_the_class_has_had_and_a_new_story(
    db, teacher, topics, kinds
):
    assert asked(db, after(teacher, *topics, topic="alarms")) == kinds.split()


@pytest.mark.parametrize(
    ("steps", "kinds", "friend"),
    [
        (["play"], "several_left several_picks jars", "Two doors are left"),
        (["coins"], "heads heads jars", "There are three results"),
    ],
)
def test_it_asks_only_what_the_steps_prepared(app, db, steps, kinds, friend):
    check = after(Teacher(app).create_class(steps=steps))
    student = Visitor(app).join(check.code, name="Ana")
    assert asked(db, check) == kinds.split()
    assert len(set(right_answers(student).values())) == 3
    assert friend in student.text


def test_a_class_of_an_older_release_is_checked_on_its_own_kinds(db, teacher):
    db.change(update(tables.classes).values(problem_set=2))
    assert asked(db, after(teacher)) == ["switching", "staying_by_luck", "jars"]


def test_a_second_check_has_other_kinds_numbers_and_story(db, teacher):
    one, two = (class_by_code(db, after(teacher).code) for _ in range(2))
    assert [it.name for it in two.kinds] == ["cards", "habit", "raffle"]
    assert all(set(one.problems(seat)).isdisjoint(two.problems(seat)) for seat in range(1, 30))


@pytest.mark.parametrize("topic", ["doors", "luck", "alarms"])
def test_a_check_can_be_set_by_itself(app, db, topic):
    check = Teacher(app).create_class(topic, steps=["ticket"])
    assert (check.totals()["steps"], len(asked(db, check))) == (["ticket"], 3)
    assert "10 min" in check.read("#minutes")
    assert "Your score is 3 of 3" in hand_in(check.students(1)[0]).text


def test_later_lessons_and_deletions_change_none_of_its_questions(db, teacher):
    luck = teacher.next_lesson(topic="luck")
    check = after(teacher)
    before = class_by_code(db, check.code).problems(1)
    teacher.next_lesson(topic="alarms")
    luck.post(f"/class/{luck.code}/delete", confirm="lesson")
    assert class_by_code(db, check.code).problems(1) == before


@pytest.mark.both_databases
def test_six_questions_continue_the_numbering_everywhere(first):
    student, check = first.student("Ana Ruiz", "7"), after(first, "luck", "alarms")
    go_on(student, check.give("Ana Ruiz"))
    answers = right_answers(student)
    assert list(answers) == [f"answer_{at}" for at in range(1, 7)]
    five = {name: it for name, it in answers.items() if name != "answer_5"}
    assert student.post("/lesson/questions", explanation="So.", **five).has("#answer_5-error")
    assert "Your score is 5 of 6" in hand_in(student, answer_6="1").text
    assert student.read(".practise .primary") == "Practise: False alarms"
    (row,) = check.export("marks")
    columns = ("score", "out_of", "right_5", "right_6", "answer_6", "mark_out_of")
    assert [row[it] for it in columns] == ["5", "6", "yes", "no", "1.0", "6"]
    assert (check.totals()["ticket"]["right"], check.marks()) == ([1] * 5 + [0], {"Ana": "5"})

    check.post(f"/class/{check.code}/attempt", seat=1)
    assert all(answers[name] != new for name, new in right_answers(student).items())
    assert "Your score is 6 of 6" in hand_in(student).text


def test_a_refused_check_keeps_all_that_was_typed(first):
    check = after(first, "luck")
    student = check.student("Ana Ruiz", "7")
    answers = right_answers(student)
    check.post(f"/class/{check.code}/delete", confirm="yes")
    student.press("form.card .primary", explanation="So.", **answers)
    assert {it["name"]: it["value"] for it in student.page.select("[name^=answer]")} == answers


def test_on_paper_it_has_a_sheet_a_key_and_a_box_for_each_question(teacher):
    check = after(teacher, "luck", pace="unplugged")
    sheet = check.open(f"/class/{check.code}/sheet/ticket").page
    assert [len(it.select("li:has(.names)")) for it in sheet.select(".to-answer")] == [5] * 3
    typed = {f"ticket-right_{at}": at for at in range(1, 6)} | {"ticket-handed_in": 20}
    check.projector("ticket_marks").press("#save", **typed)
    assert check.totals()["ticket"] == {"handed_in": 20, "right": [1, 2, 3, 4, 5]}


@pytest.mark.parametrize(("days", "is_due"), [(27, False), (28, True)])
def test_the_control_page_suggests_one_after_four_weeks(db, teacher, days, is_due):
    db.change(update(tables.classes).values(created_at=tables.now() - timedelta(days=days)))
    assert teacher.open("/teach").has(".class-list .badge") == is_due
    assert teacher.open(f"/teach?follows={teacher.code}").has("#checked") == is_due
    assert teacher.open(teacher.link).has("#check-due") == is_due
    teacher.open(f"/teach?follows={teacher.code}").press("#a-check")
    assert words(teacher.page.select("#checked li")[-1]) == "A new story: two jars"
    assert "Lesson 2: A check" in teacher.press("#new-class .primary").read("h1")
    assert not teacher.open(teacher.link).has("#check-due")
