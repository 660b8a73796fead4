"""A guided student finishes by doing what the slides ask."""

import pytest

from app.classroom.model.activities import SEEING_RESULTS
from app.lessons.doors.questions import GUESS
from tests.classroom.test_homework import hand_in
from tests.people import EVERY_STEP, SHORT, Teacher


def reveal_step(student):
    return student.open("/lesson").read("#step-reveal .counts")


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_guided_student_who_did_everything_has_finished(app):
    teacher = Teacher(app).create_class(steps=[*SHORT.names, "ticket"])
    (student,) = teacher.students(1)
    student.vote("guess", "stay")
    teacher.show("play")
    student.play(*["stay", "switch"] * 10)
    teacher.show("totals").show("vote")
    student.vote("final_guess", "switch").vote("transfer", "switch")
    teacher.show("ticket")
    hand_in(student)
    teacher.show("predict")
    assert teacher.export("marks")[0]["finished"] == "yes"
    assert "1 of 1 finished" in teacher.change_pace().text
    assert student.open("/lesson").has("#finished")


@pytest.mark.both_databases
@pytest.mark.parametrize("steps", [["predict", "play", "reveal"], ["play", "reveal"]], ids=" ".join)
@pytest.mark.parametrize(("slide", "state"), [("play", "Not seen yet"), ("totals", "Seen")])
def test_as_homework_the_result_has_been_seen_by_those_who_were_shown_it(app, steps, slide, state):
    teacher = Teacher(app).create_class(steps=steps)
    (present,) = teacher.students(1)
    present.post("/lesson/answer", guess="stay")
    (absent,) = teacher.show(slide).change_pace().students(1)
    assert (reveal_step(present), reveal_step(absent)) == (state, "Not seen yet")


def test_a_change_of_pace_shows_nobody_the_result(app):
    teacher = Teacher(app).create_class(steps=SHORT.names)
    (student,) = teacher.change_pace().students(1)
    student.post("/lesson/answer", guess="stay")
    teacher.change_pace().change_pace()
    assert reveal_step(student) == "Not seen yet"


def test_whatever_else_a_step_counts_is_set_by_one_of_its_slides():
    for step in EVERY_STEP.steps:
        in_class = [(it.task.activity, it.task.times) for it in step.slides if it.task]
        for task in step.homework:
            if task.goals and task.activity is not SEEING_RESULTS:
                assert (task.activity, task.times) in in_class


def test_no_slide_before_the_result_closes_the_first_guess():
    closing = (at for at in EVERY_STEP.positions.values() if GUESS in at.closes)
    assert next(closing).slide.name == "totals"
