"""A move at an experiment, and the page that follows it."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.classroom.model.trials import Experiment, Playing
from app.web.auth import visitor
from app.web.auth.teacher import keyed_hash
from app.web.replies.rendering import wants_regions
from app.web.services import db, services


def playing() -> Playing:
    """The visitor. Their secret changes with each tour, so that none repeats the last."""
    player = visitor.me().player
    tour = "" if visitor.me().in_pool else session.get("tours")
    return Playing(db(), player, services().rng, keyed_hash(f"luck of {player.id} {tour}"))


def play(experiment: Experiment, render: Callable[[dict[str, Any]], str]) -> ResponseReturnValue:
    """Make the form's move, if there is one. ``render`` makes a page of the macro's arguments."""
    at = playing()
    asked: Mapping[str, str] = request.args
    if request.method == "POST":
        try:
            asked = experiment.move(at, request.values)
        except ValueError as error:
            return render(experiment.show(at, request.form) | {"error": str(error)}), 400
        if not wants_regions():
            address: dict[str, Any] = {**(request.view_args or {}), **asked}
            return redirect(url_for(str(request.endpoint), **address))
    return render(experiment.show(at, asked))
