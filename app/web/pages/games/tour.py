"""Five minutes for one visitor, from a bet to a worked answer. It plays the site's own games."""

from random import Random
from typing import Any

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm

from app.classroom.marks.marking import Mark
from app.classroom.model.tickets import Problem
from app.display import stage
from app.games.monty_hall import Phase, Round, every_place, is_forced
from app.games.odds import Odds
from app.games.rules import CLASSIC, HUNDRED_DOORS
from app.lessons.doors import problems, stories
from app.lessons.doors.questions import GUESS
from app.reading.chances import ChanceError, plain_chance
from app.reading.numbers import read_position
from app.store import answers, host_rounds, rounds
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.forms.students import ChanceField
from app.web.replies import host_seat
from app.web.replies.rendering import render_page
from app.web.services import db, services

bp = Blueprint("tour", __name__, url_prefix="/tour")

ROUNDS = 3
_STOPS = ("bet", "play", "host", "tree", "hundred", "question")
_DOORS_ASKED = range(5, 11)


class QuestionForm(FlaskForm):
    answer = ChanceField(lazy_gettext("Your answer, as a fraction or a percentage"))


@bp.before_request
def _start_at_the_start() -> ResponseReturnValue | None:
    """Send a newcomer to the bet, and a student to the lesson, whose answers this would give."""
    if me().in_pool:
        return redirect(url_for("lesson.index"))
    if "tour" not in session and request.endpoint not in ("tour.index", "tour.bet"):
        return redirect(url_for(".index"))
    return None


@bp.get("")
def index() -> str:
    """The bet, or the way back in. Rounds are played in place, so Back leads here from each."""
    return _page("bet", question=GUESS, bet=_bet() if _is_under_way() else None)


@bp.post("")
def bet() -> ResponseReturnValue:
    """Take the bet as the visitor's guess on every page, in place of any earlier one."""
    if (guess := request.form.get(GUESS.name, "")) not in GUESS.options:
        return redirect(url_for(".index"))
    answers.change(db(), stored_me().player.id, GUESS.name, guess)
    if not _is_under_way():
        _start()
    return redirect(url_for(".play"))


@bp.post("/again")
def start_again() -> ResponseReturnValue:
    del session["tour"]
    return redirect(url_for(".index"))


@bp.get("/play")
def play() -> ResponseReturnValue:
    number, game, _ = rounds.current(me().player, services().rng)
    played, shown = _on_tour(number), stage.show(game)
    if game.rules != CLASSIC or played < 1:  # The game has been changed under it.
        return redirect(url_for(".index"))
    if played >= ROUNDS and game.phase is Phase.OVER:
        shown = shown._replace(onward=gettext("Next: be the host"))
    return _page("play", stage=shown, number=number, round=min(played, ROUNDS))


@bp.post("/play")
def move() -> ResponseReturnValue:
    number, door = (read_position(request.form.get(name)) for name in ("round", "door"))
    phase = request.args.get("phase", "")
    if phase == Phase.OVER and _on_tour(number) >= ROUNDS:
        return redirect(url_for(".host"))
    rounds.take_turn(db(), stored_me().player, number, phase, door, services().rng)
    return redirect(url_for(".play"))


@bp.get("/host")
def host() -> str:
    seat, before = host_seat.asked_for(_deal), session["tour"]["hosted"]
    if seat.hosting.rounds >= before + ROUNDS:
        seat = host_seat.find(_deal, done=before + ROUNDS)
    hosted = seat.hosting.rounds - before + (seat.game.phase is not Phase.OVER)
    wins = sum(is_forced(every_place(turn)) for turn in range(ROUNDS))
    return _page("host", round=max(1, min(hosted, ROUNDS)), wins=wins, **seat.as_values())


@bp.post("/host")
def open_door() -> ResponseReturnValue:
    return redirect(url_for(".host", **host_seat.open_door(_deal)[1]))


@bp.get("/tree")
def tree() -> str:
    """Games that are really played, with luck that stays the same from one level to the next."""
    level = min(max(read_position(request.args.get("level")), 1), 3)
    return _page("tree", tree=stories.play_and_sort(_own_luck()), level=level, odds=Odds(CLASSIC))


@bp.get("/hundred")
def hundred() -> str:
    return _page("hundred", odds=Odds(HUNDRED_DOORS))


@bp.route("/question", methods=["GET", "POST"])
def question() -> ResponseReturnValue:
    form = QuestionForm()
    if form.validate_on_submit():
        return redirect(url_for(".answer", given=form.answer.answer))
    return _page("question", problem=_problem(), form=form), 400 if form.errors else 200


@bp.get("/answer")
def answer() -> ResponseReturnValue:
    """The worked question, with a verdict on the answer that is ``given`` in the address."""
    if not _bet():  # The visitor has been away so long that their games were pruned.
        return redirect(url_for(".index"))
    try:
        given = plain_chance(request.args.get("given", ""))
    except ChanceError:
        given = None
    visitor.remember("tour", session["tour"] | {"is_done": True})
    return _page("answer", mark=Mark(_problem(), given), bet=_bet(), odds=Odds(CLASSIC))


def _start() -> None:
    """Note the first round to play, and how many rounds were hosted before."""
    player_id, rng = me().player.id, services().rng
    current = rounds.change_rules(db(), player_id, CLASSIC, rng)
    first = rounds.deal_next(db(), visitor.me_afresh().player, current.number, rng).number
    session["tour"] = {"round": first, "hosted": host_rounds.so_far(db(), player_id).rounds}


def _is_under_way() -> bool:
    """Whether they have begun a tour, and have neither finished it nor played on outside it."""
    if "tour" not in session or session["tour"].get("is_done"):
        return False
    number, game, _ = rounds.current(me().player, services().rng)
    return game.rules == CLASSIC and 1 <= _on_tour(number) <= ROUNDS


def _bet() -> str | None:
    return GUESS.options.get(me().answer_to(GUESS) or "")


def _on_tour(number: int) -> int:
    """Which of the tour's rounds the player's round with this number is."""
    return number - int(session["tour"]["round"]) + 1


def _deal(number: int) -> Round:
    """Deal the gold behind each door in turn, since three random deals often look rigged."""
    return every_place(number - session["tour"]["hosted"] - 1)


def _problem() -> Problem:
    return problems.switching(_own_luck().choice(_DOORS_ASKED))


def _own_luck() -> Random:
    return Random(f"{visitor.browser_id()}/{session['tour']['round']}")


def _page(name: str, **values: Any) -> str:
    stop = [*_STOPS, "answer"].index(name) + 1
    return render_page(f"tour/{name}.html", stops=len(_STOPS), stop=stop, rounds=ROUNDS, **values)
