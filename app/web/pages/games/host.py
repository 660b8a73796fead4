"""The game from the host's seat."""

from typing import Any, NamedTuple

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.display import stage
from app.games.monty_hall import (
    Door,
    Hosting,
    IllegalMoveError,
    Phase,
    Round,
    is_forced,
    open_as_host,
)
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Choice
from app.lessons.doors.activities import DOORS
from app.reading.numbers import read_position
from app.store import host_rounds
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.replies.rendering import render_page, render_regions, wants_regions
from app.web.services import db

bp = Blueprint("host", __name__, url_prefix="/host")

_ROUNDS_BEFORE_THEORY = 5


class Seat(NamedTuple):
    game: Round
    hosting: Hosting
    tried: int = 0  # A door that the host was not allowed to open.


@bp.get("")
def index() -> str:
    """The waiting round, or with ``?done=`` a finished one."""
    seat = _find(done=read_position(request.args.get("done")))
    return _show(seat._replace(tried=read_position(request.args.get("tried"))))


@bp.post("")
def open_door() -> ResponseReturnValue:
    seat, query = _move()
    return _show(seat) if wants_regions() else redirect(url_for(".index", **query))


def _move() -> tuple[Seat, dict[str, Any]]:
    """Make the form's move. Also gives the query with which ``index`` finds the result."""
    game, hosting, _ = _find()
    number = hosting.rounds + 1
    seen = read_position(request.form.get("round", str(number)))
    door = read_position(request.form.get("door"))
    if seen == number:
        try:
            open_as_host(game, door)
        except IllegalMoveError:
            return Seat(game, hosting, tried=door), {"tried": door}
        if host_rounds.add(db(), stored_me().player.id, hosting, game):
            return Seat(game, hosting.after(game)), {"done": seen}
    return _find(done=seen), {"done": seen}


def _find(done: int = 0) -> Seat:
    hosting = host_rounds.so_far(db(), me().player.id)
    game = host_rounds.finished(db(), me().player.id, done) if done else None
    return Seat(game or host_rounds.waiting(visitor.browser_id(), hosting.rounds + 1), hosting)


def _show(seat: Seat) -> str:
    shows_theory = seat.hosting.rounds >= _ROUNDS_BEFORE_THEORY and me().may_see_odds(DOORS)
    values: dict[str, Any] = {
        "seat": seat,
        "labels": {door.number: _describe(door, seat.game) for door in seat.game.doors},
        "is_forced": is_forced(seat.game),
        "exact": Odds(CLASSIC).win(Choice.SWITCH) if shows_theory else None,
    }
    if wants_regions():
        return render_regions("host/regions.html", counted=seat.game.phase is Phase.OVER, **values)
    return render_page("host/index.html", **values)


def _describe(door: Door, game: Round) -> str:
    """A door's label for the host, who sees through every door."""
    if door.number in game.opened:
        return gettext("Door %(number)s: a goat, opened", number=door.number)
    if door.number != game.first_pick:
        return stage.describe(door.number, "gold" if door.is_winner() else "goat")
    if door.is_winner():
        return gettext("Door %(number)s: the gold, picked", number=door.number)
    return gettext("Door %(number)s: a goat, picked", number=door.number)
