"""Marking the explanations, one after another and without names."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import explanations, homework
from app.classroom.marking import MOST_POINTS
from app.classroom.planning import lesson_of
from app.classroom.problem_sets import full_answer_for, prompt_for
from app.reading.numbers import read_position
from app.store import rulings
from app.translations.messages import gettext
from app.web.auth.teacher import as_handed_in, taught_class, taught_student
from app.web.replies.navigation import render_for
from app.web.services import db

bp = Blueprint("explanations", __name__, url_prefix="/class/<code>/explanations")

_POINTS = {str(points): points for points in range(MOST_POINTS + 1)} | {"none": None}


@bp.get("")
def index(code: str) -> ResponseReturnValue:
    """The explanation from ``seat``, or else the first with no points that comes ``after``."""
    klass = taught_class(code)
    pile = explanations.pile(db(), klass)
    seat, after = (read_position(request.args.get(name)) for name in ("seat", "after"))
    if seat not in pile.texts and (seat := pile.unmarked_after(after)):
        # Each has its own address, so that Back leads to the one that was just marked.
        return redirect(url_for(".index", code=code, seat=seat))
    return render_for(
        klass,
        "explanations/index.html",
        pile=pile,
        seat=seat,
        neighbours=pile.neighbours(seat) if seat else (after if after in pile.texts else 0, 0),
        prompt=prompt_for(lesson_of(klass)),
        full_answer=full_answer_for(lesson_of(klass)),
    )


@bp.post("")
def mark(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    student, typed = taught_student(klass), request.form.get("points", "")
    if typed not in _POINTS:
        abort(400, gettext("Choose one of: %(options)s.", options=", ".join(_POINTS)))
    (work,) = homework.of_students(db(), klass, [student])
    if not as_handed_in(work).explanation:
        abort(409, gettext("This student has no explanation to mark."))
    rulings.make(db(), student.id, points=_POINTS[typed])
    if _POINTS[typed] is None:
        return redirect(url_for(".index", code=code, seat=student.seat))
    return redirect(url_for(".index", code=code, after=student.seat))
