"""A class's results: on the projector, on paper, and in a spreadsheet."""

from flask import Blueprint, Response, render_template

from app.classroom import exports
from app.classroom.lesson import SLIDES
from app.classroom.pool import Pool
from app.store.classes import Class
from app.web import admission
from app.web.downloads import attachment
from app.web.invitation import invitation
from app.web.services import db
from app.web.visitor import taught_class

bp = Blueprint("reports", __name__, url_prefix="/class/<code>")


@bp.get("/projector")
def projector(code: str) -> str:
    return _screen("reports/projector.html", taught_class(code))


@bp.get("/projector/live")
def projector_live(code: str) -> str:
    return _screen("reports/screen.html", taught_class(code))


@bp.get("/summary")
def summary(code: str) -> str:
    klass = taught_class(code)
    return render_template("reports/summary.html", klass=klass, pool=Pool(db(), klass))


@bp.get("/students.csv")
def students(code: str) -> Response:
    klass = taught_class(code)
    with admission.turn():
        return attachment(_file_name(klass, "students"), "csv", exports.students_csv(db(), klass))


@bp.get("/games.csv")
def games(code: str) -> Response:
    klass = taught_class(code)
    with admission.turn():
        return attachment(_file_name(klass, "games"), "csv", exports.games_csv(db(), klass))


def _screen(template: str, klass: Class) -> str:
    return render_template(
        template,
        klass=klass,
        slide=SLIDES[klass.slide],
        pool=Pool(db(), klass),
        invitation=invitation(klass),
    )


def _file_name(klass: Class, contents: str) -> str:
    return f"{'simulated' if klass.rehearsal else 'class'}-{klass.code}-{contents}"
