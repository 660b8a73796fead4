"""Form fields and forms that several pages share."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from flask_wtf import FlaskForm
from wtforms import Form, StringField, ValidationError

from app.games.draws import MAX_SEED
from app.games.hosts import HOSTS
from app.games.rules import CLASSIC, MAX_DOORS, MIN_DOORS, Rules, most_opened
from app.web.forms.numbers import read_whole_number


class WholeNumberField(StringField):
    """A text box, so that what was typed comes back as typed. The result is in ``number``."""

    def __init__(
        self, label: str, *, least: int, most: int, optional: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(label, **kwargs)
        self.least, self.most, self.optional = least, most, optional
        self.number: int | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        typed = self.data or ""
        if typed.strip() or not self.optional:
            try:
                self.number = read_whole_number(typed, self.least, self.most)
            except ValueError as error:
                raise ValidationError(str(error)) from None


class LineField(StringField):
    """One line of someone's own words. The tidied result is in ``text``."""

    def __init__(self, label: str, *, longest: int, if_empty: str, **kwargs: Any) -> None:
        super().__init__(label, **kwargs)
        self.longest, self.if_empty = longest, if_empty
        self.text = ""

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        self.text = " ".join((self.data or "").split())
        if not self.text:
            raise ValidationError(self.if_empty)
        if len(self.text) > self.longest:
            raise ValidationError(
                f"That is {len(self.text):,} characters. The most allowed is {self.longest}."
            )
        if any(unicodedata.category(character) == "Cc" for character in self.text):
            raise ValidationError("That contains a hidden control character. Type it again.")


class OptionField(StringField):
    """One of a few options, drawn as radio buttons. Without a default, it may be left empty."""

    def __init__(self, label: str, *, options: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(label, **kwargs)
        self.options = options

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        self.data = (self.data or "").strip().lower() or self.object_data
        if self.data and self.data not in self.options:
            raise ValidationError(f"Choose one of: {', '.join(self.options)}.")


def seed_field() -> WholeNumberField:
    return WholeNumberField(
        "Seed (optional)",
        least=0,
        most=MAX_SEED,
        optional=True,
        description="Up to 15 digits. The same seed gives the same result; leave it empty for "
        "fresh luck.",
    )


class RulesForm(FlaskForm):
    doors = WholeNumberField(
        "Doors",
        least=MIN_DOORS,
        most=MAX_DOORS,
        optional=True,
        default=str(CLASSIC.doors),
        description=f"From {MIN_DOORS} to {MAX_DOORS}.",
    )
    opened = WholeNumberField(
        "Doors the host opens",
        least=1,
        most=most_opened(MAX_DOORS),
        optional=True,
        description="From 1 to two fewer than the doors. Empty means all but one of the others.",
    )
    host = OptionField(
        "Host",
        options={host.name: f"{host.name.title()}: {host.rule}" for host in HOSTS.values()},
        default=CLASSIC.host.name,
    )

    def validate_opened(self, field: WholeNumberField) -> None:
        most = most_opened(self._doors)
        if not self.doors.errors and field.number and field.number > most:
            allowed = f"from 1 to {most}" if most > 1 else "only 1"
            raise ValidationError(f"With {self._doors} doors, the host can open {allowed}.")

    @property
    def rules(self) -> Rules:
        opened = self.opened.number or most_opened(self._doors)
        return Rules(self._doors, opened, HOSTS[str(self.host.data)])

    @property
    def _doors(self) -> int:
        return self.doors.number or CLASSIC.doors


def rules_data(rules: Rules) -> dict[str, str]:
    """The fields as they would be typed. A default stays empty, to follow the doors."""
    opened = "" if rules.opened == most_opened(rules.doors) else str(rules.opened)
    return {"doors": str(rules.doors), "opened": opened, "host": rules.host.name}
