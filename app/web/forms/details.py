"""A student's real name and id, for a class that asks for either."""

from typing import Self

from flask_wtf import FlaskForm

from app.store.classes import Class
from app.store.players import Details
from app.translations.messages import lazy_gettext
from app.web.forms.fields import IdField, LineField

_NONE = Details()


class DetailsForm(FlaskForm):
    name = LineField(
        lazy_gettext("Real name"),
        longest=60,
        if_empty=lazy_gettext("Your teacher has asked for your name."),
        description=lazy_gettext("Only the teacher sees it. Up to 60 characters."),
    )
    student_id = IdField(
        lazy_gettext("Student id"),
        longest=100,
        if_empty=lazy_gettext("Your teacher has asked for your student id."),
        description=lazy_gettext("The number, login or email address that the school uses."),
    )

    @classmethod
    def asked_by(cls, klass: Class, details: Details = _NONE) -> Self | None:
        """The form with only the boxes that the class wants, holding these details."""
        if not (klass.ask_names or klass.ask_ids):
            return None
        form = cls(data={"name": details.real_name, "student_id": details.student_id})
        if not klass.ask_names:
            del form.name
        if not klass.ask_ids:
            del form.student_id
        return form

    @property
    def details(self) -> Details:
        return Details(*(field.text if field else None for field in (self.name, self.student_id)))
