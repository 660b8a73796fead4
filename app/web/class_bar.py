"""What stands above a student's page: who they are, their task, and how far they have got."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import request, session

from app.classroom.participant import Ballot, Standing
from app.classroom.progress import Count, Progress
from app.classroom.tasks import Task
from app.games.rules import CLASSIC
from app.web import visitor
from app.web.language import gettext, lazy_gettext
from app.web.services import db
from app.web.visitor import me

_ACTIVITIES = ("play", "strategy", "compare", "host", "coins")
_OUTSIDE = {
    Standing.REMOVED: lazy_gettext("Removed from class"),
    Standing.CLOSED: lazy_gettext("Class closed"),
    Standing.MOVED: lazy_gettext("Seat moved"),
    Standing.DELETED: lazy_gettext("Class deleted"),
}


class ClassBar(NamedTuple):
    nickname: str | None
    link_text: str
    has_moved_on: bool = False
    is_guided: bool = False
    followed: str = "anywhere"
    slide: str = ""
    task: Task | None = None
    counts: Sequence[Count] = ()


def class_bar() -> ClassBar | None:
    if "class" not in session:  # So that these pages need no database for anyone else.
        return None
    klass, student, place = me().klass, me().student, me().place
    if not (klass and student and me().in_pool):
        return ClassBar(gettext("Playing alone"), _OUTSIDE[me().standing])
    if has_moved_on := visitor.class_has_moved_on():
        text = gettext("Class has moved on")
    elif place:
        name = gettext(place.step.title)
        text = gettext("Step %(number)s: %(name)s", number=place.number, name=name)
    else:
        text = gettext("All steps")
    task = place.slide.task if place else _homework_here()
    counts = Progress(db(), klass, [student]).toward(student, task) if task else []
    bar = ClassBar(student.nickname, text, task=task, counts=counts)
    if not place:
        return bar
    followed = session.get("followed", "")
    return bar._replace(
        has_moved_on=has_moved_on, is_guided=True, followed=followed, slide=klass.slide
    )


def missed_ballot() -> Ballot | None:
    """A question that is still open, for a student who has gone on to a task without it."""
    place, lesson = (me().place, me().lesson) if "class" in session else (None, None)
    if not (place and lesson and place.slide.task) or request.blueprint not in _ACTIVITIES:
        return None
    missed = (each for each in lesson.questions if place.is_open(each) and me().may_answer(each))
    return next(map(me().ballot, missed), None)


def _homework_here() -> Task | None:
    lesson, latest = me().lesson, me().player.latest_round
    rules = latest[1] if latest else CLASSIC.key
    for task in (task for step in (lesson.steps if lesson else ()) for task in step.homework):
        is_here = task.page == f"{request.blueprint}.index"
        if is_here and (not task.rules or task.rules.key == rules):
            return task
    return None
