"""The questions of checks and of practice: right, new, and never changed once released."""

import re
from hashlib import sha256
from itertools import combinations, permutations
from types import SimpleNamespace

import pytest

from app.classroom.marks import checks
from app.classroom.model.classes import Class
from app.lessons import TOPICS
from app.reading.chances import read_chance
from app.translations.languages import ENGLISH
from tests.lessons.test_every_ticket import DECIMALS
from tests.solving import work_out

KINDS = [(topic, kind) for topic in TOPICS.values() for kind in topic.kind.values()]
each_kind = pytest.mark.parametrize(("topic", "kind"), KINDS, ids=[it.name for _, it in KINDS])
FAMOUS = [read_chance(it).value for it in ("1/2", "1/3", "2/3", "4/13")]


def text(problem):
    return ENGLISH.paragraph(problem.sentences)


def checked(kind):
    return [kind.for_check(turn) for turn in range(len(kind.to_check))]


def practised(kind):
    return [kind.for_practice(turn) for turn in range(len(kind.to_practise))]


def on_tickets(topic):
    """Every question of any lesson's ticket. The doors' first set used up the small numbers."""
    lessons = [topic.lesson([name]) for name in topic.step] + [topic.lesson(["play", "coins"])]
    sets = topic.problem_sets[1:] or topic.problem_sets
    papers = (made(lesson, turn) for made in sets for lesson in lessons for turn in range(90))
    return {problem for paper in papers for problem in paper}


@each_kind
def test_each_answer_follows_from_its_words_and_all_share_a_title(topic, kind):
    for problem in checked(kind) + practised(kind):
        assert (problem.exact, problem.title) == (work_out(text(problem)), kind.title)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_no_question_is_in_two_of_a_ticket_a_check_practice_and_a_tour(topic):
    uses = [
        on_tickets(topic),
        [it for kind in topic.kind.values() for it in checked(kind)],
        [it for kind in topic.kind.values() for it in practised(kind)],
        [topic.tour.problem],
    ]
    for one, other in combinations(({*map(text, use)} for use in uses), 2):
        assert not one & other
    assert topic.untaught.title not in {it.title for use in (uses[0], *uses[2:]) for it in use}


@each_kind
def test_no_remembered_or_copied_number_passes_a_check(topic, kind):
    right = [typed for it in checked(kind) for typed in DECIMALS if typed.is_right_for(it.exact)]
    assert len(right) == len(set(right))
    for problem in checked(kind):
        numbers = [it for it in re.findall(r"\d+", text(problem)) if int(it) <= 100]
        assert problem.exact not in FAMOUS
        assert not any(read_chance(f"{it}%").is_right_for(problem.exact) for it in numbers)


@pytest.mark.parametrize("doors", ["tree", "play", "coins"])
def test_no_two_answers_on_a_first_check_are_the_same(doors):
    lessons = [TOPICS["doors"].lesson([doors]), TOPICS["luck"].preset(), TOPICS["alarms"].preset()]
    had = [
        SimpleNamespace(lesson=it, kinds=it.topic.kinds_of(it.topic.problem_sets[-1](it, 0)))
        for it in lessons
    ]
    for earlier in (each for count in (1, 2, 3) for each in permutations(had, count)):
        check = SimpleNamespace(series=0, lesson=checks.plan(earlier, None, TOPICS.values()))
        for seat in range(5):
            answers = {problem.exact for problem in Class.problems(check, seat)}
            assert len(answers) == len(check.lesson.checked), (check.lesson.checked, seat)


def test_a_stored_check_keeps_its_answers():
    """A new kind is added here. Changing one that is here would change students' marks."""
    answers = {
        topic.name: [[kind.name, *(str(it.exact) for it in checked(kind))] for kind in kinds]
        for topic in TOPICS.values()
        if (kinds := topic.kind.values())
    }
    assert sha256(str(answers).encode()).hexdigest()[:12] == "467822f171c8"
