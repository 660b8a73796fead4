"""Rendering a player's page: whole, or only the regions that a move has changed."""

from typing import Any

from flask import get_template_attribute, render_template, request

from app.web import visitor
from app.web.class_bar import class_bar, missed_ballot


def render_page(template: str, **values: Any) -> str:
    """A page that carries the class bar, if the visitor is a student."""
    visitor.browser_id()  # Named now, or two quick first clicks would make two players.
    return render_template(template, class_bar=class_bar(), missed=missed_ballot(), **values)


def wants_regions() -> bool:
    return request.headers.get("X-Regions", "").lower() == "yes"


def render_regions(template: str, *, counted: bool = False, **values: Any) -> str:
    """The template's ``changed`` macro. The class bar comes too, if it has news or a new count."""
    bar = class_bar() if counted or visitor.class_has_moved_on() else None
    return str(get_template_attribute(template, "changed")(class_bar=bar, **values))
