"""Check my program: what a student's own simulation printed, and the link to what was found."""

import json
from dataclasses import asdict

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.checker.coins import ADVISED
from app.checker.exports import report_json
from app.checker.reports import Program, Report
from app.checker.strategy import PROBES
from app.checker.wording import in_words
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS
from app.exports.results import tournament_file
from app.games.coins import Tournament, play_tournament
from app.store import runs
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.forms.programs import FORMS, ProgramForm
from app.web.replies import downloads, simulations
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db, services

bp = Blueprint("verify", __name__, url_prefix="/verify")

_SUBJECTS = {Program.COINS: COINS, Program.STRATEGY: DOORS}


@bp.get("")
def index() -> str:
    """The form for the program that ``?program=`` names, or else both."""
    asked = _asked_program()
    if not (programs := list(filter(_is_open, [asked] if asked else Program))):
        return render_not_yet()
    return _form_page({program: FORMS[program]() for program in programs})


@bp.post("")
def submit() -> ResponseReturnValue:
    program = _sent_program()
    if not _is_open(program):
        return render_not_yet(), 403
    services().limits.runs.take(visitor.client())
    form = FORMS[program]()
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
    """A finding gives the exact odds, which a student's class may still be keeping back."""
    return visitor.me().may_see_odds(_SUBJECTS[program])


def _asked_program() -> Program | None:
    return next((it for it in Program if it == request.args.get("program")), None)


def _sent_program() -> Program:
    """The one whose boxes were filled in, or else the one whose boxes were sent empty."""
    has_printout = any(map(request.form.get, ("printout", "second_printout")))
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
