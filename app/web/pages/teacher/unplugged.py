"""A class with no devices: what is printed for it, and what is typed in from it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import ValidationError

from app.classroom.model.classes import Class
from app.classroom.results.pools import TypedPool, pool_of
from app.games.letters import EXAMPLE
from app.lessons.doors.strategies import MOST_LETTERS, call_out, called_out
from app.reading.strategy_lists import StrategyList, write_list
from app.reading.tallies import MAX_PAIRS, CountBoxes
from app.store import runs
from app.store.typed_counts import OvertakenError
from app.translations.messages import gettext, lazy_gettext
from app.web.auth.teacher import still_open, taught_class
from app.web.forms.counts import PasteForm, pair_rows, take_hands, take_tally, take_ticket
from app.web.forms.games import read_strategies
from app.web.forms.tables import TableField
from app.web.replies import rendering
from app.web.replies.teaching import render_for, show_posted_slide, way_back
from app.web.services import db, new_seed

bp = Blueprint("paper", __name__, url_prefix="/class/<code>")

_View = Callable[..., ResponseReturnValue]


class CalledOutForm(FlaskForm):
    strategies = TableField(
        lazy_gettext("Strategies, one on each line"),
        description=lazy_gettext(
            "S stays and W switches. A name can come first, like “Team 1: %(example)s”.",
            example=EXAMPLE,
        ),
    )
    read: StrategyList

    def validate_strategies(self, field: TableField) -> None:
        self.read = read_strategies(field)
        longest = max(entry.strategy.length for entry in self.read.entries)
        if len(self.read.entries) > MAX_PAIRS or longest > MOST_LETTERS:
            raise ValidationError(
                gettext(
                    "The most allowed is %(lines)s strategies, of %(letters)s letters each.",
                    lines=MAX_PAIRS,
                    letters=MOST_LETTERS,
                )
            )


def _again_if_overtaken(view: _View) -> _View:
    """Start again when another page saves first, so that the form is checked against its rows."""

    @wraps(view)
    def retrying(**arguments: str) -> ResponseReturnValue:
        while True:
            with suppress(OvertakenError):
                return view(**arguments)

    return retrying


@bp.get("/cards")
def cards(code: str) -> str:
    return render_for(taught_class(code), "paper/cards.html")


@bp.get("/sheet/<name>")
def sheet(code: str, name: str) -> str:
    pool = pool_of(db(), taught_class(code))
    step = next((step for step in pool.klass.lesson.steps if step.name == name), None)
    if not (step and step.sheet):
        abort(404)
    screen, values = pool.fill(step.sheet, pool.klass.lesson.positions[step.slides[0].name])
    return render_for(pool.klass, "paper/sheet.html", step=step, screen=screen, values=values)


@bp.route("/hands", methods=["GET", "POST"])
@_again_if_overtaken
def hands(code: str) -> ResponseReturnValue:
    """Shows of hands. The projector's buttons post here, so that moving on saves them."""
    pool = _typed_pool(code)
    ticket = [pool.ticket_counts] if pool.klass.lesson.has_ticket else []
    rows = pool.hands_rows([*pool.klass.lesson.questions, *ticket])
    for question, row in rows.items():
        if take_ticket(row) if question in ticket else take_hands(row):
            still_open(pool.klass)
            pool.write_hands(question, row.stored)
    return _reply("paper/hands.html", pool.klass, rows)


@bp.route("/tallies/<name>", methods=["GET", "POST"])
@_again_if_overtaken
def tallies(code: str, name: str) -> ResponseReturnValue:
    pool = _typed_pool(code)
    steps = {step.name: step for step in pool.klass.lesson.tallied_steps}
    step = steps.get(name) or abort(404)
    columns = step.tallied.tally_headings
    rows = pair_rows(columns, pool.tallies[step], request.form)
    typed = [pair for pair, row in rows.items() if take_tally(row, step.tallied)]
    paste = PasteForm()
    paste.take(rows, step.tallied)
    if typed or not paste.pasted.is_blank:
        still_open(pool.klass)
    if changed := {pair: rows[pair].stored for pair in typed} | paste.pairs:
        pool.write_tallies(step, changed)
    said = paste.notes or rendering.take_notes()
    if paste.notes:
        refused = {pair: row for pair, row in rows.items() if row.error and pair not in changed}
        if not refused:
            return _again_with(said)
        rows = pair_rows(columns, pool.tallies[step] | changed, request.form) | refused
        paste = PasteForm(formdata=None)
    values = {"step": step, "paste": paste, "notes": said}
    return _reply("paper/tallies.html", pool.klass, rows, is_refused=bool(paste.errors), **values)


@bp.route("/strategies", methods=["GET", "POST"])
def strategies(code: str) -> ResponseReturnValue:
    """The called-out strategies. ``was`` names the list that the page was showing."""
    pool = _typed_pool(code)
    was = runs.latest_comparison_id(db(), pool.klass.id)
    form, other_list = CalledOutForm(data={"strategies": _called_out(pool)}), ""
    if form.validate_on_submit():
        still_open(pool.klass)
        if call_out(
            db(), pool.klass, form.read.entries, new_seed(), replacing=request.form.get("was", was)
        ):
            return (
                _again_with(form.read.notes) if form.read.notes else redirect(way_back(pool.klass))
            )
        was, other_list = runs.latest_comparison_id(db(), pool.klass.id), _called_out(pool)
    elif form.errors:
        was = request.form.get("was", was)[: runs.ID_LENGTH]
    values = {"form": form, "was": was, "other": other_list, "notes": rendering.take_notes()}
    page = render_for(pool.klass, "paper/strategies.html", **values)
    return page, 409 if other_list else 400 if form.errors else 200


def _again_with(notes: list[str]) -> ResponseReturnValue:
    """Redirect back to this form, which then shows how a paste was read."""
    arguments = {"from": request.values.get("from"), **(request.view_args or {})}
    return rendering.redirect_with_notes(notes, url_for(str(request.endpoint), **arguments))


def _called_out(pool: TypedPool) -> str:
    played = called_out(pool)
    return write_list(played.comparison.entries) if played else ""


def _typed_pool(code: str) -> TypedPool:
    """The class's typed results, or 404, as nothing is typed into one that plays on the app."""
    pool = pool_of(db(), taught_class(code))
    return pool if isinstance(pool, TypedPool) else abort(404)


def _reply(
    template: str,
    klass: Class,
    rows: Mapping[Any, CountBoxes],
    *,
    is_refused: bool = False,
    **values: Any,
) -> ResponseReturnValue:
    refused = [row for row in rows.values() if row.error]
    status = 400 if refused or is_refused else 200
    if request.method == "POST" and status == 200:
        return show_posted_slide(klass)
    return render_for(klass, template, rows=rows, refused=refused, **values), status
