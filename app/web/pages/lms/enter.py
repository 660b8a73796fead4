"""The end of a launch: an instructor teaches its lesson, and a student takes their seat."""

from flask import Blueprint, after_this_request, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from app.classroom.people import enrolment
from app.lms import courses
from app.lms.courses import Opened
from app.lms.launches import Launch
from app.lms.refusals import Cause, LmsError
from app.store import links, players, seats
from app.store.players import Details
from app.translations import N_
from app.translations.messages import gettext
from app.web import i18n
from app.web.auth import launched, teacher, visitor
from app.web.replies import rendering
from app.web.replies.lms import require_public_https
from app.web.replies.steps import redirect_to_step
from app.web.services import db, services

bp = Blueprint("enter", __name__, url_prefix="/lti/enter")
bp.before_request(require_public_https)

_NOT_CHOSEN = N_(
    "Your teacher has not set this activity up yet. Open it again from your course later."
)
_RESTARTED = N_(
    "This activity had a class before. It has started again, empty, with joining locked. If you "
    "unlock it, students' new marks will replace those in your course."
)
_DELETED = N_("Your teacher has deleted this class")


@bp.get("/<state>")
def index(state: str) -> ResponseReturnValue:
    launched.become(launch := launched.launch_for(state))
    if not (launch.link and (launch.is_instructor or launch.is_learner)):
        raise LmsError(Cause.NO_ROLE)
    services().sender.start()
    opened = courses.open_link(db(), launch)
    if not opened and launch.is_instructor:
        return redirect(url_for("choose.index", state=state))
    if not opened:
        reply = _no_seat(_DELETED if links.was_deleted(db(), launch.link) else _NOT_CHOSEN)
    else:
        i18n.follow(opened.klass)
        reply = _teach(opened) if launch.is_instructor else _sit(opened, launch)
    after_this_request(launched.drop_launch)  # Only now, so that a failure can be tried again.
    return reply


def _teach(opened: Opened) -> ResponseReturnValue:
    teacher.admit_instructor(opened.klass)
    kept = gettext(
        "This activity was changed in your course after students had begun, so it keeps its "
        "earlier settings. For other settings, add a new activity."
    )
    notes = [] if opened.is_as_chosen else [kept]
    if opened.is_restarted:
        notes.append(gettext(_RESTARTED))
    return rendering.redirect_with_notes(notes, teacher.control_page(opened.klass))


def _sit(opened: Opened, launch: Launch) -> ResponseReturnValue:
    """After an erasure, only a browser that is still in the class knows whose its seat is."""
    klass, holder = opened.klass, opened.holder or session.get("holder", "")
    teacher.dismiss_instructor(klass)
    details, held = Details(launch.name), seats.held_by(db(), holder, klass.series)
    if not (student := held.get(klass.code)):
        if refusal := enrolment.refusal(klass, is_launched=True):
            return _no_seat(refusal)
        if not enrolment.take_seat(db(), klass, holder, details, lms_user=launch.user_id):
            return _no_seat(enrolment.FULL)
        held = seats.held_by(db(), holder, klass.series)
    elif launch.name and launch.name != student.real_name:
        players.set_details(db(), student.id, details)
    visitor.enter_class(klass, list(held), holder=holder)
    return redirect_to_step()


def _no_seat(refusal: str) -> ResponseReturnValue:
    said = gettext(refusal, most=enrolment.MAX_STUDENTS)
    return render_template("lms/no_seat.html", refusal=said), 403
