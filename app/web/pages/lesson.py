"""A student's view of the lesson."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import roster
from app.classroom.pool import Pool
from app.classroom.questions import QUESTIONS
from app.games.rules import CLASSIC
from app.store import scores
from app.web import visitor
from app.web.services import db
from app.web.visitor import me

bp = Blueprint("lesson", __name__, url_prefix="/lesson")

_ACTIVITIES = {
    "play": "play.index",
    "strategy": "strategy.index",
    "host": "host.index",
    "why": "home.why",
    "coins": "coins.index",
}


@bp.get("")
def index() -> ResponseReturnValue:
    """Wherever this student should be now."""
    if not (klass := me().klass):
        return redirect(url_for("join.index"))
    visitor.remember("followed", visitor.lesson_place())
    if not me().in_pool:
        return render_template("lesson/outside.html")
    if not (slide := me().slide):
        (done,) = roster.progress(db(), klass, [me().player])
        return render_template("lesson/free.html", done=done)
    if slide.activity:
        return redirect(url_for(_ACTIVITIES[slide.activity]))
    score = scores.find(db(), me().player.id, CLASSIC)
    return render_template("lesson/guided.html", slide=slide, score=score)


@bp.get("/state")
def state() -> Response:
    """What students' pages poll: where they belong, and the teacher's slide."""
    klass = me().klass
    text = f"{visitor.lesson_place()} {klass.slide}" if klass else "gone"
    return Response(text, mimetype="text/plain")


@bp.post("/answer")
def answer() -> ResponseReturnValue:
    answered = [question for name, question in QUESTIONS.items() if name in request.form]
    if me().in_pool:
        for question in answered:
            me().answer(db(), question, request.form[question.name])
    return redirect(url_for(".index", _anchor=answered[0].name if answered else None))


@bp.get("/results")
def results() -> str:
    klass = me().klass
    if not klass or not me().in_pool or me().slide:
        abort(403, "These results are for students in a class that goes at its own pace.")
    return render_template("lesson/results.html", pool=Pool(db(), klass))


@bp.get("/leave")
def confirm_leave() -> ResponseReturnValue:
    return render_template("lesson/leave.html") if me().klass else redirect(url_for("join.index"))


@bp.post("/leave")
def leave() -> ResponseReturnValue:
    if me().klass:
        visitor.leave_class()
    return redirect(url_for("join.index"))
