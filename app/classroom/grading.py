"""A class's marks, student by student: whose each seat is, and which hand-in counts."""

from collections import defaultdict
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from app.classroom import homework
from app.classroom.homework import Homework
from app.classroom.marking import EXPLANATION, MOST_POINTS, NAMES
from app.classroom.matching import Basis, ClassList, Listed, Match
from app.reading.gradebooks import Gradebook
from app.reading.names import plain_id, plain_words
from app.store import gradebooks, players, rulings
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player
from app.store.tables import now


class Absence(StrEnum):
    """Why a student on the list has no mark, and so no row in the file to import."""

    UNMARKED = auto()
    NOT_HANDED_IN = auto()
    NOT_STARTED = auto()


class Entry(NamedTuple):
    """A student with their seats, of which the first is the one that counts."""

    listed: Listed | None
    seats: list[Homework]

    @property
    def absence(self) -> Absence | None:
        if not self.seats:
            return Absence.NOT_STARTED
        if not self.seats[0].is_handed_in:
            return Absence.NOT_HANDED_IN
        return Absence.UNMARKED if self.seats[0].mark is None else None


class Grading:
    """Every seat in the pool, set against the teacher's list if she has given one."""

    def __init__(self, db: Database, klass: Class) -> None:
        self.gradebook = gradebook_of(db, klass)
        self.class_list = ClassList(self.gradebook) if self.gradebook else None
        self.seats = homework.of_students(db, klass, players.in_pool(db, klass.id))
        self.matches = {work.student.seat: self._match(work) for work in self.seats}
        by_key, by_id = defaultdict(list), defaultdict(list)
        for work in sorted(self.seats, key=_precedence):
            if listed := self.matches[work.student.seat].listed:
                by_key[listed.key].append(work)
            elif work.student.student_id:
                by_id[plain_id(work.student.student_id)].append(work)
        on_list = self.class_list.students.values() if self.class_list else ()
        self.entries = [Entry(listed, by_key[listed.key]) for listed in on_list]
        everyone = self.entries + [Entry(None, seats) for seats in by_id.values()]
        self.duplicates = [entry for entry in everyone if len(entry.seats) > 1]

    @property
    def marked(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.absence]

    def left_out(self, absence: Absence) -> list[Entry]:
        return [entry for entry in self.entries if entry.absence is absence]

    @property
    def unmatched(self) -> list[Homework]:
        """In order of name, with those that she has set aside at the end."""

        def order(work: Homework) -> tuple[bool, list[str]]:
            is_set_aside = self.matches[work.student.seat].basis is Basis.SET_ASIDE
            return is_set_aside, plain_words(work.student.known_as)

        return sorted(
            (it for it in self.seats if not self.matches[it.student.seat].listed), key=order
        )

    @property
    def undecided(self) -> int:
        """How many hand-ins are on no row, and have not been set aside."""
        waiting = (self.matches[it.student.seat] for it in self.seats if it.is_handed_in)
        return sum(not match.listed and match.basis is not Basis.SET_ASIDE for match in waiting)

    @property
    def contested(self) -> int:
        """How many on her list have several hand-ins, of which she has chosen none."""
        several = (it.seats for it in self.entries if it.seats[1:] and it.seats[1].is_handed_in)
        return sum(not seats[0].chosen_at for seats in several)

    @property
    def has_points(self) -> bool:
        """Whether explanations count, as they do once any has been marked."""
        return any(work.total.counts_explanation for work in self.seats)

    @property
    def out_of(self) -> int:
        return len(NAMES) + MOST_POINTS * self.has_points

    @property
    def has_explanations(self) -> bool:
        return any(work.explanation for work in self.seats)

    def flagged(self, sharing_an_id: set[int]) -> dict[int, bool]:
        """Each seat that shares its id or its student with another, and whether it counts."""
        seats = sharing_an_id | {
            work.student.seat for entry in self.duplicates for work in entry.seats
        }
        counted = {it.seats[0].student.seat for it in self.entries + self.duplicates if it.seats}
        return {seat: seat in counted for seat in seats}

    @property
    def named_otherwise(self) -> list[int]:
        """The seats that count by their id, though the name that was typed is nothing like it."""
        return [work.student.seat for work in self._counted() if self._is_named_otherwise(work)]

    def _counted(self) -> list[Homework]:
        return [entry.seats[0] for entry in self.entries if entry.seats]

    def _is_named_otherwise(self, work: Homework) -> bool:
        basis, listed = self.matches[work.student.seat]
        if not (self.class_list and listed and basis is Basis.ID):
            return False
        return self.class_list.is_named_otherwise(work.student, listed)

    def _match(self, work: Homework) -> Match:
        if not self.class_list:
            return Match(Basis.UNKNOWN)
        return self.class_list.match(work.student, work.listed_as)


def gradebook_of(db: Database, klass: Class) -> Gradebook | None:
    detail = gradebooks.find(db, klass.id)
    return Gradebook(**detail) if detail else None


def keep_gradebook(db: Database, klass: Class, gradebook: Gradebook) -> None:
    gradebooks.replace(db, klass.id, gradebook._asdict())


def ruling_on(db: Database, klass: Class, student: Player) -> str | None:
    """Whom the teacher has said that this seat is, if she has."""
    return rulings.by_seat(db, klass.id, [student.seat], EXPLANATION)[student.seat].listed_as


def choose(db: Database, student: Player) -> None:
    """Make this seat's hand-in the one that counts, whichever other seats are the same student."""
    rulings.make(db, student.id, chosen_at=now())


def _precedence(work: Homework) -> tuple[object, ...]:
    """Hand-ins come first: the one that she chose last, and then the earliest."""
    since_chosen = datetime.max - (work.chosen_at or datetime.min)  # noqa: DTZ901
    at = work.handed_in_at
    return (False, since_chosen, at) if at else (True, -work.parts_done)
