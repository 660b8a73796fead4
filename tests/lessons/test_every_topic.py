"""What must hold for any topic in the list, in a lesson of all its steps."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from flask import url_for

from app.lessons import TOPICS
from app.translations.languages import languages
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
        pairs = [activity.simulate_pair(20, Random(seed)) for seed in range(40)]
        assert pairs[0].keys() == activity.tally_headings.keys()
        counts = sum(map(Counter, pairs), Counter())
        for outcome, chance in getattr(activity, "exact", {}).items():
            assert_near(counts[outcome], counts.total(), float(chance))


def test_a_rehearsal_s_students_explain_in_several_ways(app, lesson):
    teacher = Teacher(app).post("/teach/rehearse", topic=lesson.topic.name).note_class()
    written = {row["explanation"] for row in teacher.export("marks")} - {""}
    assert len(written) > 1
    assert written <= set(lesson.prompt.examples)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("topic", TOPICS)
def test_a_pair_s_tally_can_be_pasted_under_its_own_headings_in_any_order(app, topic, code):
    teacher = Teacher(app, accepts=code).post("/teach", title="9", topic=topic, pace="unplugged")
    base, catalogue = f"/class/{teacher.note_class().code}", languages()[code].catalogue
    for step in TOPICS[topic].preset().tallied_steps:
        counts = step.tallied.simulate_pair(step.tallied_task.times, Random(0))
        columns = [
            (catalogue.gettext(it), str(counts[name]))
            for name, it in step.tallied.tally_headings.items()
        ]
        pasted = "\n".join(map("\t".join, zip(*reversed(columns), strict=True)))
        assert teacher.post(f"{base}/tallies/{step.name}", pasted=pasted).status == 200
        assert teacher.totals()["typed"]["tallies"][step.name] == [{"pair": 1, **counts}]


def test_each_homework_task_has_a_page(app, sweep):
    _, student = sweep.start("free")
    for question in sweep.lesson.questions:
        student.post("/lesson/answer", **{question.name: question.right})
    for task in sweep.lesson.tasks:
        with app.test_request_context():
            path = url_for(task.page, slug=task.activity.slug)
        assert student.send("GET", path).status_code == 200, path
