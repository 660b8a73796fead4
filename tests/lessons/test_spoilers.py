"""No answer is seen before it is earned, in a lesson of every step that there is."""

import pytest

from tests.lessons.spoiler_sweep import Sweep
from tests.people import STEPS, plan


@pytest.fixture
def sweep(app):
    return Sweep(app, plan(STEPS))


def test_a_guided_student_sees_each_answer_only_from_its_slide_on(sweep):
    sweep.assert_guided_class_keeps_secrets()


def test_teaching_the_coins_first_gives_no_door_away(teacher, sweep):
    (student,) = teacher.students(1)
    teacher.show("coin_exact")
    assert not sweep.seen_by(student) & {"guess", "transfer"}


def test_a_homework_student_sees_each_answer_only_after_giving_their_own(sweep):
    sweep.assert_homework_keeps_secrets()


def test_voting_from_the_bottom_up_does_not_give_the_first_answer_away(sweep):
    _, student = sweep.start("free")
    for question in ("transfer", "final_guess", "hundred_guess", "clueless_guess"):
        student.vote(question, "same")
    assert not sweep.seen_by(student)


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_no_slide_gives_an_answer_away_while_its_vote_is_open(sweep, pace):
    sweep.assert_slides_keep_secrets(pace)
