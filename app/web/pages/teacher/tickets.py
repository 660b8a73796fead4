"""A class's exit tickets, with no names: the marks, the mistakes and the explanations."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import explanations, roster
from app.classroom.paces import pool_of
from app.classroom.problem_sets import prompt_for
from app.reading.numbers import read_position
from app.store.classes import Class
from app.web.auth.teacher import control_page, taught_class, taught_student
from app.web.replies.navigation import render_for
from app.web.services import db

bp = Blueprint("tickets", __name__, url_prefix="/class/<code>/tickets")


@bp.get("")
def index(code: str) -> str:
    return _page(taught_class(code))


@bp.post("")
def choose(code: str) -> ResponseReturnValue:
    """Put a student's explanation on the big screen, or take it off."""
    klass = taught_class(code)
    student = taught_student(klass)
    if request.form.get("show") != "yes":
        explanations.take_off_screen(db(), student)
    elif not explanations.put_on_screen(db(), klass, student):
        return _page(klass, is_refused=True), 409
    page = read_position(request.args.get("page")) or None
    return redirect(url_for(".index", code=code, page=page, _anchor=f"seat-{student.seat}"))


def _page(klass: Class, *, is_refused: bool = False) -> str:
    pool = pool_of(db(), klass)
    written = explanations.of_class(db(), klass, pool.lesson)
    shown, page, pages = roster.page_of(written, request.args.get("page"))
    return render_for(
        klass,
        "tickets/index.html",
        back=control_page(klass),
        ticket=pool.ticket,
        prompt=prompt_for(pool.lesson),
        written=shown,
        page=page,
        pages=pages,
        chosen=sum(each.is_on_screen for each in written),
        most=explanations.MOST_ON_SCREEN,
        longest=explanations.LONGEST_ON_SCREEN,
        is_refused=is_refused,
    )
