"""The front page, the explanation, and the health check."""

from flask import Blueprint, session

from app.classroom.activities.doors import DOORS, Doors
from app.classroom.activities.tree import TREE, TWIST
from app.display import stage
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, HUNDRED_DOORS
from app.store import host_rounds
from app.web.auth.visitor import me
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db

bp = Blueprint("home", __name__)


@bp.get("/")
def index() -> str:
    return render_page("home/index.html", is_student="class" in session and me().in_pool)


@bp.get("/why")
def why() -> str:
    if not me().may_see_odds(DOORS):
        return render_not_yet()
    if not me().may_see_filled_in(TREE):
        return render_page("home/not_yet.html", waits_for_tree=True)
    return render_page(
        "home/why.html",
        tree=TREE.tree,
        guessing=TWIST.tree if me().may_see_filled_in(TWIST) else None,
        clueless=CLUELESS,
        score=me().games(CLASSIC),
        hosting=host_rounds.so_far(db(), me().player.id),
        streak=stage.losing_streak(),
        classic=Odds(CLASSIC),
        hundred=Odds(HUNDRED_DOORS) if me().may_see_odds(Doors(HUNDRED_DOORS)) else None,
    )


@bp.get("/healthz")
def health() -> dict[str, str]:
    db().check()
    return {"status": "ok"}
