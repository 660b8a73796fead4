"""The fields with which a teacher sets up a class: its steps, and its due time."""

import re
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field, Form, HiddenField, ValidationError, widgets

from app.classroom.lesson import Lesson
from app.classroom.planning import MissingStepError, plan
from app.classroom.steps import STEPS
from app.games.characters import plain_text
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import TextField


class StepsField(Field):
    """Tick boxes that give a ``lesson``. Browsers send no empty box, so a page adds ``ticked``."""

    data: list[str]
    lesson: Lesson

    def process_formdata(self, valuelist: list[Any]) -> None:
        if valuelist or "ticked" in request.form:
            self.data = [name.strip().lower() for name in valuelist if name.strip()]

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if not self.data:
            raise ValidationError(gettext("Tick at least one step."))
        if unknown := [name for name in self.data if name not in STEPS]:
            raise ValidationError(
                gettext(
                    "“%(typed)s” is not a step. Choose from: %(options)s.",
                    typed=unknown[0][:40],
                    options=", ".join(STEPS),
                )
            )
        try:
            self.lesson = plan(self.data)
        except MissingStepError as error:
            raise ValidationError(_explain(error)) from None


def _explain(error: MissingStepError) -> str:
    step = gettext(error.step.title)
    needed = [gettext(STEPS[name].title) for name in error.step.needs]
    if len(needed) == 1:
        return gettext(
            "“%(step)s” builds on “%(other)s”. Tick that too.", step=step, other=needed[0]
        )
    return gettext(
        "“%(step)s” cannot stand alone. Tick one of: %(others)s.",
        step=step,
        others=" · ".join(needed),
    )


_YEARS = range(2000, 2200)
# By itself, fromisoformat takes any character for the T, so an offset would pass for a time.
_DATE_AND_TIME = re.compile(r"(\d{4,6})(-\d\d-\d\d)(?:T|,?\s+)(\d\d?)(:\d\d.*)")


class DueForm(FlaskForm):
    """The result is in ``due_at``, in UTC. An empty box means that there is no due time."""

    due = TextField(
        lazy_gettext("Due time (optional)"),
        description=lazy_gettext("Work that comes later is taken, and flagged as late."),
        widget=widgets.DateTimeLocalInput(),
    )
    due_offset = HiddenField()  # Minutes ahead of UTC on that day, which due.js fills in.

    due_at: datetime | None = None

    def validate_due(self, field: TextField) -> None:
        if field.is_blank:
            return
        unreadable = ValidationError(
            gettext("Give a whole date and a time, like 2027-03-31 23:59.")
        )
        if not (parts := _DATE_AND_TIME.fullmatch(plain_text(field.kept).strip().upper())):
            raise unreadable
        year, day, hour, rest = parts.groups()
        if int(year) not in _YEARS:
            years = {"first": str(_YEARS[0]), "last": str(_YEARS[-1])}
            raise ValidationError(gettext("The year must be from %(first)s to %(last)s.", **years))
        try:
            when = datetime.fromisoformat(f"{year}{day}T{hour:0>2}{rest}")
            zone = when.tzinfo or timezone(timedelta(minutes=int(self.due_offset.data or 0)))
        except (ValueError, OverflowError):
            raise unreadable from None
        in_utc = when.replace(tzinfo=zone).astimezone(UTC)
        self.due_at = in_utc.replace(tzinfo=None, second=0, microsecond=0)
