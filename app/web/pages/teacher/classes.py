"""This browser's classes, side by side."""

from typing import NamedTuple

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.classroom.marking import TicketResults
from app.classroom.paces import pool_of
from app.classroom.questions import GUESS
from app.classroom.steps.vote import FINAL_GUESS, TRANSFER
from app.store.classes import Class
from app.web.auth import teacher
from app.web.replies import downloads
from app.web.services import db

bp = Blueprint("classes", __name__)

_QUESTIONS = {"before": GUESS, "after": FINAL_GUESS, "transfer": TRANSFER}


class Share(NamedTuple):
    right: int
    voted: int


class Row(NamedTuple):
    klass: Class
    students: int
    ticket: TicketResults
    shares: dict[str, Share]


@bp.get("/classes")
def index() -> ResponseReturnValue:
    taught = teacher.taught_classes().items()
    rows = {token: _row(klass) for token, klass in taught if not klass.rehearsal}
    if downloads.asked_format(["json"]):
        return {"classes": [_json(row) for row in rows.values()]}
    asked = {name for row in rows.values() for name, share in row.shares.items() if share.voted}
    return render_template("classes/index.html", rows=rows, asked=asked)


def _row(klass: Class) -> Row:
    pool, shares = pool_of(db(), klass), {}
    for name, question in _QUESTIONS.items():
        votes = pool.votes(question)
        shares[name] = Share(votes[question.right], votes.total())
    return Row(klass, pool.size, pool.ticket, shares)


def _json(row: Row) -> dict[str, object]:
    return {
        "code": row.klass.code,
        "title": row.klass.title,
        "pace": row.klass.pace,
        "created_utc": row.klass.created_at.isoformat(timespec="seconds"),
        "students": row.students,
        "ticket": row.ticket.as_json(),
        **{name: share._asdict() for name, share in row.shares.items()},
    }
