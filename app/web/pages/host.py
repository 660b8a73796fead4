"""The game from the host's seat."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.games.host_seat import is_forced, open_as_host
from app.games.monty_hall import IllegalMoveError
from app.store import host_rounds
from app.web import visitor
from app.web.forms.numbers import read_position
from app.web.services import db
from app.web.visitor import me, stored_me

bp = Blueprint("host", __name__, url_prefix="/host")


@bp.get("")
def index() -> str:
    """The waiting round, or with ``?done=`` a finished one."""
    forced = host_rounds.so_far(db(), me().player.id)
    done = read_position(request.args.get("done"))
    game = host_rounds.finished(db(), me().player.id, done) if done else None
    game = game or host_rounds.waiting(visitor.browser_id(), forced.rounds + 1)
    return render_template(
        "host/index.html",
        game=game,
        number=forced.rounds + 1,
        forced=forced,
        is_forced=is_forced(game),
        tried=read_position(request.args.get("tried")),
    )


@bp.post("")
def open_door() -> ResponseReturnValue:
    hosting = host_rounds.so_far(db(), me().player.id)
    number = hosting.rounds + 1
    seen = read_position(request.form.get("round", str(number)))
    if seen != number:
        return redirect(url_for(".index", done=seen))
    game = host_rounds.waiting(visitor.browser_id(), number)
    door = read_position(request.form.get("door"))
    try:
        open_as_host(game, door)
    except IllegalMoveError:
        return redirect(url_for(".index", tried=door))
    host_rounds.add(db(), stored_me().player.id, hosting, game)
    return redirect(url_for(".index", done=number))
