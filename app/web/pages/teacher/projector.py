"""The big screen. Its address holds no secret, and it shows no student's name."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.model.classes import Class
from app.classroom.people import leading
from app.classroom.people.enrolment import refusal
from app.classroom.results.pools import pool_of
from app.reading.numbers import read_position
from app.store import class_results, players, rounds
from app.web import i18n
from app.web.auth.teacher import admit_projector, by_projector_link, projected_class, still_open
from app.web.replies.invitation import Invitation
from app.web.replies.teaching import render_for, show_posted_slide
from app.web.services import db, services

bp = Blueprint("projector", __name__)
bp.add_app_template_global(by_projector_link)


@bp.get("/projector/<code>/<key>")
def open_link(code: str, key: str) -> ResponseReturnValue:
    """The projector link. It redirects at once, so that its key is not left on the big screen."""
    return redirect(url_for(".index", code=admit_projector(code, key).code))


@bp.get("/class/<code>/projector")
def index(code: str) -> str:
    return _screen("projector/index.html", projected_class(code))


@bp.get("/class/<code>/projector/preview")
def preview(code: str) -> str:
    """For the control page: the slide that is on screen, and how many have finished its step."""
    klass = projected_class(code)
    finished = homework.count_finished_step(db(), klass, klass.position.step)
    return _screen("projector/preview.html", klass, finished=finished)


@bp.get("/class/<code>/projector/live")
def live(code: str) -> str:
    return _screen("projector/screen.html", projected_class(code))


@bp.post("/class/<code>/projector/slide")
def go_to_slide(code: str) -> ResponseReturnValue:
    return show_posted_slide(projected_class(code))


@bp.post("/class/<code>/projector/doors")
def move(code: str) -> ResponseReturnValue:
    """A move in the round that the class plays together, which no result counts."""
    screen, rng = players.add_screen(db(), projected_class(code)), services().rng
    number, door = (read_position(request.form.get(name)) for name in ("round", "door"))
    rounds.take_turn(db(), screen, number, request.args.get("phase", ""), door, rng)
    return redirect(url_for(".index", code=code))


@bp.post("/class/<code>/projector/reopen")
def reopen_vote(code: str) -> ResponseReturnValue:
    leading.reopen_vote(db(), still_open(projected_class(code)))
    return redirect(url_for(".index", code=code))


def _screen(template: str, klass: Class, **more: object) -> str:
    i18n.impose(klass)
    pool, position = pool_of(db(), klass, shows_names=not by_projector_link()), klass.position
    screen, values = pool.fill(position.slide.screen, position)
    asked = [question.name for question in position.slide.asks]
    return render_for(
        klass,
        template,
        screen=screen,
        values=values,
        shut_out=class_results.shut_out_of(db(), klass.id, asked) if asked else 0,
        students=pool.size,
        refusal=refusal(klass, is_launched=True),
        invitation=Invitation(klass),
        **more,
    )
