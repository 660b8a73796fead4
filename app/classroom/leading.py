"""Moving a class through its lesson."""

from app.classroom.lesson import LessonPosition
from app.classroom.paces import Pace, pace_of
from app.classroom.planning import position_of
from app.store import answers, classes
from app.store.classes import Class
from app.store.database import Database


def show(db: Database, klass: Class, position: LessonPosition) -> None:
    """Move to a slide, and close for good any vote that it or the last one gives away.

    A question that nobody has answered opens again, so that looking ahead does no harm.
    """
    slide = position.slide
    if pace_of(klass).follows_teacher and not klass.closed:
        for question in position_of(klass).closes | position.closes:
            answers.close(db, klass.id, question.name)
        for question in slide.asks:
            answers.reopen_if_unanswered(db, klass.id, question.name)
    classes.change(db, klass.id, slide=slide.name)


def reopen_vote(db: Database, klass: Class) -> None:
    """Let those who missed this slide's vote give one. Votes already given stand."""
    for question in position_of(klass).slide.asks:
        answers.reopen_for_the_silent(db, klass.id, question.name)


def change_pace(db: Database, klass: Class, pace: Pace) -> None:
    """Turn a guided class into homework, or back. Everyone keeps what they have done."""
    if pace is not pace_of(klass).alternative:
        return
    if pace_of(klass).follows_teacher:
        for question in position_of(klass).closes:
            answers.close(db, klass.id, question.name)
    else:  # Homework shows an answer to whoever has voted on it.
        answers.close_those_given(db, klass.id)
    classes.change(db, klass.id, pace=pace.name)
