"""The teacher's own gradebook, filled in: the list, who matched it, and the file to import."""

import re
from decimal import Decimal

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom.model.classes import Class
from app.classroom.people import roster
from app.display.formats import decimal
from app.games.characters import plain_text
from app.gradebook import grading
from app.gradebook.decisions import Decisions
from app.gradebook.files import MOST_BYTES, read_file
from app.gradebook.grading import Grading
from app.gradebook.importing import for_import, marks_heading, usual_out_of
from app.gradebook.lists import ID, NAME, Gradebook, Lms, lay_out, likely_lms, read_gradebook
from app.reading.numbers import read_position, read_whole_number
from app.reading.tables import Layout, TableError
from app.store import hand_ins
from app.store.tables import now
from app.translations.messages import gettext, lazy_gettext
from app.web.auth.teacher import as_seen, control_page, taught_class, taught_student
from app.web.forms.fields import OptionField, TextField
from app.web.forms.tables import TableField
from app.web.replies import downloads, large_jobs, rendering
from app.web.replies.teaching import at_one_moment, file_name, render_for
from app.web.services import db

bp = Blueprint("gradebook", __name__, url_prefix="/class/<code>/gradebook")

_ROLES = {NAME: lazy_gettext("Name"), ID: lazy_gettext("Id or email")}
_PLACES = {
    it.value: lazy_gettext("Somewhere else") if it is Lms.OTHER else it.title() for it in Lms
}
_MOST_POINTS = 10_000
_DECIMAL = re.compile(r"(\d{0,4})[.,٫](\d\d?)")


class GradebookForm(FlaskForm):
    """The result is in ``read`` and ``notes``, unless ``gradebook.preview`` must be confirmed."""

    lms = OptionField(lazy_gettext("Where are the marks going?"), options=_PLACES)
    gradebook = TableField(lazy_gettext("Your list of students"))
    read: Gradebook
    notes: list[str]

    def validate_gradebook(self, field: TableField) -> None:
        if field.file and not field.is_blank:
            raise ValidationError(gettext("Choose a file or paste rows, but not both."))
        try:
            data = field.file.read() if field.file else b""
            field.data = text = read_file(data) if field.file else field.data or ""
            self.read, self.notes = field.read_with(
                lay_out, lambda layout: read_gradebook(layout, self._lms(layout)), _ROLES
            )
        except (TableError, ValidationError) as error:
            if field.preview:
                self.lms.data = self._lms(field.preview.layout)
            elif field.file:
                field.data, field.faulty_line = "", None
            raise ValidationError(str(error)) from None
        if len(text) == len(data) and not text.isascii():  # Its encoding had to be guessed.
            self.notes.append(
                gettext("If any letters look wrong, save the file as CSV UTF-8 and send it again.")
            )

    def _lms(self, layout: Layout) -> Lms:
        return Lms(self.lms.data) if self.lms.data in _PLACES else likely_lms(layout)[0]


class OutOfForm(Form):
    """What the assignment is out of. The result is in ``points``, unless the box is empty."""

    out_of = TextField(
        lazy_gettext("The assignment is out of"),
        description=lazy_gettext(
            "Use the same number as in your own gradebook. The file's marks are scaled to it."
        ),
    )
    points: Decimal | None = None

    def validate_out_of(self, field: TextField) -> None:
        typed = plain_text(field.data or "").strip()
        if parts := _DECIMAL.fullmatch(typed):
            self.points = Decimal(".".join(parts.groups()))
        if self.points or field.is_blank:
            return
        try:
            self.points = Decimal(read_whole_number(typed, 1, _MOST_POINTS))
        except ValueError:
            message = gettext(
                "Enter a number above 0 and up to %(most)s, like 10 or %(example)s. "
                "It can have two decimal places.",
                most=_MOST_POINTS,
                example=decimal("2.5"),
            )
            raise ValidationError(message) from None


@bp.get("")
def index(code: str) -> ResponseReturnValue:
    klass = _with_seats(code)
    is_download, scale = downloads.asked_format(["csv"]), OutOfForm(request.args)
    if not scale.validate():
        return _page(klass, GradebookForm(), scale), 400
    return _file(klass, scale.points) if is_download else _page(klass, GradebookForm(), scale)


@bp.post("")
def upload(code: str) -> ResponseReturnValue:
    klass, form = _with_seats(code), GradebookForm()
    with large_jobs.turn():
        if not form.validate():
            if form.gradebook.preview:
                return render_for(klass, "gradebook/columns.html", asked=form), 400
            return _page(klass, form), 400
    grading.keep_gradebook(db(), klass, form.read)
    return rendering.redirect_with_notes(form.notes, url_for(".index", code=code))


@bp.get("/match")
def ask_match(code: str) -> str:
    klass = _with_seats(code)
    student, decisions = taught_student(klass), _decisions(klass)
    return render_for(
        klass,
        "gradebook/match.html",
        student=student,
        match=decisions.match(student),
        near_misses=decisions.class_list.near_misses(student),
        everyone=decisions.class_list.students.values(),
    )


@bp.post("/match")
def match(code: str) -> ResponseReturnValue:
    """Say which student on the list a seat is."""
    klass = _with_seats(code)
    student, key = taught_student(klass), request.form.get("student", "")
    decisions = _decisions(klass)
    as_seen(student.details)
    if key == "automatic":
        decisions.undo(student)
    elif (listed := decisions.class_list.students.get(key)) or key == "nobody":
        decisions.decide(student, listed)
    else:
        abort(409, gettext("Your list has changed. Go back, and reload the page."))
    return _back_to(klass, "unmatched")


@bp.post("/match-by-name")
def match_by_name(code: str) -> ResponseReturnValue:
    """Confirm a page of names at once, for a list whose ids are not those that students know."""
    klass = _with_seats(code)
    marks = Grading(db(), klass)
    decisions, offered = marks.decisions or abort(409, _no_list()), marks.matches_by_name()
    for label in offered.keys() & request.form.getlist("confirmed"):
        decisions.decide(*offered[label])
    return _back_to(klass, "unmatched")


@bp.post("/choose")
def choose(code: str) -> ResponseReturnValue:
    """Make this seat's hand-in count, in place of those of the seats in ``over``."""
    klass = _with_seats(code)
    over = [read_position(seat) for seat in request.form.getlist("over")]
    hand_ins.decide(db(), taught_student(klass).id, chosen_at=now(), chosen_over=over)
    return _back_to(klass, "duplicates")


def _with_seats(code: str) -> Class:
    klass = taught_class(code)
    return klass if klass.pace.uses_devices else abort(404)


def _decisions(klass: Class) -> Decisions:
    gradebook = grading.gradebook_of(db(), klass) or abort(409, _no_list())
    return Decisions(db(), klass, gradebook)


def _no_list() -> str:
    return gettext("This class has no list of students. Give one on its Gradebook page.")


def _back_to(klass: Class, section: str) -> ResponseReturnValue:
    page = request.args.get("page", type=int)
    return redirect(url_for(".index", code=klass.code, page=page, _anchor=section))


def _file(klass: Class, out_of: Decimal | None) -> Response:
    with at_one_moment(klass) as (frozen, klass):
        marks = Grading(frozen, klass)
        gradebook = marks.gradebook or abort(409, _no_list())
        out_of = out_of or Decimal(usual_out_of(gradebook, marks))
        file = for_import(klass, gradebook, marks, out_of)
        return downloads.attachment(file_name(klass, "gradebook"), "csv", file)


def _page(klass: Class, form: GradebookForm, scale: OutOfForm | None = None) -> str:
    marks, scale = Grading(db(), klass), scale or OutOfForm()
    if marks.gradebook and scale.out_of.is_blank:
        scale.out_of.data = str(usual_out_of(marks.gradebook, marks))
    class_list, unmatched = marks.class_list, marks.unmatched
    shown, page, pages = roster.page_of(unmatched, request.args.get("page"))
    seats = {work.student.seat for work in shown}
    return render_for(
        klass,
        "gradebook/index.html",
        back=control_page(klass),
        form=form,
        notes=rendering.take_notes(),
        megabytes=MOST_BYTES >> 20,
        marks=marks,
        scale=scale,
        heading=marks.gradebook and marks_heading(klass.title, marks.gradebook, klass.number),
        unmatched=len(unmatched),
        offers=[(it, class_list.near_misses(it.student)) for it in shown] if class_list else [],
        by_name=[label for label, (it, _) in marks.matches_by_name().items() if it.seat in seats],
        page=page,
        pages=pages,
    )
