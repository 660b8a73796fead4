"""A homework's due time, typed by the teacher's own clock."""

from datetime import UTC, datetime, timedelta, timezone

from flask_wtf import FlaskForm
from wtforms import HiddenField, ValidationError, widgets

from app.games.characters import plain_text
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import TextField

_YEARS = range(2000, 2200)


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
        typed = plain_text(field.kept).strip()
        try:
            when = datetime.fromisoformat(typed)
            zone = when.tzinfo or timezone(timedelta(minutes=int(self.due_offset.data or 0)))
        except (ValueError, OverflowError):
            when = None
        if not when or ":" not in typed or when.year not in _YEARS:
            raise ValidationError(gettext("Give a whole date and a time, like 2027-03-31 23:59."))
        in_utc = when.replace(tzinfo=zone).astimezone(UTC)
        self.due_at = in_utc.replace(tzinfo=None, second=0, microsecond=0)
