"""A class's results: on paper, in a spreadsheet, and beside the teacher's other classes."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from app.classroom.marks.marking import TicketResults
from app.classroom.model.classes import Class
from app.classroom.results.pools import pool_of
from app.display.spreadsheets import Sheet, xlsx_file
from app.exports import class_data
from app.store.database import Database
from app.web.auth import teacher
from app.web.auth.teacher import taught_class
from app.web.replies import downloads
from app.web.replies.downloads import attachment
from app.web.replies.teaching import at_one_moment, file_name, readers_day, render_for
from app.web.services import db

bp = Blueprint("reports", __name__)


@bp.get("/class/<code>/summary")
def summary(code: str) -> str:
    pool = pool_of(db(), taught_class(code))
    results = pool.results_of(step for step in pool.klass.lesson.steps if step.is_in_summary)
    values = {"students": pool.size, "ticket": pool.ticket, "results": results}
    return render_for(pool.klass, "reports/summary.html", **values)


@bp.get("/class/<code>/plan")
def plan(code: str) -> str:
    return render_for(taught_class(code), "reports/plan.html")


@bp.get("/class/<code>/students.csv")
def students(code: str) -> Response:
    return _csv(taught_class(code), class_data.students)


@bp.get("/class/<code>/games.csv")
def games(code: str) -> Response:
    return _csv(taught_class(code), class_data.games)


@bp.get("/class/<code>/marks.csv")
def marks(code: str) -> Response:
    return _csv(taught_class(code), class_data.marks)


@bp.get("/class/<code>/class.xlsx")
def everything(code: str) -> Response:
    with at_one_moment(taught_class(code)) as (frozen, klass):
        file = xlsx_file(class_data.workbook(frozen, klass, readers_day(klass)))
        return attachment(file_name(klass), "xlsx", file)


def _csv(klass: Class, export: Callable[[Database, Class], Sheet]) -> Response:
    with at_one_moment(klass) as (frozen, klass):
        sheet = export(frozen, klass)
        return attachment(file_name(klass, sheet.name.lower()), "csv", sheet.as_csv())


class Share(NamedTuple):
    name: str  # Its key in the JSON.
    right: int
    voted: int


class Row(NamedTuple):
    klass: Class
    students: int
    ticket: TicketResults
    shares: dict[str, Share]  # By heading.


@bp.get("/classes")
def comparison() -> ResponseReturnValue:
    taught = teacher.taught_classes().items()
    rows = {token: _row(klass) for token, klass in taught if not klass.rehearsal}
    if downloads.asked_format(["json"]):
        return {"classes": [_json(row) for row in rows.values()]}
    shares = [each for row in rows.values() for each in row.shares.items()]
    voted_on = {heading for heading, share in shares if share.voted}
    headings = [heading for heading in dict(shares) if heading in voted_on]
    return render_template("reports/classes.html", rows=rows, headings=headings)


def _row(klass: Class) -> Row:
    pool, shares = pool_of(db(), klass), {}
    for name, (question, heading) in klass.lesson.topic.compared.items():
        votes = pool.votes(question)
        shares[heading] = Share(name, votes[question.right], votes.total())
    return Row(klass, pool.size, pool.ticket, shares)


def _json(row: Row) -> dict[str, object]:
    return {
        "code": row.klass.code,
        "title": row.klass.title,
        "pace": row.klass.pace.name,
        "created_utc": row.klass.created_at.isoformat(timespec="seconds"),
        "students": row.students,
        "ticket": row.ticket.as_json(),
        **{name: {"right": right, "voted": voted} for name, right, voted in row.shares.values()},
    }
