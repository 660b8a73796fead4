"""What the teacher's pages share: their values, moving the class on, and the way back."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import leading
from app.classroom.paces import pace_of
from app.classroom.planning import lesson_of, position_of
from app.store.classes import Class
from app.web.auth import teacher
from app.web.services import db

_LONGEST_SEARCH = 100


def render_for(klass: Class, template: str, **values: object) -> str:
    """A page about this class. Its template also gets the pace, lesson, position and way back."""
    parts = {"pace": pace_of(klass), "lesson": lesson_of(klass), "position": position_of(klass)}
    return render_template(template, klass=klass, **{**parts, "back": way_back(klass), **values})


def go_on(klass: Class) -> ResponseReturnValue:
    """Show the slide that the form names, and go back. A double click so moves only once."""
    if position := lesson_of(klass).positions.get(request.form.get("slide", "")):
        leading.show(db(), klass, position)
    return redirect(way_back(klass))


def way_back(klass: Class) -> str:
    if request.values.get("from") == "projector":
        return url_for("projector.index", code=klass.code)
    return teacher.control_page(klass, **list_view())


def whence() -> dict[str, Any]:
    """The query with which another page has the same way back."""
    return {"from": "projector"} if request.values.get("from") == "projector" else list_view()


def list_view() -> dict[str, str | None]:
    """Which part of the class list the teacher is looking at, so that a button can return there."""
    typed = {name: request.values.get(name, "").strip() for name in ("find", "page")}
    return {name: text[:_LONGEST_SEARCH] or None for name, text in typed.items()}
