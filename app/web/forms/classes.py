"""The forms that make a class, or its next lesson."""

import hmac
from collections.abc import Mapping
from datetime import datetime
from typing import Self

from flask import abort, session
from flask_wtf import FlaskForm
from wtforms import BooleanField, HiddenField, ValidationError

from app.classroom.marks import checks
from app.classroom.model.classes import GUIDED, PACES, Class, Pace
from app.classroom.people.codes import read_code
from app.classroom.people.enrolment import (
    MAX_LESSONS,
)
from app.classroom.screens import TICKET_STEP
from app.lessons import TOPICS, lessons_of
from app.translations.messages import gettext, lazy_gettext
from app.web.auth import teacher, visitor
from app.web.auth.teacher import keyed_hash
from app.web.forms.fields import LanguageField, LineField, OptionField, PasswordField
from app.web.forms.teaching import DueForm, LessonForm
from app.web.services import db, services


def pace_field(paces: Mapping[str, Pace], default: Pace) -> OptionField:
    return OptionField(
        lazy_gettext("How will students take part?"),
        options={name: lazy_gettext(pace.label) for name, pace in paces.items()},
        hints={name: lazy_gettext(pace.hint) for name, pace in paces.items()},
        default=default.name,
    )


def language_field() -> LanguageField:
    return LanguageField(
        lazy_gettext("The class's language"),
        description=lazy_gettext(
            "For the projector and the made-up names. Each student can still choose their own."
        ),
    )


class PasswordForm(FlaskForm):
    """Asks for the teacher password if one is set and this browser has not yet given it."""

    password = PasswordField(
        lazy_gettext("Teacher password"),
        description=lazy_gettext("Set by whoever runs this server."),
    )

    @property
    def needs_password(self) -> bool:
        expected = services().settings.teacher_password
        return bool(expected and session.get("password") != keyed_hash(expected))

    def validate_password(self, field: PasswordField) -> None:
        if not self.needs_password:
            return
        if not field.data:
            raise ValidationError(gettext("Enter the teacher password."))
        limit = services().limits.wrong_passwords
        limit.check(visitor.client())
        proof = keyed_hash(field.data)
        if not hmac.compare_digest(proof, keyed_hash(services().settings.teacher_password or "")):
            limit.spend(visitor.client())
            raise ValidationError(gettext("That is not the teacher password."))
        session["password"] = proof


class PacedForm(PasswordForm, LessonForm, DueForm):
    """What is chosen anew for each lesson."""

    pace = pace_field(PACES, default=GUIDED)

    @property
    def chosen_pace(self) -> Pace:
        return PACES[str(self.pace.data)]

    @property
    def due_if_homework(self) -> datetime | None:
        return self.due_at if self.chosen_pace.is_homework else None


class NextLessonForm(PacedForm):
    """Another lesson for the class that ``follows`` names, which this browser must teach."""

    follows = HiddenField(lazy_gettext("Next lesson"))
    no_names = BooleanField(lazy_gettext("Do not ask for names"))

    def __init__(self, code: str) -> None:
        self.earlier = teacher.taught_class(read_code(code))
        if self.earlier.from_lms:
            abort(
                409, gettext("For this class's next lesson, add another activity to your course.")
            )
        self.lessons = lessons_of(db(), self.earlier)
        super().__init__(data={"follows": self.earlier.code})

    def suggest(self) -> None:
        """Choose the same pace, and a new topic unless it is time for a check."""
        had = {it.lesson.topic for it in self.lessons}
        new = [it for it in TOPICS.values() if it not in had]
        self.topic.data = new[0].name if new else self.earlier.topic_name
        self.pace.data = self.earlier.pace_name
        if checks.is_due(self.lessons) or not new:
            self.steps.data = [TICKET_STEP.name]

    def validate_follows(self, _field: HiddenField) -> None:
        if self.earlier.rehearsal:
            raise ValidationError(
                gettext("A rehearsal cannot have a next lesson. Make a real class first.")
            )
        if len(self.lessons) >= MAX_LESSONS:
            message = gettext(
                "A class can have at most %(most)s lessons. Make a new class.", most=MAX_LESSONS
            )
            raise ValidationError(message)


class ClassForm(PacedForm):
    language = language_field()
    title = LineField(
        lazy_gettext("Class title"),
        longest=80,
        if_empty=lazy_gettext("Give the class a title, like Year 9 maths."),
        description=lazy_gettext("Students see it. Up to 80 characters."),
    )
    ask_names = BooleanField(lazy_gettext("Ask for real names"))
    ask_ids = BooleanField(lazy_gettext("Ask for student ids"))

    @classmethod
    def like(cls, klass: Class) -> Self:
        """The form with that lesson's choices. Its due time is another class's, so it is left."""
        choices = {
            "title": "" if klass.rehearsal else klass.title,
            "language": klass.language,
            "topic": klass.topic_name,
            "steps": klass.lesson.names,
            "pace": klass.pace_name,
            "ask_names": klass.ask_names,
            "ask_ids": klass.ask_ids,
        }
        return cls(data=choices)
