"""Sending a student to the page that their class is on, with one redirect."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from app.web.auth import visitor
from app.web.auth.visitor import me
from app.web.services import db, services


def follow_class() -> str | None:
    """Note where the class is. Gives the address of its page, unless that is /lesson itself."""
    student = me()
    if not student.in_pool:
        return None
    visitor.remember("followed", student.destination)
    if student.owes_details:
        return url_for("lesson.details")
    if not (task := student.position and student.position.slide.task):
        return None
    for name, value in task.activity.set_up(db(), student.player, services().rng).items():
        visitor.remember(name, value)
    return url_for(task.page, slug=task.activity.slug)


def redirect_to_step(anchor: str | None = None) -> ResponseReturnValue:
    return redirect(follow_class() or url_for("lesson.index", _anchor=anchor))
