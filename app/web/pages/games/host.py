"""The game from the host's seat."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from app.games.monty_hall import Phase
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.lessons.doors.activities import DOORS
from app.web.auth.visitor import me
from app.web.replies import host_seat
from app.web.replies.rendering import render_page, render_regions, wants_regions

bp = Blueprint("host", __name__, url_prefix="/host")

_ROUNDS_BEFORE_THEORY = 5


@bp.get("")
def index() -> str:
    return _show(host_seat.asked_for())


@bp.post("")
def open_door() -> ResponseReturnValue:
    seat, query = host_seat.open_door()
    return _show(seat) if wants_regions() else redirect(url_for(".index", **query))


def _show(seat: host_seat.Seat) -> str:
    shows_theory = seat.hosting.rounds >= _ROUNDS_BEFORE_THEORY and me().may_see_odds(DOORS)
    values = seat.as_values() | {
        "exact": Odds(CLASSIC).win(Choice.SWITCH) if shows_theory else None
    }
    if wants_regions():
        return render_regions("host/regions.html", counted=seat.game.phase is Phase.OVER, **values)
    return render_page("host/index.html", **values)
