"""A student plays their lesson's experiment."""

from functools import partial
from typing import Any

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from app.classroom.model.trials import Experiment
from app.web.auth.visitor import me
from app.web.replies import experiments
from app.web.replies.rendering import render_page

bp = Blueprint("trials", __name__, url_prefix="/lesson/try")


@bp.route("/<slug>", methods=["GET", "POST"])
def index(slug: str) -> ResponseReturnValue:
    activities = lesson.activities if (lesson := me().lesson) else []
    experiment = next((each for each in activities if each.slug == slug), None)
    if not isinstance(experiment, Experiment):
        return redirect(url_for("lesson.index"))
    return experiments.play(experiment, partial(_page, experiment))


def _page(experiment: Experiment, values: dict[str, Any]) -> str:
    return render_page("trials/index.html", experiment=experiment, values=values)
