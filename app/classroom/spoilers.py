"""Which answers give which others away. It follows from the game that each question is about."""

from collections.abc import Iterable

from app.classroom.activities.base import Activity
from app.classroom.questions import GUESS, Question


def answered_by(activity: Activity, questions: Iterable[Question]) -> set[Question]:
    """The questions whose answers can be read off this activity's exact odds."""
    return {each for each in questions if activity.gives_away(each.subject) and not each.is_repeat}


def with_implied(told: Iterable[Question], asked: Iterable[Question]) -> frozenset[Question]:
    """These questions, and any that their answers also answer.

    The first guess always counts, because its answer is kept back even if it is not asked.
    """
    others = {GUESS, *asked}
    return frozenset(it for each in told for it in (each, *answered_by(each.subject, others)))
