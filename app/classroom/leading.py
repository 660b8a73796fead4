"""Moving a class through its lesson. No move costs anyone a vote that they were not shown."""

from collections.abc import Iterable

from app.classroom.activities.looking import LOOKING
from app.classroom.lesson import LessonPosition
from app.classroom.marking import EXPLANATION
from app.classroom.paces import Pace, pace_of
from app.classroom.planning import lesson_of, position_of
from app.classroom.questions import GUESS, Question
from app.store import answers, classes
from app.store.classes import Class
from app.store.database import Database


def show(db: Database, klass: Class, position: LessonPosition) -> None:
    """Move to a slide, and close any vote that it or the last one gives away."""
    if pace_of(klass).follows_teacher and not klass.closed:
        _leave_slide(db, klass, also_closing=position.closes)
        _reopen(db, klass, position.slide.asks)
    classes.change(db, klass.id, slide=position.slide.name)


def reopen_vote(db: Database, klass: Class) -> None:
    """Let those who missed this slide's vote give one. Votes already given stand."""
    for question in position_of(klass).slide.asks:
        answers.reopen_for_the_silent(db, klass.id, question.name, unless=EXPLANATION)


def set_closed(db: Database, klass: Class, is_closed: bool) -> None:
    """A closed class's slides move without touching its votes, so reopening catches up."""
    if klass.closed and not is_closed and pace_of(klass).follows_teacher:
        _reopen(db, klass, position_of(klass).slide.asks)
    classes.change(db, klass.id, closed=is_closed)


def change_pace(db: Database, klass: Class, pace: Pace) -> None:
    """Turn a guided class into homework, or back. Everyone keeps what they have done."""
    if pace is not pace_of(klass).alternative:
        return
    if pace_of(klass).follows_teacher:
        _leave_slide(db, klass)
        _reopen(db, klass, lesson_of(klass).questions)
    else:  # Homework shows an answer to whoever has voted on it.
        answers.close_those_given(db, klass.id)
        _reopen(db, klass, position_of(klass).slide.asks)
    classes.change(db, klass.id, pace=pace.name)


def _leave_slide(db: Database, klass: Class, also_closing: Iterable[Question] = ()) -> None:
    """What it closed is closed again, for those who have joined since it came up."""
    position = position_of(klass)
    for question in position.offers:
        answers.note_shown(db, klass.id, question.name)
    for question in position.closes.union(also_closing):
        answers.close(db, klass.id, question.name)
        if question is GUESS:  # The big screen has shown the results, or has gone past them.
            LOOKING.note_for_class(db, klass.id)


def _reopen(db: Database, klass: Class, questions: Iterable[Question]) -> None:
    """Undo the harm of looking ahead. Homework that is handed in stays as it was."""
    for question in questions:
        answers.reopen_for_the_unasked(db, klass.id, question.name, unless=EXPLANATION)
