"""The teacher's control page."""

from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app import network
from app.classroom.marks import checks, homework
from app.classroom.model.classes import PACES, Class
from app.classroom.people import leading, roster
from app.classroom.results.pools import pool_of
from app.display import words
from app.exports import class_data
from app.lessons import classes_by_token, lessons_of
from app.lms.sending import Delivery
from app.reading.numbers import read_position
from app.store import classes, erasing, hand_ins, outbox, players
from app.translations.languages import languages
from app.translations.messages import gettext
from app.web import i18n
from app.web.auth import teacher, visitor
from app.web.auth.teacher import still_open, taught_class
from app.web.forms.teaching import DueForm
from app.web.replies import downloads, rendering
from app.web.replies.invitation import ConnectionCheck, Invitation, base_urls, link_at
from app.web.replies.lms import public_address
from app.web.replies.teaching import list_view, render_for, show_posted_slide, way_back
from app.web.services import db, services

bp = Blueprint("control", __name__)
bp.before_request(teacher.require_private)


@bp.get("/teach/<token>")
def index(token: str) -> ResponseReturnValue:
    lessons = dict(reversed(classes_by_token(db(), [token]).items()))
    klass = lessons.get(token) or abort(404)
    if downloads.asked_format(["json"]):
        return class_data.class_json(db(), klass)
    if teacher.was_forgotten(token):
        return redirect(url_for("teach.reopen"))
    teacher.start_teaching(token)
    services().limits.note_code_in_use(visitor.client(), klass.code)
    i18n.follow(klass)
    shared = Invitation(klass).base
    anywhere = network.may_teach_at(services().settings, shared)
    link = link_at(shared, url_for(".index", token=token)) if anywhere else request.base_url
    return _page(klass, list(lessons.values()), shared, teacher_link=link, opens_anywhere=anywhere)


@bp.get("/class/<code>")
def by_code(code: str) -> ResponseReturnValue:
    """The same page for an LMS's instructor, who has no teacher link."""
    if not (klass := taught_class(code)).from_lms:
        return redirect(teacher.control_page(klass))
    if downloads.asked_format(["json"]):
        return class_data.class_json(db(), klass)
    return _page(klass, lessons_of(db(), klass), Invitation(klass).base)


@bp.get("/class/<code>/live")
def live(code: str) -> str:
    return _render(taught_class(code), "control/live.html")


@bp.post("/class/<code>/slide")
def go_to_slide(code: str) -> ResponseReturnValue:
    return show_posted_slide(taught_class(code))


@bp.post("/class/<code>/settings")
def change_settings(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    if "closed" in request.form:
        leading.set_closed(db(), klass, request.form["closed"] == "yes")
    if (pace := PACES.get(request.form.get("pace", ""))) and pace is klass.pace.alternative:
        was_closed = klass.closed and request.form.get("closed", "yes") == "yes"
        leading.change_pace(db(), still_open(replace(klass, closed=was_closed)), pace)
    asking = () if klass.from_lms else ("ask_names", "ask_ids")  # An LMS gives the names.
    for flag in {"locked", *asking} & request.form.keys():
        classes.change(db(), klass.id, **{flag: request.form[flag] == "yes"})
    if request.form.get("address") in base_urls():
        classes.change(db(), klass.id, address=request.form["address"])
    if request.form.get("language") in languages():
        classes.change(db(), klass.id, language=request.form["language"])
    return redirect(way_back(klass))


@bp.get("/class/<code>/pace")
def confirm_pace(code: str) -> str:
    klass = still_open(taught_class(code))
    to = klass.pace.alternative or abort(404)
    return render_for(klass, "control/pace.html", to=to, invitation=Invitation(klass))


@bp.route("/class/<code>/due", methods=["GET", "POST"])
def due(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    if not klass.pace.is_homework:
        abort(404)
    form = DueForm(data={"due": klass.due_at and klass.due_at.isoformat(timespec="minutes")})
    if form.validate_on_submit():
        classes.change(db(), klass.id, due_at=form.due_at)
        return redirect(way_back(klass))
    return render_for(klass, "control/due.html", form=form), 400 if form.errors else 200


@bp.post("/class/<code>/send")
def send_again(code: str) -> ResponseReturnValue:
    outbox.send_again(db(), (klass := taught_class(code)).id)
    return redirect(way_back(klass))


@bp.post("/class/<code>/forget")
def forget(code: str) -> ResponseReturnValue:
    teacher.forget(klass := taught_class(code))
    lessons = " · ".join(it.name for it in lessons_of(db(), klass))
    flash(lessons, "left" if klass.from_lms else "forgotten")
    return redirect(url_for("teach.index"))


@bp.route("/class/<code>/erase", methods=["GET", "POST"])
def erase_names(code: str) -> ResponseReturnValue:
    klass = taught_class(code)
    unsent = outbox.count_unsent(db(), klass.series)
    if request.form.get("confirm") != "yes" or _is_news(unsent):
        unmarked = {it: _count_unmarked(it) for it in lessons_of(db(), klass)}
        return render_for(klass, "control/erase.html", unmarked=unmarked, unsent=unsent)
    erasing.erase_names(db(), klass.series)
    done = gettext("The names have been erased.")
    return rendering.redirect_with_notes([done], teacher.control_page(klass))


@bp.route("/class/<code>/delete", methods=["GET", "POST"])
def delete(code: str) -> ResponseReturnValue:
    """Delete the whole class, or one later lesson that has no names to leave in the others."""
    klass, confirmed = taught_class(code), request.form.get("confirm")
    is_only_lesson = bool(klass.first_id) and "lesson" in (confirmed, request.args.get("only"))
    joined = players.students(db(), klass.id) if is_only_lesson else []
    if any(klass.from_lms or any(it.details) for it in joined):
        abort(
            409,
            gettext(
                "Students have given their names in this lesson, so it can be deleted only with "
                "its class."
            ),
        )
    unsent = 0 if is_only_lesson else outbox.count_unsent(db(), klass.series)
    if confirmed != ("lesson" if is_only_lesson else "yes") or _is_news(unsent):
        values = {"lessons": lessons_of(db(), klass), "is_only_lesson": is_only_lesson}
        return render_for(klass, "control/delete.html", unsent=unsent, **values)
    going = klass.id if is_only_lesson else klass.series
    erasing.hide_class(db(), going)
    erasing.erase_soon(db(), going)
    if not is_only_lesson:
        teacher.stop_teaching(klass)
    flash(
        f"{words.title(klass)} · {klass.name}" if is_only_lesson else words.title(klass), "deleted"
    )
    return redirect(url_for("teach.index"))


def _is_news(unsent: int) -> bool:
    """Whether an LMS is owed more marks than the form that is being confirmed said."""
    return unsent > read_position(request.form.get("unsent"))


def _count_unmarked(klass: Class) -> int:
    """The explanations that are waiting for points, if they count."""
    points = [each.points for each in hand_ins.explanations(db(), klass.id).values()]
    is_awaited = klass.explanations_count or any(it is not None for it in points)
    return points.count(None) if is_awaited else 0


def _page(klass: Class, lessons: list[Class], shared: str, **values: object) -> str:
    return _render(
        klass,
        "control/index.html",
        lessons={teacher.control_page(it): it for it in lessons},
        is_check_due=checks.is_due(lessons),
        projector_link=link_at(shared, teacher.projector_path(klass)),
        has_marks=homework.has_marks(db(), klass),
        notes=rendering.take_notes(),
        **values,
    )


def _render(klass: Class, template: str, **values: object) -> str:
    """The control page, or its live parts."""
    search, invited = list_view()["find"] or "", Invitation(klass)
    listing = roster.page(db(), klass, list_view()["page"], search)
    if klass.pace.is_homework:
        values["works"] = homework.of_students(db(), klass, listing.students)
        values["finished"] = homework.count_finished(db(), klass)
    else:  # If the step plays a variant of a game, the list counts that variant.
        subject = klass.position.step.subject
        activities = [subject if it is subject.variant_of else it for it in klass.lesson.activities]
        counted = roster.exported(activities).values()
        values["works"] = homework.of_students(db(), klass, listing.students, counted)
        values["columns"] = [column for activity in activities for column in activity.columns]
        values["variant"] = subject.variant_of and {column.name for column in subject.columns}
    if klass.from_lms:
        values |= {"check": None, "delivery": Delivery(db(), klass)}
        values["lms_page"] = public_address("platforms.index")
    else:
        values |= {"check": ConnectionCheck(first=invited.base), "delivery": None}
    return render_for(
        klass,
        template,
        search=search,
        listing=listing,
        tallies=pool_of(db(), klass).tallies,
        invitation=invited,
        **values,
    )
