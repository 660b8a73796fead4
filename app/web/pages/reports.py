"""A class's results: on the projector, on paper, and in a spreadsheet."""

from flask import Blueprint, Response, render_template

from app.classroom import exports
from app.classroom.lesson import SLIDES
from app.classroom.pool import Pool
from app.classroom.questions import GUESS, TRANSFER, TRANSFER_RULES, right_answer
from app.store.classes import Class
from app.web import admission, visitor
from app.web.display import panels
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
    pool = Pool(db(), klass)
    return render_template(
        "reports/summary.html",
        klass=klass,
        token=visitor.teacher_token(klass),
        students=pool.size,
        first_vote=panels.votes(pool, GUESS),
        totals=panels.totals(pool, theory=True),
        dots=panels.dots(pool),
        strategies=panels.strategies(pool),
        sorted_games=panels.sorted_games(pool),
        coins=panels.coins(pool, theory=True),
        minds=panels.minds(pool),
        changed=pool.changed_minds,
        transfer=panels.votes(pool, TRANSFER),
        best_transfer=TRANSFER.options[right_answer(TRANSFER_RULES)],
    )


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
    pool = Pool(db(), klass)
    return render_template(
        template,
        klass=klass,
        slide=SLIDES[klass.slide],
        values=panels.for_slide(klass.slide, pool),
        students=pool.size,
        invitation=invitation(klass),
    )


def _file_name(klass: Class, contents: str) -> str:
    return f"{'simulated' if klass.rehearsal else 'class'}-{klass.code}-{contents}"
