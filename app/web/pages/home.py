"""The front page, the explanation, and the health check."""

from flask import Blueprint, render_template

from app.games.rules import CLASSIC
from app.store import scores
from app.web.services import db
from app.web.visitor import me

bp = Blueprint("home", __name__)


@bp.get("/")
def index() -> str:
    return render_template("home/index.html")


@bp.get("/why")
def why() -> str:
    if not me().sees_door_theory:
        return render_template("home/not_yet.html")
    return render_template("home/why.html", score=scores.find(db(), me().player.id, CLASSIC))


@bp.get("/healthz")
def health() -> dict[str, str]:
    db().check()
    return {"status": "ok"}
