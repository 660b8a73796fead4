"""Practice until it is right."""

import re
from copy import copy

import pytest
from sqlalchemy import select

from app.classroom.model.trees import TreeExercise
from app.lessons import TOPICS
from app.store import tables
from tests.classroom.test_checks import CHECK
from tests.classroom.test_homework import hand_in
from tests.classroom.test_same_students import go_on
from tests.people import HOMEWORK, Teacher, Visitor
from tests.solving import work_out

CHECK_IT = "form.card .primary"
STORIES = {"he can choose": "H", "In this show": "U", "cards": "C"}  # The doors' usual kinds.


def question(person):
    return person.read("form .lead")


def answer(person, is_right):
    """Gives the question, and goes on to the next."""
    text, here = question(person), person.url
    person.press(CHECK_IT, answer=str(work_out(text)) if is_right else "1").open(here)
    return text


def kinds(texts):
    return "".join(next(it for words, it in STORIES.items() if words in text) for text in texts)


@pytest.mark.both_databases
@pytest.mark.parametrize("topic", TOPICS)
def test_three_right_in_a_row_ends_it_and_going_again_has_new_numbers(visitor, topic):
    visitor.open(f"/practice?topic={topic}")
    asked = [answer(visitor, is_right) for is_right in (True, True, False, True, True)]
    assert "2 of 3" in visitor.read("#run")
    assert visitor.read("#last").endswith("is right.")
    asked.append(answer(visitor, True))
    assert visitor.read("h1") == "Three right in a row!"
    asked.append(answer(visitor.press("#again"), True))
    assert (len(set(asked)), "1 of 3" in visitor.read("#run")) == (7, True)


@pytest.mark.parametrize(
    ("answers", "order"),
    [("+++", "HUC"), ("-+++", "HUHC"), ("++-+++", "HUCHCU"), ("---+++", "HUHUHC")],
)
def test_a_missed_kind_comes_back_before_it_ends(visitor, answers, order):
    visitor.open("/practice?topic=doors")
    assert kinds([answer(visitor, it == "+") for it in answers]) == order
    assert visitor.has("#again")


def test_a_miss_is_named_and_then_counted_before_its_answer_is_shown(visitor):
    exact = work_out(question(visitor.open("/practice?topic=doors")))
    visitor.press(CHECK_IT, answer="50%")
    assert "The likely mistake: Assumed equal chances." in visitor.read("#mistake")
    assert visitor.has(".tree input")
    for _level in range(2):
        assert str(exact) not in visitor.text
        boxes = {it["name"]: "7" for it in visitor.page.select("form.card [type=text]")}
        assert visitor.press(CHECK_IT, **boxes).status == 400
        visitor.open(visitor.page.select_one("#show-me")["href"])
    assert f"the chance is {exact}" in visitor.read(".counted")
    assert visitor.open(visitor.page.select_one("#next")["href"]).read("h1") == "Question 2"


def test_the_right_counts_lead_through_the_tree(visitor):
    text = question(visitor.open("/practice?topic=alarms"))
    made, broken, found, false = map(int, re.findall(r"\d+", text))
    assert not visitor.press("#skip").has("#mistake")
    counts = (found, broken - found, false, made - broken - false)
    boxes = (it["name"] for it in visitor.page.select(".tree input"))
    visitor.press(CHECK_IT, **dict(zip(boxes, counts, strict=True)))
    visitor.press(CHECK_IT, left=found + false, found=found)
    assert (visitor.read(".well-done"), visitor.has("#next")) == ("That is right.", True)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_every_kind_s_tree_has_boxes_that_give_its_answer(topic):
    for kind in topic.kinds:
        exercise = TreeExercise.of(problem := kind.for_practice(0))
        leaves, (left, found) = map(exercise.boxes, exercise.levels)
        assert sum(box.cases for box in leaves) == problem.tree.cases()
        assert found.cases == problem.exact * left.cases


def test_a_double_tap_and_an_old_tab_answer_nothing_more(visitor):
    tab = copy(visitor.open("/practice?topic=luck"))
    assert {copy(tab).press(CHECK_IT, answer="1").url for _ in range(2)} == {
        "http://lan.test/practice/tree?tries=1&topic=luck"
    }
    tree = visitor.open("/practice/tree?tries=1&topic=luck").url
    answer(visitor.open("/practice?topic=luck"), True)
    assert tab.press(CHECK_IT, answer="1").read("h1") == "Question 3"
    assert "1 of 3" in visitor.open(tree).read("#run")


def test_what_is_not_a_chance_is_kept_and_not_counted(db, visitor):
    text = question(visitor.open("/practice?topic=%20Luck"))
    visitor.press(CHECK_IT, answer="likely")
    assert (visitor.status, visitor.page.find(id="answer")["value"]) == (400, "likely")
    assert (question(visitor), db.all(select(tables.players))) == (text, [])
    assert "Choose one of: doors, luck, alarms" in visitor.open("/practice?topic=dice").text


def test_a_ticket_s_feedback_leads_to_what_it_missed_and_changes_no_mark(app):
    teacher = Teacher(app).create_class(pace="free", steps=["play", "reveal", "tree"])
    student = hand_in(teacher.students(1)[0], answer_3="1")
    teacher.act("#close")
    before = teacher.export("marks")
    student.open(student.open("/lesson").page.select_one(".practise a")["href"])
    assert kinds([answer(student, True) for _ in range(3)]) == "CHU"
    assert teacher.export("marks") == before


def test_a_student_practises_the_kinds_that_their_lesson_had(first):
    student = first.student("Ana Ruiz", "7", right=3).open("/practice")
    assert "cups" in " ".join(answer(student, True) for _ in range(3))


def test_it_waits_while_any_of_a_student_s_lessons_has_a_secret_about_it(first):
    student = first.student("Ana Ruiz", "7")

    def open_topics():
        return [it for it in TOPICS if student.open(f"/practice?topic={it}").status == 200]

    assert open_topics() == ["luck", "alarms"]
    assert student.post("/practice?topic=doors", answer="1").status == 403
    hand_in(student)
    go_on(student, first.next_lesson(topic="luck", **HOMEWORK))
    assert open_topics() == ["doors", "alarms"]
    hand_in(student)
    go_on(go_on(student, first.next_lesson(**CHECK)), first)
    assert open_topics() == ["alarms"]
    student.open(student.open("/practice").page.select_one(".sorry a")["href"])
    hand_in(student)
    assert open_topics() == [*TOPICS]


def test_a_lesson_that_ran_out_of_time_does_not_keep_it_shut_after_the_check(app):
    teacher = Teacher(app).create_class(ask_names="y").show("tree")
    student = Visitor(app).join(teacher.code, name="Ana")
    assert student.open("/practice").status == 403
    hand_in(go_on(student, teacher.next_lesson(**CHECK)))
    assert student.open("/practice").status == 200
