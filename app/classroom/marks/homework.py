"""A student's homework: what is left of it, and handing it in."""

import json
from datetime import timedelta

from app.classroom.marks.marking import (
    FOR_TOTAL,
    HANDED_IN,
    ON_SCREEN,
    count_handed_in,
    marks_for,
    total_of,
)
from app.classroom.model.classes import Class
from app.classroom.model.tickets import ANSWER_NAMES, EXPLANATION, attempt_of
from app.classroom.people.roster import Progress, progress_of
from app.store import answers, hand_ins, measures
from app.store.corrections import IS_REQUESTED
from app.store.database import Database
from app.store.hand_ins import ALLOWED, HANDED_IN_AS, Record
from app.store.measures import Measure
from app.store.players import Player

UNSENT = "unsent_ticket"  # Stored as one answer, to no question.


class Homework:
    """One student's steps and ticket, marked. A guided class's tickets are read the same way."""

    def __init__(self, klass: Class, progress: Progress, record: Record) -> None:
        self.student, given, self.done = progress
        self.steps = [step for step in klass.lesson.steps if not step.is_ticket]
        self.left = [step for step in self.steps if not progress.has_done(step)]
        self.marks = marks_for(klass, self.student.seat, given)
        self.attempt, self.may_try_again = attempt_of(given), ALLOWED in given
        self.explanation = given.get(EXPLANATION)
        self.total = total_of(self.marks, self.explanation, self.done)
        self.record, self.handed_in_at = record, record.handed_in_at
        self._due_at = klass.due_at

    @property
    def is_handed_in(self) -> bool:
        return self.explanation is not None

    @property
    def is_late(self) -> bool:
        """Whether it came after the due minute. Work that is due at 23:59 has until midnight."""
        at, due_at = self.handed_in_at, self._due_at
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
    def mark(self) -> int | None:
        return self.total.mark if self.is_handed_in else None


def has_marks(db: Database, klass: Class) -> bool:
    """Whether its students can hand in, or could when somebody did."""
    is_asked = klass.pace.is_homework or klass.lesson.has_ticket
    return klass.pace.uses_devices and bool(is_asked or count_handed_in(db, klass))


def of_students(db: Database, klass: Class, students: list[Player]) -> list[Homework]:
    wanted = [*FOR_TOTAL, IS_REQUESTED, *(measure for measure, _ in _requirements(klass))]
    records = hand_ins.by_seat(db, klass.id, [student.seat for student in students], EXPLANATION)
    progress = progress_of(db, klass, students, wanted)
    return [Homework(klass, each, records[each.student.seat]) for each in progress]


def count_finished(db: Database, klass: Class) -> int:
    return measures.students_reaching(db, klass.id, [HANDED_IN, *_requirements(klass)])


def hand_in(
    db: Database, student: Player, typed: list[str], explanation: str, attempt: int = 1
) -> bool:
    """Store every answer together and only once, because the right ones are then shown.

    Says whether these are the answers that stand, as they are when a form is sent twice.
    """
    given = dict(zip(ANSWER_NAMES, typed, strict=True)) | {EXPLANATION: explanation}
    if attempt == 1:
        answers.give(db, student.id, given)
    else:
        hand_ins.replace_attempt(
            db, student.id, attempt, given, own_words=EXPLANATION, dropping=[ON_SCREEN]
        )
    answers.take_back(db, student.id, UNSENT)
    stored = answers.of_player(db, student.id)
    return given == {name: answer.given for name, answer in stored.items() if name in given}


def allow_another_attempt(db: Database, work: Homework) -> None:
    """Let a student hand in again. Their last hand-in counts until they do."""
    if work.is_handed_in:
        answers.give(db, work.student.id, {ALLOWED: str(work.attempt + 1)})


def withdraw_another_attempt(db: Database, work: Homework) -> None:
    answers.take_back(db, work.student.id, ALLOWED)


def earlier_attempts(db: Database, klass: Class, works: list[Homework]) -> list[Homework]:
    """The hand-ins that these have replaced, each marked as it was."""
    latest = {work.student.seat: work for work in works if work.attempt > 1}
    found = []
    for row in hand_ins.replaced_attempts(db, klass.id, list(latest)):
        work = latest[row.seat]
        given = row.given | {EXPLANATION: row.explanation, HANDED_IN_AS: str(row.attempt)}
        points = {hand_ins.POINTS: -1 if row.points is None else row.points, hand_ins.ANY_POINTS: 0}
        progress = Progress(work.student, given, {**work.done, **points})
        found.append(Homework(klass, progress, Record(row.played_at)))
    return found


def unsent_ticket(db: Database, student: Player) -> dict[str, str]:
    """What the student had typed in each of the ticket's boxes when they changed device."""
    stored = answers.of_player(db, student.id).get(UNSENT)
    return dict(json.loads(stored.given)) if stored and stored.given else {}


def keep_unsent_ticket(db: Database, student: Player, typed: dict[str, str]) -> None:
    """Store these boxes, with any others that were kept before. This is no hand-in."""
    boxes = unsent_ticket(db, student) | typed
    if any(boxes.values()):
        answers.change(db, student.id, UNSENT, json.dumps(boxes, ensure_ascii=False))
    else:
        answers.take_back(db, student.id, UNSENT)


def _requirements(klass: Class) -> list[tuple[Measure, int]]:
    return [each for step in klass.lesson.steps for each in step.requirements]
