"""A practice class whose simulated students have been through the whole lesson.

Their games are really played. Their votes follow simple made-up habits, which are there
to fill the screens and say nothing about real students.
"""

import secrets
from random import Random

from app.classroom.enrolment import create_class, take_seat
from app.classroom.lesson import Pace
from app.classroom.questions import COIN_GUESS, FINAL_GUESS, GUESS, NO_DIFFERENCE, TRANSFER
from app.games.coins import Tournament, play_tournament
from app.games.draws import MAX_SEED
from app.games.host_seat import Hosting, open_as_host, seat_contestant
from app.games.monty_hall import Round
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.games.strategy import Strategy, play_strategy
from app.store import answers, host_rounds, rounds, runs
from app.store.classes import Class
from app.store.database import Database

STUDENTS = 30
_HABITS = [
    (GUESS, {"stay": 3, "switch": 2, NO_DIFFERENCE: 5}),
    (COIN_GUESS, {"group_a": 1, "group_b": 1, "prof": 3, NO_DIFFERENCE: 5}),
    (FINAL_GUESS, {"stay": 1, "switch": 16, NO_DIFFERENCE: 3}),
    (TRANSFER, {"stay": 1, "switch": 6, NO_DIFFERENCE: 3}),
]


def rehearse(db: Database, rng: Random) -> str:
    """Make the class and return its teacher's token."""
    klass, token = create_class(db, "Rehearsal", Pace.GUIDED, rehearsal=True)
    for _ in range(STUDENTS):
        add_simulated_student(db, klass, rng)
    return token


def add_simulated_student(
    db: Database, klass: Class, rng: Random, games_each_way: int = 10
) -> None:
    student = take_seat(db, klass, browser=secrets.token_hex(16)).id
    for question, weights in _HABITS:
        (choice,) = rng.choices(list(weights), list(weights.values()))
        answers.give(db, student, {question.name: choice})
    plans = [Choice.STAY, Choice.SWITCH] * games_each_way
    rounds.add_finished(db, student, [_play(plan, rng) for plan in plans])
    _simulate(db, student, rng)
    hosting = Hosting()
    for _ in range(5):
        game = seat_contestant(rng)
        open_as_host(game, rng.choice(game.candidates))
        host_rounds.add(db, student, hosting, game)
        hosting = hosting.after(game)


def _play(plan: Choice, rng: Random) -> Round:
    game = Round.deal(CLASSIC, rng)
    game.pick(rng.randint(1, CLASSIC.doors))
    game.reveal(rng)
    game.follow(plan, rng)
    return game


def _simulate(db: Database, student: int, rng: Random) -> None:
    letters = "SW" + "".join(rng.choices("SW", k=5))
    strategy = Strategy.from_letters(letters, repeat=rng.choice((10, 100, 1000)))
    played = play_strategy(strategy, CLASSIC, rng.randint(0, MAX_SEED))
    runs.save_strategy(db, runs.Origin(student), played)
    for tosses in (1, 10, 100):
        tournament = Tournament(100, tosses, rng.randint(0, MAX_SEED))
        runs.save_tournament(db, runs.Origin(student), play_tournament(tournament))
