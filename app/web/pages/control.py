"""The teacher's control page.

Only the teacher link holds the secret. Opening it notes the secret in the session, which
then admits this browser to the addresses under /class/, so those are safe to project.
"""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import enrolment, exports, leading, roster
from app.classroom.planning import lesson_of, place_of
from app.classroom.pool import Pool
from app.store import classes, erasing, players
from app.store.classes import Class
from app.store.players import Player
from app.web import downloads, visitor
from app.web.forms.numbers import read_position
from app.web.invitation import base_urls, invitation, link_at
from app.web.services import db, services
from app.web.visitor import taught_class

bp = Blueprint("control", __name__)

_LONGEST_SEARCH = 100


@bp.get("/teach/<token>")
def index(token: str) -> ResponseReturnValue:
    klass = classes.by_tokens(db(), [token]).get(token) or abort(404)
    kind = downloads.asked_format(("json", "csv"))
    if kind == "json":
        return exports.class_json(db(), klass)
    visitor.start_teaching(token)
    services().limits.note_code_in_use(visitor.client(), klass.code)
    if kind == "csv":
        return redirect(url_for("reports.students", code=klass.code))
    live = _live_context(klass)
    link = link_at(live["invitation"].base, url_for(".index", token=token))
    return render_template("control/index.html", teacher_link=link, **live)


@bp.get("/class/<code>/live")
def live(code: str) -> str:
    return render_template("control/live.html", **_live_context(taught_class(code)))


@bp.post("/class/<code>/slide")
def go_to_slide(code: str) -> ResponseReturnValue:
    """The form names the slide and not a direction, so a double click moves only once."""
    klass = taught_class(code)
    if place := lesson_of(klass).places.get(request.form.get("slide", "")):
        leading.show(db(), klass, place.slide)
    if request.form.get("from") == "projector":
        return redirect(url_for("reports.projector", code=code))
    return _back(klass)


@bp.post("/class/<code>/settings")
def change_settings(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    for flag in ("locked", "closed"):
        if flag in request.form:
            classes.change(db(), klass.id, **{flag: request.form[flag] == "yes"})
    if request.form.get("address") in base_urls():
        classes.change(db(), klass.id, address=request.form["address"])
    return _back(klass)


@bp.post("/class/<code>/remove")
def remove(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    players.set_removed(db(), _student(klass).id, True)
    return _back(klass)


@bp.post("/class/<code>/restore")
def restore(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    players.set_removed(db(), _student(klass).id, False)
    return _back(klass)


@bp.post("/class/<code>/seat-code")
def seat_code(code: str) -> str:
    """Answered with a page, because the code is stored hashed and cannot be shown later."""
    klass = taught_class(code)
    student = _student(klass)
    return render_template(
        "control/seat_code.html",
        klass=klass,
        token=visitor.teacher_token(klass),
        student=student,
        seat_code=enrolment.issue_seat_code(db(), student),
        minutes=enrolment.SEAT_CODE_MINUTES,
        invitation=invitation(klass),
    )


@bp.post("/class/<code>/forget")
def forget(code: str) -> ResponseReturnValue:
    visitor.stop_teaching(taught_class(code))
    return redirect(url_for("teach.index"))


@bp.get("/class/<code>/delete")
def confirm_delete(code: str) -> str:
    klass = taught_class(code)
    return render_template("control/delete.html", klass=klass, token=visitor.teacher_token(klass))


@bp.post("/class/<code>/delete")
def delete(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    if request.form.get("confirm") != "yes":
        return redirect(url_for(".confirm_delete", code=code))
    erasing.erase_class(db(), klass.id)
    erasing.scrub_soon(db())
    visitor.stop_teaching(klass)
    return redirect(url_for("teach.index"))


def _live_context(klass: Class) -> dict[str, Any]:
    search = request.args.get("find", "").strip()[:_LONGEST_SEARCH]
    wanted = read_position(request.args.get("page")) or 1
    entries, page, pages = roster.page(db(), klass, wanted, search)
    return {
        "klass": klass,
        "lesson": lesson_of(klass),
        "place": place_of(klass),
        "invitation": invitation(klass),
        "joined": Pool(db(), klass).size,
        "entries": entries,
        "search": search,
        "page": page,
        "pages": pages,
    }


def _student(klass: Class) -> Player:
    return players.in_seat(db(), klass.id, read_position(request.form.get("seat"))) or abort(404)


def _back(klass: Class) -> ResponseReturnValue:
    view = {name: request.form.get(name, "")[:_LONGEST_SEARCH] or None for name in ("find", "page")}
    return redirect(url_for(".index", token=visitor.teacher_token(klass), **view))  # type: ignore[arg-type]
