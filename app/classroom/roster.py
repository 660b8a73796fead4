"""Who has joined a class, and how far each has got."""

from dataclasses import dataclass

from app.classroom.questions import QUESTIONS
from app.games.score import Choice
from app.games.tally import Tally
from app.store import class_results
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player


@dataclass(frozen=True)
class Entry:
    student: Player
    stay: Tally
    switch: Tally
    strategies: int
    hosted: int
    tournaments: int

    @property
    def answers(self) -> int:
        return sum(getattr(self.student, question) is not None for question in QUESTIONS)


def search(students: list[Player], text: str) -> list[Player]:
    return [
        student
        for student in students
        if text.casefold() in f"{student.nickname}\n{student.real_name or ''}".casefold()
    ]


def progress(db: Database, klass: Class, students: list[Player]) -> list[Entry]:
    """How far these students have got. They come in order of seat."""
    seats = range(students[0].seat, students[-1].seat + 1) if students else range(0)
    by_hand = class_results.hand_tallies(db, klass.id, seats)
    done = class_results.progress(db, klass.id, seats)
    return [
        Entry(
            student,
            stay=by_hand.get(student.seat, {}).get(Choice.STAY, Tally()),
            switch=by_hand.get(student.seat, {}).get(Choice.SWITCH, Tally()),
            strategies=done["strategy_runs"][student.seat],
            hosted=done["host_rounds"][student.seat],
            tournaments=done["coin_runs"][student.seat],
        )
        for student in students
    ]
