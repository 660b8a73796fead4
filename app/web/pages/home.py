"""The front page, the explanation, and the health check."""

from flask import Blueprint

from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS, Doors
from app.display import charts, worked_examples
from app.games.coin_odds import toss_chance
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, HUNDRED_DOORS
from app.store import host_rounds
from app.web.auth.visitor import me
from app.web.replies.rendering import render_page
from app.web.services import db

bp = Blueprint("home", __name__)


@bp.get("/")
def index() -> str:
    return render_page("home/index.html")


@bp.get("/why")
def why() -> str:
    if not me().may_see_odds(DOORS):
        return render_page("home/not_yet.html", is_guided=bool(me().position))
    places, blind = worked_examples.three_places(), worked_examples.clueless_cases()
    return render_page(
        "home/why.html",
        score=me().games(CLASSIC),
        hosting=host_rounds.so_far(db(), me().player.id),
        streak=worked_examples.losing_streak(),
        places=places,
        place_counts=worked_examples.count(places),
        blind=blind,
        blind_counts=worked_examples.count(blind),
        big_game=worked_examples.at_the_choice(HUNDRED_DOORS),
        classic=Odds(CLASSIC),
        clueless=Odds(CLUELESS) if me().may_see_odds(Doors(CLUELESS)) else None,
        hundred=Odds(HUNDRED_DOORS) if me().may_see_odds(Doors(HUNDRED_DOORS)) else None,
        coins_are_explained=me().may_see_odds(COINS),
        toss_chances={side: toss_chance(side) for side in Side},
        game_lengths=charts.game_lengths(None),
    )


@bp.get("/healthz")
def health() -> dict[str, str]:
    db().check()
    return {"status": "ok"}
