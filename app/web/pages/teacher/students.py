"""What a teacher sees of, and does for, one student."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.model.classes import Class
from app.classroom.people import enrolment
from app.gradebook.matching import is_someone_else
from app.store import answers, players, seats
from app.store.players import Details, Player
from app.web.auth import teacher
from app.web.auth.teacher import as_handed_in, as_seen, still_open, taught_class, taught_student
from app.web.forms.students import DetailsForm
from app.web.replies.invitation import Invitation
from app.web.replies.teaching import render_for, way_back
from app.web.services import db

bp = Blueprint("students", __name__, url_prefix="/class/<code>")


@bp.route("/student", methods=["GET", "POST"])
def work(code: str) -> ResponseReturnValue:
    """A student's work, and a form to correct their name."""
    klass = taught_class(code)
    student = taught_student(klass)
    form = DetailsForm.asked_by(klass, student.details)
    if form and form.validate_on_submit():
        _correct(klass, student, form.details)
        return redirect(url_for(".work", code=code, seat=student.seat))
    counted = [it for task in klass.lesson.tasks for it in task.activity.exported.values()]
    counted += [measure for measure, _ in klass.lesson.requirements]
    (work,) = homework.of_students(db(), klass, [student], counted)
    earlier = homework.earlier_attempts(db(), klass, [work])
    page = render_for(klass, "students/work.html", work=work, earlier=earlier, form=form)
    return page, 400 if form and form.errors else 200


@bp.post("/correction")
def answer_correction(code: str) -> ResponseReturnValue:
    """Accept or refuse the name and id that a student has asked for."""
    student = taught_student(klass := taught_class(code))
    if wanted := players.requested_correction(db(), student.id):
        as_seen(wanted)
        if request.form.get("accept") == "yes":
            _correct(klass, student, wanted)
        else:
            players.drop_correction(db(), student.id, wanted)
    if request.args.get("from") == "gradebook":
        return redirect(url_for("gradebook.index", code=code, _anchor="corrections"))
    return redirect(url_for(".work", code=code, seat=student.seat))


@bp.post("/attempt")
def another_attempt(code: str) -> ResponseReturnValue:
    """Allow a student another attempt at the ticket, or take that back before it is used."""
    klass = still_open(taught_class(code))
    (work,) = homework.of_students(db(), klass, [taught_student(klass)])
    if request.form.get("allow") == "no":
        answers.take_back(db(), work.student.id, answers.ALLOWED)
    elif as_handed_in(work).is_handed_in:
        answers.give(db(), work.student.id, {answers.ALLOWED: str(work.attempt + 1)})
    return redirect(url_for(".work", code=code, seat=work.student.seat))


@bp.post("/remove")
def remove(code: str) -> ResponseReturnValue:
    return _set_removed(taught_class(code), True)


@bp.post("/restore")
def restore(code: str) -> ResponseReturnValue:
    return _set_removed(taught_class(code), False)


@bp.route("/seat-code", methods=["GET", "POST"])
def seat_code(code: str) -> ResponseReturnValue:
    if (klass := taught_class(code)).from_lms:
        abort(404)
    student, secret = taught_student(klass), teacher.token_of(klass)
    if request.method == "POST":
        enrolment.issue_seat_code(db(), student, secret)
        return redirect(url_for(".seat_code", code=code, seat=student.seat))
    return render_for(
        klass,
        "students/seat_code.html",
        student=student,
        seat_code=enrolment.waiting_seat_code(db(), student, secret),
        minutes=enrolment.SEAT_CODE_MINUTES,
        invitation=Invitation(klass),
    )


def _correct(klass: Class, student: Player, typed: Details) -> None:
    """In every lesson that has the same slip, or only in this one if it was someone else."""
    theirs = seats.numbered(db(), klass.series, student.seat).values()
    alike = [it for it in theirs if it.details == student.details]
    for seat in [student] if is_someone_else(student.details, typed) else alike:
        enrolment.correct_details(db(), seat, typed)


def _set_removed(klass: Class, removed: bool) -> ResponseReturnValue:
    players.set_removed(db(), taught_student(still_open(klass)).id, removed)
    return redirect(way_back(klass))
