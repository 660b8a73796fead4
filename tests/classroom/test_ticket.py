"""The exit ticket, in a guided class and on paper."""

import re

import pytest

from tests.classroom.test_across_classes import workbook
from tests.classroom.test_homework import hand_in
from tests.people import Teacher, Visitor, words
from tests.solving import work_out

STEPS = ["predict", "play", "tree", "ticket"]
REPEATING = dict.fromkeys(("answer_1", "answer_2", "answer_3"), "2/3")


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(steps=STEPS, ask_names="y")


def students(teacher, count):
    app = teacher.client.application
    return [Visitor(app).join(teacher.code, name="Zebedee") for _ in range(count)]


def tickets(teacher):
    return teacher.open(f"/class/{teacher.code}/tickets")


@pytest.mark.both_databases
def test_a_guided_student_hands_in_only_at_the_ticket_and_then_sees_their_marks(teacher):
    (student,) = students(teacher, 1)
    assert student.post("/lesson/questions", explanation="Early", **REPEATING).status == 409
    teacher.show("ticket")
    assert student.open("/lesson").path == "/lesson/questions"
    assert "Your score is 2 of 3" in hand_in(student, answer_3="1/2").text
    assert student.open("/lesson").path == "/lesson/marks"
    assert "1 of 1" in teacher.projector().read(".bar")
    assert teacher.export("marks")[0]["score"] == "2"
    assert "Steps left" not in teacher.open(f"/class/{teacher.code}/student?seat=1").text


def test_the_app_works_out_no_ticket_for_its_student(app):
    teacher = Teacher(app).create_class(steps=["play", "ticket"], ask_names="y")
    (student,) = students(teacher.show("ticket"), 1)
    doors, *_ = re.findall(r"\d+", student.open("/lesson").read("#answer_1-hint"))
    assert "exact" not in student.submit("/strategy", strategy="W", doors=doors).json()


@pytest.mark.both_databases
def test_the_teacher_sees_mistakes_by_name_without_those_who_were_removed(teacher):
    knowing, repeating, halving, removed = students(teacher.show("ticket_marks"), 4)
    hand_in(knowing)
    hand_in(halving, answer_1="50%", answer_3="0.5")
    for student in (repeating, removed):
        hand_in(student, **REPEATING)
    teacher.act("#remove-4")
    for page in (teacher.projector().page, tickets(teacher).page):
        assert "4 of 9 answers to new questions were right" in words(page)
        named = [(row.th.text, row.td.text) for row in page.select(".mistakes tbody tr")]
        assert named == [("Repeated the lesson's answer", "1"), ("Assumed equal chances", "1")]
    assert (
        teacher.read("#scores")
        == "Students with each score: 3 of 3: 1 · 2 of 3: 0 · 1 of 3: 1 · 0 of 3: 1"
    )
    assert [words(it) for it in teacher.page.select("#explanations form .quiet")] == [
        f"Right answers: {score}" for score in (3, 0, 1)
    ]


@pytest.mark.both_databases
def test_up_to_three_chosen_explanations_reach_the_big_screen_without_names(teacher):
    def shown():
        return [it.text for it in teacher.projector().page.select("blockquote")]

    for number, student in enumerate(students(teacher.show("ticket_words"), 4), start=1):
        hand_in(student, explanation=f"<b>{number}</b>")
    assert shown() == []
    for seat in (1, 2, 4):
        tickets(teacher).press(f"#show-{seat}")
    assert "Zebedee" not in teacher.text
    assert teacher.post(f"/class/{teacher.code}/tickets", seat=3, show="yes").status == 409
    assert shown() == ["<b>1</b>", "<b>2</b>", "<b>4</b>"]
    assert "Zebedee" not in teacher.text
    tickets(teacher).press("#show-1").act("#remove-2")
    assert shown() == ["<b>4</b>"]


def test_a_student_who_has_written_nothing_cannot_be_chosen(teacher):
    students(teacher, 1)
    assert teacher.post(f"/class/{teacher.code}/tickets", seat=1, show="yes").status == 200
    assert "Understanding was not measured" in teacher.text


def test_as_homework_the_ticket_is_the_last_questions_and_not_one_more_step(app):
    teacher = Teacher(app).create_class(pace="free", steps=["play", "ticket"])
    (student,) = teacher.students(1)
    assert [it["id"] for it in student.page.select(".step")] == ["step-play", "step-questions"]


@pytest.fixture
def room(app):
    return Teacher(app).create_class(pace="unplugged", steps=["tree", "ticket"])


def test_on_paper_the_versions_differ_and_both_keys_are_right(room):
    page = room.open(f"/class/{room.code}/sheet/ticket").page
    asked = [[words(it.p) for it in sheet.select("li")[:3]] for sheet in page.select(".to-answer")]
    assert len({question for version in asked for question in version}) == 9
    exact = [str(work_out(question)) for version in asked for question in version]
    assert [
        it.select("strong")[-1].text.split()[0] for it in page.select(".answer-key .counted")
    ] == exact
    assert [it.text for it in room.projector("ticket_marks").page.select("td strong")] == exact


def test_on_paper_the_teacher_types_how_many_got_each_right(room):
    typed = {"ticket-handed_in": 20, "ticket-right_1": 15, "ticket-right_2": 25}
    assert room.projector("ticket_marks").press("#next", **typed).status == 400
    assert "(25) cannot be more than tickets (20)" in room.text
    room.press("#save", **{"ticket-right_2": 5})
    bars = [words(it) for it in room.page.select(".bar span:nth-child(2)")]
    assert bars == ["15 of 20", "5 of 20", "0 of 20"]
    assert room.totals()["ticket"] == {"handed_in": 20, "right": [15, 5, 0]}


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("typed", "right", "verdict", "mood"),
    [({}, 2, "Mostly understood", "cheering"), (REPEATING, 0, "Not yet understood", "asking")],
)
def test_every_report_leads_with_the_ticket_whatever_the_votes(app, typed, right, verdict, mood):
    teacher = Teacher(app).create_class(pace="free", steps=["predict", "strategy", "vote"])
    for student in teacher.students(2):
        for question in ("guess", "final_guess", "transfer"):
            student.press(f"#{question}-switch")
        hand_in(student.submit("/strategy", strategy="W"), **typed)
        assert student.has(f"#finished .{mood}")
    assert teacher.totals()["ticket"] == {"handed_in": 2, "right": [right] * 3}
    first_card = teacher.open(f"/class/{teacher.code}/summary").read("main .card")
    assert first_card.startswith(
        f"Exit ticket {3 * right} of 6 answers to new questions were right. {verdict}"
    )
    assert teacher.open("/classes").read("td.share").startswith(f"{3 * right} of 6")
    assert "%" not in teacher.read("td.votes")
    assert teacher.json()["classes"][0]["ticket"] == teacher.totals()["ticket"]
    assert next(iter(workbook(teacher).values()))[1] == ("Right answers", 3 * right, 6)


def test_a_class_with_no_ticket_says_that_understanding_was_not_measured(app):
    teacher = Teacher(app).rehearse(students=2, steps=["predict", "play", "vote"])
    assert teacher.totals()["ticket"] == {"handed_in": 0, "right": [0, 0, 0]}
    assert "not measured" in teacher.open(f"/class/{teacher.code}/summary").read("main .card")
    assert "not measured" in workbook(teacher)["Ticket"][1][0]
