"""What the teacher's pages share: template values, the way back, and a class's downloads."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.model.classes import Class
from app.classroom.people import leading
from app.lessons import class_by_code
from app.store.database import Database
from app.store.failures import GoneError
from app.web.auth import teacher
from app.web.replies import large_jobs
from app.web.services import db

_LONGEST_SEARCH = 100


def render_for(klass: Class, template: str, **values: object) -> str:
    """A page about this class. Its template also gets the pace, lesson, position and way back."""
    parts = {"pace": klass.pace, "lesson": klass.lesson, "position": klass.position}
    return render_template(template, klass=klass, **{**parts, "back": way_back(klass), **values})


def show_posted_slide(klass: Class) -> ResponseReturnValue:
    """Show the slide that the form names, and go back. A double click moves only once."""
    if position := klass.lesson.positions.get(request.form.get("slide", "")):
        leading.show(db(), klass, position)
    return redirect(way_back(klass))


def way_back(klass: Class) -> str:
    """The address of the projector or the control page, whichever led here."""
    if request.values.get("from") == "projector":
        return url_for("projector.index", code=klass.code)
    return teacher.control_page(klass, **list_view())


def list_view() -> dict[str, str | None]:
    """Which part of the class list the teacher is looking at, so that a button can return there."""
    typed = {name: request.values.get(name, "").strip() for name in ("find", "page")}
    return {name: text[:_LONGEST_SEARCH] or None for name, text in typed.items()}


@contextmanager
def at_one_moment(klass: Class) -> Iterator[tuple[Database, Class]]:
    """Wait for a turn, and give a snapshot of the database, so that a download is consistent."""
    with large_jobs.turn(), db().snapshot() as frozen:
        if not (found := class_by_code(frozen, klass.code)):
            raise GoneError("the class")
        yield frozen, found


def file_name(klass: Class, contents: str = "") -> str:
    """A download's name, with the title cut short because a name holds only 255 bytes."""
    label = "simulated" if klass.rehearsal else ""
    lesson = f"lesson {klass.number}" if klass.first_id else ""
    return f"{label} {klass.title[:50]} {lesson} {readers_day(klass)} {contents}"


def readers_day(klass: Class) -> date:
    """The reader's own date, which their page adds to the link."""
    try:
        return date.fromisoformat(request.args.get("date", ""))
    except ValueError:
        return klass.local_date
