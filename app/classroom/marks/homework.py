"""A student's work: which steps are left, handing the ticket in, and its mark."""

import json
from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property

from app.classroom.marks.marking import (
    HANDED_IN,
    Mark,
    count_handed_in,
    full_mark,
    marks_for,
)
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Step
from app.classroom.model.tickets import ANSWER_NAMES, attempt_of
from app.store import answers, class_results, hand_ins, measures, players
from app.store.answers import ALLOWED, ATTEMPT, EXPLANATION, UNSENT
from app.store.database import Database
from app.store.hand_ins import Record
from app.store.measures import Measure
from app.store.players import Details, Player


class Homework:
    """One student's steps and ticket, at any pace. Every page and file takes its mark from here."""

    def __init__(
        self, klass: Class, student: Player, given: dict[str, str], record: Record
    ) -> None:
        self.klass, self.student, self.given, self.record = klass, student, given, record
        self.done, self.handed_in_at, self.points = record.done, record.handed_in_at, record.points
        self.attempt, self.may_try_again = attempt_of(given), ALLOWED in given
        self.explanation = given.get(EXPLANATION)
        self.is_handed_in = EXPLANATION in given
        self.steps = [step for step in klass.lesson.steps if not step.is_ticket]

    @cached_property
    def left(self) -> list[Step]:
        """The steps that are not finished. It needs their requirements to be in ``done``."""
        return [
            step
            for step in self.steps
            if any(self.done[measure] < least for measure, least in step.requirements)
        ]

    @cached_property
    def marks(self) -> list[Mark]:
        return marks_for(self.klass, self.student.seat, self.given)

    @cached_property
    def score(self) -> int:
        """The number of questions that are right."""
        return sum(mark.is_right for mark in self.marks)

    @property
    def is_late(self) -> bool:
        """Whether it came after the due minute. Work that is due at 23:59 has until midnight."""
        at, due_at = self.handed_in_at, self.klass.due_at
        return bool(at and due_at and at - due_at >= timedelta(minutes=1))

    @property
    def is_finished(self) -> bool:
        return self.is_handed_in and not self.left

    @property
    def parts(self) -> int:
        """The number of steps, with one more for the questions at the end."""
        return len(self.steps) + 1

    @property
    def parts_done(self) -> int:
        return len(self.steps) - len(self.left) + self.is_handed_in

    @property
    def counts_explanation(self) -> bool:
        """Whether it is part of the mark. One that was erased before it had points is not.

        Unless the teacher said so beforehand, it counts once any in the class has points.
        """
        if self.points is not None:
            return True
        said = self.klass.explanations_count
        return (self.record.class_has_points if said is None else said) and self.explanation != ""

    @property
    def mark(self) -> int | None:
        """The score and the points. None until it is handed in, and while points are awaited."""
        if not self.is_handed_in or (self.counts_explanation and self.points is None):
            return None
        return self.score + (self.points or 0)

    @property
    def out_of(self) -> int:
        return full_mark(self.klass.lesson, with_explanation=self.counts_explanation)

    @property
    def correction(self) -> Details | None:
        """The name and id that the student has asked the teacher for."""
        wanted = Details(self.record.wanted_name, self.record.wanted_id)
        return wanted if any(wanted) else None


def has_marks(db: Database, klass: Class) -> bool:
    """Whether its students can hand in, or could when somebody did."""
    is_asked = klass.pace.sets_ticket(klass.lesson)
    return klass.pace.uses_devices and bool(is_asked or count_handed_in(db, klass))


def of_students(
    db: Database, klass: Class, students: list[Player], counted: Iterable[Measure] | None = None
) -> list[Homework]:
    """Their work. Its ``done`` has the measures ``counted``, or else those that finish a step."""
    seats = [student.seat for student in students]
    if counted is None:
        counted = (measure for measure, _ in klass.lesson.requirements)
    records = hand_ins.records(db, klass.id, seats, counted)
    given = class_results.answers_of_seats(db, klass.id, seats)
    return [Homework(klass, it, given[it.seat], records[it.seat]) for it in students]


def tickets_of(db: Database, klass: Class) -> list[Homework]:
    """The whole class's work, with only its tickets in ``given`` and nothing in ``done``."""
    students = players.in_pool(db, klass.id)
    records = hand_ins.records(db, klass.id, [it.seat for it in students], ())
    given = class_results.answers_to(db, klass.id, *klass.lesson.answer_names, ATTEMPT, EXPLANATION)
    return [Homework(klass, it, given[it.seat], records[it.seat]) for it in students]


def count_finished(db: Database, klass: Class) -> int:
    return measures.students_reaching(db, klass.id, [HANDED_IN, *klass.lesson.requirements])


def count_finished_step(db: Database, klass: Class, step: Step) -> int:
    least = [HANDED_IN] if step.is_ticket else step.requirements
    return measures.students_reaching(db, klass.id, least)


def hand_in(
    db: Database, student: Player, typed: list[str], explanation: str, attempt: int = 1
) -> bool:
    """Store every answer together and only once, because the right ones are then shown.

    Says whether these are the answers that stand, as they are when a form is sent twice.
    """
    given = dict(zip(ANSWER_NAMES, typed, strict=False)) | {EXPLANATION: explanation}
    if attempt == 1:
        hand_ins.add_first_attempt(db, student.id, given)
    else:
        hand_ins.replace_attempt(db, student.id, attempt, given)
    answers.take_back(db, student.id, UNSENT)
    stored = answers.of_player(db, student.id)
    return given == {name: answer.given for name, answer in stored.items() if name in given}


def earlier_attempts(db: Database, klass: Class, works: list[Homework]) -> list[Homework]:
    """The hand-ins that these have replaced, each marked as it was."""
    latest = {work.student.seat: work for work in works if work.attempt > 1}
    found = []
    for row in hand_ins.replaced_attempts(db, klass.id, list(latest)):
        work = latest[row.seat]
        given = row.given | {EXPLANATION: row.explanation, ATTEMPT: str(row.attempt)}
        record = Record(work.done, row.played_at, points=row.points)
        found.append(Homework(klass, work.student, given, record))
    return found


def unsent_ticket(db: Database, student: Player) -> dict[str, str]:
    """What the student had typed in each of the ticket's boxes when they changed device."""
    stored = answers.of_player(db, student.id).get(UNSENT)
    return dict(json.loads(stored.given)) if stored and stored.given else {}


def keep_unsent_ticket(db: Database, student: Player, typed: dict[str, str]) -> None:
    """Store these boxes with any that were kept before, without handing them in."""
    boxes = unsent_ticket(db, student) | typed
    if any(boxes.values()):
        answers.change(db, student.id, UNSENT, json.dumps(boxes, ensure_ascii=False))
    else:
        answers.take_back(db, student.id, UNSENT)
