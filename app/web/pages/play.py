"""The Monty Hall game, played by clicking doors."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.classroom.questions import GUESS
from app.games.monty_hall import Round
from app.store import rounds, scores
from app.web import visitor
from app.web.forms.games import RulesForm, rules_data
from app.web.forms.numbers import read_position
from app.web.services import db, services
from app.web.visitor import me, stored_me

bp = Blueprint("play", __name__, url_prefix="/play")


@bp.get("")
def index() -> str:
    return _page()


@bp.post("/pick")
def pick() -> ResponseReturnValue:
    return _move(lambda game: game.pick(_door()))


@bp.post("/reveal")
def reveal() -> ResponseReturnValue:
    return _move(lambda game: game.reveal(services().rng))


@bp.post("/decide")
def decide() -> ResponseReturnValue:
    return _move(lambda game: game.decide(_door()))


@bp.post("/next")
def next_round() -> ResponseReturnValue:
    number = rounds.deal_next(db(), me().player.id, _round_seen(), services().rng).number
    visitor.remember("round", number)
    return redirect(url_for("lesson.index")) if visitor.class_has_moved_on() else _back()


@bp.post("/rules")
def change_rules() -> ResponseReturnValue:
    form = RulesForm()
    if not form.validate():
        return _page(form), 400
    number = rounds.change_rules(db(), stored_me().player.id, form.rules, services().rng).number
    visitor.remember("round", number)
    return _back()


@bp.post("/guess")
def guess() -> ResponseReturnValue:
    stored_me().answer(db(), GUESS, request.form.get(GUESS.name, ""))
    return _back()


@bp.post("/theory")
def theory() -> ResponseReturnValue:
    visitor.remember("theory", request.form.get("show") == "yes")
    return _back()


@bp.post("/reset")
def reset() -> ResponseReturnValue:
    number, game, _ = rounds.current(db(), me().player.id, services().rng)
    if number == _round_seen():
        scores.clear(db(), me().player.id, game.rules)
    return _back()


def _page(rejected: RulesForm | None = None) -> str:
    player_id = me().player.id
    number, game, _ = rounds.current(db(), player_id, services().rng)
    visitor.remember("round", number)
    return render_template(
        "play/index.html",
        number=number,
        game=game,
        score=scores.find(db(), player_id, game.rules),
        form=rejected,
        form_for=lambda rules: RulesForm(formdata=None, data=rules_data(rules)),
        invite_guess=number == 1 and visitor.is_invited_to_guess(),
        show_theory=session.get("theory") and me().sees_door_theory,
    )


def _move(play: Callable[[Round], None]) -> ResponseReturnValue:
    rounds.move(db(), stored_me().player.id, _round_seen(), services().rng, play)
    return _back()


def _round_seen() -> int:
    """The round that this click was meant for. An older tab's form names an older round."""
    return read_position(request.form.get("round", str(session.get("round", 1))))


def _door() -> int:
    return read_position(request.form.get("door"))


def _back() -> ResponseReturnValue:
    """A script that updates the page in place is spared the redirect's second trip."""
    return _page() if "X-In-Place" in request.headers else redirect(url_for(".index"))
