"""Who has joined a class, and how far each has got."""

from dataclasses import dataclass

from app.classroom.questions import QUESTIONS
from app.games.score import Choice
from app.games.tally import Tally
from app.store import players, pooled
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

    def matches(self, search: str) -> bool:
        names = f"{self.student.nickname}\n{self.student.real_name or ''}"
        return search.casefold() in names.casefold()


def roster(db: Database, klass: Class) -> list[Entry]:
    by_hand = pooled.hand_tallies(db, klass.id, removed_too=True)
    done = pooled.progress(db, klass.id)
    entries = []
    for student in players.students(db, klass.id):
        played = by_hand.get(student.seat, {})
        entries.append(
            Entry(
                student,
                stay=played.get(Choice.STAY, Tally()),
                switch=played.get(Choice.SWITCH, Tally()),
                strategies=done["strategy_runs"][student.seat],
                hosted=done["host_rounds"][student.seat],
                tournaments=done["coin_runs"][student.seat],
            )
        )
    return entries
