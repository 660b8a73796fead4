"""One fresh question at a time, for anyone. A miss is counted out as a tree before it is shown."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from flask import Blueprint, abort, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks.practice import IN_A_ROW, Practice, kinds_for, last_missed, must_wait_for
from app.classroom.model.trees import TreeExercise
from app.lessons import DEFAULT_TOPIC, TOPICS
from app.reading.numbers import read_position
from app.store.players import Player
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.forms.students import AnswerForm
from app.web.forms.trees import level_form
from app.web.replies.rendering import render_page
from app.web.services import db

bp = Blueprint("practice", __name__, url_prefix="/practice")


@bp.before_request
def _admit() -> ResponseReturnValue | None:
    """Find the topic, and refuse a student who has a secret left about it."""
    usual = klass.topic_name if (klass := me().klass) else DEFAULT_TOPIC.name
    if (name := request.values.get("topic", "").strip().lower() or usual) not in TOPICS:
        abort(400, gettext("Choose one of: %(options)s.", options=", ".join(TOPICS)))
    g.practised, g.lessons = TOPICS[name], visitor.my_lessons()
    if waiting := must_wait_for(g.practised, g.lessons):
        return render_page("practice/not_yet.html", waiting=waiting), 403
    return None


@bp.url_defaults
def _keep_topic(_endpoint: str, values: dict[str, Any]) -> None:
    if "practised" in g:
        values.setdefault("topic", g.practised.name)


@bp.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    """The question. Its form says which it showed, so that a double tap answers only once."""
    topic, so_far, form = g.practised, _so_far(), AnswerForm()
    asked = so_far.question(
        topic, kinds_for(topic, g.lessons), crc32(visitor.seat_holder().encode())
    )
    shown, is_skipped = f"{so_far.tries}-{asked.kind.name}", "skip" in request.form
    if request.method == "POST" and (
        so_far.is_finished or request.form.get("shown", shown) != shown
    ):
        return _onward(so_far)
    if is_skipped or form.validate_on_submit():
        return _onward(_keep(so_far.after(asked, None if is_skipped else form.answer.answer)))
    if so_far.is_finished:
        return _page("done", so_far)
    page = _page("question", so_far, problem=asked.problem, shown=shown, form=form)
    return page, 400 if form.errors else 200


@bp.route("/tree", methods=["GET", "POST"])
def tree() -> ResponseReturnValue:
    """A level of the missed question's tree to fill in, or its working after the last."""
    so_far = _so_far()
    mark = so_far.last_mark(g.practised)
    if not mark or read_position(request.args.get("tries")) != so_far.tries:
        return redirect(url_for(".index"))
    exercise = TreeExercise.of(mark.problem)
    level = read_position(request.args.get("level")) or exercise.levels[0]
    if level not in exercise.levels:
        return _page("worked", so_far)
    form = level_form(exercise, level)
    if form.validate_on_submit():
        return redirect(url_for(".tree", tries=so_far.tries, level=level + 1, right="yes"))
    page = _page("tree", so_far, exercise=exercise, level=level, form=form)
    return page, 400 if form.errors else 200


@bp.post("/again")
def again() -> ResponseReturnValue:
    if (so_far := _so_far()).is_finished:
        _keep(replace(so_far, in_a_row=0, last=None))
    return redirect(url_for(".index"))


def _seat() -> Player | None:
    """A student's practice stays with their first seat, even when that lesson is closed."""
    return next((it.student for it in g.lessons if it.student and not it.student.removed), None)


def _so_far() -> Practice:
    found = Practice.find(db(), (_seat() or me().player).id, g.practised)
    return found or Practice(missed=[kind.name for kind in last_missed(g.practised, g.lessons)])


def _keep(so_far: Practice) -> Practice:
    so_far.keep(db(), (_seat() or stored_me().player).id, g.practised)
    return so_far


def _onward(so_far: Practice) -> ResponseReturnValue:
    is_miss = so_far.last and not so_far.in_a_row
    return redirect(url_for(".tree", tries=so_far.tries) if is_miss else url_for(".index"))


def _page(name: str, so_far: Practice, **values: Any) -> str:
    shared = {"topic": g.practised, "mark": so_far.last_mark(g.practised), "needed": IN_A_ROW}
    return render_page(f"practice/{name}.html", so_far=so_far, **shared, **values)
