"""What stands above a student's page: who they are, their task, and how far they have got."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import request, session

from app.classroom.lesson import Step
from app.classroom.participant import Ballot, SeatStatus
from app.classroom.progress import Count, Progress
from app.classroom.questions import FINAL_GUESS, TRANSFER
from app.classroom.tasks import Task
from app.games.rules import CLASSIC, Rules
from app.store import rounds
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import visitor
from app.web.auth.visitor import me
from app.web.services import db

_ACTIVITIES = ("play", "strategy", "compare", "host", "coins")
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
    counts: Sequence[Count] = ()


def class_bar() -> ClassBar | None:
    if "class" not in session:  # So that these pages need no database for anyone else.
        return None
    klass, student, position = me().klass, me().student, me().position
    if not (klass and student and me().in_pool):
        return ClassBar(gettext("Playing alone"), _OUTSIDE[me().status])
    if has_moved_on := visitor.class_has_moved_on():
        text = gettext("Class has moved on")
    elif position:
        name = gettext(position.step.title)
        text = gettext("Step %(number)s: %(name)s", number=position.number, name=name)
    else:
        text = gettext("All steps")
    task = None if has_moved_on else position.slide.task if position else _homework_here()
    counts = Progress(db(), klass, [student]).toward(student, task) if task else []
    bar = ClassBar(student.nickname, text, task=task, counts=counts)
    if not position:
        return bar
    followed = session.get("followed", "")
    return bar._replace(
        has_moved_on=has_moved_on, is_guided=True, followed=followed, slide=visitor.lesson_view()
    )


def missed_ballot() -> Ballot | None:
    """A prediction that is still open, for a student who has gone on to an activity without it."""
    if "class" not in session or request.blueprint not in _ACTIVITIES:
        return None
    lesson, position = me().lesson, me().position
    if position and not position.slide.task:
        return None
    for step in lesson.steps if lesson else ():
        if position or _is_about_this_page(step):
            for question in step.questions:
                if question not in (FINAL_GUESS, TRANSFER) and me().may_answer(question):
                    return me().ballot(question)
    return None


def _is_about_this_page(step: Step) -> bool:
    if request.blueprint == "coins" or not step.rules:
        return request.blueprint == "coins" and not step.rules
    return step.rules == CLASSIC or (request.blueprint == "play" and _is_playing(step.rules))


def _is_playing(rules: Rules) -> bool:
    return rounds.current_rules(me().player) == rules


def _homework_here() -> Task | None:
    lesson = me().lesson
    for task in (task for step in (lesson.steps if lesson else ()) for task in step.homework):
        is_here = task.page == f"{request.blueprint}.index"
        if is_here and (not task.rules or _is_playing(task.rules)):
            return task
    return None
