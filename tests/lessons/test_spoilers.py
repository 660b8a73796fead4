"""No answer is seen before it is earned, in a lesson of every step of each topic."""

import pytest

from app.lessons import TOPICS
from tests.lessons.spoiler_sweep import Sweep
from tests.people import EVERY_STEP, Teacher


@pytest.fixture(params=TOPICS.values(), ids=TOPICS)
def sweep(app, request):
    return Sweep(app, request.param.lesson(request.param.step))


def test_a_guided_student_sees_each_answer_only_from_its_slide_on(sweep):
    sweep.assert_guided_class_keeps_secrets()


def test_a_homework_student_sees_each_answer_only_after_giving_their_own(sweep):
    sweep.assert_homework_keeps_secrets()


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_no_slide_gives_an_answer_away_while_its_vote_is_open(sweep, pace):
    sweep.assert_slides_keep_secrets(pace)


def test_teaching_the_coins_first_gives_no_door_away(app):
    teacher = Teacher(app).create_class(steps=EVERY_STEP.names)
    (student,) = teacher.students(1)
    teacher.show("coin_exact")
    assert not Sweep(app, EVERY_STEP).seen_by(student) & {"guess", "transfer"}


def test_voting_from_the_bottom_up_does_not_give_the_first_answer_away(app):
    sweep = Sweep(app, EVERY_STEP)
    _, student = sweep.start("free")
    for question in ("transfer", "final_guess", "hundred_guess", "clueless_guess"):
        student.vote(question, "same")
    assert not sweep.seen_by(student)
