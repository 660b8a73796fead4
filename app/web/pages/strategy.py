"""The strategy form and its result links."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from app.classroom.questions import GUESS
from app.games.letters import EXAMPLE, MAX_LETTERS, LettersError, read_letters
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.strategy import MAX_GAMES, Strategy, StrategyResult, play_strategy
from app.store import runs
from app.web import admission, downloads, visitor
from app.web.display import charts, files
from app.web.display.formats import grouped
from app.web.forms.fields import LongTextField, OptionField, WholeNumberField
from app.web.forms.games import RulesForm, rules_data, seed_field
from app.web.forms.letters import explain
from app.web.language import gettext, lazy_gettext
from app.web.layout import render_page
from app.web.services import db, new_seed, services
from app.web.visitor import me, stored_me

bp = Blueprint("strategy", __name__, url_prefix="/strategy")

_QUICK_GAMES = 200_000


class StrategyForm(RulesForm):
    strategy = LongTextField(
        lazy_gettext("Your strategy"),
        description=lazy_gettext(
            "S stays and W switches, one letter per game. For example, %(example)s. "
            "Up to %(most)s letters.",
            example=EXAMPLE,
            most=grouped(MAX_LETTERS),
        ),
    )
    repeat = WholeNumberField(
        lazy_gettext("Repeat (optional)"),
        least=1,
        most=MAX_GAMES,
        optional=True,
        description=lazy_gettext(
            "Play the letters this many times, up to %(most)s games in all.",
            most=grouped(MAX_GAMES),
        ),
    )
    seed = seed_field()
    guess = OptionField(
        lazy_gettext(GUESS.text),
        options={name: lazy_gettext(label) for name, label in GUESS.options.items()},
    )
    letters = ""

    def validate_strategy(self, field: LongTextField) -> None:
        try:
            self.letters = read_letters(field.data or "")
        except LettersError as error:
            raise ValidationError(explain(error)) from None

    def validate_repeat(self, field: WholeNumberField) -> None:
        games = len(self.letters) * (field.number or 1)
        if games > MAX_GAMES:
            raise ValidationError(
                gettext(
                    "That makes %(games)s games, and the limit is %(limit)s. "
                    "Repeat these letters at most %(most)s times.",
                    games=grouped(games),
                    limit=grouped(MAX_GAMES),
                    most=grouped(MAX_GAMES // len(self.letters)),
                )
            )


@bp.get("")
def index() -> str:
    """An empty form, or with ``?edit=`` one filled in from an earlier run."""
    data = {}
    if earlier := runs.load_strategy(db(), request.args.get("edit", "")):
        data = rules_data(earlier.rules) | {"repeat": str(earlier.strategy.repeat)}
        if earlier.strategy.is_whole:
            data["strategy"] = earlier.strategy.beginning
    return _form_page(StrategyForm(data=data))


@bp.post("")
def submit() -> ResponseReturnValue:
    form = StrategyForm()
    if not form.validate():
        return _form_page(form), 400
    if form.guess.data:
        visitor.answer(GUESS, form.guess.data)
    strategy = Strategy.from_letters(form.letters, form.repeat.number or 1)
    return _run(strategy, form.rules, form.seed.number)


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    theory = me().sees_door_theory
    if kind := downloads.asked_format():
        file = files.strategy_file(saved, kind, theory=theory)
        return downloads.attachment(f"strategy-{saved.seed}", kind, file)
    odds = Odds(saved.rules) if theory else None
    return render_page(
        "strategy/result.html",
        run_id=run_id,
        result=saved,
        odds=odds,
        chart=charts.running_chart(saved, odds),
        guess=me().answer_to(GUESS) if saved.rules == CLASSIC else None,
    )


@bp.post("/<run_id>/again")
def again(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    return _run(saved.strategy, saved.rules, seed=None)


def _form_page(form: StrategyForm) -> str:
    return render_page(
        "strategy/form.html",
        form=form,
        asks_for_guess=bool(form.guess.errors) or visitor.is_invited_to_guess(),
        folded_rules=CLASSIC if form.shows_classic_rules else None,
    )


def _saved(run_id: str) -> StrategyResult:
    return runs.load_strategy(db(), run_id) or abort(404)


def _run(strategy: Strategy, rules: Rules, seed: int | None) -> ResponseReturnValue:
    services().limits.runs.take(visitor.client())
    with admission.turn(needed=strategy.games > _QUICK_GAMES):
        played = play_strategy(strategy, rules, new_seed() if seed is None else seed)
    run_id = runs.save_strategy(db(), runs.Origin(stored_me().player.id), played)
    return redirect(url_for(".result", run_id=run_id))
