"""A student plays their lesson's experiment."""

from functools import partial
from typing import Any

from flask import Blueprint, get_template_attribute, redirect, url_for
from flask.typing import ResponseReturnValue

from app.classroom.model.trials import Experiment
from app.web.auth.visitor import me
from app.web.replies import experiments
from app.web.replies.rendering import (
    class_bar,
    render_page,
    render_regions,
    wants_ahead,
    wants_regions,
)

bp = Blueprint("trials", __name__, url_prefix="/lesson/try")


@bp.route("/<slug>", methods=["GET", "POST"])
def index(slug: str) -> ResponseReturnValue:
    activities = lesson.activities if (lesson := me().lesson) else []
    experiment = next((each for each in activities if each.slug == slug), None)
    if not isinstance(experiment, Experiment):
        return redirect(url_for("lesson.index"))
    return experiments.play(experiment, partial(_page, experiment))


def _page(experiment: Experiment, values: dict[str, Any]) -> str:
    if not wants_regions():
        return render_page("trials/index.html", experiment=experiment, values=values)
    return render_regions(
        "trials/regions.html",
        counted=True,
        experiment=experiment,
        bar=class_bar(),
        play=get_template_attribute(experiment.template, "play"),
        values=values,
        ahead=wants_ahead() and experiment.ahead(experiments.playing(), values),
    )
