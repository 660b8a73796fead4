"""The strategy form and its result links."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from app.display import charts
from app.exports.results import strategy_file
from app.games.letters import EXAMPLE, LettersError, TypoError, read_letters
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.strategy import Strategy, StrategyResult, play_strategy
from app.lessons.doors.activities import Doors
from app.lessons.doors.questions import GUESS
from app.reading.own_words import strategy_words
from app.reading.strategy_errors import explain
from app.store import runs
from app.translations.messages import lazy_gettext
from app.web.auth import visitor
from app.web.auth.visitor import me, stored_me
from app.web.forms.fields import LongTextField, OptionField
from app.web.forms.games import GUESSES, QUICK_GAMES, LettersForm, rules_data
from app.web.replies import downloads, simulations
from app.web.replies.rendering import render_page
from app.web.services import db

bp = Blueprint("strategy", __name__, url_prefix="/strategy")

_EXAMPLES = {
    "S" * 10: lazy_gettext("Always stay"),
    "W" * 10: lazy_gettext("Always switch"),
    "SW" * 5: lazy_gettext("Alternate"),
}


class StrategyForm(LettersForm):
    strategy = LongTextField(
        lazy_gettext("Your strategy"),
        description=lazy_gettext(
            "S stays and W switches, one letter per game. For example, %(example)s.",
            example=EXAMPLE,
        ),
    )
    guess = OptionField(
        lazy_gettext("What do you think?"), description=lazy_gettext(GUESS.text), options=GUESSES
    )
    unshown: Strategy | None = None  # Too long to put back in the box, so an empty box means it.
    letters: Strategy

    def validate_strategy(self, field: LongTextField) -> None:
        try:
            if self.unshown and field.is_blank:
                self.letters = self.unshown
            else:
                letters = read_letters(field.data or "", strategy_words())
                self.letters = Strategy.from_letters(letters)
        except LettersError as error:
            field.faulty_line = error.line if isinstance(error, TypoError) else None
            raise ValidationError(explain(error)) from None
        self.length = self.letters.length

    def add_example(self, letters: str) -> None:
        """Put an example after whatever was typed, or in place of another example."""
        typed = (self.strategy.data or "").strip()
        self.strategy.data = letters if typed in ("", *_EXAMPLES) else f"{typed} {letters}"


@bp.get("")
def index() -> str:
    """An empty form, or one filled in from an example or, with ``?edit=``, an earlier run."""
    data = {"strategy": example} if (example := request.args.get("example")) in _EXAMPLES else {}
    if earlier := _edited():
        strategy = earlier.strategy
        data = rules_data(earlier.rules) | simulations.seed_data(earlier.seed)
        data["strategy"] = strategy.beginning if strategy.is_whole else ""
        data["repeat"] = str(strategy.repeat)
    return _form_page(_form(earlier, data))


@bp.post("")
def submit() -> ResponseReturnValue:
    form = _form(_edited(), {})
    if (example := request.form.get("example", "")) in _EXAMPLES:
        form.add_example(example)
        return _form_page(form)
    if not form.validate():
        return _form_page(form), 400
    if form.guess.data:
        stored_me().answer(GUESS, form.guess.data)
    return _run(replace(form.letters, repeat=form.repeat.number or 1), form.rules, form.seed.number)


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    theory = me().may_see_odds(Doors(saved.rules))
    if kind := downloads.asked_format():
        file = strategy_file(saved, kind, theory=theory)
        return downloads.attachment(f"strategy-{saved.seed}", kind, file)
    odds = Odds(saved.rules) if theory else None
    return render_page(
        "strategy/result.html",
        run_id=run_id,
        link=simulations.link(run_id),
        result=saved,
        odds=odds,
        chart=charts.running_chart(saved, odds),
        guess=me().answer_to(GUESS) if saved.rules == CLASSIC else None,
    )


@bp.post("/<run_id>/again")
def again(run_id: str) -> ResponseReturnValue:
    saved = _saved(run_id)
    return _run(saved.strategy, saved.rules, typed_seed=None)


def _edited() -> StrategyResult | None:
    return runs.load_strategy(db(), simulations.edited_id())


def _form(earlier: StrategyResult | None, data: Mapping[str, object]) -> StrategyForm:
    form = StrategyForm(data=data)
    if earlier and not earlier.strategy.is_whole:
        form.unshown = earlier.strategy
    return form


def _form_page(form: StrategyForm) -> str:
    return render_page(
        "strategy/form.html",
        form=form,
        edit=simulations.edited_id() if form.unshown else None,
        examples=_EXAMPLES,
        asks_for_guess=bool(form.guess.errors) or visitor.is_invited_to_guess(),
    )


def _saved(run_id: str) -> StrategyResult:
    return runs.load_strategy(db(), run_id) or abort(404)


def _run(strategy: Strategy, rules: Rules, typed_seed: int | None) -> ResponseReturnValue:
    with simulations.simulating(typed_seed, is_large=strategy.games > QUICK_GAMES) as seed:
        played = play_strategy(strategy, rules, seed)
    run_id = runs.save_strategy(db(), simulations.origin(typed_seed), played)
    return redirect(url_for(".result", run_id=run_id))
