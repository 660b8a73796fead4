"""A homework's due time, typed by the teacher's own clock."""

import re
from datetime import UTC, datetime, timedelta, timezone

from flask_wtf import FlaskForm
from wtforms import HiddenField, ValidationError, widgets

from app.games.characters import plain_text
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import TextField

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
