"""Rendering a player's page: whole, or only the regions that a move has changed."""

from typing import Any

from flask import g, get_template_attribute, render_template, request

from app.games.rules import CLASSIC
from app.store import scores
from app.web.auth import visitor
from app.web.replies.class_bar import class_bar, missed_ballot
from app.web.services import db

_MOST_UNSENT = 10_000


def render_page(template: str, **values: Any) -> str:
    """A page that carries the class bar, if the visitor is a student."""
    visitor.browser_id()  # Named now, or two quick first clicks would make two players.
    visitor.note_class_language()
    g.identity = visitor.identity()
    return render_template(template, class_bar=class_bar(), missed=missed_ballot(), **values)


def render_seat_status(*, is_stale: bool) -> str:
    """Who the visitor is now, and why, with any games that their class is keeping."""
    me, was_form = visitor.me(), request.method == "POST"
    kept = scores.find(db(), me.student.id, CLASSIC) if me.student and not me.in_pool else None
    return render_page(
        "lesson/seat_status.html",
        status=me.status,
        klass=me.klass,
        student=me.student,
        kept=kept,
        is_stale=is_stale,
        was_form=was_form,
        unsent=request.form.get("explanation", "")[:_MOST_UNSENT] if was_form else "",
    )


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
