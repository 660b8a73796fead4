"""Five minutes of any topic for one visitor: bet, play, see the evidence, count, and answer."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks.marking import Mark
from app.classroom.model.lessons import Task, Topic, Tour
from app.classroom.model.tickets import pick
from app.classroom.model.trials import Experiment
from app.lessons import DEFAULT_TOPIC, TOPICS, with_tours
from app.reading.chances import ChanceError, plain_chance
from app.reading.numbers import read_position
from app.store import answers
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.forms.students import AnswerForm
from app.web.forms.trees import level_form
from app.web.replies import experiments
from app.web.replies.invitation import base_urls, link_at
from app.web.replies.rendering import render_page
from app.web.services import db

bp = Blueprint("tour", __name__, url_prefix="/tour")


@bp.url_value_preprocessor
def _take_topic(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.topic_name = (values or {}).pop("topic", request.args.get("topic", DEFAULT_TOPIC.name))


@bp.url_defaults
def _keep_topic(_endpoint: str, values: dict[str, Any]) -> None:
    if "topic_name" in g:
        values.setdefault("topic", g.topic_name)


@bp.before_request
def _admit() -> ResponseReturnValue | None:
    """Send a student to their lesson, whose answers this would give."""
    if me().in_pool:
        return redirect(url_for("lesson.index"))
    return None if g.topic_name in with_tours() else abort(404)


@bp.route("", methods=["GET", "POST"])
@bp.route("/<topic>", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    """The bet, which is the visitor's guess on every page. Back leads here from the first game."""
    question = _topic().question
    is_under_way = session.get("tour") == _topic().name and _bet()
    if (guess := request.form.get(question.name, "")) not in question.options:
        return _page("bet", stop=1, is_under_way=is_under_way, onward=_after(1), **_sharing())
    answers.change(db(), stored_me().player.id, question.name, guess)
    if not is_under_way:
        for task in _tour().tasks:
            _experiment(task).start_again(experiments.playing())
        session.update(tour=_topic().name, tours=session.get("tours", 0) + 1)
    return redirect(_after(1))


@bp.post("/<topic>/again")
def start_again() -> ResponseReturnValue:
    session.pop("tour", None)
    return redirect(url_for(".index"))


@bp.route("/<topic>/play/<game>", methods=["GET", "POST"])
def play(game: str) -> ResponseReturnValue:
    number = read_position(game)
    if not (me().player.id and 1 <= number <= len(_tour().tasks)):
        return redirect(url_for(".index"))
    return experiments.play(_experiment(_tour().tasks[number - 1]), partial(_playing, number))


@bp.get("/<topic>/evidence")
def evidence() -> str:
    stop = len(_tour().tasks) + 2
    return _page(
        "evidence", stop, onward=_after(stop), evidence=_tour().evidence(experiments.playing())
    )


@bp.route("/<topic>/tree", methods=["GET", "POST"])
def tree() -> ResponseReturnValue:
    """A level of the tree to fill in, or the whole tree after the last. Nothing is stored."""
    exercise, stop = _tour().tree, len(_tour().tasks) + 3
    level = read_position(request.args.get("level")) or exercise.levels[0]
    if level not in exercise.levels:
        return _page("counted", stop, exercise=exercise, onward=_after(stop))
    form = level_form(exercise, level)
    if form.validate_on_submit():
        return redirect(url_for(".tree", level=level + 1, right="yes"))
    page = _page("tree", stop, exercise=exercise, level=level, form=form)
    return page, 400 if form.errors else 200


@bp.route("/<topic>/question", methods=["GET", "POST"])
def question() -> ResponseReturnValue:
    form = AnswerForm()
    if form.validate_on_submit():
        return redirect(url_for(".answer", given=form.answer.answer))
    return _page("question", len(_stops()), form=form), 400 if form.errors else 200


@bp.get("/<topic>/answer")
def answer() -> str:
    """The worked question, with a verdict on the answer that is ``given`` in the address."""
    names = list(with_tours())
    try:
        given = plain_chance(request.args.get("given", ""))
    except ChanceError:
        given = None
    if session.get("tour") == _topic().name:
        visitor.remember("tour", None)
    return _page(
        "answer",
        stop=len(_stops()) + 1,
        mark=Mark(_tour().problem, given),
        following=TOPICS[pick(names, names.index(_topic().name) + 1)],
        **_sharing(),
    )


def _topic() -> Topic:
    return TOPICS[g.topic_name]


def _tour() -> Tour:
    return with_tours()[g.topic_name]


def _experiment(task: Task) -> Experiment:
    assert isinstance(task.activity, Experiment)
    return task.activity


def _bet() -> str | None:
    return _topic().question.options.get(me().answer_to(_topic().question) or "")


def _stops() -> list[str]:
    games = (url_for(".play", game=at) for at, _ in enumerate(_tour().tasks, start=1))
    return [url_for(".index"), *games, *map(url_for, (".evidence", ".tree", ".question"))]


def _after(stop: int) -> str:
    """The address of the next stop. They are numbered from 1."""
    return _stops()[stop]


def _sharing() -> dict[str, str]:
    base = base_urls()[0]
    return {"link": link_at(base, url_for(".index")), "site": link_at(base, request.script_root)}


def _playing(number: int, values: dict[str, Any]) -> str:
    task = _tour().tasks[number - 1]
    done = me().done(task)
    values.setdefault("is_done", task.is_met_by(done))
    return _page("play", number + 1, task=task, done=done, values=values, onward=_after(number + 1))


def _page(name: str, stop: int, **values: Any) -> str:
    return render_page(
        f"tour/{name}.html", topic=_topic(), bet=_bet(), stop=stop, stops=len(_stops()), **values
    )
