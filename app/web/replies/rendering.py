"""Rendering a visitor's page, whole or by regions, with a student's class bar above it."""

from typing import Any, NamedTuple

from flask import g, get_template_attribute, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from app.classroom.marks import homework
from app.classroom.marks.homework import Homework
from app.classroom.model.activities import Activity
from app.classroom.model.lessons import Task
from app.classroom.people.participant import Ballot, Participant, SeatStatus
from app.games.rules import CLASSIC
from app.store import scores
from app.store.measures import Done
from app.store.players import Player
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import visitor
from app.web.auth.visitor import me
from app.web.services import db

_OUTSIDE = {
    SeatStatus.REMOVED: lazy_gettext("Removed from class"),
    SeatStatus.CLOSED: lazy_gettext("Class closed"),
    SeatStatus.MOVED: lazy_gettext("Seat moved"),
    SeatStatus.DELETED: lazy_gettext("Class deleted"),
}


class ClassBar(NamedTuple):
    nickname: str | None
    link_text: str
    has_moved_on: bool = False
    is_guided: bool = False
    followed: str = "anywhere"
    slide: str = ""
    task: Task | None = None
    done: Done | None = None


def class_bar() -> ClassBar | None:
    if "class" not in session:  # So that these pages need no database for anyone else.
        return None
    student = me()
    if not student.in_pool:
        return ClassBar(gettext("Playing alone"), _OUTSIDE[student.status])
    if not (position := student.position):
        bar, task = homework_bar(student.player), _homework_here()
    else:
        if has_moved_on := visitor.class_has_moved_on():
            text, task = gettext("Class has moved on"), None
        else:
            name, task = gettext(position.step.title), position.slide.task
            text = gettext("Step %(number)s: %(name)s", number=position.number, name=name)
        followed, slide = session.get("followed", ""), student.slide_state
        bar = ClassBar(student.player.nickname, text, has_moved_on, True, followed, slide)
    return bar._replace(task=task, done=student.done(task)) if task else bar


def homework_bar(student: Player) -> ClassBar:
    return ClassBar(student.nickname, gettext("All steps"))


def missed_ballot() -> Ballot | None:
    """A prediction that is still open, for a student who has gone on to an activity without it."""
    if "class" not in session or not (here := _activity_here(student := me())):
        return None
    if not student.position:
        return open_prediction(student, about=here)
    return open_prediction(student) if student.position.slide.task else None


def open_prediction(student: Participant, about: Activity | None = None) -> Ballot | None:
    for question in student.lesson.questions if student.lesson else ():
        is_relevant = not about or question.subject in (about, about.variant_of)
        if question.is_prediction and is_relevant and student.may_answer(question):
            return student.ballot(question)
    return None


def _activity_here(student: Participant) -> Activity | None:
    slug = (request.view_args or {}).get("slug")
    for activity in student.lesson.topic.activities if student.lesson else ():
        if request.blueprint in activity.blueprints and slug == activity.slug:
            return activity.as_played_by(student.player)
    return None


def _homework_here() -> Task | None:
    here, page = _activity_here(me()), f"{request.blueprint}.index"
    tasks = lesson.tasks if (lesson := me().lesson) else []
    return next((task for task in tasks if (task.activity, task.page) == (here, page)), None)


def render_page(template: str, **values: Any) -> str:
    """A page that carries the class bar, if the visitor is a student."""
    visitor.browser_id()  # Named now, or two quick first clicks would make two players.
    visitor.note_class_language()
    g.identity = visitor.identity()
    bar = class_bar()
    # A guided student's own page is wherever the class is, so each page leads to their marks.
    values["has_handed_in"] = bar and bar.is_guided and visitor.me().has_handed_in
    values |= visitor.place_in_series()
    return render_template(template, class_bar=bar, missed=missed_ballot(), **values)


def render_not_yet() -> str:
    """The page shown in place of one that would give away an answer too early."""
    return render_page("home/not_yet.html", is_guided=bool(visitor.me().position))


def render_seat_status(named: str = "") -> str:
    """Who the visitor is now, and why, with any work that their class is keeping.

    ``named`` is who they were, by the page that they have come from.
    """
    me = visitor.me()
    student = None if me.in_pool else me.student
    kept = student and scores.since_reset(db(), student.id, CLASSIC).whole
    return render_page(
        "lesson/seat_status.html",
        status=me.status,
        klass=me.klass,
        student=me.student,
        kept=kept,
        work=marked_work(),
        was=next((status for status in SeatStatus if named == me.identity_as(status)), None),
        was_form=request.method == "POST",
    )


def marked_work() -> Homework | None:
    """What was handed in from this browser's seat."""
    me = visitor.me()
    if not (me.klass and me.student and me.has_handed_in):
        return None
    return homework.of_students(db(), me.klass, [me.student])[0]


def wants_regions() -> bool:
    return request.headers.get("X-Regions", "").lower() == "yes"


def wants_ahead() -> bool:
    """Whether the script can show the result of a click from the reply before it."""
    return request.headers.get("X-Ahead") == "yes"


def render_regions(template: str, *, counted: bool = False, **values: Any) -> str:
    """The template's ``changed`` macro, and whatever of the class bar has changed too.

    ``counted`` says that the bar's count of the student's work may have gone up.
    """
    g.identity = visitor.identity()
    regions = get_template_attribute(template, "changed")(**values)
    if (counted or visitor.class_has_moved_on()) and (bar := class_bar()):
        changed = "class_bar" if bar.has_moved_on else "task"
        regions += get_template_attribute("components/frame.html", changed)(bar)
    return str(regions)


def redirect_with_notes(notes: list[str], address: str) -> ResponseReturnValue:
    """Redirect, and leave these sentences for that page in place of any earlier ones."""
    if notes:
        session["notes"] = [address.partition("?")[0], *notes]
    return redirect(address)


def take_notes() -> list[str]:
    """The notes that were left for this page, once."""
    is_ours = session.get("notes", [""])[0] == request.script_root + request.path
    return list(session.pop("notes")[1:]) if is_ours else []
