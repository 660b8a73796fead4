"""Making a class or its next lesson, and listing the ones that this browser teaches."""

import re
from time import time

from flask import (
    Blueprint,
    get_flashed_messages,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import ValidationError

from app.classroom.marks import checks
from app.classroom.model.classes import PACES, Class
from app.classroom.people.codes import read_code
from app.classroom.people.enrolment import (
    LINK_END_LENGTH,
    create_class,
    create_next_lesson,
    new_token,
)
from app.classroom.results.rehearsal import STUDENTS, rehearse
from app.lessons import TOPICS
from app.network import is_reachable_from_home
from app.store import classes
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import teacher, visitor
from app.web.auth.teacher import keyed_hash
from app.web.forms.classes import ClassForm, NextLessonForm, PacedForm
from app.web.forms.fields import TextField
from app.web.replies import large_jobs
from app.web.replies.invitation import ConnectionCheck, base_urls
from app.web.services import db, services

bp = Blueprint("teach", __name__, url_prefix="/teach")
bp.before_request(teacher.require_private)


class LinkForm(FlaskForm):
    link = TextField(
        lazy_gettext("Teacher link"),
        description=lazy_gettext("Paste the whole link that you saved."),
    )

    @property
    def token(self) -> str:
        found = re.search("[0-9a-f]{32}", self.link.data or "")
        return found[0] if found else ""

    def validate_link(self, _field: TextField) -> None:
        if not classes.by_tokens(db(), [self.token]):
            raise ValidationError(gettext("No class has that link."))


@bp.get("")
def index() -> str:
    """The form for a new class, a ``copy`` of one, or the lesson that ``follows`` one."""
    asked = request.args
    if code := asked.get("copy"):
        copied = teacher.taught_class(read_code(code))
        return _page(ClassForm.like(copied), copied)
    form = NextLessonForm(code) if (code := asked.get("follows")) else ClassForm()
    if isinstance(form, NextLessonForm):
        form.suggest()
    if asked.get("pace") in PACES:
        form.pace.data = asked["pace"]
    form.fill_from(asked)
    return _page(form)


@bp.post("")
def create() -> ResponseReturnValue:
    code = request.form.get("follows", "").strip()
    form = NextLessonForm(code) if code else ClassForm()
    if not form.validate():
        return _page(form), 400
    services().limits.classes.take(visitor.client())
    return _open(_create_next(form) if isinstance(form, NextLessonForm) else _create_class(form))


@bp.post("/rehearse")
def rehearsal() -> ResponseReturnValue:
    form = ClassForm()
    form.validate()
    form.title.errors = form.due.errors = []  # A rehearsal has neither.
    if form.errors:
        return _page(form), 400
    services().limits.rehearsals.take(visitor.client())
    token = _token()
    with large_jobs.turn():
        rehearse(
            db(),
            form.chosen_pace,
            form.lesson,
            TOPICS.values(),
            language=form.language.data,
            token=token,
            rng=services().rng,
        )
    return _open(token)


@bp.route("/reopen", methods=["GET", "POST"])
def reopen() -> ResponseReturnValue:
    """The form for a forgotten class, which opens only to someone who pastes its link."""
    form = LinkForm()
    if form.validate_on_submit():
        return _open(form.token)
    return render_template("teach/reopen.html", form=form), 400 if form.errors else 200


def _create_class(form: ClassForm) -> str:
    create_class(
        db(),
        form.title.text,
        form.chosen_pace,
        form.lesson,
        token=(token := _token()),
        language=form.language.data,
        address=ConnectionCheck().passed_at,
        ask_names=form.ask_names.data,
        ask_ids=form.ask_ids.data,
        due_at=form.due_if_homework,
    )
    return token


def _create_next(form: NextLessonForm) -> str:
    """A class with neither names nor ids is asked for names, which hold its lessons together."""
    create_next_lesson(
        db(),
        form.earlier,
        form.chosen_pace,
        form.lesson,
        token=(token := teacher.secret_of(form.earlier) + _token()[:LINK_END_LENGTH]),
        ask_names=form.earlier.ask_names or not (form.earlier.ask_ids or form.no_names.data),
        address=ConnectionCheck().passed_at or form.earlier.address,
        due_at=form.due_if_homework,
    )
    return token


def _by_class(taught: dict[str, Class]) -> list[dict[str, Class]]:
    """Each class's lessons in order, by address. The class with the newest comes first."""
    by_series: dict[int, dict[str, Class]] = {}
    for address, klass in taught.items():
        by_series[klass.series] = {address: klass, **by_series.get(klass.series, {})}
    return list(by_series.values())


def _page(form: PacedForm, copied: Class | None = None) -> str:
    earlier = form.earlier if isinstance(form, NextLessonForm) else None
    # The browser keeps a refused form's page, so that one must hold no teacher link.
    taught = {} if form.errors or earlier or copied else teacher.taught_classes()
    return render_template(
        "teach/index.html",
        form=form,
        earlier=earlier,
        copied=copied,
        news=get_flashed_messages(
            with_categories=True, category_filter=["forgotten", "left", "deleted"]
        ),
        topics=TOPICS.values(),
        classes=_by_class(taught),
        is_check_due=checks.is_due,
        has_real_classes=not all(it.rehearsal for it in taught.values()),
        check=ConnectionCheck(),
        reaches_homes=is_reachable_from_home(services().settings, base_urls()[0]),
        will_lose_classes=services().settings.will_lose_classes,
        made_at=int(time()),
        simulated_students=STUDENTS,
    )


def _open(token: str) -> ResponseReturnValue:
    teacher.start_teaching(token)
    return redirect(url_for("control.index", token=token))


def _token() -> str:
    """A new class's secret. A form sent twice, as by a double click, gets the same one."""
    if not request.form.get("once"):
        return new_token()
    return keyed_hash(repr([session["csrf_token"], request.path, *request.form.lists()]))[:32]
