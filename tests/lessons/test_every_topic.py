"""What must hold for any topic in the list, in a lesson of all its steps."""

from itertools import pairwise
from random import Random

import pytest
from flask import url_for

from app.lessons import TOPICS
from tests.chance import assert_near
from tests.lessons.spoiler_sweep import Sweep
from tests.people import Teacher


@pytest.fixture(params=[*TOPICS, "example"])
def lesson(request):
    topic = TOPICS.get(request.param) or request.getfixturevalue("example_topic")
    return topic.lesson(topic.step)


@pytest.fixture
def sweep(app, lesson):
    return Sweep(app, lesson)


def test_a_guided_student_sees_each_answer_only_from_its_slide_on(sweep):
    sweep.assert_guided_class_keeps_secrets()


def test_a_homework_student_sees_each_answer_only_after_giving_their_own(sweep):
    sweep.assert_homework_keeps_secrets()


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_no_slide_gives_an_answer_away_while_its_vote_is_open(sweep, pace):
    sweep.assert_slides_keep_secrets(pace)


def test_no_two_things_share_a_stored_name(lesson):
    for things in (lesson.steps, lesson.slides, lesson.questions):
        assert len({thing.name for thing in things}) == len(things)


def test_each_preset_names_steps_that_can_be_taught_together(lesson):
    for name, preset in lesson.topic.presets.items():
        chosen = lesson.topic.preset(name)
        assert (set(chosen.names), chosen.unprepared_step) == (set(preset.names), None)


def test_neighbours_get_three_problems_with_other_answers(lesson):
    newest = lesson.topic.problem_sets[-1]
    papers = [[problem.exact for problem in newest(lesson, turn)] for turn in range(60)]
    for mine, theirs in pairwise(papers):
        assert [one != other for one, other in zip(mine, theirs, strict=True)] == [True] * 3


def test_a_rehearsal_agrees_with_an_experiment_s_exact_chances(lesson):
    for activity in lesson.activities:
        counts = activity.simulate_pair(400, Random(0))
        assert counts.keys() == activity.tally_headings.keys()
        for outcome, chance in getattr(activity, "exact", {}).items():
            assert_near(counts[outcome], 400, float(chance))


def test_a_rehearsal_s_students_explain_in_several_ways(app, lesson):
    teacher = Teacher(app).post("/teach/rehearse", topic=lesson.topic.name).note_class()
    written = {row["explanation"] for row in teacher.export("marks")} - {""}
    assert len(written) > 1
    assert written <= set(lesson.prompt.examples)


def test_each_homework_task_has_a_page(app, sweep):
    _, student = sweep.start("free")
    for question in sweep.lesson.questions:
        student.post("/lesson/answer", **{question.name: question.right})
    for task in sweep.lesson.tasks:
        with app.test_request_context():
            path = url_for(task.page, slug=task.activity.slug)
        assert student.send("GET", path).status_code == 200, path
