"""What stands above a student's page: who they are, their task, and how far they have got."""

from typing import NamedTuple

from flask import request, session

from app.classroom.activities import activity_on
from app.classroom.lesson import Task
from app.classroom.participant import Ballot, SeatStatus
from app.store.measures import Done
from app.store.players import Player
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import visitor
from app.web.auth.visitor import me

_OUTSIDE = {
    SeatStatus.REMOVED: lazy_gettext("Removed from class"),
    SeatStatus.CLOSED: lazy_gettext("Class closed"),
    SeatStatus.MOVED: lazy_gettext("Seat moved"),
    SeatStatus.DELETED: lazy_gettext("Class deleted"),
}


class ClassBar(NamedTuple):
    nickname: str | None
    link_text: str
    has_moved_on: bool = False
    is_guided: bool = False
    followed: str = "anywhere"
    slide: str = ""
    task: Task | None = None
    done: Done | None = None


def class_bar() -> ClassBar | None:
    if "class" not in session:  # So that these pages need no database for anyone else.
        return None
    student = me()
    if not student.in_pool:
        return ClassBar(gettext("Playing alone"), _OUTSIDE[student.status])
    if not (position := student.position):
        bar, task = homework_bar(student.player), _homework_here()
    else:
        if has_moved_on := visitor.class_has_moved_on():
            text, task = gettext("Class has moved on"), None
        else:
            name, task = gettext(position.step.title), position.slide.task
            text = gettext("Step %(number)s: %(name)s", number=position.number, name=name)
        followed, slide = session.get("followed", ""), student.slide_state
        bar = ClassBar(student.player.nickname, text, has_moved_on, True, followed, slide)
    return bar._replace(task=task, done=student.done(task)) if task else bar


def homework_bar(student: Player) -> ClassBar:
    return ClassBar(student.nickname, gettext("All steps"))


def missed_ballot() -> Ballot | None:
    """A prediction that is still open, for a student who has gone on to an activity without it."""
    if "class" not in session or not (lesson := (student := me()).lesson):
        return None
    here, position = activity_on(request.blueprint, student.player), student.position
    if not here or (position and not position.slide.task):
        return None
    for question in lesson.questions:
        is_relevant = position or question.subject in (here, here.variant_of)
        if question.is_prediction and is_relevant and student.may_answer(question):
            return student.ballot(question)
    return None


def _homework_here() -> Task | None:
    here, page = activity_on(request.blueprint, me().player), f"{request.blueprint}.index"
    tasks = lesson.tasks if (lesson := me().lesson) else []
    return next((task for task in tasks if (task.activity, task.page) == (here, page)), None)
