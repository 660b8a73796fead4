"""Filling a database with classes that have already played, through the real game."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from sqlalchemy import update

from app.classroom.model.classes import GUIDED, Pace
from app.classroom.model.lessons import Step
from app.classroom.people.enrolment import create_class, issue_seat_code, new_token
from app.classroom.results.rehearsal import add_simulated_student
from app.lessons import doors
from app.lessons.doors.activities import Doors
from app.store import classes, players, tables
from app.store.location import database_at
from app.store.startup import migrate


def add_played_class(
    data_dir: Path, *, students: int, games_each: int, preset: str = "full", pace: Pace = GUIDED
) -> str:
    """Return the class's teacher token."""
    rng, token = Random(0), new_token()
    with closing(database_at(data_dir, None, long_timeout=True)) as db:
        migrate(db)
        klass = create_class(
            db, "Stored", pace, doors.TOPIC.preset(preset), token=token, language="en"
        )
        assert klass
        steps = tuple(_with_games(step, games_each // 2) for step in klass.lesson.steps)
        klass = replace(klass, lesson=replace(klass.lesson, steps=steps))
        for browser in range(students):
            add_simulated_student(db, klass, rng, str(browser))
    return token


def _with_games(step: Step, each_way: int) -> Step:
    tasks = (
        replace(task, times=each_way or task.times) if isinstance(task.activity, Doors) else task
        for task in step.homework
    )
    return replace(step, homework=tuple(tasks))


def name_students(data_dir: Path, token: str, typed: list[players.Details]) -> None:
    with closing(database_at(data_dir, None, long_timeout=True)) as db:
        class_id = classes.by_tokens(db, [token])[token].id
        classes.change(db, class_id, ask_names=True, ask_ids=True)
        for student, details in zip(players.students(db, class_id), typed, strict=True):
            players.set_details(db, student.id, details)


def backdate(data_dir: Path, days: int) -> None:
    """Make everything that is stored look as if it happened so long ago."""
    then = tables.now() - timedelta(days=days)
    with closing(database_at(data_dir, None, long_timeout=True)) as db:
        for table in (tables.classes, tables.players):
            db.change(update(table).values(created_at=then))
        for table in tables.PLAYED:
            db.change(update(table).values(played_at=then))


def add_veteran(data_dir: Path, games: int) -> str:
    """Return a seat code for a student who has played so many games."""
    token = add_played_class(data_dir, students=1, games_each=games)
    with closing(database_at(data_dir, None)) as db:
        (student,) = players.students(db, classes.by_tokens(db, [token])[token].id)
        return issue_seat_code(db, student, token)
