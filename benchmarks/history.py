"""Filling a database with classes that have already played, through the real game."""

from contextlib import closing
from pathlib import Path
from random import Random

from app.classroom.enrolment import create_class
from app.classroom.lesson import Pace
from app.classroom.rehearsal import add_simulated_student
from app.store.startup import database_at, migrate


def add_played_class(data_dir: Path, *, students: int, games_each: int) -> str:
    """Return the class's teacher token."""
    rng = Random(0)
    with closing(database_at(data_dir, None)) as db:
        migrate(db)
        klass, token = create_class(db, "Stored", Pace.GUIDED)
        for _ in range(students):
            add_simulated_student(db, klass, rng, games_each_way=games_each // 2)
    return token
