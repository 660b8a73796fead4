"""Rendering a player's page: whole, or only the regions that a move has changed."""

from typing import Any, NamedTuple

from flask import get_template_attribute, render_template, request, session

from app.classroom.lesson import Pace
from app.web import visitor
from app.web.language import gettext


class ClassBar(NamedTuple):
    nickname: str | None
    link_text: str
    has_moved_on: bool
    is_guided: bool
    followed: str | None
    slide: str


def render_page(template: str, **values: Any) -> str:
    """A page that carries the class bar, if the visitor is a student."""
    visitor.browser_id()  # Named now, or two quick first clicks would make two players.
    return render_template(template, class_bar=_class_bar(), **values)


def wants_regions() -> bool:
    return request.headers.get("X-Regions", "").lower() == "yes"


def render_regions(template: str, **values: Any) -> str:
    """The template's ``changed`` macro. The class bar comes too, but only with news."""
    class_bar = _class_bar() if visitor.class_has_moved_on() else None
    return str(get_template_attribute(template, "changed")(class_bar=class_bar, **values))


def _class_bar() -> ClassBar | None:
    if "class" not in session:  # So that these pages need no database for anyone else.
        return None
    me = visitor.me()
    if not (me.klass and me.student):
        return None
    if has_moved_on := visitor.class_has_moved_on():
        text = gettext("Class has moved on")
    elif slide := me.slide:
        text = gettext(
            "Step %(number)s: %(name)s", number=slide.step, name=gettext(slide.step_name)
        )
    elif me.in_pool:
        text = gettext("All steps")
    else:
        text = gettext("Removed from class") if me.student.removed else gettext("Class closed")
    is_guided = me.klass.pace == Pace.GUIDED
    return ClassBar(
        me.student.nickname, text, has_moved_on, is_guided, session.get("followed"), me.klass.slide
    )
