from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest
from sqlalchemy import event, select

from app.lms import courses
from app.store import classes, platforms, tables
from app.web.auth import teacher as teacher_auth
from tests.classroom.test_homework import hand_in
from tests.lms.people import BASE, PASSWORD, custom
from tests.lms.stand_in import CLAIM, DEEP_LINKING, INSTRUCTOR, LEARNER, ROLE
from tests.people import FULL, HOMEWORK, Teacher, Visitor


def test_her_choices_travel_with_the_link(person, db):
    teacher = person().add_activity().press("#topic-luck")
    item = teacher.choose(explanations="yes", language="fr", due="2027-03-01 10:00")
    assert item["lineItem"] == {"scoreMaximum": 5}
    assert teacher.reply[CLAIM + "message_type"] == "LtiDeepLinkingResponse"
    assert (teacher.reply[CLAIM + "deployment_id"], teacher.reply[DEEP_LINKING + "data"]) == (
        "1",
        "opaque",
    )
    assert not classes.everything(db)  # She may yet cancel in her LMS.
    assert person().launch("ana", custom=item["custom"]).language == "fr"
    (klass,) = classes.everything(db)
    assert (klass.title, klass.topic_name, klass.pace_name) == ("Maths", "luck", "free")
    assert (klass.explanations_count, str(klass.due_at)) == (True, "2027-03-01 10:00:00")


def test_a_lesson_with_no_marks_asks_for_no_column(person):
    assert "lineItem" not in person().add_activity().choose(pace="guided", steps=["play"])


def test_a_refused_form_keeps_her_choices(person):
    teacher = person().add_activity().press("#choose", steps=["reveal"], explanations="yes")
    assert "Tick" in teacher.read("#steps-error")
    assert teacher.has("[name=explanations][value=yes][checked]")
    assert teacher.press("#choose", steps=["play"], pace="unplugged").has("#pace-error")


def test_a_check_covers_what_she_ticks_even_if_it_is_opened_first(person, db):
    person().teach(custom=custom(topic="luck"))
    teacher = person().add_activity().press("#a-check")
    assert [it["value"] for it in teacher.page.select("[name=covers][checked]")] == ["luck"]
    assert teacher.press("#choose", covers=[]).read("#covers-error") == "Tick at least one lesson."
    item = teacher.press("#a-check").choose(covers=["luck", "alarms"])
    person().launch("ana", course="copy", custom=item["custom"])
    checked = classes.everything(db)[-1].checked.split()
    assert item["lineItem"]["scoreMaximum"] == len(checked) == 5
    assert [it[:4] for it in checked[:4]] == ["luck", "luck", "alar", "alar"]


@pytest.mark.both_databases
def test_with_no_deep_linking_she_chooses_at_her_first_launch(person):
    early = person().launch("ana", custom={})
    assert "has not set this activity up yet" in early.read("#refusal")
    teacher = person().teach(custom={}).press("#topic-alarms").press("#choose").note_class()
    assert early.launch("ana", custom={}).path == "/lesson"
    assert teacher.totals()["topic"] == "alarms"
    assert person().teach("colleague", custom={}).code == teacher.code


@pytest.mark.parametrize(
    "broken",
    [{"topic": "cards"}, {"steps": "reveal"}, {"steps": ""}, {"pace": "unplugged"}],
    ids=str,
)
def test_choices_that_were_damaged_are_asked_for_again(person, broken):
    assert person().teach(custom=custom(**broken)).has("#choose")


def test_every_instructor_teaches_it_and_its_address_lets_nobody_else_in(person):
    first, second = person().teach(), person().teach("colleague")
    assert first.link == second.link == f"/class/{first.code}"
    assert not first.has("#teacher-link, #join-link, #next-lesson, #ask_names, .class-code")
    assert first.open("/teach").has(f"[href='{first.link}']")
    others = [person(), person().launch("ana"), person().teach("other", course="history")]
    for other in others:
        assert {other.open(first.link + it).status for it in ("", "/live", "/marks.csv")} == {403}


def test_teaching_ends_when_her_role_does_or_after_some_hours(person, monkeypatch):
    demoted, forgetful, idle = person().teach(), person().teach(), person().teach()
    assert demoted.launch("teacher").open(demoted.link).status == 403
    assert "log out of your LMS" in forgetful.press("[formaction$=forget]").text
    assert forgetful.open(forgetful.link).status == 403
    assert idle.open(idle.link).status == 200
    monkeypatch.setattr(teacher_auth, "time", lambda now=teacher_auth.time: now() + 12 * 3600 + 1)
    assert "open the activity again from your course" in idle.open(idle.link).text


def test_nobody_else_chooses(person, db):
    assert person().add_activity(role=LEARNER).cause == "NOT_INSTRUCTOR"
    assert person().launch("head", role=ROLE + "institution/person#Instructor").cause == "NO_ROLE"
    student = person()
    form = student.signed(student.log_in(), student.lms.claims("ana"))
    student.send("POST", "/lti/launch", data=form)
    assert student.post(f"/lti/choose/{form['state']}", topic="luck").cause == "NOT_INSTRUCTOR"
    assert not classes.everything(db)


@pytest.mark.both_databases
def test_another_link_is_the_same_students_next_lesson(person):
    name, first = person().launch("ana").nickname, person().teach()
    assert person().add_activity().has("#topic-luck[aria-current]")
    student = person().launch("ana", link="second", custom=custom(topic="luck"))
    assert (student.nickname, student.read("#which-lesson")[:8]) == (name, "Lesson 2")
    assert len(student.open("/lesson/all").page.select("main > section")) == 2
    assert first.open(first.open(first.link).page.select(".lesson-list a")[1]["href"]).has(
        "#lesson"
    )
    assert (
        "add another activity" in first.post("/teach", follows=first.code, password=PASSWORD).text
    )


def test_a_copied_course_is_a_new_empty_class_with_the_same_choices_and_no_due_time(person, db):
    item = person().add_activity().choose(due="2027-03-01 10:00", explanations="yes")
    person().launch("ana", custom=item["custom"])
    assert not person().teach(course="next term", custom=item["custom"]).export("students")
    old, new = classes.everything(db)
    assert (new.series, new.title, new.due_at) == (new.id, "Next Term", None)
    assert (new.step_names, new.explanations_count) == (old.step_names, True)


def test_a_link_s_choices_can_change_until_a_student_has_begun(person):
    teacher = person().teach()
    assert teacher.teach(custom=custom(topic="luck")).totals()["topic"] == "luck"
    assert not teacher.has("#how-read")
    person().launch("ana", custom=custom(topic="luck"))
    assert "keeps its earlier settings" in teacher.teach().read("#how-read")
    assert teacher.totals()["topic"] == "luck"


def test_a_check_follows_later_lessons_only_until_a_student_opens_it(person, db):
    def questions_after(**lesson):
        person().teach(**lesson), person().teach(**check)
        return classes.everything(db)[0].checked

    check = {"link": "check", "custom": custom(steps="ticket", covers="doors")}
    planned, followed = questions_after(**check), questions_after(link="short")
    assert planned != followed
    person().launch("ana", **check)
    assert questions_after(link="long", custom=custom(steps=" ".join(FULL.names))) == followed


def test_her_own_trial_as_a_student_can_be_removed_unless_it_was_handed_in(person):
    for link, topic in (("looked at", "luck"), ("handed in", "doors")):
        trial = person().launch("teacher", link=link)
        if link == "handed in":
            hand_in(trial)
        trial.teach(link=link).act("#remove-1")
        assert trial.teach(link=link, custom=custom(topic="luck")).totals()["topic"] == topic


def test_a_due_time_can_be_put_off_in_the_lms_at_any_time(person, db):
    for due in ("2027-03-01 10:00", "2027-03-08 10:00"):
        chosen = person().add_activity().press("#topic-doors").choose(due=due)["custom"]
        assert not person().launch("ana", custom=chosen).teach(custom=chosen).has("#how-read")
    assert str(classes.everything(db)[0].due_at) == "2027-03-08 10:00:00"


def test_her_page_s_poll_runs_no_more_statements_than_another_class_s(hosted, person, db):
    plain = Teacher(hosted, BASE).create_class(password=PASSWORD, **HOMEWORK)
    run, counts = [], []
    Visitor(hosted, BASE).join(plain.code)
    event.listen(db.engine, "before_cursor_execute", lambda *_: run.append(1))
    for teacher in (plain, person().launch("ana").teach()):
        run.clear()
        teacher.download(f"/class/{teacher.code}/live")
        counts.append(len(run))
    assert 0 < counts[1] <= counts[0]


def test_a_course_has_only_so_many_lessons(person, monkeypatch):
    monkeypatch.setattr(courses, "MAX_LESSONS", 1)
    assert person().teach().teach().has("#lesson")
    assert person().add_activity().cause == person().teach(link="2").cause == "TOO_MANY_LESSONS"


@pytest.mark.both_databases
def test_links_that_are_first_opened_together_make_one_class(person, db):
    def launch(number):
        return person().launch(f"student {number // 4}", link=str(number % 2)).path

    with ThreadPoolExecutor(8) as hall:
        assert set(hall.map(launch, range(8))) == {"/lesson"}
    first, second = classes.everything(db)
    assert (second.series, second.number) == (first.id, 2)
    assert len(person().teach(link="0").export("progress")) == 2


@pytest.mark.both_databases
def test_only_an_instructor_starts_a_deleted_class_again(person, db):
    student, teacher = person().launch("ana"), person().teach()
    assert teacher.open(f"{teacher.link}/delete").has("#also-remove")
    teacher.press("main .danger")
    assert "has deleted this class" in student.open("/lesson").text
    assert "has deleted this class" in student.launch("ana").read("#refusal")
    assert db.all(select(*tables.lms_links.c["seat_secret", "line_item"])) == [(None, None)]
    assert not teacher.teach().export("students")
    assert "Joining is locked" in student.launch("ana").read("#refusal")
    teacher.act("#lock")
    assert student.launch("ana").path == "/lesson"


@pytest.mark.both_databases
@pytest.mark.parametrize("new", [{CLAIM + "deployment_id": "2"}, {"aud": "second"}], ids=str)
def test_registering_again_lets_nobody_replace_a_mark_until_she_says_so(person, lms, db, new):
    def opens(user, **where):
        browser = person()
        claims = lms.claims(user, custom=custom(), **where) | new
        return browser.arrive(browser.signed(browser.log_in(client_id=claims["aud"]), claims))

    hand_in(person().launch("ana"))
    platforms.change(db, lms.platform, deployments=["1", "2"])
    platforms.add(db, lms.platform._replace(client_id="second"))
    assert opens("ana").has("#refusal")
    assert opens("ana", link="never opened").path == "/lesson"
    teacher = opens("teacher", role=INSTRUCTOR).note_class()
    assert "new marks will replace those in your course" in teacher.read("#how-read")
    assert "Joining is locked" in opens("ana").read("#refusal")
    teacher.act("#lock")
    assert opens("ana").path == "/lesson"


def test_deleting_loses_no_mark_that_she_was_not_told_of(person):
    person().teach()
    teacher = person().teach(link="second")
    teacher.open(f"{teacher.link}/delete")
    hand_in(person().launch("ana", {"name": None}, link="second"))
    assert teacher.press("main .danger").has("#unsent")
    assert copy(teacher).post(f"{teacher.link}/delete", confirm="lesson").status == 409
    assert teacher.press("main .danger").path == "/teach"
