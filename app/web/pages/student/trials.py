"""A student repeats their lesson's experiment."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.model.trials import Trials
from app.store import trials
from app.web.auth.visitor import me
from app.web.replies.rendering import render_page, render_regions, wants_regions
from app.web.services import db, services

bp = Blueprint("trials", __name__, url_prefix="/lesson/try")


@bp.route("/<slug>", methods=["GET", "POST"])
def index(slug: str) -> ResponseReturnValue:
    activities = lesson.activities if (lesson := me().lesson) else []
    experiment = next((each for each in activities if each.slug == slug), None)
    if not isinstance(experiment, Trials):
        return redirect(url_for("lesson.index"))
    if request.method == "POST":
        trials.add(db(), me().player.id, slug, experiment.draw(services().rng))
        if not wants_regions():
            return redirect(url_for(".index", slug=slug))
    values = {"experiment": experiment, "counts": trials.of_player(db(), me().player.id, slug)}
    if wants_regions():
        return render_regions("trials/regions.html", counted=True, **values)
    return render_page("trials/index.html", **values)
