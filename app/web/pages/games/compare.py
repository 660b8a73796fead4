"""Several strategies side by side: the form and its result links."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from app.display.ranking import rank
from app.exports.results import comparison_file
from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.letters import EXAMPLE
from app.games.strategy import MAX_GAMES
from app.games.tally import Tally
from app.lessons.doors.activities import Doors
from app.reading.strategy_lists import MAX_LINES, StrategyList, write_list
from app.store import runs
from app.translations.messages import lazy_gettext
from app.web.auth.visitor import me
from app.web.forms.games import (
    QUICK_GAMES,
    LettersForm,
    read_strategies,
    rules_data,
    too_many_games,
)
from app.web.forms.tables import TableField
from app.web.replies import downloads, rendering, simulations
from app.web.replies.rendering import render_page
from app.web.services import db

bp = Blueprint("compare", __name__, url_prefix="/compare")

_QUICK_LINES = 100  # Each so many lines also count as one more saved run.


class ComparisonForm(LettersForm):
    strategies = TableField(
        lazy_gettext("Strategies, one on each line"),
        description=lazy_gettext(
            "S stays and W switches. A name can come first, like “Team 1: %(example)s”. "
            "You can paste up to %(most)s spreadsheet rows. Include the headings.",
            example=EXAMPLE,
            most=MAX_LINES,
        ),
    )
    unshown: tuple[Entry, ...] = ()  # Too long to put back in the box, so an empty box means them.
    read: StrategyList

    def validate_strategies(self, field: TableField) -> None:
        is_kept = self.unshown and field.is_blank
        self.read = StrategyList(list(self.unshown), []) if is_kept else read_strategies(field)
        if (length := sum(entry.strategy.length for entry in self.read.entries)) > MAX_GAMES:
            raise ValidationError(too_many_games(length))
        self.length = length


@bp.get("")
def index() -> str:
    """An empty form, or with ``?edit=`` one filled in from an earlier run."""
    data = {}
    if earlier := _edited():
        played = earlier.comparison
        data = rules_data(played.rules) | simulations.seed_data(earlier.seed)
        data["strategies"] = write_list(played.entries) if played.is_whole else ""
        data["repeat"] = str(played.repeat)
    return _form_page(_form(earlier, data))


@bp.post("")
def submit() -> ResponseReturnValue:
    form = _form(_edited(), {})
    if not form.validate():
        return _form_page(form), 400
    comparison = Comparison.of(form.read.entries, form.rules).repeated(form.repeat.number or 1)
    return rendering.redirect_with_notes(form.read.notes, _run(comparison, form.seed.number))


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    theory = me().may_see_odds(Doors(saved.comparison.rules))
    if kind := downloads.asked_format():
        file = comparison_file(saved, kind, theory=theory)
        return downloads.attachment(f"compare-{saved.seed}", kind, file)
    return render_page(
        "compare/result.html",
        run_id=run_id,
        link=simulations.link(run_id),
        result=saved,
        notes=rendering.take_notes(),
        ranking=rank(saved, theory=theory),
    )


@bp.post("/<run_id>/again")
def again(run_id: str) -> ResponseReturnValue:
    """Play a long run, and keep a shorter one's results to show how far each has moved."""
    saved = _saved(run_id)
    longer = saved.comparison.repeated(saved.comparison.long_run)
    before = saved.tallies if longer.repeat > saved.comparison.repeat else None
    return redirect(_run(longer, typed_seed=None, before=before))


def _edited() -> ComparisonResult | None:
    return runs.load_comparison(db(), simulations.edited_id())


def _form(earlier: ComparisonResult | None, data: dict[str, str]) -> ComparisonForm:
    form = ComparisonForm(data=data)
    if earlier and not earlier.comparison.is_whole:
        form.unshown = earlier.comparison.entries
    return form


def _form_page(form: ComparisonForm) -> str:
    edit = simulations.edited_id() if form.unshown else None
    return render_page("compare/form.html", form=form, edit=edit)


def _saved(run_id: str) -> ComparisonResult:
    return runs.load_comparison(db(), run_id) or abort(404)


def _run(comparison: Comparison, typed_seed: int | None, before: list[Tally] | None = None) -> str:
    """Play it, and give the result's address."""
    cost = 1 + len(comparison.entries) // _QUICK_LINES
    is_large = comparison.games > QUICK_GAMES or cost > 1
    with simulations.simulating(typed_seed, is_large=is_large, cost=cost) as seed:
        played = replace(play_comparison(comparison, seed), before=before)
    run_id = runs.save_comparison(db(), simulations.origin(typed_seed), played)
    return url_for(".result", run_id=run_id)
