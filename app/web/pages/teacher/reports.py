"""A class's results: on paper, in a spreadsheet, and beside the teacher's other classes."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from flask import Blueprint, Response, abort, render_template
from flask.typing import ResponseReturnValue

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
    results = [it for it in pool.results_of(pool.klass.lesson.steps) if it[0].is_in_summary]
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
    klass = taught_class(code)
    return _csv(klass, klass.lesson.topic.games or abort(404))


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


class ComparedClass:
    """A class's row in the comparison of a teacher's classes."""

    def __init__(self, klass: Class) -> None:
        pool = pool_of(db(), klass)
        self.klass, self.students, self.ticket = klass, pool.size, pool.ticket
        self.right_answers = self.ticket.share
        self.shares: dict[str, dict[str, int]] = {}  # Of right votes, by heading.
        for question, heading in klass.lesson.topic.compared.values():
            votes = pool.votes(question)
            self.shares[heading] = {"right": votes[question.right], "voted": votes.total()}

    def as_json(self) -> dict[str, object]:
        compared = self.klass.lesson.topic.compared
        return {
            "code": self.klass.code,
            "title": self.klass.title,
            "topic": self.klass.lesson.topic.name,
            "lesson": self.klass.number,
            "pace": self.klass.pace.name,
            "created_utc": self.klass.created_at.isoformat(timespec="seconds"),
            "students": self.students,
            "ticket": self.ticket.as_json(),
            **{name: self.shares[heading] for name, (_, heading) in compared.items()},
        }


@bp.get("/classes")
def comparison() -> ResponseReturnValue:
    taught = teacher.taught_classes().items()
    rows = {address: ComparedClass(klass) for address, klass in taught if not klass.rehearsal}
    if downloads.asked_format(["json"]):
        return {"classes": [row.as_json() for row in rows.values()]}
    shares = [each for row in rows.values() for each in row.shares.items()]
    voted_on = {heading for heading, share in shares if share["voted"]}
    headings = [heading for heading in dict(shares) if heading in voted_on]
    gaps = {address: _gaps(row, rows.values()) for address, row in rows.items()}
    return render_template("reports/classes.html", rows=rows, headings=headings, gaps=gaps)


def _gaps(row: ComparedClass, rows: Iterable[ComparedClass]) -> dict[str, list[Class]]:
    """The classes that were asked the same kinds of question, by how this one stands to them."""
    found = defaultdict(list)
    for other in rows:
        ours, theirs = row.right_answers, other.right_answers
        is_alike = other is not row and other.ticket.titles == row.ticket.titles
        if is_alike and ours.students and theirs.students:
            gap = "above" if ours.is_above(theirs) else "below" if theirs.is_above(ours) else "near"
            found[gap].append(other.klass)
    return dict(found)
