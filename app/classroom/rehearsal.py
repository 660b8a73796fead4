"""A practice class whose simulated students have been through the whole lesson.

Their games are really played. Their votes and answers follow simple made-up habits, which are
there to fill the screens and say nothing about real students.
"""

import secrets
from collections import Counter
from fractions import Fraction
from random import Random

from app.classroom import homework
from app.classroom.activities.looking import LOOKING
from app.classroom.activities.strategy import STRATEGY
from app.classroom.enrolment import create_class, take_seat
from app.classroom.lesson import Lesson
from app.classroom.marking import NAMES
from app.classroom.paces import Pace, pace_of, pool_of
from app.classroom.planning import lesson_of
from app.classroom.problem_sets import problems_for
from app.classroom.problems import Problem
from app.classroom.questions import Question
from app.classroom.typed_pool import TICKET_COUNTS, TypedPool
from app.games.comparison import Entry
from app.games.draws import fresh_seed
from app.store import answers, classes, erasing
from app.store.classes import Class
from app.store.database import Database
from app.translations import N_

STUDENTS = 30
_RIGHT = 0.6  # How often a marked question is.


def rehearse(
    db: Database, pace: Pace, lesson: Lesson, language: str, token: str, rng: Random
) -> None:
    title = N_("Rehearsal")
    klass = create_class(db, title, pace, lesson, token=token, language=language, rehearsal=True)
    if not klass:
        return
    try:
        if isinstance(pool := pool_of(db, klass), TypedPool):
            _fill_in_the_paper(pool, rng)
        else:
            for _ in range(STUDENTS):
                add_simulated_student(db, klass, rng)
        is_kept = classes.unhide(db, klass.id, token)
    except Exception:
        erasing.erase_soon(db, klass.id)
        raise
    if not is_kept:  # The form was sent twice, to two workers.
        erasing.erase_soon(db, klass.id)


def add_simulated_student(
    db: Database, klass: Class, rng: Random, games_each_way: int | None = None
) -> None:
    seated = take_seat(db, klass, browser=secrets.token_hex(16))
    student, lesson = seated.id, lesson_of(klass)
    if (pace_of(klass).is_homework or lesson.has_ticket) and rng.random() < 0.8:
        problems = problems_for(klass, lesson, seated.seat)
        typed = [str(_answer(problem, rng)) for problem in problems]
        homework.hand_in(db, seated, typed, N_("A real student's own words would be here."))
        LOOKING.note(db, student)
    if votes := {question.name: _vote(question, rng) for question in lesson.questions}:
        answers.give(db, student, votes)
    for task in lesson.tasks:
        times = task.activity.has_rules and games_each_way
        task.activity.simulate(db, student, times or task.times, rng)


def _fill_in_the_paper(pool: TypedPool, rng: Random) -> None:
    for question in pool.lesson.questions:
        hands = Counter(_vote(question, rng) for _ in range(STUDENTS))
        pool.write_hands(question, {option: hands[option] for option in question.options})
    for step in pool.lesson.steps:
        if task := step.tallied_task:
            pairs = range(1, STUDENTS // 2 + 1)
            tallies = {pair: task.activity.simulate_pair(task.times, rng) for pair in pairs}
            pool.write_tallies(step, tallies)
    if pool.lesson.has_ticket:
        right = [sum(rng.random() < _RIGHT for _ in range(STUDENTS)) for _ in NAMES]
        pool.write_hands(
            TICKET_COUNTS, dict(zip(TICKET_COUNTS.options, [STUDENTS, *right], strict=True))
        )
    pool.call_out([Entry("", STRATEGY.make_up(rng)) for _ in range(8)], fresh_seed(rng))


def _answer(problem: Problem, rng: Random) -> Fraction:
    return problem.exact if rng.random() < _RIGHT else rng.choice(list(problem.mistakes))


def _vote(question: Question, rng: Random) -> str:
    return rng.choices(list(question.options), question.habits)[0]
