"""Students' explanations: their points, and the few that go on the big screen without names."""

from typing import NamedTuple

from app.classroom.marks.marking import MARKED, ON_SCREEN, Mark, marks_for
from app.classroom.model.classes import Class
from app.classroom.model.tickets import EXPLANATION, attempt_of
from app.store import answers, class_results, hand_ins, measures
from app.store.database import Database
from app.store.hand_ins import HANDED_IN_AS
from app.store.players import Player

MOST_ON_SCREEN = 3
LONGEST_ON_SCREEN = 240  # Characters. So much can be read from the back row.


class Explanation(NamedTuple):
    seat: int
    text: str
    marks: list[Mark]
    is_on_screen: bool


class MarkingQueue(NamedTuple):
    """The explanations to mark, in order of seat, and the points of those that have any."""

    texts: dict[int, str]
    points: dict[int, int]
    attempts: dict[int, int]

    def unmarked_after(self, seat: int) -> int:
        """The next seat with no points, going round to the start. Zero if there is none."""
        unmarked = (each for each in self.texts if each not in self.points)
        return min(unmarked, key=lambda each: (each <= seat, each), default=0)

    def neighbours(self, seat: int) -> tuple[int, int]:
        seats = [0, *self.texts, 0]
        return seats[seats.index(seat) - 1], seats[seats.index(seat) + 1]


def marking_queue(db: Database, klass: Class) -> MarkingQueue:
    given = class_results.answers_among(db, klass.id, [EXPLANATION, HANDED_IN_AS])
    seats = [seat for seat in given if given[seat][EXPLANATION]]
    found = measures.by_seat(db, klass.id, seats, [hand_ins.POINTS])
    points = {seat: it[hand_ins.POINTS] for seat, it in found.items() if it[hand_ins.POINTS] >= 0}
    texts = {seat: given[seat][EXPLANATION] for seat in seats}
    return MarkingQueue(texts, points, {seat: attempt_of(given[seat]) for seat in seats})


def of_class(db: Database, klass: Class) -> list[Explanation]:
    handed_in = class_results.answers_among(db, klass.id, (*MARKED, EXPLANATION, ON_SCREEN))
    written = []
    for seat, given in handed_in.items():
        marks = marks_for(klass, seat, given)
        written.append(Explanation(seat, given[EXPLANATION], marks, ON_SCREEN in given))
    return [each for each in written if each.text]  # One that was erased is empty.


def on_screen(db: Database, klass: Class) -> dict[int, str]:
    """The explanations that the teacher has chosen for the big screen, by seat."""
    given = class_results.answers_among(db, klass.id, [EXPLANATION], of_those_with=ON_SCREEN)
    return {seat: it[EXPLANATION] for seat, it in given.items() if it[EXPLANATION]}


def put_on_screen(db: Database, klass: Class, student: Player) -> bool:
    """Choose a student's explanation for the big screen, and say whether there was room."""
    has_room = len(on_screen(db, klass).keys() - {student.seat}) < MOST_ON_SCREEN
    written = answers.of_player(db, student.id).get(EXPLANATION)
    if has_room and written and written.given:
        answers.give(db, student.id, {ON_SCREEN: "yes"})
    return has_room


def take_off_screen(db: Database, student: Player) -> None:
    answers.take_back(db, student.id, ON_SCREEN)
