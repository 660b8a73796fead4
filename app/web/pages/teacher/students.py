"""What a teacher sees of, and does for, one student."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.model.classes import Class
from app.classroom.model.tickets import EXPLANATION
from app.classroom.people import enrolment
from app.classroom.people.roster import progress_of
from app.store import corrections, players
from app.web.auth import teacher
from app.web.auth.teacher import as_handed_in, as_seen, still_open, taught_class, taught_student
from app.web.forms.students import DetailsForm
from app.web.replies.invitation import invitation
from app.web.replies.teaching import render_for, way_back
from app.web.services import db

bp = Blueprint("students", __name__, url_prefix="/class/<code>")


@bp.route("/student", methods=["GET", "POST"])
def work(code: str) -> ResponseReturnValue:
    """Their work, and a form to correct their name."""
    klass = taught_class(code)
    student = taught_student(klass)
    form = DetailsForm.asked_by(klass, student.details)
    if form and form.validate_on_submit():
        enrolment.correct_details(db(), student, form.details)
        return redirect(url_for(".work", code=code, seat=student.seat))
    counted = (it for task in klass.lesson.tasks for it in task.activity.exported.values())
    (progress,) = progress_of(db(), klass, [student], counted)
    is_marked = klass.pace.is_homework or EXPLANATION in progress.answers
    work = homework.of_students(db(), klass, [student])[0] if is_marked else None
    values: dict[str, object] = {"progress": progress, "work": work, "form": form}
    values["earlier"] = homework.earlier_attempts(db(), klass, [work] if work else [])
    values["wanted"] = corrections.of_player(db(), student.id)
    page = render_for(klass, "students/work.html", student=student, **values)
    return page, 400 if form and form.errors else 200


@bp.post("/correction")
def answer_correction(code: str) -> ResponseReturnValue:
    """Accept or refuse the name and id that a student has asked for."""
    student = taught_student(taught_class(code))
    if wanted := corrections.of_player(db(), student.id):
        as_seen(wanted)
        if request.form.get("accept") == "yes":
            enrolment.correct_details(db(), student, wanted)
        else:
            corrections.drop(db(), student.id, wanted)
    if request.args.get("from") == "gradebook":
        return redirect(url_for("gradebook.index", code=code, _anchor="corrections"))
    return redirect(url_for(".work", code=code, seat=student.seat))


@bp.post("/attempt")
def another_attempt(code: str) -> ResponseReturnValue:
    """Allow a student another attempt at the ticket, or take that back before it is used."""
    klass = still_open(taught_class(code))
    (work,) = homework.of_students(db(), klass, [taught_student(klass)])
    if request.form.get("allow") == "no":
        homework.withdraw_another_attempt(db(), work)
    else:
        homework.allow_another_attempt(db(), as_handed_in(work))
    return redirect(url_for(".work", code=code, seat=work.student.seat))


@bp.post("/remove")
def remove(code: str) -> ResponseReturnValue:
    return _set_removed(taught_class(code), True)


@bp.post("/restore")
def restore(code: str) -> ResponseReturnValue:
    return _set_removed(taught_class(code), False)


@bp.post("/seat-code")
def issue_seat_code(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    student = taught_student(klass)
    enrolment.issue_seat_code(db(), student, teacher.token_of(klass))
    return redirect(url_for(".seat_code", code=code, seat=student.seat))


@bp.get("/seat-code")
def seat_code(code: str) -> str:
    klass = taught_class(code)
    student = taught_student(klass)
    waiting = enrolment.waiting_seat_code(db(), student, teacher.token_of(klass))
    values = {"minutes": enrolment.SEAT_CODE_MINUTES, "invitation": invitation(klass)}
    return render_for(
        klass, "students/seat_code.html", student=student, seat_code=waiting, **values
    )


def _set_removed(klass: Class, removed: bool) -> ResponseReturnValue:
    players.set_removed(db(), taught_student(still_open(klass)).id, removed)
    return redirect(way_back(klass))
