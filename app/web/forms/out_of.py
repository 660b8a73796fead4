"""What an assignment is out of, in the teacher's own gradebook."""

import re
from decimal import Decimal

from wtforms import Form, ValidationError

from app.display.formats import decimal
from app.games.characters import plain_text
from app.reading.numbers import read_whole_number
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import TextField

MOST_POINTS = 10_000
_DECIMAL = re.compile(r"(\d{0,4})[.,٫](\d\d?)")


class PointsField(TextField):
    """A box for a number above zero, with up to two decimal places. It may be left empty."""

    number: Decimal | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if self.is_blank:
            return
        typed = plain_text(self.data or "").strip()
        if (parts := _DECIMAL.fullmatch(typed)) and (number := Decimal(".".join(parts.groups()))):
            self.number = number
            return
        try:
            self.number = Decimal(read_whole_number(typed, 1, MOST_POINTS))
        except ValueError:
            message = gettext(
                "Enter a number above 0 and up to %(most)s, like 10 or %(example)s. "
                "It can have two decimal places.",
                most=MOST_POINTS,
                example=decimal("2.5"),
            )
            raise ValidationError(message) from None


class OutOfForm(Form):
    out_of = PointsField(
        lazy_gettext("The assignment is out of"),
        description=lazy_gettext(
            "Use the same number as in your own gradebook. The file's marks are scaled to it."
        ),
    )
