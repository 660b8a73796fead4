"""A class's results: on paper, and in a spreadsheet."""

from collections.abc import Callable
from datetime import date

from flask import Blueprint, Response, request

from app.classroom.paces import pool_of
from app.exports import class_data, workbook
from app.exports.spreadsheet import Sheet, xlsx_file
from app.store.classes import Class
from app.store.database import Database
from app.web.auth.teacher import taught_class
from app.web.replies import large_jobs
from app.web.replies.downloads import attachment
from app.web.replies.navigation import render_for
from app.web.services import db

bp = Blueprint("reports", __name__, url_prefix="/class/<code>")


@bp.get("/summary")
def summary(code: str) -> str:
    pool = pool_of(db(), taught_class(code))
    results = pool.results_of(step for step in pool.lesson.steps if step.is_in_summary)
    return render_for(pool.klass, "reports/summary.html", students=pool.size, results=results)


@bp.get("/plan")
def plan(code: str) -> str:
    return render_for(taught_class(code), "reports/plan.html")


@bp.get("/students.csv")
def students(code: str) -> Response:
    return _csv(taught_class(code), class_data.students)


@bp.get("/games.csv")
def games(code: str) -> Response:
    return _csv(taught_class(code), class_data.games)


@bp.get("/marks.csv")
def marks(code: str) -> Response:
    return _csv(taught_class(code), class_data.marks)


@bp.get("/class.xlsx")
def everything(code: str) -> Response:
    klass = taught_class(code)
    with large_jobs.turn():
        file = xlsx_file(workbook.sheets(db(), klass, _day(klass)))
        return attachment(_file_name(klass), "xlsx", file)


def _csv(klass: Class, export: Callable[[Database, Class], Sheet]) -> Response:
    with large_jobs.turn():
        sheet = export(db(), klass)
        return attachment(_file_name(klass, sheet.name.lower()), "csv", sheet.as_csv())


def _file_name(klass: Class, contents: str = "") -> str:
    """A download's name, with the title cut short because a name holds only 255 bytes."""
    return f"{'simulated' if klass.rehearsal else ''} {klass.title[:50]} {_day(klass)} {contents}"


def _day(klass: Class) -> date:
    """The reader's own date, which their page adds to the link."""
    try:
        return date.fromisoformat(request.args.get("date", ""))
    except ValueError:
        return klass.local_date
