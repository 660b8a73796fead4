"""What students have answered, and how much they have done."""

from collections.abc import Iterable
from typing import NamedTuple

from app.classroom.activities.base import Activity
from app.classroom.lesson import Step
from app.store import class_results, measures
from app.store.classes import Class
from app.store.database import Database
from app.store.measures import Done, Measure
from app.store.players import Player


class Progress(NamedTuple):
    student: Player
    answers: dict[str, str]  # By question.
    done: Done

    def has_done(self, step: Step) -> bool:
        return all(self.done[measure] >= least for measure, least in step.requirements)


def progress_of(
    db: Database, klass: Class, students: list[Player], wanted: Iterable[Measure]
) -> list[Progress]:
    """The answers and wanted measures of these students."""
    seats = [student.seat for student in students]
    answers = class_results.answers_by_seat(db, klass.id, seats)
    done = measures.by_seat(db, klass.id, seats, wanted)
    return [Progress(student, answers[student.seat], done[student.seat]) for student in students]


def exported(activities: Iterable[Activity]) -> dict[str, Measure]:
    return {name: it for activity in activities for name, it in activity.exported.items()}
