"""Students' explanations, and the few that a teacher puts on the big screen without names."""

from typing import NamedTuple

from app.classroom.lesson import Lesson
from app.classroom.marking import EXPLANATION, NAMES, Mark, marks_for
from app.store import answers, class_results
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player

MOST_ON_SCREEN = 3
LONGEST_ON_SCREEN = 240  # Characters. So much can be read from the back row.
_ON_SCREEN = "explanation/on_screen"  # Kept as an answer, to no question.


class Explanation(NamedTuple):
    seat: int
    text: str
    marks: list[Mark]
    is_on_screen: bool


def of_class(db: Database, klass: Class, lesson: Lesson) -> list[Explanation]:
    handed_in = class_results.answers_among(db, klass.id, (*NAMES, EXPLANATION, _ON_SCREEN))
    written = []
    for seat, given in handed_in.items():
        marks = marks_for(klass, lesson, seat, given)
        written.append(Explanation(seat, given[EXPLANATION], marks, _ON_SCREEN in given))
    return written


def on_screen(db: Database, klass: Class) -> dict[int, str]:
    """The chosen ones, by seat."""
    given = class_results.answers_among(db, klass.id, [EXPLANATION], of_those_with=_ON_SCREEN)
    return {seat: it[EXPLANATION] for seat, it in given.items()}


def put_on_screen(db: Database, klass: Class, student: Player) -> bool:
    """Says whether there was room for it."""
    has_room = len(on_screen(db, klass).keys() - {student.seat}) < MOST_ON_SCREEN
    if has_room and EXPLANATION in answers.of_player(db, student.id):
        answers.give(db, student.id, {_ON_SCREEN: "yes"})
    return has_room


def take_off_screen(db: Database, student: Player) -> None:
    answers.take_back(db, student.id, _ON_SCREEN)
