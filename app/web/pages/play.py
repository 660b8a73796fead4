"""The Monty Hall game, played by clicking doors."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.classroom.participant import Ballot
from app.classroom.questions import GUESS
from app.games.monty_hall import Phase, Round
from app.games.odds import Odds
from app.games.rules import CLASSIC
from app.games.score import Score
from app.store import rounds, scores
from app.store.rounds import Current
from app.web import visitor
from app.web.display import stage
from app.web.forms.games import RulesForm, rules_data
from app.web.forms.numbers import read_position
from app.web.layout import render_page, render_regions, wants_regions
from app.web.services import db, services
from app.web.visitor import me, stored_me

bp = Blueprint("play", __name__, url_prefix="/play")

_MOVES = {
    Phase.PICK: "play.pick",
    Phase.REVEAL: "play.reveal",
    Phase.DECIDE: "play.decide",
    Phase.OVER: "play.next_round",
}


class ScoreCard(NamedTuple):
    score: Score
    odds: Odds | None
    offers_theory: bool
    by_opened_door: bool
    guess: str | None
    invitation_to_guess: Ballot | None


@bp.get("")
def index() -> str:
    return _page(_current())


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
    current = rounds.deal_next(db(), me().player, _round_seen(), services().rng)
    visitor.remember("round", current.number)
    return redirect(url_for("lesson.index")) if visitor.class_has_moved_on() else _reply(current)


@bp.get("/rules")
def rules() -> str:
    form = RulesForm(data=rules_data(_current().game.rules))
    return render_page("play/rules.html", form=form)


@bp.post("/rules")
def change_rules() -> ResponseReturnValue:
    form = RulesForm()
    if not form.validate():
        return render_page("play/rules.html", form=form), 400
    current = rounds.change_rules(db(), stored_me().player.id, form.rules, services().rng)
    visitor.remember("round", current.number)
    return _reply(current)


@bp.post("/guess")
def guess() -> ResponseReturnValue:
    visitor.answer(GUESS, request.form.get(GUESS.name, ""))
    return _reply(_current())


@bp.post("/theory")
def theory() -> ResponseReturnValue:
    visitor.remember("theory", request.form.get("show") == "yes")
    return _reply(_current())


@bp.post("/reset")
def reset() -> ResponseReturnValue:
    current = _current()
    if current.number == _round_seen():
        scores.clear(db(), me().player.id, current.game.rules)
    return _reply(current)


def _current() -> Current:
    return rounds.current(me().player, services().rng)


def _move(play: Callable[[Round], None]) -> ResponseReturnValue:
    return _reply(rounds.move(db(), stored_me().player, _round_seen(), services().rng, play))


def _reply(current: Current) -> ResponseReturnValue:
    """A script that updates the page in place is spared the redirect's second trip."""
    if wants_regions():
        return _regions(current)
    return _page(current) if "X-In-Place" in request.headers else redirect(url_for(".index"))


def _page(current: Current) -> str:
    rules, card = _rules_note(current), _score_card(current)
    return render_page("play/index.html", rules=rules, card=card, **_round(current))


def _regions(current: Current) -> str:
    """A move changes the stage, and the last also the score. Otherwise anything may be stale."""
    rules = None if current.moved else _rules_note(current)
    card = _score_card(current) if rules or current.game.phase is Phase.OVER else None
    return render_regions("play/regions.html", rules=rules, card=card, **_round(current))


def _round(current: Current) -> dict[str, object]:
    visitor.remember("round", current.number)
    action = url_for(_MOVES[current.game.phase])
    return {"stage": stage.show(current.game), "action": action, "number": current.number}


def _rules_note(current: Current) -> dict[str, object]:
    rules = current.game.rules
    way_back = None if rules == CLASSIC else CLASSIC
    return {"rules": rules, "way_back": way_back, "in_class": me().in_pool}


def _score_card(current: Current) -> ScoreCard:
    rules = current.game.rules
    shows_theory = bool(session.get("theory")) and me().sees_door_theory
    is_invited = current.number == 1 and visitor.is_invited_to_guess()
    return ScoreCard(
        scores.find(db(), me().player.id, rules),
        odds=Odds(rules) if shows_theory else None,
        offers_theory=me().sees_door_theory,
        by_opened_door=rules.doors == 3 and (shows_theory or rules != CLASSIC),
        guess=me().answer_to(GUESS) if rules == CLASSIC else None,
        invitation_to_guess=me().ballot(GUESS) if is_invited else None,
    )


def _round_seen() -> int:
    """The round that this click was meant for. An older tab's form names an older round."""
    return read_position(request.form.get("round", str(session.get("round", 1))))


def _door() -> int:
    return read_position(request.form.get("door"))
