"""A class through all of its lessons: one page, and one file. Any lesson's code leads to both."""

from flask import Blueprint, Response, request

from app.classroom.people import roster
from app.classroom.results.progress import Progress
from app.exports import class_data
from app.gradebook import following
from app.lessons import TOPICS, lessons_of
from app.web.auth.teacher import control_page, taught_class
from app.web.replies.downloads import attachment
from app.web.replies.teaching import at_one_moment, file_name, render_for

bp = Blueprint("progress", __name__, url_prefix="/class/<code>")


@bp.get("/progress")
def index(code: str) -> str:
    with at_one_moment(taught_class(code)) as (frozen, klass):
        lessons = lessons_of(frozen, klass)
        progress = Progress(frozen, lessons, following.students(frozen, lessons), TOPICS)
    rows, page, pages = roster.page_of(list(enumerate(progress.students)), request.args.get("page"))
    values = {"progress": progress, "rows": rows, "page": page, "pages": pages}
    return render_for(klass, "progress/index.html", back=control_page(klass), **values)


@bp.get("/progress.csv")
def scores(code: str) -> Response:
    with at_one_moment(taught_class(code)) as (frozen, klass):
        lessons = lessons_of(frozen, klass)
        sheet = class_data.progress(frozen, lessons)
        return attachment(file_name(lessons[0], "progress"), "csv", sheet.as_csv())
