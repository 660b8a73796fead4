"""Students' explanations, and the few that a teacher puts on the big screen without names."""

from typing import NamedTuple

from app.classroom.marking import EXPLANATION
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
    is_on_screen: bool


def of_class(db: Database, klass: Class) -> list[Explanation]:
    given = class_results.answers_among(db, klass.id, (EXPLANATION, _ON_SCREEN))
    return [Explanation(seat, it[EXPLANATION], _ON_SCREEN in it) for seat, it in given.items()]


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
