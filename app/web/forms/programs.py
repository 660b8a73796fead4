"""The two forms that take what a student's own program printed."""

from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.display.words import PROBE_LABELS
from app.reading.printouts import Printout, PrintoutError, read_printout
from app.reading.wins import Wins, read_wins
from app.translations.messages import lazy_gettext
from app.verifying.coins import verify_coins
from app.verifying.reports import Program, Report
from app.verifying.strategy import GAMES, PROBES, verify_strategy
from app.web.forms.fields import LongTextField, TextField


class PrintoutForm(FlaskForm):
    printout = LongTextField(lazy_gettext("What it printed"))
    read: Printout

    def validate_printout(self, field: LongTextField) -> None:
        try:
            self.read = read_printout(field.data or "")
        except PrintoutError as error:
            field.faulty_line = error.line
            raise ValidationError(str(error)) from None

    def verify(self) -> Report:
        return verify_coins(self.read)


class WinsField(TextField):
    wins: Wins

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        try:
            self.wins = read_wins(self.data or "", GAMES)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class WinsForm(FlaskForm):
    all_stay = WinsField(PROBE_LABELS["all_stay"])
    all_switch = WinsField(PROBE_LABELS["all_switch"])
    mixed = WinsField(PROBE_LABELS["mixed"])

    def verify(self) -> Report:
        return verify_strategy({probe: getattr(self, probe.name).wins for probe in PROBES})


ProgramForm = PrintoutForm | WinsForm
FORMS: dict[Program, type[ProgramForm]] = {Program.COINS: PrintoutForm, Program.STRATEGY: WinsForm}
