"""The exit ticket, which also ends a homework. A refused page keeps what was typed in it."""

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.people.participant import Obstacle, SeatStatus
from app.reading.numbers import read_position
from app.web.auth import visitor
from app.web.auth.visitor import me
from app.web.forms.students import HandInForm
from app.web.replies.rendering import class_bar, homework_bar
from app.web.services import db

bp = Blueprint("hand_in", __name__, url_prefix="/lesson/questions")


@bp.get("")
def index() -> ResponseReturnValue:
    if _obstacle() is Obstacle.HANDED_IN:
        return redirect(url_for("lesson.marks"))
    if _obstacle() is Obstacle.VOTES_LEFT or me().status is SeatStatus.ALONE:
        return redirect(url_for("lesson.index"))
    form = _form()
    if (student := me().student) and _is_own_page():
        form.process(data=homework.unsent_ticket(db(), student))
    return _page(form, _obstacle())


@bp.post("")
def submit() -> ResponseReturnValue:
    """Hand in. The page's own buttons add a ``stage``, to check or change the answers."""
    form, obstacle, stage = _form(), _obstacle(), request.form.get("stage")
    may_stand = obstacle in (None, Obstacle.HANDED_IN)
    if may_stand and not stage and form.validate():
        if homework.hand_in(db(), me().player, form.typed, form.explanation.text, _attempt()):
            return redirect(url_for("lesson.index"))
        obstacle = Obstacle.HANDED_IN
    if obstacle:
        return _page(form, obstacle), 409
    if not form.validate():
        return _page(form), 400
    return _page(form, is_checking=stage == "check")


@bp.get("/news")
def news() -> str:
    """Why the ticket cannot be handed in now, if it cannot. The page polls this."""
    return render_template("hand_in/news.html", obstacle=_obstacle(), who=me())


def _is_own_page() -> bool:
    """Whether this browser has the seat that the page was made for, even in a closed class."""
    return bool(me().seat_name) and visitor.named() in ("", me().seat_name)


def _attempt() -> int:
    """The attempt that the page was made for. Each attempt has its own questions."""
    named = read_position(request.values.get("attempt"))
    return named if named and me().has_handed_in else me().attempt


def _obstacle() -> Obstacle | None:
    if not _is_own_page():
        return Obstacle.NOT_SEATED
    is_old = me().in_pool and _attempt() != me().attempt
    return Obstacle.HANDED_IN if is_old else me().obstacle_to_handing_in


def _form() -> HandInForm:
    form, klass, student = HandInForm(), me().klass, me().student
    is_secret = _obstacle() is Obstacle.VOTES_LEFT or _attempt() > me().attempt
    if klass and student and _is_own_page() and not is_secret:
        form.ask(klass, student.seat, _attempt())
    form.drop_spare_boxes()
    return form


def _page(form: HandInForm, obstacle: Obstacle | None = None, *, is_checking: bool = False) -> str:
    visitor.note_class_language()
    g.identity = visitor.named() or me().seat_name or me().identity
    student = me().student if _is_own_page() else None
    return render_template(
        "hand_in/index.html",
        class_bar=student and (class_bar() if me().position else homework_bar(student)),
        may_be_shown=bool(student and (lesson := me().lesson) and lesson.has_ticket),
        is_check=bool(student and (klass := me().klass) and klass.lesson.checked),
        student=student,
        form=form,
        attempt=_attempt(),
        obstacle=obstacle,
        who=me(),
        is_checking=is_checking,
        **visitor.place_in_series(),
    )
