"""Each request's rank in the line, and what one that is refused is told."""

from contextlib import ExitStack
from random import randint

from flask import Flask, g, render_template, request, session
from flask.typing import ResponseReturnValue

from app.web.auth import teacher
from app.web.limits.admission import OverloadError, Rank
from app.web.middleware import errors, form_intake
from app.web.middleware.sessions import POLLS
from app.web.replies.rendering import wants_regions
from app.web.services import services

WAITING_SECONDS = 3, 7  # Each waiting page is given its own time, so that they come back apart.
# A browser is not yet known as a teacher's at these. A monitor must not take load for death.
_FIRST = ("teach.", "control.index", "projector.open_link", "home.health")
_FROM_AN_LMS = ("launch", "enter")  # It may be a teacher, and its token soon expires.


def init_app(app: Flask) -> None:
    app.before_request(_wait_for_turn)
    app.teardown_request(_end_turn)
    app.register_error_handler(OverloadError, _refuse)


def _rank() -> Rank:
    """By the session and the route, since asking the database is the work that must wait."""
    if teacher.has_any_class() or str(request.endpoint).startswith(_FIRST):
        return Rank.TEACHER
    if request.blueprint in _FROM_AN_LMS:
        return Rank.STUDENT_PAGE
    if "class" not in session or request.blueprint == "join":
        return Rank.NEWCOMER
    if request.endpoint in POLLS:
        return Rank.STUDENT_POLL
    return Rank.STUDENT_MOVE if wants_regions() else Rank.STUDENT_PAGE


def _wait_for_turn() -> None:
    g.admitted = ExitStack()
    g.admitted.enter_context(services().line.turn(_rank()))


def _end_turn(_error: BaseException | None) -> None:
    if turn := g.pop("admitted", None):
        turn.close()


def _refuse(error: OverloadError) -> ResponseReturnValue:
    """Only a status for a script. A person gets a page that asks again by itself."""
    if wants_regions() or request.endpoint in POLLS:
        return error.for_script()
    is_form = request.method == "POST"
    if is_form and (not form_intake.can_be_sent_again() or request.form.keys() & errors.SECRET):
        return errors.error_page(error)
    seconds = randint(*WAITING_SECONDS)
    # The form keeps its own CSRF token, which has not been checked yet.
    fields = list(request.form.items(multi=True)) if is_form else None
    page = render_template("waiting.html", fields=fields, seconds=seconds)
    names = ["Retry-After"] if is_form else ["Retry-After", "Refresh"]
    return page, 503, dict.fromkeys(names, str(seconds))
