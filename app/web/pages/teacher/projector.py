"""The big screen. Its address holds no secret, and it shows no student's name."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import leading
from app.classroom.enrolment import refusal
from app.classroom.paces import pool_of
from app.classroom.planning import position_of
from app.reading.numbers import read_position
from app.store import players, rounds
from app.store.classes import Class
from app.web import i18n
from app.web.auth.teacher import still_open, taught_class
from app.web.replies.invitation import invitation
from app.web.replies.navigation import render_for
from app.web.services import db, services

bp = Blueprint("projector", __name__, url_prefix="/class/<code>/projector")


@bp.get("")
def index(code: str) -> str:
    return _screen("projector/index.html", taught_class(code))


@bp.get("/live")
def live(code: str) -> str:
    return _screen("projector/screen.html", taught_class(code))


@bp.post("/doors")
def move(code: str) -> ResponseReturnValue:
    """A move in the round that the class plays together, which no result counts."""
    screen, rng = players.add_screen(db(), taught_class(code)), services().rng
    number, door = (read_position(request.form.get(name)) for name in ("round", "door"))
    rounds.take_turn(db(), screen, number, request.args.get("phase", ""), door, rng)
    return redirect(url_for(".index", code=code))


@bp.post("/reopen")
def reopen_vote(code: str) -> ResponseReturnValue:
    leading.reopen_vote(db(), still_open(taught_class(code)))
    return redirect(url_for(".index", code=code))


def _screen(template: str, klass: Class) -> str:
    i18n.impose(klass)
    pool, position = pool_of(db(), klass), position_of(klass)
    screen, values = position.slide.screen.fill(pool, position)
    return render_for(
        klass,
        template,
        screen=screen,
        values=values,
        shut_out=pool.shut_out_of(position.slide.asks) if position.slide.asks else 0,
        students=pool.size,
        refusal=refusal(klass),
        invitation=invitation(klass),
    )
