"""Who has joined a class, and how far each has got."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from app.games.score import Choice
from app.games.tally import Tally
from app.store import class_results, players
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player

PAGE_STUDENTS = 50
_UNDECOMPOSED = str.maketrans("ıøłđħ", "ioldh", "ʻʼ")


@dataclass(frozen=True)
class Entry:
    student: Player
    stay: Tally
    switch: Tally
    strategies: int
    hosted: int
    tournaments: int
    votes: dict[str, str]

    @property
    def answers(self) -> int:
        return len(self.votes)


class Page(NamedTuple):
    entries: list[Entry]
    number: int
    pages: int


def page(db: Database, klass: Class, wanted: int, search: str) -> Page:
    """This page of the list, or else its last. Only a search reads every student."""
    found = _search(players.students(db, klass.id), search) if search else []
    count = len(found) if search else players.seats_taken(db, klass.id)
    pages = max(1, -(-count // PAGE_STUDENTS))
    number = min(wanted, pages)
    start, stop = (number - 1) * PAGE_STUDENTS, number * PAGE_STUDENTS
    seats = range(start + 1, stop + 1)
    students = found[start:stop] if search else players.students(db, klass.id, seats)
    return Page(progress(db, klass, students), number, pages)


def _search(students: list[Player], text: str) -> list[Player]:
    wanted = _plain(text)
    return [
        student
        for student in students
        if any(wanted in _plain(name or "") for name in (student.nickname, student.real_name))
    ]


def _plain(name: str) -> str:
    """A name without whatever a teacher may not type: capitals, accents, spaces and marks."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_UNDECOMPOSED)
    return "".join(filter(str.isalnum, letters)) or name


def progress(db: Database, klass: Class, students: list[Player]) -> list[Entry]:
    """How far these students have got. They come in order of seat."""
    seats = range(students[0].seat, students[-1].seat + 1) if students else range(0)
    by_hand = class_results.hand_tallies(db, klass.id, seats)
    done = class_results.progress(db, klass.id, seats)
    given = class_results.answers_by_seat(db, klass.id, seats)
    return [
        Entry(
            student,
            stay=by_hand.get(student.seat, {}).get(Choice.STAY, Tally()),
            switch=by_hand.get(student.seat, {}).get(Choice.SWITCH, Tally()),
            strategies=done["strategy_runs"][student.seat],
            hosted=done["host_rounds"][student.seat],
            tournaments=done["coin_runs"][student.seat],
            votes={name: it.given for name, it in given[student.seat].items() if it.given},
        )
        for student in students
    ]
