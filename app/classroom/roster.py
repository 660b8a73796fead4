"""Who has joined a class, and how far each has got."""

import unicodedata
from typing import NamedTuple

from app.classroom.planning import lesson_of, position_of
from app.classroom.progress import Progress
from app.classroom.questions import Question
from app.classroom.tasks import Deed
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice
from app.games.tally import Tally
from app.store import players
from app.store.answers import Answer
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player

PAGE_STUDENTS = 50
_UNDECOMPOSED = str.maketrans("ıøłđħةى", "ioldhهي", "ʻʼـ")


class Entry(NamedTuple):
    student: Player
    votes: dict[str, str]
    stay: Tally
    switch: Tally
    strategies: int
    hosted: int
    tournaments: int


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
    return Page(
        entries(db, klass, students, position_of(klass).step.rules or CLASSIC), number, pages
    )


def _search(students: list[Player], text: str) -> list[Player]:
    wanted = _plain(text)
    return [
        student
        for student in students
        if any(
            wanted in _plain(name or "")
            for name in (student.nickname, student.real_name, student.student_id)
        )
    ]


def _plain(name: str) -> str:
    """A name without whatever a teacher may not type: capitals, accents, spaces and marks."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_UNDECOMPOSED)
    return "".join(filter(str.isalnum, letters)) or name


def entries(
    db: Database, klass: Class, students: list[Player], rules: Rules = CLASSIC
) -> list[Entry]:
    """What these students have done, with their games under these rules."""
    progress, questions = Progress(db, klass, students), lesson_of(klass).questions
    return [
        Entry(
            student,
            votes=_votes(progress.answers(student), questions),
            stay=progress.tally(student, rules, Choice.STAY),
            switch=progress.tally(student, rules, Choice.SWITCH),
            strategies=progress.times(student, Deed.STRATEGY),
            hosted=progress.times(student, Deed.HOST),
            tournaments=progress.times(student, Deed.TOURNAMENT),
        )
        for student in students
    ]


def _votes(answers: dict[str, Answer], questions: list[Question]) -> dict[str, str]:
    asked = {question.name for question in questions}
    return {name: given for name, (given, _) in answers.items() if given and name in asked}
