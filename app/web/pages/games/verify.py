"""Check my program: what a student's own simulation printed, and the link to what was found."""

import json
from dataclasses import asdict

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.checker.coin_checks import ADVISED, verify_coins
from app.checker.printouts import Printout, PrintoutError, read_printout
from app.checker.report_files import report_json
from app.checker.reports import Program, Report
from app.checker.strategy_checks import PROBES, Played, Probe, verify_strategy
from app.checker.strategy_output import Wins, read_wins
from app.checker.wording import in_words
from app.exports.results import tournament_file
from app.games.coins import Tournament, play_tournament
from app.lessons.doors.activities import DOORS
from app.lessons.tournaments import COINS
from app.store import runs
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import visitor
from app.web.forms.fields import LongTextField, TextField
from app.web.replies import downloads, simulations
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db, services

bp = Blueprint("verify", __name__, url_prefix="/verify")


class PrintoutField(LongTextField):
    """A box for one run. A file is read in place of what was pasted."""

    read: Printout | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        """Read the printout. One box may be left empty, but not both."""
        boxes = [field for field in form if isinstance(field, PrintoutField)]
        if self not in ([box for box in boxes if box.file or not box.is_blank] or boxes[:1]):
            return
        text = self.file.read().decode(errors="replace") if self.file else self.data or ""
        try:
            self.read = read_printout(text)
        except PrintoutError as error:
            self.faulty_line = None if self.file else error.line
            raise ValidationError(str(error)) from None


class PrintoutForm(FlaskForm):
    printout = PrintoutField(lazy_gettext("What it printed with two tosses"))
    second_printout = PrintoutField(lazy_gettext("What it printed with three tosses"))

    def verify(self) -> Report:
        return verify_coins(*filter(None, (self.printout.read, self.second_printout.read)))


class WinsField(TextField):
    """What one run won with a string. A repeated run may be left out."""

    wins: Wins | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if self.is_blank and self.name != self.probe.name:
            return
        try:
            self.wins = read_wins(self.data or "")
        except ValueError as error:
            raise ValidationError(str(error)) from None

    @property
    def probe(self) -> Probe:
        """The string that the box is named after."""
        return next(probe for probe in PROBES if self.name.endswith(probe.name))


class WinsForm(FlaskForm):
    all_stay = WinsField(lazy_gettext("Wins with only S"))
    all_switch = WinsField(lazy_gettext("Wins with only W"))
    mixed = WinsField(lazy_gettext("Wins with the mixed string"))
    second_mixed = WinsField(lazy_gettext("Wins with the mixed string, second run"))
    third_mixed = WinsField(lazy_gettext("Wins with the mixed string, third run"))

    @property
    def boxes(self) -> list[WinsField]:
        return [field for field in self if isinstance(field, WinsField)]

    def verify(self) -> Report:
        return verify_strategy([Played(box.probe, box.wins) for box in self.boxes if box.wins])


ProgramForm = PrintoutForm | WinsForm
_FORMS: dict[Program, type[ProgramForm]] = {Program.COINS: PrintoutForm, Program.STRATEGY: WinsForm}


@bp.get("")
def index() -> str:
    """The form for the program that ``?program=`` names, or else both."""
    asked = _asked_program()
    if not (programs := list(filter(_is_open, [asked] if asked else Program))):
        return render_not_yet()
    return _form_page({program: _FORMS[program]() for program in programs})


@bp.post("")
def submit() -> ResponseReturnValue:
    program = _sent_program()
    if not _is_open(program):
        return render_not_yet(), 403
    services().limits.runs.take(visitor.client())
    form = _FORMS[program]()
    if not form.validate():
        return _form_page({program: form}), 400
    run_id = runs.save_verification(db(), simulations.origin(None), program, asdict(form.verify()))
    return redirect(url_for(".result", run_id=run_id))


@bp.get("/<run_id>")
def result(run_id: str) -> ResponseReturnValue:
    name, stored = runs.load_verification(db(), run_id) or abort(404)
    program, report = Program(name), Report.from_dict(stored)
    if not _is_open(program):
        return render_not_yet(), 403
    if kind := downloads.asked_format(["json"]):
        data = {"program": program} | report_json(report)
        return downloads.attachment(f"verify-{program}", kind, [json.dumps(data)])
    return render_page(
        "verify/result.html",
        link=simulations.link(run_id),
        program=program,
        report=report,
        in_words=in_words,
    )


def _is_open(program: Program) -> bool:
    """Whether the visitor may see the exact odds, which a finding gives."""
    return visitor.me().may_see_odds(COINS if program is Program.COINS else DOORS)


def _asked_program() -> Program | None:
    return next((it for it in Program if it == request.args.get("program")), None)


def _sent_program() -> Program:
    """The program whose boxes were filled in, or else the one whose boxes were sent empty."""
    pasted = map(request.form.get, ("printout", "second_printout"))
    has_printout = any(pasted) or any(request.files.values())
    if has_printout and any(request.form.get(probe.name) for probe in PROBES):
        abort(400, gettext("Check one program at a time: its printouts, or its wins."))
    is_strategy = not has_printout and any(probe.name in request.form for probe in PROBES)
    return Program.STRATEGY if is_strategy else Program.COINS


def _form_page(shown: dict[Program, ProgramForm]) -> str:
    example = play_tournament(Tournament(games=2, tosses=ADVISED[-1].tosses, seed=1))
    return render_page(
        "verify/form.html",
        shown=shown,
        # The page's own address, by which its draft is forgotten once a form is accepted.
        action=url_for(".submit", program=_asked_program()),
        form=next(iter(shown.values())),
        games=ADVISED[0].games,
        example="".join(tournament_file(example, "txt", theory=False)),
        probes=PROBES,
    )
