"""What a teacher's form does last: move the class if asked, and go back to where it came from."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import leading
from app.classroom.planning import lesson_of
from app.store.classes import Class
from app.web.auth import teacher
from app.web.replies import large_jobs
from app.web.services import db, new_seed

_LONGEST_SEARCH = 100


def go_on(klass: Class) -> ResponseReturnValue:
    """The form names the slide and not a direction, so a double click moves only once."""
    if position := lesson_of(klass).positions.get(request.form.get("slide", "")):
        with large_jobs.turn(needed=bool(position.slide.screen.prepare)):
            leading.show(db(), klass, position, new_seed())
    return redirect(way_back(klass))


def way_back(klass: Class) -> str:
    if request.values.get("from") == "projector":
        return url_for("projector.index", code=klass.code)
    return teacher.control_page(klass, **list_view())


def list_view() -> dict[str, str | None]:
    """Which part of the class list the teacher is looking at, so that a button can return there."""
    typed = {name: request.values.get(name, "").strip() for name in ("find", "page")}
    return {name: text[:_LONGEST_SEARCH] or None for name, text in typed.items()}
