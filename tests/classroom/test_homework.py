import re

import pytest

from tests.people import SHORT, Teacher, Visitor, words
from tests.solving import work_out

WORDS = "=It is not even.\nThe <b>host</b> knows."


def vote_on_everything(student):
    student.open("/lesson")
    while student.has(".ballot"):
        student.press(".ballot .same")
    return student


def right_answers(student):
    hints = student.open("/lesson/questions").page.select("[id^=answer_].hint")
    return {f"answer_{at}": str(work_out(words(hint))) for at, hint in enumerate(hints, start=1)}


def hand_in(student, **typed):
    typed = right_answers(student) | {"explanation": WORDS} | typed
    student.press("form.card .primary", **typed)
    return student.press("#hand-in") if student.status == 200 else student


@pytest.fixture
def homework(app):
    return Teacher(app).create_class(pace="free", steps=SHORT.names, ask_names="y", ask_ids="y")


@pytest.fixture
def student(app, homework):
    return Visitor(app).join(homework.code, name="Zoë", student_id="007")


def test_a_student_is_told_what_is_left_and_when_they_have_finished(homework, student):
    def to_do():
        return [step["id"] for step in student.open("/lesson").page.select(".step:not(.done)")]

    def marks():
        (row,) = homework.export("marks")
        return [row[name] for name in ("real_name", "student_id", "finished", "score", "out_of")]

    assert len(to_do()) == 5
    assert student.open("/lesson/questions").path == "/lesson"
    hand_in(vote_on_everything(student), answer_2="1/2")
    assert to_do() == ["step-play", "step-reveal"]
    student.play(*["stay"] * 10, *["switch"] * 9).open("/lesson/results")
    assert (to_do(), marks()) == (["step-play"], ["Zoë", "007", "no", "2", "3"])
    assert not student.has("#finished")

    assert student.play("switch").read(".counts") == "10 of 10 staying 10 of 10 switching"
    assert "Your score is 2 of 3" in student.open("/lesson").read("#finished")
    assert marks() == ["Zoë", "007", "yes", "2", "3"]
    assert "1 of 1 finished" in homework.open(homework.link).text
    homework.open(homework.page.select_one("#roster a")["href"])
    assert homework.page.select_one(".own-words").text == WORDS
    assert "Question 2 Picking several doors Assumed equal chances" in homework.text
    assert homework.export("marks")[0]["explanation"] == f"'{WORDS}"


def test_what_is_not_a_chance_gets_a_message_and_is_not_counted(homework, student):
    vote_on_everything(student)
    for typed in ("3/0", "150%", "likely", ""):
        assert hand_in(student, answer_1=typed).status == 400
        assert student.page.find(id="answer_1")["value"] == typed
        assert student.page.find(id="explanation").text.strip() == WORDS
    assert homework.export("marks")[0]["handed_in"] == "no"
    hand_in(student)
    assert homework.export("marks")[0]["score"] == "3"


def test_a_missed_question_is_worked_as_a_tree_with_its_own_numbers(student):
    exact = right_answers(vote_on_everything(student))["answer_1"]
    (worked,) = hand_in(student, answer_1="67%").page.select(".marked details[open]")
    assert "the answer for another story" in student.read(".marked .wrong")
    assert f"so the chance is {exact}" in words(worked)


def test_of_three_misses_only_the_first_is_unfolded(student):
    hand_in(vote_on_everything(student), answer_1="0", answer_2="0", answer_3="0")
    assert len(student.page.select(".marked .wrong")) == 3
    assert [fold.has_attr("open") for fold in student.page.select(".marked details")] == [
        True,
        False,
        False,
    ]


def test_the_app_works_out_no_marked_question_for_its_student(student):
    hint = vote_on_everything(student).open("/lesson/questions").read("#answer_1-hint")
    doors, opened, _ = re.findall(r"\d+", hint)
    link = student.submit("/strategy", strategy="W", doors=doors, opened=opened).path
    assert "exact" not in student.json()
    assert hand_in(student).open(link).json()["exact"]["switch"] == str(work_out(hint))


@pytest.mark.both_databases
def test_a_guided_class_becomes_homework_and_everyone_keeps_their_work(app):
    teacher = Teacher(app).create_class(steps=["predict", "play", "reveal", "why"])
    voter, silent = teacher.students(2)
    voter.vote("guess", "stay").play("stay")
    teacher.show("exact").change_pace()
    (absent,) = teacher.students(1)
    assert "1 of 10 staying" in voter.open("/lesson").text
    for student, may_vote in ((voter, False), (silent, False), (absent, True)):
        assert student.open("/lesson").has("#guess-stay") == may_vote
        assert ("2/3" in student.open("/why").text) != may_vote
    hand_in(vote_on_everything(voter))
    assert [row["score"] for row in teacher.export("marks")] == ["3", "", ""]


def test_a_vote_given_as_homework_cannot_be_changed_in_class(homework, student):
    student.vote("guess", "stay")
    homework.change_pace().show("predict")
    student.post("/lesson/answer", guess="switch")
    assert homework.totals().items() >= {"pace": "guided"}.items()
    assert homework.totals()["votes"]["guess"] == {"stay": 1}


def test_an_explanation_stays_text_on_each_of_the_teacher_s_pages(homework, student):
    hand_in(vote_on_everything(student))
    base = f"/class/{homework.code}"
    for path in (
        homework.link,
        f"{base}/tickets",
        f"{base}/explanations",
        f"{base}/student?seat=1",
    ):
        assert "The <b>host</b> knows." in homework.open(path).text, path
