"""The parts of forms that several games share: the rules, the seed and Repeat."""

from functools import partial
from typing import Any

from flask_wtf import FlaskForm
from wtforms import ValidationError

from app.classroom.model.lessons import NO_DIFFERENCE
from app.display.words import HOST_HINTS, HOST_NAMES
from app.games.coins import MAX_TOSSES
from app.games.draws import MAX_SEED
from app.games.hosts import HOSTS
from app.games.rules import CLASSIC, MAX_DOORS, MIN_DOORS, Rules, most_opened
from app.games.score import Choice
from app.games.strategy import MAX_GAMES
from app.reading.strategy_lists import LETTERS, NAME, StrategyList, lay_out, read_list
from app.translations.messages import gettext, lazy_gettext, ngettext
from app.web.forms.fields import OptionField, WholeNumberField
from app.web.forms.tables import TableField

QUICK_GAMES = 200_000  # More than this must wait for a turn.

# Worded as beliefs, so that nobody takes them for the move itself.
GUESSES = {
    Choice.STAY.value: lazy_gettext("I think staying wins more often"),
    Choice.SWITCH.value: lazy_gettext("I think switching wins more often"),
    NO_DIFFERENCE: lazy_gettext("I think it makes no difference"),
}


class RulesForm(FlaskForm):
    doors = WholeNumberField(
        lazy_gettext("Doors"),
        least=MIN_DOORS,
        most=MAX_DOORS,
        optional=True,
        description=lazy_gettext(
            "From %(least)s to %(most)s. Leave it empty for %(usual)s.",
            least=MIN_DOORS,
            most=MAX_DOORS,
            usual=CLASSIC.doors,
        ),
    )
    opened = WholeNumberField(
        lazy_gettext("Doors the host opens"),
        least=1,
        most=most_opened(MAX_DOORS),
        optional=True,
        description=lazy_gettext("Leave it empty, and he opens all but your door and one other."),
    )
    host = OptionField(
        lazy_gettext("Host"), options=HOST_NAMES, hints=HOST_HINTS, default=CLASSIC.host.name
    )

    def validate_opened(self, field: WholeNumberField) -> None:
        doors, most = self._doors, most_opened(self._doors)
        if self.doors.errors or (not field.errors and (field.number or 1) <= most):
            return
        field.errors = []
        if most == 1:
            problem = ngettext(
                "With %(num)s door, the host can open only 1.",
                "With %(num)s doors, the host can open only 1.",
                doors,
            )
        else:
            problem = ngettext(
                "With %(num)s door, the host can open from 1 to %(most)s.",
                "With %(num)s doors, the host can open from 1 to %(most)s.",
                doors,
                most=most,
            )
        raise ValidationError(problem)

    @property
    def rules(self) -> Rules:
        opened = self.opened.number or most_opened(self._doors)
        return Rules(self._doors, opened, HOSTS[str(self.host.data)])

    @property
    def _doors(self) -> int:
        return self.doors.number or CLASSIC.doors


class SeedForm(FlaskForm):
    seed = WholeNumberField(
        lazy_gettext("Seed"),
        least=0,
        most=MAX_SEED,
        optional=True,
        description=lazy_gettext(
            "Leave it empty for a new random result. The same number always gives the same result."
        ),
    )


class LettersForm(RulesForm, SeedForm):
    """A form that plays letters. Its own field must count them, into ``length``."""

    repeat = WholeNumberField(
        lazy_gettext("Repeat (optional)"),
        least=1,
        most=MAX_GAMES,
        optional=True,
        description=lazy_gettext(
            "How many times to play the letters, up to %(most)s games in all.",
            most=MAX_GAMES,
        ),
    )
    length = 0

    def validate(self, extra_validators: Any = None) -> bool:
        """Check the fields, and then Repeat, whose limit depends on the letters."""
        is_valid = super().validate(extra_validators)
        try:
            if self.length:
                self.repeat.limit_to(
                    MAX_GAMES // self.length, partial(_too_many_repeats, self.length)
                )
        except ValidationError as error:
            self.repeat.errors, is_valid = [str(error)], False
        return is_valid


def read_strategies(field: TableField) -> StrategyList:
    options = {NAME: gettext("Name"), LETTERS: gettext("Strategy")}
    return field.read_with(lay_out, read_list, options)


def too_many_games(games: int) -> str:
    return ngettext(
        "That makes %(num)s game, and the limit is %(limit)s.",
        "That makes %(num)s games, and the limit is %(limit)s.",
        games,
        limit=MAX_GAMES,
    )


def _too_many_repeats(letters: int, repeat: int) -> str:
    advice = ngettext(
        "Repeat these letters at most %(num)s time.",
        "Repeat these letters at most %(num)s times.",
        MAX_GAMES // letters,
    )
    return f"{too_many_games(letters * repeat)} {advice}"


def too_many_tosses(games: int, tosses: int) -> str:
    problem = ngettext(
        "That makes %(num)s toss, and the limit is %(limit)s.",
        "That makes %(num)s tosses, and the limit is %(limit)s.",
        games * tosses,
        limit=MAX_TOSSES,
    )
    advice = ngettext(
        "With %(num)s game, use at most %(most)s per game.",
        "With %(num)s games, use at most %(most)s per game.",
        games,
        most=MAX_TOSSES // games,
    )
    return f"{problem} {advice}"


def rules_data(rules: Rules) -> dict[str, str]:
    """The fields as they would be typed. A default stays empty."""
    doors = "" if rules.doors == CLASSIC.doors else str(rules.doors)
    opened = "" if rules.opened == most_opened(rules.doors) else str(rules.opened)
    return {"doors": doors, "opened": opened, "host": rules.host.name}
