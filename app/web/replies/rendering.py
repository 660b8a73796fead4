"""Rendering a player's page: whole, or only the regions that a move has changed."""

from typing import Any

from flask import g, get_template_attribute, render_template, request

from app.classroom import homework
from app.classroom.homework import Homework
from app.classroom.participant import SeatStatus
from app.games.rules import CLASSIC
from app.store import scores
from app.web.auth import visitor
from app.web.replies.class_bar import class_bar, missed_ballot
from app.web.services import db


def render_page(template: str, **values: Any) -> str:
    """A page that carries the class bar, if the visitor is a student."""
    visitor.browser_id()  # Named now, or two quick first clicks would make two players.
    visitor.note_class_language()
    g.identity = visitor.identity()
    bar = class_bar()
    # A guided student's own page is wherever the class is, so each page leads to their marks.
    values["has_handed_in"] = bar and bar.is_guided and visitor.me().has_handed_in
    return render_template(template, class_bar=bar, missed=missed_ballot(), **values)


def render_not_yet() -> str:
    """In place of a page that would give away an answer which the class is keeping back."""
    return render_page("home/not_yet.html", is_guided=bool(visitor.me().position))


def render_seat_status(named: str = "") -> str:
    """Who the visitor is now, and why, with any work that their class is keeping.

    ``named`` is who they were, by the page that they have come from.
    """
    me = visitor.me()
    student = None if me.in_pool else me.student
    kept = student and scores.since_reset(db(), student.id, CLASSIC).whole
    return render_page(
        "lesson/seat_status.html",
        status=me.status,
        klass=me.klass,
        student=me.student,
        kept=kept,
        work=marked_work(),
        was=next((status for status in SeatStatus if named == me.identity_as(status)), None),
        was_form=request.method == "POST",
    )


def marked_work() -> Homework | None:
    """What was handed in from this browser's seat."""
    me = visitor.me()
    if not (me.klass and me.student and me.has_handed_in):
        return None
    return homework.of_students(db(), me.klass, [me.student])[0]


def wants_regions() -> bool:
    return request.headers.get("X-Regions", "").lower() == "yes"


def render_regions(template: str, *, counted: bool = False, **values: Any) -> str:
    """The template's ``changed`` macro, and whatever of the class bar has changed too.

    ``counted`` says that the bar's count of the student's work may have gone up.
    """
    g.identity = visitor.identity()
    regions = get_template_attribute(template, "changed")(**values)
    if (counted or visitor.class_has_moved_on()) and (bar := class_bar()):
        changed = "class_bar" if bar.has_moved_on else "task"
        regions += get_template_attribute("components/frame.html", changed)(bar)
    return str(regions)
