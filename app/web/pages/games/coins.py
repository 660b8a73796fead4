"""Coins: two to flip by hand, the tournament form, and its result links."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.display import charts
from app.exports.results import tournament_file
from app.games.coins import (
    MAX_GAMES,
    MAX_TOSSES,
    SCORER,
    Tournament,
    TournamentResult,
    game_chances,
    play_tournament,
    points_for,
    replay,
    toss,
)
from app.lessons.tournaments import COINS, Coins
from app.reading.numbers import read_page, read_position
from app.store import hand_tosses, runs
from app.translations.messages import lazy_gettext
from app.web.auth.visitor import me, stored_me
from app.web.forms.fields import WholeNumberField
from app.web.forms.games import SeedForm, too_many_tosses
from app.web.replies import downloads, large_jobs, simulations
from app.web.replies.rendering import render_page, render_regions, wants_regions
from app.web.services import db, services

bp = Blueprint("coins", __name__, url_prefix="/coins")

_USUAL_TOSSES = 10
_QUICK_GAMES = 2_000
_QUICK_TOSSES = 10_000_000


class TournamentForm(SeedForm):
    games = WholeNumberField(
        lazy_gettext("How many games?"),
        least=1,
        most=MAX_GAMES,
        description=lazy_gettext("From %(least)s to %(most)s.", least=1, most=MAX_GAMES),
    )
    tosses = WholeNumberField(
        lazy_gettext("How many coin tosses per game?"),
        least=1,
        most=MAX_TOSSES,
        description=lazy_gettext("Up to %(most)s tosses over all the games.", most=MAX_TOSSES),
    )

    def validate_tosses(self, field: WholeNumberField) -> None:
        if games := self.games.number:
            field.limit_to(MAX_TOSSES // games, partial(too_many_tosses, games))


@bp.get("")
def index() -> str:
    """The form, filled in from an earlier run with ``?edit=``, or else ready to run."""
    if earlier := runs.load_tournament(db(), simulations.edited_id()):
        played = earlier.tournament
        data = {"games": str(played.games), "tosses": str(played.tosses)}
        data |= simulations.seed_data(played.seed)
    else:
        data = {"games": str(COINS.games), "tosses": str(_next_in_task() or _USUAL_TOSSES)}
    return _page(TournamentForm(data=data))


@bp.post("")
def submit() -> ResponseReturnValue:
    form = TournamentForm()
    if not form.validate():
        return _page(form), 400
    assert form.games.number
    assert form.tosses.number
    return _run(form.games.number, form.tosses.number, form.seed.number)


@bp.post("/flip")
def flip() -> ResponseReturnValue:
    if "clear" in request.form:
        hand_tosses.clear(db(), me().player.id)
    else:
        so_far = request.form.get("so_far", type=read_position)
        hand_tosses.add(db(), stored_me().player.id, toss(services().rng), so_far)
    if wants_regions():
        return render_regions("coins/by_hand.html", **_by_hand())
    return redirect(url_for(".index"))


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    tournament, theory = saved.tournament, me().may_see_odds(COINS)
    if kind := downloads.asked_format():
        with large_jobs.turn(needed=_is_large(tournament.games, tournament.tosses)):
            file = tournament_file(saved, kind, theory=theory)
            return downloads.attachment(f"coins-{tournament.seed}", kind, file)

    page, page_problem = read_page(request.args.get("page"), tournament.pages)
    games = saved.first_page
    if page > 1:
        numbers = tournament.page(page)
        with large_jobs.turn(needed=_is_large(len(numbers), tournament.tosses)):
            games = list(replay(tournament, numbers))
    return render_page(
        "coins/result.html",
        run_id=run_id,
        link=simulations.link(run_id),
        result=saved,
        games=games,
        page=page,
        next_tosses=_next_in_task(),
        next_games=COINS.games,
        page_problem=page_problem,
        prediction=_prediction(),
        exact=game_chances(tournament.tosses) if theory else None,
        game_lengths=charts.game_lengths(tournament.tosses) if theory else None,
    )


@bp.post("/<run_id>/again")
def again(run_id: str) -> ResponseReturnValue:
    tournament = _saved(run_id).tournament
    return _run(tournament.games, tournament.tosses, typed_seed=None)


def _page(form: TournamentForm) -> str:
    lengths = charts.game_lengths(None) if me().may_see_odds(COINS) else None
    return render_page("coins/form.html", form=form, game_lengths=lengths, **_by_hand())


def _next_in_task() -> int | None:
    """The tosses per game that a student's lesson asks for next, if it asks."""
    for subject in lesson.subjects if (lesson := me().lesson) else ():
        if isinstance(subject, Coins):
            return subject.next_length(db(), me().player.id)
    return None


def _prediction() -> str | None:
    """A student's vote on the tournament."""
    for question in lesson.questions if (lesson := me().lesson) else ():
        if isinstance(question.subject, Coins):
            return question.options.get(me().answer_to(question) or "")
    return None


def _by_hand() -> dict[str, Any]:
    faces, last = hand_tosses.find(db(), me().player.id)
    return {"points": points_for(faces), "last": last, "scorer": last and SCORER[last]}


def _saved(run_id: str) -> TournamentResult:
    return runs.load_tournament(db(), run_id) or abort(404)


def _is_large(games: int, tosses: int) -> bool:
    return games > _QUICK_GAMES or games * tosses > _QUICK_TOSSES


def _run(games: int, tosses: int, typed_seed: int | None) -> ResponseReturnValue:
    with simulations.simulating(typed_seed, is_large=_is_large(games, tosses)) as seed:
        played = play_tournament(Tournament(games, tosses, seed))
    run_id = runs.save_tournament(db(), simulations.origin(typed_seed), played)
    return redirect(url_for(".result", run_id=run_id))
