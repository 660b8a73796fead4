"""A student's view of the lesson."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Position
from app.classroom.people import enrolment
from app.classroom.people.participant import SeatStatus
from app.classroom.results.pools import pool_of
from app.store import players
from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.auth.visitor import me
from app.web.forms.students import DetailsForm, HandInForm
from app.web.replies.invitation import Invitation
from app.web.replies.rendering import (
    marked_work,
    open_prediction,
    render_page,
    render_regions,
    render_seat_status,
    wants_regions,
)
from app.web.replies.steps import follow_class, redirect_to_step
from app.web.services import db

bp = Blueprint("lesson", __name__, url_prefix="/lesson")


@bp.get("")
def index() -> ResponseReturnValue:
    """The page that this student should be on now, or a redirect to it."""
    klass, position = me().klass, me().position
    if me().status is SeatStatus.ALONE:
        return redirect(url_for("join.index"))
    if not (klass and me().in_pool):
        return render_seat_status()
    if address := follow_class():
        return redirect(address)
    return _watching(klass, position) if position else _homework(klass)


@bp.get("/all")
def every_lesson() -> ResponseReturnValue:
    """The lessons that this student has joined, each with their work."""
    works = {
        there.identity: homework.of_students(db(), there.klass, [there.student])[0]
        for there in visitor.my_lessons()
        if there.klass and there.student
    }
    return render_page("lesson/all.html", works=works) if works else redirect(url_for(".index"))


@bp.get("/state")
def state() -> Response:
    """What students' pages poll: where they belong, and what it should show."""
    return Response(f"{me().destination} {me().slide_state}", mimetype="text/plain")


@bp.post("/answer")
def answer() -> ResponseReturnValue:
    asked = lesson.questions if (lesson := me().lesson) else []
    answered = [question for question in asked if question.name in request.form]
    for question in answered:
        me().answer(question, request.form[question.name])
    if not (answered and wants_regions()):
        return redirect_to_step(answered[0].name if answered else None)
    if "missed" not in request.form:
        return index()
    if visitor.class_has_moved_on() or not me().position:
        return redirect_to_step()
    # It was asked above the task, which stays as it is.
    ballot = open_prediction(me()) or me().ballot(answered[0])
    return render_regions("lesson/missed.html", ballot=ballot)


@bp.get("/results")
def results() -> ResponseReturnValue:
    klass, lesson = me().klass, me().lesson
    if not (klass and lesson):
        return redirect(url_for(".index"))
    if me().position:
        abort(403, gettext("Your teacher shows the class's results on the big screen."))
    steps = [step for step in lesson.steps if step.homework and me().may_see_results(step)]
    if not steps:
        return render_page("home/not_yet.html", waits_for_steps=True)
    for look in (it for step in steps for it in step.looks):
        look.note(db(), me().player.id)
    return render_page("lesson/results.html", results=pool_of(db(), klass).results_of(steps))


@bp.get("/marks")
def marks() -> ResponseReturnValue:
    """A guided student's marks. For homework, they are on ``index``."""
    if not (me().position and me().has_handed_in):
        return redirect(url_for(".index"))
    return render_page(
        "lesson/marks.html", klass=me().klass, work=marked_work(), is_at_ticket=me().is_at_ticket
    )


@bp.route("/details", methods=["GET", "POST"])
def details() -> ResponseReturnValue:
    """The form in which a student corrects their own name, or gives it late."""
    klass, student = me().klass, me().student
    if not (klass and student) or student.removed:
        return redirect(url_for(".index"))
    wanted = players.requested_correction(db(), student.id)
    if not (form := DetailsForm.asked_by(klass, wanted or student.details)):
        return redirect(url_for(".index"))
    needs_teacher = bool(wanted) or klass.closed or me().has_handed_in
    if not form.validate_on_submit():
        values = {"student": student, "wanted": wanted, "needs_teacher": needs_teacher}
        page = render_page("lesson/details.html", form=form, is_owed=me().owes_details, **values)
        return page, 400 if form.errors else 200
    if not needs_teacher:
        enrolment.correct_details(db(), student, form.details)
    elif enrolment.request_correction(db(), klass, student, form.details):
        return redirect(url_for(".details"))
    visitor.me_afresh()
    return redirect_to_step()


@bp.post("/change-device")
def change_device() -> ResponseReturnValue:
    """Keep any of the ticket's boxes that were sent along, and go on to the seat code."""
    is_current = request.form.get("attempt", str(me().attempt)) == str(me().attempt)
    if (student := me().student) and me().owes_ticket and is_current:
        homework.keep_unsent_ticket(db(), student, HandInForm().as_sent)
    return redirect(url_for(".seat_code"))


@bp.route("/seat-code", methods=["GET", "POST"])
def seat_code() -> ResponseReturnValue:
    """The code with which a student carries their own seat to another browser."""
    klass, student = me().klass, me().student
    if not (klass and student):
        return redirect(url_for(".index"))
    if request.method == "POST" and not klass.from_lms:
        enrolment.issue_seat_code(db(), student, visitor.browser_id())
        return redirect(url_for(".seat_code"))
    return render_page(
        "lesson/seat_code.html",
        klass=klass,
        seat_code=enrolment.waiting_seat_code(db(), student, visitor.browser_id()),
        minutes=enrolment.SEAT_CODE_MINUTES,
        invitation=Invitation(klass),
        owes_ticket=homework.has_marks(db(), klass) and me().owes_ticket,
        is_ticket_kept=bool(homework.unsent_ticket(db(), student)),
    )


@bp.route("/leave", methods=["GET", "POST"])
def leave() -> ResponseReturnValue:
    if request.method == "POST":
        visitor.leave_class()
    elif me().status is not SeatStatus.ALONE:
        return render_page("lesson/leave.html", klass=me().klass, student=me().student)
    return redirect(url_for("join.index"))


def _watching(klass: Class, position: Position) -> str:
    """The step's votes, or else the student's own results to set beside the class's."""
    own = position.step.own_results if position.closes else None
    return render_page(
        "lesson/guided.html",
        klass=klass,
        student=me().player,
        step=position.step,
        ballots=[me().ballot(question) for question in position.step.questions],
        own_results=own and (own, own.lay_out(me(), position)),
    )


def _homework(klass: Class) -> str:
    return render_page(
        "lesson/homework.html",
        klass=klass,
        work=homework.of_students(db(), klass, [me().player])[0],
        may_hand_in=not me().obstacle_to_handing_in,
        ballots={question: me().ballot(question) for question in klass.lesson.questions},
    )
