"""The fields with which a teacher sets up a class: its steps, and its due time."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta, timezone

from flask_wtf import FlaskForm
from wtforms import HiddenField, SelectMultipleField, ValidationError, widgets

from app.classroom.marks import checks
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Lesson, Topic
from app.classroom.screens import TICKET_STEP
from app.games.characters import plain_text
from app.lessons import DEFAULT_TOPIC, TOPICS
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import TextField


class LessonForm(FlaskForm):
    """A topic, and tick boxes for its steps. With no steps, it gives the topic's full lesson.

    The ticket alone gives a check.
    """

    topic = TextField(lazy_gettext("Lesson"), filters=[lambda typed: (typed or "").strip().lower()])
    steps = SelectMultipleField(lazy_gettext("Length and steps"), validate_choice=False)
    ticked = HiddenField()  # Browsers send no empty box, so this says that there were boxes.

    lessons: Sequence[Class] = ()  # Those that the class has had.

    @property
    def chosen_topic(self) -> Topic:
        return TOPICS.get(str(self.topic.data), DEFAULT_TOPIC)

    @property
    def step_names(self) -> list[str]:
        if not (self.steps.data or self.ticked.data):
            return self.chosen_topic.preset().names
        return [name.strip().lower() for name in self.steps.data or () if name.strip()]

    @property
    def lesson(self) -> Lesson:
        lesson = self.chosen_topic.lesson(self.step_names)
        if [step.is_ticket for step in lesson.steps] == [True]:
            return checks.plan(self.lessons, self.chosen_topic, TOPICS.values())
        return lesson

    def fill_from(self, asked: Mapping[str, str]) -> None:
        """Choose the ``topic`` and the ``length`` that an address names, which may be "check"."""
        if asked.keys() & {"topic", "length"}:
            self.topic.data = asked.get("topic", self.topic.data)
            self.steps.data = self.chosen_topic.preset(asked.get("length", "")).names
        if asked.get("length") == "check":
            self.steps.data = [TICKET_STEP.name]

    def validate_topic(self, field: TextField) -> None:
        if field.data and field.data not in TOPICS:
            raise ValidationError(gettext("Choose one of: %(options)s.", options=", ".join(TOPICS)))

    def validate_steps(self, _field: SelectMultipleField) -> None:
        names, known = self.step_names, self.chosen_topic.step
        if not names:
            raise ValidationError(gettext("Tick at least one step."))
        if unknown := [name for name in names if name not in known]:
            raise ValidationError(
                gettext(
                    "“%(typed)s” is not a step. Choose from: %(options)s.",
                    typed=unknown[0][:40],
                    options=", ".join(known),
                )
            )
        if step := self.lesson.unprepared_step:
            needed = [gettext(known[name].title) for name in step.needs]
            raise ValidationError(_ask_for(needed, gettext(step.title)))


def _ask_for(needed: list[str], step: str) -> str:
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
        if not (parts := _DATE_AND_TIME.fullmatch(plain_text(field.data or "").strip().upper())):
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
