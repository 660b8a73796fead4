"""The coin tournament form and its result links."""

from contextlib import AbstractContextManager
from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import ValidationError

from app.classroom.questions import COIN_GUESS
from app.games.coin_odds import game_chances
from app.games.coins import (
    MAX_GAMES,
    MAX_TOSSES,
    SCORER,
    Tournament,
    TournamentResult,
    play_tournament,
    replay,
)
from app.store import runs
from app.web import admission, downloads, visitor
from app.web.display import charts, files
from app.web.display.formats import grouped
from app.web.forms.fields import WholeNumberField
from app.web.forms.games import seed_field
from app.web.forms.numbers import read_position
from app.web.language import gettext, lazy_gettext
from app.web.layout import render_page
from app.web.services import db, new_seed, services
from app.web.visitor import me, stored_me

bp = Blueprint("coins", __name__, url_prefix="/coins")

_QUICK_GAMES = 2_000
_QUICK_TOSSES = 10_000_000


class TournamentForm(FlaskForm):
    games = WholeNumberField(
        lazy_gettext("How many games?"),
        least=1,
        most=MAX_GAMES,
        description=lazy_gettext("From %(least)s to %(most)s.", least=1, most=grouped(MAX_GAMES)),
    )
    tosses = WholeNumberField(
        lazy_gettext("How many coin tosses per game?"),
        least=1,
        most=MAX_TOSSES,
        description=lazy_gettext(
            "Up to %(most)s tosses over all the games.", most=grouped(MAX_TOSSES)
        ),
    )
    seed = seed_field()

    def validate_tosses(self, field: WholeNumberField) -> None:
        games, tosses = self.games.number, field.number
        if games and tosses and games * tosses > MAX_TOSSES:
            raise ValidationError(
                gettext(
                    "That makes %(tosses)s tosses, and the limit is %(limit)s. "
                    "With %(games)s games, use at most %(most)s per game.",
                    tosses=grouped(games * tosses),
                    limit=grouped(MAX_TOSSES),
                    games=grouped(games),
                    most=grouped(MAX_TOSSES // games),
                )
            )

    @property
    def tournament(self) -> Tournament:
        assert self.games.number
        assert self.tosses.number
        seed = new_seed() if self.seed.number is None else self.seed.number
        return Tournament(self.games.number, self.tosses.number, seed)


@bp.get("")
def index() -> str:
    """An empty form, or with ``?edit=`` one filled in from an earlier run."""
    data = {}
    if earlier := runs.load_tournament(db(), request.args.get("edit", "")):
        data = {"games": str(earlier.tournament.games), "tosses": str(earlier.tournament.tosses)}
    return render_page("coins/form.html", form=TournamentForm(data=data))


@bp.post("")
def submit() -> ResponseReturnValue:
    form = TournamentForm()
    if not form.validate():
        return render_page("coins/form.html", form=form), 400
    return _run(form.tournament)


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    tournament = saved.tournament
    if kind := downloads.asked_format():
        with _turn(tournament.games, tournament.tosses):
            file = files.tournament_file(saved, kind, theory=me().sees_coin_theory)
            return downloads.attachment(f"coins-{tournament.seed}", kind, file)

    page = min(read_position(request.args.get("page")) or 1, tournament.pages)
    games = saved.first_page
    if page > 1:
        numbers = tournament.page(page)
        with _turn(len(numbers), tournament.tosses):
            games = list(replay(tournament, numbers))
    theory, guess = me().sees_coin_theory, me().answer_to(COIN_GUESS)
    return render_page(
        "coins/result.html",
        run_id=run_id,
        result=saved,
        games=games,
        page=page,
        prediction=guess and COIN_GUESS.options[guess],
        exact=game_chances(tournament.tosses) if theory else None,
        game_lengths=charts.game_lengths(tournament.tosses) if theory else None,
        scorer=SCORER,
    )


@bp.post("/<run_id>/again")
def again(run_id: str) -> ResponseReturnValue:
    return _run(replace(_saved(run_id).tournament, seed=new_seed()))


def _saved(run_id: str) -> TournamentResult:
    return runs.load_tournament(db(), run_id) or abort(404)


def _turn(games: int, tosses: int) -> AbstractContextManager[None]:
    return admission.turn(needed=games > _QUICK_GAMES or games * tosses > _QUICK_TOSSES)


def _run(tournament: Tournament) -> ResponseReturnValue:
    services().limits.runs.take(visitor.client())
    with _turn(tournament.games, tournament.tosses):
        played = play_tournament(tournament)
    run_id = runs.save_tournament(db(), runs.Origin(stored_me().player.id), played)
    return redirect(url_for(".result", run_id=run_id))
