"""A practice class whose simulated students have been through the whole lesson, and then a check.

Their games are really played. Their votes and answers follow simple made-up habits, which are
there to fill the screens and say nothing about real students.
"""

import secrets
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from random import Random

from app.classroom.marks import checks, homework
from app.classroom.marks.practice import Practice
from app.classroom.model.classes import Class, Pace
from app.classroom.model.lessons import Lesson, Question, Topic
from app.classroom.model.tickets import Problem
from app.classroom.people.enrolment import (
    LINK_END_LENGTH,
    create_class,
    create_next_lesson,
    new_token,
    take_seat,
)
from app.classroom.results.pools import TypedPool
from app.store import answers, classes, erasing
from app.store.database import Database
from app.translations import N_

STUDENTS = 30
_RIGHT = 0.6  # How often a simulated student gets a marked question right.
_PRACTISING = 0.5


def rehearse(
    db: Database,
    pace: Pace,
    lesson: Lesson,
    topics: Iterable[Topic],
    *,
    language: str,
    token: str,
    rng: Random,
) -> None:
    title = N_("Rehearsal")
    klass = create_class(db, title, pace, lesson, token=token, language=language, rehearsal=True)
    if not klass:
        return
    try:
        browsers = [secrets.token_hex(16) for _ in range(STUDENTS)]
        for each in (klass, *_check_after(db, klass, topics, token)):
            if pace.uses_devices:
                for browser in browsers:
                    add_simulated_student(db, each, rng, browser)
            else:
                _fill_in_the_paper(TypedPool(db, each), rng)
        is_kept = classes.unhide(db, klass.id, token)
    except Exception:
        erasing.erase_soon(db, klass.id)
        raise
    if not is_kept:  # The form was sent twice, to two workers.
        erasing.erase_soon(db, klass.id)


def _check_after(db: Database, klass: Class, topics: Iterable[Topic], token: str) -> list[Class]:
    if klass.lesson.checked:
        return []
    lesson = checks.plan([klass], klass.lesson.topic, topics)
    check = create_next_lesson(
        db, klass, klass.pace, lesson, token=token + new_token()[:LINK_END_LENGTH]
    )
    return [check] if check else []


def add_simulated_student(db: Database, klass: Class, rng: Random, browser: str) -> None:
    seated = take_seat(db, klass, browser)
    assert seated
    student, lesson = seated.id, klass.lesson
    if klass.pace.sets_ticket(lesson) and rng.random() < 0.8:
        typed = [str(_answer(problem, rng)) for problem in klass.problems(seated.seat)]
        homework.hand_in(db, seated, typed, rng.choice(lesson.prompt.examples))
        if not lesson.checked and rng.random() < _PRACTISING:
            _practise(klass, rng).keep(db, student, lesson.topic)
    if votes := {question.name: _vote(question, rng) for question in lesson.questions}:
        answers.give(db, student, votes)
    for task in lesson.tasks:
        task.activity.simulate(db, student, task.times, rng)


def _practise(klass: Class, rng: Random) -> Practice:
    so_far, patience = Practice(), rng.randint(2, 9)
    while so_far.tries < patience and not so_far.is_finished:
        asked = so_far.question(klass.lesson.topic, klass.kinds, start=0)
        so_far = so_far.after(asked, str(_answer(asked.problem, rng)))
    return so_far


def _fill_in_the_paper(pool: TypedPool, rng: Random) -> None:
    lesson = pool.klass.lesson
    for question in lesson.questions:
        hands = Counter(_vote(question, rng) for _ in range(STUDENTS))
        pool.write_hands(question, {option: hands[option] for option in question.options})
    for step in lesson.steps:
        if task := step.tallied_task:
            pairs = range(1, STUDENTS // 2 + 1)
            tallies = {pair: task.activity.simulate_pair(task.times, rng) for pair in pairs}
            pool.write_tallies(step, tallies)
    if lesson.has_ticket:
        right = [sum(rng.random() < _RIGHT for _ in range(STUDENTS)) for _ in lesson.answer_names]
        boxes = zip(pool.ticket_counts.options, [STUDENTS, *right], strict=True)
        pool.write_hands(pool.ticket_counts, dict(boxes))
    for activity in lesson.activities:
        activity.simulate_typing(pool.db, pool.klass, rng)


def _answer(problem: Problem, rng: Random) -> Fraction:
    return problem.exact if rng.random() < _RIGHT else rng.choice(list(problem.mistakes))


def _vote(question: Question, rng: Random) -> str:
    return rng.choices(list(question.options), question.habits)[0]
