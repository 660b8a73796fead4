"""A class's next lesson, as its teacher makes, finds and removes it."""

from copy import copy
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.classroom.people import enrolment
from app.lessons import class_by_code
from app.store import pruning, tables
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS
from tests.people import HOMEWORK, Teacher, Visitor, words


@pytest.fixture
def second(first):
    """Each lesson has a student with a name, and the class has a list."""
    second = first.next_lesson(**HOMEWORK)
    for lesson in (first, second):
        lesson.student("Zebedee", "id-of-zebedee", right=1)
    return second.give("Zebedee\nAbsent Friend")


def everything(db):
    return str([db.all(select(table)) for table in tables.metadata.sorted_tables])


@pytest.mark.both_databases
def test_the_button_offers_a_new_topic_and_keeps_the_title_and_language(app, db):
    teacher = Teacher(app).create_class(language="fr", ask_ids="y", pace="free")
    teacher.open(teacher.page.select_one("#next-lesson")["href"])
    assert not teacher.has("[name=title], #language")
    made = class_by_code(db, teacher.press("#new-class .primary").note_class().code)
    assert (made.title, made.language, made.number) == ("Year 9", "fr", 2)
    assert (made.topic_name, made.pace_name) == ("luck", "free")
    assert (made.ask_names, made.ask_ids) == (False, True)


def test_any_topic_and_pace_may_follow_any_lesson(teacher):
    second = teacher.next_lesson(topic="alarms", pace="unplugged")
    third = teacher.next_lesson(topic="doors", title="Another title")
    seen = [(it["title"], it["topic"], it["pace"]) for it in (second.totals(), third.totals())]
    assert seen == [("Year 9", "alarms", "unplugged"), ("Year 9", "doors", "guided")]
    assert third.read("h1") == "Year 9 Lesson 3: Doors"


def test_a_class_that_had_no_names_is_asked_for_them(db, teacher):
    assert "asked for their real names" in teacher.open(f"/teach?follows={teacher.code}").text
    assert class_by_code(db, teacher.next_lesson().code).ask_names
    assert not class_by_code(db, teacher.next_lesson(no_names="y").code).ask_names


def test_a_double_click_makes_one_lesson(teacher):
    teacher.open(f"/teach?follows={teacher.code}")
    assert len({copy(teacher).press("#new-class .primary").path for _ in range(2)}) == 1
    assert len(teacher.open("/classes").json()["classes"]) == 2


def test_only_its_teacher_can_add_to_a_class(app, db, teacher):
    other = Teacher(app).create_class()
    for code in (teacher.code, "nonsense"):
        assert other.post("/teach", title="Mine", follows=code).status == 403
        assert {other.open(f"/teach?{it}={code}").status for it in ("follows", "copy")} == {403}
    assert len(db.all(select(tables.classes))) == 2


def test_a_refused_form_still_follows_its_class(teacher):
    teacher.open(f"/teach?follows={teacher.code.lower()}").press("#new-class .primary", steps=[])
    assert "Tick at least one" in teacher.read(".problems")
    reloaded = copy(teacher).open(teacher.page.body["data-reply-to"])
    assert reloaded.read("h1") == "Next lesson for Year 9"
    assert "Lesson 2: Luck" in teacher.press("#new-class .primary", steps=["play"]).read("h1")


def test_a_rehearsal_and_a_full_class_cannot_go_on(app, teacher, monkeypatch):
    monkeypatch.setattr("app.web.forms.classes.MAX_LESSONS", 1)
    assert "can have at most 1 lessons" in teacher.post("/teach", follows=teacher.code).read(
        ".problems"
    )
    rehearsal = Teacher(app).rehearse(students=1)
    assert "A rehearsal cannot" in rehearsal.post("/teach", follows=rehearsal.code).text


def test_a_copy_has_the_same_choices_and_nothing_else(app, db):
    chosen = {"pace": "free", "steps": ["predict", "play", "reveal"], "language": "es"}
    teacher = Grader(app).create_class("luck", ask_ids="y", due="2020-01-01T10:00", **chosen)
    student = Visitor(app).join(teacher.give("Zebedee").code, student_id="7")
    other = copy(teacher).open(teacher.open(teacher.link).page.select_one("#copy")["href"])
    other.press("#new-class .primary", title="Year 10").note_class()
    old, new = (class_by_code(db, it.code) for it in (teacher, other))
    kept = ("lesson", "pace", "language", "ask_names", "ask_ids", "number")
    assert [getattr(new, it) for it in kept] == [getattr(old, it) for it in kept]
    assert (new.title, new.due_at, other.totals()["students"]) == ("Year 10", None, 0)
    assert "Zebedee" not in other.gradebook.text
    assert not student.open(f"/join/{other.code}").has("#same")


@pytest.mark.both_databases
def test_teach_lists_a_class_once_with_its_lessons_under_it(teacher):
    copy(teacher).create_class(title="Year 10")
    teacher.next_lesson(topic="luck")
    listed = teacher.open("/teach").page.select(".class-list > li")
    assert [[words(link) for link in each.select("a")] for each in listed] == [
        ["Year 9", "Lesson 1: Doors", "Lesson 2: Luck"],
        ["Year 10", "Lesson 1: Doors"],
    ]


@pytest.mark.both_databases
def test_any_lesson_s_link_opens_them_all_until_it_is_replaced(app, db, first, second):
    for link, other in ((first.link, second), (second.link, first)):
        assert Visitor(app).open(link).open(f"/class/{other.code}/plan").status == 200
    assert Visitor(app).open(f"{first.link}0").status == 404
    token = enrolment.replace_teacher_token(db, class_by_code(db, second.code))
    assert [first.open(it.link).status for it in (first, second)] == [404, 404]
    assert first.open(f"/class/{first.code}/plan").status == 403
    assert first.open(f"/teach/{token}").open(f"/class/{first.code}/plan").status == 200


def test_one_list_serves_every_lesson_and_each_file_has_a_column_of_its_own(first):
    first.give(CANVAS).student("Ty Voss", "7123", right=1)
    second = first.next_lesson(**HOMEWORK)
    second.student("Ty Voss", "7123", right=3)
    assert [(it.file()[0][-1], it.marks()) for it in (first, second)] == [
        ("Year 9 (Switch or Stay)", {"Voss": "1"}),
        ("Year 9 (Switch or Stay, lesson 2)", {"Voss": "3"}),
    ]


@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["erase", "delete"])
@pytest.mark.parametrize("at", [0, 1], ids=["from the first", "from the second"])
def test_erasing_and_deleting_name_every_lesson_and_leave_no_name(db, first, second, how, at):
    bystander = copy(first).create_class(title="Year 10", ask_names="y")
    Visitor(first.client.application).join(bystander.code, name="Somebody Else")
    asked = first.open(f"/class/{(first, second)[at].code}/{how}")
    assert [words(it)[:8] for it in asked.page.select("#reached li")] == ["Lesson 1", "Lesson 2"]
    asked.press(".danger")
    assert not any(name in everything(db).lower() for name in ("zebedee", "absent friend"))
    assert "Somebody Else" in everything(db)
    assert {first.open(it.link).status for it in (first, second)} == {
        200 if how == "erase" else 404
    }


@pytest.mark.both_databases
def test_a_lesson_made_by_mistake_can_be_deleted_alone(first, second):
    assert not second.open(second.link).has("#delete-lesson")
    assert second.post(f"/class/{second.code}/delete", confirm="lesson").status == 409
    assert first.post(f"/class/{first.code}/delete", confirm="lesson").has("#reached")
    mistake = first.next_lesson()
    mistake.open(mistake.page.select_one("#delete-lesson")["href"]).press(".danger")
    assert "Year 9 · Lesson 3: Doors” has been deleted" in mistake.text
    assert [first.open(it.link).status for it in (first, second, mistake)] == [200, 200, 404]
    assert second.marks() == {"Zebedee": "1"}


def test_forgetting_names_every_lesson_and_leaves_none_open(first, second):
    second.act("[formaction$=forget]")
    assert "Lesson 1: Doors · Lesson 2: Doors" in second.read(".notice")
    for lesson in (first, second):
        assert first.open(lesson.link).path == "/teach/reopen"
        assert first.open(f"/class/{lesson.code}/marks.csv").status == 403


@pytest.mark.both_databases
def test_pruning_takes_a_class_s_lessons_together(db, teacher):
    second = teacher.next_lesson()
    old, since = tables.now() - timedelta(days=9), tables.now() - timedelta(days=1)
    db.change(update(tables.classes).filter_by(code=teacher.code).values(created_at=old))
    assert not pruning.find_idle(db, since).classes
    db.change(update(tables.classes).values(created_at=old))
    assert [it.code for it in pruning.find_idle(db, since).classes] == [teacher.code, second.code]
    pruning.remove_idle(db, since)
    assert not db.all(select(tables.classes))
