"""A practice class whose simulated students have been through the whole lesson.

Their games are really played. Their votes follow simple made-up habits, which are there
to fill the screens and say nothing about real students.
"""

import secrets
from collections import Counter
from random import Random

from app.classroom import contest, homework, tasks, typed_pool
from app.classroom.enrolment import create_class, take_seat
from app.classroom.lesson import Lesson, Step
from app.classroom.paces import Pace, pace_of
from app.classroom.planning import lesson_of
from app.classroom.problems import problems_for
from app.classroom.progress import note_look
from app.classroom.questions import (
    CLUELESS_GUESS,
    COIN_GUESS,
    FINAL_GUESS,
    GUESS,
    HUNDRED_GUESS,
    NO_DIFFERENCE,
    TRANSFER,
    Question,
)
from app.classroom.tasks import Deed
from app.games.coins import SCORER, Side, Tournament, play_tournament, toss
from app.games.comparison import Entry
from app.games.draws import fresh_seed
from app.games.host_seat import Hosting, open_as_host, seat_contestant
from app.games.monty_hall import Round
from app.games.rules import CLASSIC, Rules
from app.games.score import PLANS, Choice
from app.games.strategy import Strategy, play_strategy
from app.store import answers, host_rounds, rounds, runs
from app.store.classes import Class
from app.store.database import Database
from app.translations import N_

STUDENTS = 30
_HABITS = {
    GUESS: {"stay": 3, "switch": 2, NO_DIFFERENCE: 5},
    HUNDRED_GUESS: {"stay": 1, "switch": 7, NO_DIFFERENCE: 2},
    CLUELESS_GUESS: {"stay": 1, "switch": 6, NO_DIFFERENCE: 3},
    COIN_GUESS: {"group_a": 1, "group_b": 1, "prof": 3, NO_DIFFERENCE: 5},
    FINAL_GUESS: {"stay": 1, "switch": 16, NO_DIFFERENCE: 3},
    TRANSFER: {"stay": 1, "switch": 6, NO_DIFFERENCE: 3},
}


def rehearse(
    db: Database, pace: Pace, lesson: Lesson, language: str, token: str, rng: Random
) -> None:
    title = N_("Rehearsal")
    klass = create_class(db, title, pace, lesson, token=token, language=language, rehearsal=True)
    if not klass:
        return
    if pace.uses_devices:
        for _ in range(STUDENTS):
            add_simulated_student(db, klass, rng)
    else:
        _fill_in_the_paper(db, klass, rng)


def add_simulated_student(
    db: Database, klass: Class, rng: Random, games_each_way: int | None = None
) -> None:
    seated = take_seat(db, klass, browser=secrets.token_hex(16))
    student, lesson = seated.id, lesson_of(klass)
    if pace_of(klass).is_homework and rng.random() < 0.8:
        problems = problems_for(klass, seated.seat)
        typed = [str(problem.exact) if rng.random() < 0.7 else "1/2" for problem in problems]
        homework.hand_in(db, seated, typed, N_("A real student's own words would be here."))
        note_look(db, seated)
    if votes := {question.name: _vote(question, rng) for question in lesson.questions}:
        answers.give(db, student, votes)
    games = []
    for task in (task for step in lesson.steps for task in step.homework):
        if task.rules:
            for plan in PLANS:
                games += _play(task.rules, plan, games_each_way or task.games_each_way, rng)
        elif task is tasks.STRATEGY:
            played = play_strategy(_strategy(rng), CLASSIC, fresh_seed(rng))
            runs.save_strategy(db, runs.Origin(student), played)
        elif task is tasks.HOST:
            _host(db, student, task.goals[Deed.HOST], rng)
        elif task is tasks.TOURNAMENTS:
            for tosses in (1, 10, 100):
                tournament = play_tournament(Tournament(100, tosses, fresh_seed(rng)))
                runs.save_tournament(db, runs.Origin(student), tournament)
    if games:
        rounds.add_finished(db, student, games)


def _fill_in_the_paper(db: Database, klass: Class, rng: Random) -> None:
    lesson = lesson_of(klass)
    for question in lesson.questions:
        hands = Counter(_vote(question, rng) for _ in range(STUDENTS))
        typed_pool.write_hands(
            db, klass, question, {option: hands[option] for option in question.options}
        )
    for step in typed_pool.tallied_steps(lesson):
        pairs = {pair + 1: _tally(step, rng) for pair in range(STUDENTS // 2)}
        typed_pool.write_tallies(db, klass, step, pairs)
    called = [Entry("", _strategy(rng)) for _ in range(8)]
    contest.call_out(db, klass, called, fresh_seed(rng))


def _tally(step: Step, rng: Random) -> dict[str, int]:
    if not step.rules:
        points = Counter(SCORER[toss(rng)] for _ in range(typed_pool.TOSSES))
        return {side: points[side] for side in Side}
    counts, games = [], step.homework[0].games_each_way
    for plan in PLANS:
        counts += [games, sum(game.outcome.won for game in _play(step.rules, plan, games, rng))]
    return dict(zip(typed_pool.columns(step), counts, strict=True))


def _vote(question: Question, rng: Random) -> str:
    return rng.choices(list(_HABITS[question]), list(_HABITS[question].values()))[0]


def _play(rules: Rules, plan: Choice, wanted: int, rng: Random) -> list[Round]:
    """Rounds, until so many have offered the choice."""
    games = []
    while wanted:
        game = Round.deal(rules, rng)
        game.pick(rng.randint(1, rules.doors))
        game.reveal(rng)
        game.follow(plan, rng)
        games.append(game)
        wanted -= game.outcome.choice is plan
    return games


def _strategy(rng: Random) -> Strategy:
    liking = rng.random()
    return Strategy.from_letters(
        "".join(rng.choices("SW", (liking, 1 - liking), k=rng.randint(5, 9)))
    )


def _host(db: Database, student: int, times: int, rng: Random) -> None:
    hosting = Hosting()
    for _ in range(times):
        game = seat_contestant(rng)
        open_as_host(game, rng.choice(game.candidates))
        host_rounds.add(db, student, hosting, game)
        hosting = hosting.after(game)
