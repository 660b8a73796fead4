"""The parts of forms that several games share: the rules and the seed."""

from flask_wtf import FlaskForm
from wtforms import ValidationError

from app.games.draws import MAX_SEED
from app.games.hosts import HOSTS
from app.games.rules import CLASSIC, MAX_DOORS, MIN_DOORS, Rules, most_opened
from app.web.display.words import HOST_RULES
from app.web.forms.fields import OptionField, WholeNumberField
from app.web.language import gettext, lazy_gettext


def seed_field() -> WholeNumberField:
    return WholeNumberField(
        lazy_gettext("Seed (optional)"),
        least=0,
        most=MAX_SEED,
        optional=True,
        description=lazy_gettext(
            "Up to 15 digits. The same seed gives the same result; leave it empty for fresh luck."
        ),
    )


class RulesForm(FlaskForm):
    doors = WholeNumberField(
        lazy_gettext("Doors"),
        least=MIN_DOORS,
        most=MAX_DOORS,
        optional=True,
        default=str(CLASSIC.doors),
        description=lazy_gettext("From %(least)s to %(most)s.", least=MIN_DOORS, most=MAX_DOORS),
    )
    opened = WholeNumberField(
        lazy_gettext("Doors the host opens"),
        least=1,
        most=most_opened(MAX_DOORS),
        optional=True,
        description=lazy_gettext(
            "From 1 to two fewer than the doors. Empty means all but one of the others."
        ),
    )
    host = OptionField(lazy_gettext("Host"), options=HOST_RULES, default=CLASSIC.host.name)

    def validate_opened(self, field: WholeNumberField) -> None:
        doors, most = self._doors, most_opened(self._doors)
        if self.doors.errors or not field.number or field.number <= most:
            return
        if most == 1:
            raise ValidationError(
                gettext("With %(doors)s doors, the host can open only 1.", doors=doors)
            )
        raise ValidationError(
            gettext(
                "With %(doors)s doors, the host can open from 1 to %(most)s.",
                doors=doors,
                most=most,
            )
        )

    @property
    def rules(self) -> Rules:
        opened = self.opened.number or most_opened(self._doors)
        return Rules(self._doors, opened, HOSTS[str(self.host.data)])

    @property
    def shows_classic_rules(self) -> bool:
        return all((self[name].data or "") == typed for name, typed in rules_data(CLASSIC).items())

    @property
    def _doors(self) -> int:
        return self.doors.number or CLASSIC.doors


def rules_data(rules: Rules) -> dict[str, str]:
    """The fields as they would be typed. A default stays empty, to follow the doors."""
    opened = "" if rules.opened == most_opened(rules.doors) else str(rules.opened)
    return {"doors": str(rules.doors), "opened": opened, "host": rules.host.name}
