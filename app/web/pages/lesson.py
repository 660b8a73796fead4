"""A student's view of the lesson."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom import roster
from app.classroom.lesson import STEPS
from app.classroom.participant import Ballot
from app.classroom.pool import Pool
from app.classroom.questions import COIN_GUESS, GUESS, QUESTIONS, TRANSFER_RULES, asked_in_step
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.store import scores
from app.web import visitor
from app.web.display import panels
from app.web.language import gettext
from app.web.layout import render_page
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
    values: dict[str, object] = {"klass": klass, "student": me().student}
    if not me().in_pool:
        return render_page("lesson/outside.html", **values)
    values["transfer_odds"] = Odds(TRANSFER_RULES)
    if not (slide := me().slide):
        (done,) = roster.progress(db(), klass, [me().player])
        ballots = {step: _ballots(step) for step in STEPS}
        return render_page("lesson/free.html", done=done, steps=STEPS, ballots=ballots, **values)
    if slide.activity:
        return redirect(url_for(_ACTIVITIES[slide.activity]))
    return render_page(
        "lesson/guided.html",
        slide=slide,
        ballots=_ballots(slide.step),
        score=scores.find(db(), me().player.id, CLASSIC),
        odds=Odds(CLASSIC) if me().sees_door_theory else None,
        guess=me().answer_to(GUESS),
        **values,
    )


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
        abort(403, gettext("These results are for students in a class that goes at its own pace."))
    pool = Pool(db(), klass)
    return render_page(
        "lesson/results.html",
        totals=panels.totals(pool),
        dots=panels.dots(pool),
        exact=panels.exact(pool),
        sorted_games=panels.sorted_games(pool),
        strategies=panels.strategies(pool),
        coins=panels.coins(pool, theory=True) if me().answer_to(COIN_GUESS) else None,
    )


@bp.get("/leave")
def confirm_leave() -> ResponseReturnValue:
    if not me().klass:
        return redirect(url_for("join.index"))
    return render_template("lesson/leave.html", klass=me().klass, student=me().student)


@bp.post("/leave")
def leave() -> ResponseReturnValue:
    if me().klass:
        visitor.leave_class()
    return redirect(url_for("join.index"))


def _ballots(step: int) -> list[Ballot]:
    return [me().ballot(question) for question in asked_in_step(step)]
