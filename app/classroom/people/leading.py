"""Moving a class through its lesson. Nobody loses a vote that they were never shown."""

from collections.abc import Iterable

from app.classroom.model.classes import Class, Pace
from app.classroom.model.lessons import Position, Question
from app.store import answers, classes
from app.store.database import Database


def show(db: Database, klass: Class, position: Position) -> None:
    """Move to a slide, and close any vote that it or the last one gives away."""
    if klass.pace.follows_teacher and not klass.closed:
        _leave_slide(db, klass, also_closing=position.closes)
        _reopen(db, klass, position.slide.asks)
    classes.change(db, klass.id, slide=position.slide.name)


def reopen_vote(db: Database, klass: Class) -> None:
    """Let those who missed this slide's vote give one. Votes already given stand."""
    for question in klass.position.slide.asks:
        answers.reopen_for_the_silent(db, klass.id, question.name)


def set_closed(db: Database, klass: Class, is_closed: bool) -> None:
    """Close or reopen a class. Its slide may have moved meanwhile, so that vote reopens too."""
    if klass.closed and not is_closed and klass.pace.follows_teacher:
        _reopen(db, klass, klass.position.slide.asks)
    classes.change(db, klass.id, closed=is_closed)


def change_pace(db: Database, klass: Class, pace: Pace) -> None:
    """Turn a guided class into homework, or back. Everyone keeps what they have done."""
    if klass.pace.follows_teacher:
        _leave_slide(db, klass)
        _reopen(db, klass, klass.lesson.questions)
    else:  # Homework shows an answer to whoever has voted on it.
        answers.close_those_given(db, klass.id)
        _reopen(db, klass, klass.position.slide.asks)
    classes.change(db, klass.id, pace=pace.name)


def _leave_slide(db: Database, klass: Class, also_closing: Iterable[Question] = ()) -> None:
    """Note who was shown the current slide's votes, and close its closed ones for latecomers."""
    position = klass.position
    for question in position.offers:
        answers.note_shown(db, klass.id, question.name)
    for question in position.closes.union(also_closing):
        answers.close(db, klass.id, question.name)
        steps = (step for step in klass.lesson.steps if step.subject == question.subject)
        for look in (it for step in steps for it in step.looks):  # They have been shown, or passed.
            look.note_for_class(db, klass.id)


def _reopen(db: Database, klass: Class, questions: Iterable[Question]) -> None:
    """Reopen votes that the teacher closed by looking ahead, but not after a hand-in."""
    for question in questions:
        answers.reopen_for_the_unasked(db, klass.id, question.name)
