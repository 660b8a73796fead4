"""A class's results: on paper, and in a spreadsheet."""

from collections.abc import Callable

from flask import Blueprint, Response

from app.classroom.paces import pool_of
from app.display.spreadsheets import Sheet, xlsx_file
from app.exports import class_data, workbook
from app.store.classes import Class
from app.store.database import Database
from app.web.auth.teacher import taught_class
from app.web.replies.class_files import at_one_moment, file_name, readers_day
from app.web.replies.downloads import attachment
from app.web.replies.navigation import render_for
from app.web.services import db

bp = Blueprint("reports", __name__, url_prefix="/class/<code>")


@bp.get("/summary")
def summary(code: str) -> str:
    pool = pool_of(db(), taught_class(code))
    results = pool.results_of(step for step in pool.lesson.steps if step.is_in_summary)
    values = {"students": pool.size, "ticket": pool.ticket, "results": results}
    return render_for(pool.klass, "reports/summary.html", **values)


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
    with at_one_moment(taught_class(code)) as (frozen, klass):
        file = xlsx_file(workbook.sheets(frozen, klass, readers_day(klass)))
        return attachment(file_name(klass), "xlsx", file)


def _csv(klass: Class, export: Callable[[Database, Class], Sheet]) -> Response:
    with at_one_moment(klass) as (frozen, klass):
        sheet = export(frozen, klass)
        return attachment(file_name(klass, sheet.name.lower()), "csv", sheet.as_csv())
