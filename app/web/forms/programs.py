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


class PrintoutField(LongTextField):
    read: Printout | None = None

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        """One box may be left empty, but not both."""
        boxes = [field for field in form if isinstance(field, PrintoutField)]
        if self.is_blank and not (self is boxes[0] and all(box.is_blank for box in boxes)):
            return
        try:
            self.read = read_printout(self.data or "")
        except PrintoutError as error:
            self.faulty_line = error.line
            raise ValidationError(str(error)) from None


class PrintoutForm(FlaskForm):
    printout = PrintoutField(lazy_gettext("What it printed with two tosses"))
    second_printout = PrintoutField(lazy_gettext("What it printed with three tosses"))

    def verify(self) -> Report:
        return verify_coins(*filter(None, (self.printout.read, self.second_printout.read)))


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
