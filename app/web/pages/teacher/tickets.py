"""Reading a class's exit tickets, and marking their explanations, all without names."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.marks.marking import (
    LONGEST_ON_SCREEN,
    MOST_ON_SCREEN,
    MOST_POINTS,
    marks_by_seat,
)
from app.classroom.model.classes import Class
from app.classroom.people import roster
from app.classroom.results.pools import pool_of
from app.reading.numbers import read_position
from app.store import answers, hand_ins, players
from app.translations.messages import gettext
from app.web.auth.teacher import as_handed_in, control_page, taught_class, taught_student
from app.web.replies.teaching import render_for
from app.web.services import db

bp = Blueprint("tickets", __name__, url_prefix="/class/<code>")
_POINTS = {str(points): points for points in range(MOST_POINTS + 1)} | {"none": None}


@bp.get("/tickets")
def index(code: str) -> str:
    return _page(taught_class(code))


@bp.post("/tickets")
def choose(code: str) -> ResponseReturnValue:
    """Put a student's explanation on the big screen, or take it off."""
    klass = taught_class(code)
    student = taught_student(klass)
    if request.form.get("show") != "yes":
        answers.take_back(db(), student.id, answers.ON_SCREEN)
    else:
        written = hand_ins.explanations(db(), klass.id)
        chosen = {seat for seat, each in written.items() if each.is_on_screen}
        if len(chosen - {student.seat}) >= MOST_ON_SCREEN:
            return _page(klass, is_refused=True), 409
        if student.seat in written:
            answers.give(db(), student.id, {answers.ON_SCREEN: "yes"})
    page = read_position(request.args.get("page")) or None
    return redirect(url_for(".index", code=code, page=page, _anchor=f"seat-{student.seat}"))


def _page(klass: Class, *, is_refused: bool = False) -> str:
    written = hand_ins.explanations(db(), klass.id)
    shown, page, pages = roster.page_of(list(written.items()), request.args.get("page"))
    return render_for(
        klass,
        "tickets/index.html",
        back=control_page(klass),
        ticket=pool_of(db(), klass).ticket,
        written=shown,
        marks=marks_by_seat(db(), klass),
        page=page,
        pages=pages,
        chosen=sum(each.is_on_screen for each in written.values()),
        most=MOST_ON_SCREEN,
        longest=LONGEST_ON_SCREEN,
        is_refused=is_refused,
    )


@bp.get("/explanations")
def marking(code: str) -> ResponseReturnValue:
    """The explanation from ``seat``, or else the first with no points that comes ``after``."""
    klass = _class_to_mark(code)
    written = hand_ins.explanations(db(), klass.id)
    unmarked = [seat for seat, each in written.items() if each.points is None]
    seat, after = (read_position(request.args.get(name)) for name in ("seat", "after"))
    student = players.in_seat(db(), klass.id, seat) if seat in written else None
    if unmarked and not student:
        # Each has its own address, so that Back leads to the one that was just marked.
        seat = next((each for each in unmarked if each > after), unmarked[0])
        return redirect(url_for(".marking", code=code, seat=seat))
    if student:
        (work,) = homework.of_students(db(), klass, [student])
        earlier, later = [it for it in written if it < seat], [it for it in written if it > seat]
        neighbours = max(earlier, default=0), min(later, default=0)
    else:
        work, neighbours = None, (after if after in written else 0, 0)
    values = {"written": written, "unmarked": unmarked, "work": work, "neighbours": neighbours}
    return render_for(klass, "tickets/marking.html", **values)


@bp.post("/explanations")
def mark(code: str) -> ResponseReturnValue:
    klass = _class_to_mark(code)
    student, typed = taught_student(klass), request.form.get("points", "")
    if typed not in _POINTS:
        abort(400, gettext("Choose one of: %(options)s.", options=", ".join(_POINTS)))
    (work,) = homework.of_students(db(), klass, [student])
    if not as_handed_in(work).explanation:
        abort(409, gettext("This student has no explanation to mark."))
    hand_ins.decide(db(), student.id, points=_POINTS[typed])
    if _POINTS[typed] is None:
        return redirect(url_for(".marking", code=code, seat=student.seat))
    return redirect(url_for(".marking", code=code, after=student.seat))


def _class_to_mark(code: str) -> Class:
    if not (klass := taught_class(code)).takes_points:
        abort(409, gettext("Explanations do not count in this lesson, so they get no points."))
    return klass
