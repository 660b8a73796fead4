"""What a teacher's form does last: move the class if asked, and go back to where it came from."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import leading
from app.classroom.planning import lesson_of
from app.store.classes import Class
from app.web import admission, teacher
from app.web.forms.roster import list_view
from app.web.services import db, new_seed


def go_on(klass: Class) -> ResponseReturnValue:
    """The form names the slide and not a direction, so a double click moves only once."""
    if place := lesson_of(klass).places.get(request.form.get("slide", "")):
        with admission.turn(needed=place.slide.shows == "replay"):
            leading.show(db(), klass, place.slide, new_seed())
    return redirect(way_back(klass))


def way_back(klass: Class) -> str:
    if request.values.get("from") == "projector":
        return url_for("projector.index", code=klass.code)
    return teacher.control_page(klass, **list_view())
