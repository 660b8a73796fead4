"""A class's marks, student by student: whose each seat is, and which hand-in counts.

A mark goes only where nothing contradicts it. Otherwise the teacher is asked, and there is no
mark until the answer comes.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from app.classroom.marks import homework
from app.classroom.marks.homework import Homework
from app.classroom.marks.marking import full_mark
from app.classroom.model.classes import Class
from app.gradebook.decisions import Decisions
from app.gradebook.lists import Gradebook
from app.gradebook.matching import Basis, Listed, Match
from app.reading.names import plain_id, plain_words
from app.store import classes, players
from app.store.database import Database
from app.store.players import Player


class Absence(StrEnum):
    """Why a student on the list has no mark, and so no row in the file to import."""

    UNDECIDED = auto()
    UNMARKED = auto()
    NOT_HANDED_IN = auto()
    REMOVED = auto()
    NOT_STARTED = auto()


class GradedStudent(NamedTuple):
    """A student with their seats. If any hand-in counts, it is the first seat's."""

    listed: Listed | None
    seats: list[Homework]
    is_claimed: bool = False  # By a hand-in that the teacher has been asked about.
    was_removed: bool = False

    @property
    def hand_ins(self) -> list[Homework]:
        return [work for work in self.seats if work.is_handed_in]

    @property
    def is_contested(self) -> bool:
        """Whether there are several hand-ins, and none has been chosen over all the others."""
        return not all(_was_chosen(self.seats[0], over=other) for other in self.hand_ins[1:])

    @property
    def absence(self) -> Absence | None:
        if self.is_claimed or self.is_contested:
            return Absence.UNDECIDED
        if not self.seats:
            return Absence.REMOVED if self.was_removed else Absence.NOT_STARTED
        if not self.hand_ins:
            return Absence.NOT_HANDED_IN
        return Absence.UNMARKED if self.seats[0].mark is None else None


class Grading:
    """Every seat in the pool, set against the teacher's list if there is one."""

    def __init__(self, db: Database, klass: Class) -> None:
        self.gradebook, self._lesson = gradebook_of(db, klass), klass.lesson
        self.decisions = Decisions(db, klass, self.gradebook) if self.gradebook else None
        self.class_list = self.decisions.class_list if self.decisions else None
        joined = homework.of_students(db, klass, players.students(db, klass.id))
        self.seats = [work for work in joined if not work.student.removed]
        self.matches = {work.student.seat: self._match(work) for work in self.seats}
        if klass.from_lms:
            self.matches |= _namesakes(self.matches)
        self.corrections = [(work, work.correction) for work in self.seats if work.correction]
        by_key, by_id = defaultdict(list), defaultdict(list)
        for work in sorted(self.seats, key=lambda it: (*precedence(it), -it.parts_done)):
            if listed := self.matches[work.student.seat].listed:
                by_key[listed.key].append(work)
            elif work.student.student_id and not self._is_set_aside(work):
                by_id[plain_id(work.student.student_id)].append(work)
        on_list, claimed = self.class_list.students if self.class_list else {}, self._claimed()
        removed = [self._match(it).listed for it in joined if it.student.removed]
        self.entries = [
            GradedStudent(it, by_key[key], key in claimed, it in removed)
            for key, it in on_list.items()
        ]
        # With a list, seats that are on no row are asked about one by one.
        everyone = self.entries or [GradedStudent(None, seats) for seats in by_id.values()]
        self.duplicates = [entry for entry in everyone if len(entry.seats) > 1]

    @property
    def marked(self) -> list[GradedStudent]:
        return [entry for entry in self.entries if not entry.absence]

    def left_out(self, absence: Absence) -> list[GradedStudent]:
        return [entry for entry in self.entries if entry.absence is absence]

    @property
    def unmatched(self) -> list[Homework]:
        """The seats on no row, by name, with those that were set aside at the end."""
        found = (it for it in self.seats if not self.matches[it.student.seat].listed)
        return sorted(
            found, key=lambda it: (self._is_set_aside(it), plain_words(it.student.known_as))
        )

    @property
    def undecided(self) -> list[Homework]:
        """The hand-ins that are on no row, and have not been set aside."""
        return [it for it in self.unmatched if it.is_handed_in and not self._is_set_aside(it)]

    def matches_by_name(self) -> dict[str, tuple[Player, Listed]]:
        """The seats whose name fits one student, who has another id on the list.

        Each is under a label that changes if the seat's details or the list do.
        """
        class_list, found = self.class_list, {}
        for student in (work.student for work in self.seats):
            is_asked = self.matches[student.seat].basis is Basis.OTHER_ID
            if class_list and is_asked and (listed := class_list.claimed_by(student)):
                label = f"{student.seat} {student.details.digest} {listed.key}"
                found[label] = student, listed
        return found

    @property
    def has_points(self) -> bool:
        """Whether explanations count, as they do once any has been marked."""
        return any(work.counts_explanation for work in self.seats)

    @property
    def has_explanations(self) -> bool:
        return any(work.explanation for work in self.seats)

    @property
    def out_of(self) -> int:
        return full_mark(self._lesson, with_explanation=self.has_points)

    def flagged(self, sharing_an_id: set[int]) -> dict[int, bool]:
        """Each seat that shares its id or its student with another, and whether it counts."""
        seats = sharing_an_id | {work.student.seat for it in self.duplicates for work in it.seats}
        settled = (it for it in self.entries + self.duplicates if it.absence != Absence.UNDECIDED)
        counted = {entry.seats[0].student.seat for entry in settled if entry.seats}
        return {seat: seat in counted for seat in seats}

    def _match(self, work: Homework) -> Match:
        return self.decisions.match(work.student) if self.decisions else Match(Basis.UNKNOWN)

    def _claimed(self) -> set[str]:
        """The keys of the students whose mark waits for an answer from the teacher."""
        if not self.class_list:
            return set()
        claims = [self.class_list.claimed_by(work.student) for work in self.undecided]
        for work, wanted in self.corrections:
            if work.is_handed_in:
                claims.append(self.matches[work.student.seat].listed)
                claims.append(self.class_list.claimed_by(replace(work.student, **wanted._asdict())))
        return {listed.key for listed in claims if listed}

    def _is_set_aside(self, work: Homework) -> bool:
        return self.matches[work.student.seat].basis is Basis.SET_ASIDE


def gradebook_of(db: Database, klass: Class) -> Gradebook | None:
    detail = classes.find_gradebook(db, klass.series)
    return Gradebook(**detail) if detail else None


def keep_gradebook(db: Database, klass: Class, gradebook: Gradebook) -> None:
    classes.replace_gradebook(db, klass, gradebook._asdict())


def _namesakes(matches: dict[int, Match]) -> dict[int, Match]:
    """The seats to ask about, if two that are known to be two people fit one row by name."""
    seats_of = Counter(it.listed.key for it in matches.values() if it.listed)
    return {
        seat: Match(Basis.SEVERAL)
        for seat, (basis, listed) in matches.items()
        if listed and basis is Basis.NAME and seats_of[listed.key] > 1
    }


def _was_chosen(work: Homework, over: Homework) -> bool:
    at, seats = work.record.chosen_at, work.record.chosen_over or ()
    return bool(at and over.handed_in_at and over.handed_in_at <= at and over.student.seat in seats)


def precedence(work: Homework) -> tuple[object, ...]:
    """A sort key that puts hand-ins first, led by the one that the teacher chose last."""
    since_chosen = datetime.max - (work.record.chosen_at or datetime.min)  # noqa: DTZ901
    return not work.is_handed_in, since_chosen
