"""Which questions each student gets, and what their wrong answers are called."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from types import SimpleNamespace

import pytest

from app.classroom.model.classes import Class
from app.classroom.model.tickets import EQUAL_CHANCES, EVIDENCE_IGNORED, OTHER_MISTAKE
from app.games.rules import CLUELESS, Rules
from app.games.score import Choice
from app.lessons.doors import TOPIC, problems
from app.reading.chances import read_chance
from app.translations.languages import ENGLISH
from tests.people import plan
from tests.solving import work_out

NEWEST_SET = len(TOPIC.problem_sets)
LESSONS = ["tree", "play", "clueless", "play coins", "coins"]
DECIMALS = [read_chance(f"0.{hundredths:02}") for hundredths in range(100)]


def papers(steps, seats, problem_set=NEWEST_SET, class_id=7, attempt=1):
    klass = SimpleNamespace(id=class_id, problem_set=problem_set, lesson=plan(steps.split()))
    return [Class.problems(klass, seat, attempt) for seat in seats]


def text(problem):
    return ENGLISH.paragraph(problem.sentences)


@pytest.mark.parametrize("problem_set", range(1, NEWEST_SET + 1))
@pytest.mark.parametrize("steps", LESSONS)
def test_neighbours_have_other_numbers_and_every_answer_is_exact(steps, problem_set):
    made = papers(steps, range(1, 201), problem_set)
    for paper, following in pairwise(made):
        assert all(
            text(mine) != text(theirs) for mine, theirs in zip(paper, following, strict=True)
        )
    for problem in {problem for paper in made for problem in paper}:
        assert problem.exact == work_out(text(problem))


@pytest.mark.parametrize("problem_set", range(1, NEWEST_SET + 1))
@pytest.mark.parametrize("steps", LESSONS)
def test_each_of_three_attempts_has_new_numbers_and_new_answers(steps, problem_set):
    attempts = [papers(steps, range(1, 201), problem_set, attempt=it) for it in (1, 2, 3)]
    for made in zip(*attempts, strict=True):
        for versions in zip(*made, strict=True):
            assert len(set(map(text, versions))) == 3
            assert problem_set == 1 or versions[0].exact != versions[1].exact


@pytest.mark.parametrize("steps", LESSONS)
def test_one_number_is_right_at_most_once_for_a_student_and_the_famous_ones_never(steps):
    made = papers(steps, range(1, 701))
    answers = {
        it: {typed for typed in DECIMALS if typed.is_right_for(it.exact)}
        for it in {problem for paper in made for problem in paper}
    }
    famous = {read_chance(typed) for typed in ("0.5", "0.33", "0.66", "0.67")}
    for paper, following in pairwise(made):
        right = [typed for problem in paper for typed in answers[problem]]
        assert len(set(right)) == len(right)
        assert famous.isdisjoint(right)
        assert all(
            mine.exact != theirs.exact for mine, theirs in zip(paper, following, strict=True)
        )


@pytest.mark.parametrize("students", [3, 5, 12, 30])
@pytest.mark.parametrize("steps", LESSONS)
def test_repeating_any_number_earns_a_class_under_a_sixth(steps, students):
    for class_id in range(1, 20, 3):
        answers = Counter(
            it.exact for paper in papers(steps, range(students), class_id=class_id) for it in paper
        )
        for typed in DECIMALS:
            marks = sum(count for exact, count in answers.items() if typed.is_right_for(exact))
            assert 6 * marks < 3 * students, (class_id, typed)


@pytest.mark.parametrize(
    ("steps", "second", "third"),
    [
        ("tree", "uneven doors", "cards"),
        ("play", "several doors", "cups"),
        ("play coins", "several doors", "heads"),
        ("coins", "heads", "heads"),
    ],
)
def test_only_what_the_lesson_has_prepared_is_asked(steps, second, third):
    (paper,) = papers(steps, [1])
    assert paper[1].title.endswith(second)
    assert paper[2].title.endswith(third)


@pytest.mark.parametrize("steps", ["tree", "play"])
def test_no_rule_of_thumb_about_the_closed_doors_earns_a_mark(steps):
    for paper in papers(steps, range(60)):
        for problem in paper[:2]:
            counts = {2, 3, *(it.num for it in problem.sentences if not isinstance(it, str))}
            rules = {chance for n in counts for chance in (Fraction(1, n), 1 - Fraction(1, n))}
            assert problem.exact not in rules, text(problem)


@pytest.mark.parametrize(
    ("problem_set", "steps", "answers"),
    [
        (1, "play", "1/13 10/11 9/20"),
        (1, "clueless", "1/11 10/11 9/20"),
        (1, "coins", "1/16 5/32 13/16"),
        (2, "tree", "19/20 1/8 5/7"),
        (2, "play", "19/20 1/9 39/40"),
        (2, "coins", "1/32 5/16 7/8"),
        (3, "tree", "10/11 3/8 2/5"),
        (3, "play", "2/5 7/9 39/40"),
    ],
)
def test_a_seat_keeps_its_questions_in_every_release(problem_set, steps, answers):
    (paper,) = papers(steps, [3], problem_set)
    assert " ".join(str(problem.exact) for problem in paper) == answers


@pytest.mark.parametrize(
    ("problem", "typed", "mistake"),
    [
        (problems.switching(7), "6/7", None),
        (problems.switching(7), "50%", EQUAL_CHANCES),
        (problems.switching(7), "0.67", problems.REMEMBERED),
        (problems.switching(7), "1/7", problems.HOST_IGNORED),
        (problems.switching(7), "5/7", OTHER_MISTAKE),
        (problems.doors(Rules(7, 3, CLUELESS.host), Choice.STAY), "1/4", None),
        (problems.doors(Rules(7, 3, CLUELESS.host), Choice.STAY), "0.14", problems.HOST_IGNORED),
        (problems.cards(2, 3, 2), "2/5", EQUAL_CHANCES),
        (problems.cards(2, 3, 2), "2/7", EVIDENCE_IGNORED),
        (problems.cards(2, 3, 2), "2/3", problems.REMEMBERED),
        (problems.exactly(3, 2), "1/4", EQUAL_CHANCES),
        (problems.one_of_each(3), "1/3", EQUAL_CHANCES),
    ],
)
def test_a_wrong_answer_is_named(problem, typed, mistake):
    assert problem.mistake_in(read_chance(typed)) is mistake


@pytest.mark.parametrize("problem_set", range(1, NEWEST_SET + 1))
def test_a_lesson_about_coins_blames_nothing_on_the_doors(problem_set):
    asked = {problem for paper in papers("coins", range(60), problem_set) for problem in paper}
    named = {problem.mistake_in(typed) for problem in asked for typed in DECIMALS}
    assert named == {None, EQUAL_CHANCES, OTHER_MISTAKE}
