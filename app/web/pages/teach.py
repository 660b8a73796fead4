"""Making a class, and listing the ones that this browser teaches."""

import hmac

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import BooleanField, ValidationError

from app.classroom.enrolment import create_class
from app.classroom.lesson import Pace
from app.classroom.planning import DOUBLE, FULL, SHORT
from app.classroom.rehearsal import STUDENTS, rehearse
from app.classroom.steps import STEPS
from app.network import is_only_this_computer
from app.web import admission, visitor
from app.web.forms.fields import LineField, OptionField, PasswordField
from app.web.forms.steps import StepsField
from app.web.invitation import base_urls
from app.web.language import gettext, lazy_gettext
from app.web.services import db, services

bp = Blueprint("teach", __name__, url_prefix="/teach")

_LENGTHS = {"short": SHORT, "full": FULL, "double": DOUBLE}


class PasswordForm(FlaskForm):
    """Asks for the teacher password if one is set and this browser has not yet given it."""

    password = PasswordField(
        lazy_gettext("Teacher password"),
        description=lazy_gettext("Set by whoever runs this server."),
    )

    @property
    def needs_password(self) -> bool:
        expected = services().settings.teacher_password
        return bool(expected and session.get("password") != _proof(expected))

    def validate_password(self, field: PasswordField) -> None:
        if not self.needs_password:
            return
        if not field.data:
            raise ValidationError(gettext("Enter the teacher password."))
        limit = services().limits.wrong_passwords
        limit.check(visitor.client())
        proof = _proof(field.data)
        if not hmac.compare_digest(proof, _proof(services().settings.teacher_password or "")):
            limit.spend(visitor.client())
            raise ValidationError(gettext("That is not the teacher password."))
        session["password"] = proof


class RehearsalForm(PasswordForm):
    steps = StepsField(lazy_gettext("Length and steps"), default=FULL.names)


class ClassForm(RehearsalForm):
    title = LineField(
        lazy_gettext("Class title"),
        longest=80,
        if_empty=lazy_gettext("Give the class a title, like Year 9 maths."),
        description=lazy_gettext("Students see it. Up to 80 characters."),
    )
    pace = OptionField(
        lazy_gettext("Pace"),
        options={
            Pace.GUIDED: lazy_gettext("Guided: you move the class from step to step"),
            Pace.FREE: lazy_gettext("Free: everything is open at once, for homework"),
        },
        default=Pace.GUIDED,
    )
    ask_names = BooleanField(
        lazy_gettext("Ask for real names (only you and your exports show them)")
    )


@bp.get("")
def index() -> str:
    lesson = _LENGTHS.get(request.args.get("length", ""), FULL)
    return _page(ClassForm(data={"steps": lesson.names}))


@bp.post("")
def create() -> ResponseReturnValue:
    form = ClassForm()
    if not form.validate():
        return _page(form), 400
    services().limits.classes.take(visitor.client())
    pace, lesson = Pace(str(form.pace.data)), form.steps.lesson
    _, token = create_class(db(), form.title.text, pace, lesson, ask_names=form.ask_names.data)
    return _open(token)


@bp.post("/rehearse")
def rehearsal() -> ResponseReturnValue:
    check = RehearsalForm()
    if not check.validate():
        form = ClassForm()
        for field in check:
            form[field.name].errors = field.errors
        return _page(form), 400
    services().limits.rehearsals.take(visitor.client())
    with admission.turn():
        return _open(rehearse(db(), check.steps.lesson, services().rng))


def _page(form: ClassForm) -> str:
    return render_template(
        "teach/index.html",
        form=form,
        lengths=_LENGTHS,
        steps=STEPS.values(),
        # The browser keeps a refused form's page, so that one must hold no teacher link.
        classes={} if form.errors else visitor.taught_classes(),
        reachable=not is_only_this_computer(base_urls()[0]),
        simulated_students=STUDENTS,
    )


def _open(token: str) -> ResponseReturnValue:
    visitor.start_teaching(token)
    return redirect(url_for("control.index", token=token))


def _proof(password: str) -> str:
    """Safe to keep in a readable cookie, because making it needs the server's key."""
    return hmac.new(
        current_app.config["SECRET_KEY"].encode(), password.encode(), "sha256"
    ).hexdigest()
