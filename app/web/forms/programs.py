"""The two forms that take what a student's own program printed."""

from typing import Any

from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.checker.coins import verify_coins
from app.checker.printouts import Printout, PrintoutError, read_printout
from app.checker.reports import Program, Report
from app.checker.strategy import (
    ALL_STAY,
    ALL_SWITCH,
    GAMES,
    MIXED,
    Played,
    Probe,
    verify_strategy,
)
from app.checker.typed_wins import Wins, read_wins
from app.display.words import PROBE_LABELS
from app.translations.messages import lazy_gettext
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
    """What one run won with a string. A repeated run may be left out."""

    wins: Wins | None = None

    def __init__(self, label: str, *, probe: Probe, optional: bool = False, **kwargs: Any) -> None:
        super().__init__(label, **kwargs)
        self.probe, self.optional = probe, optional

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if self.optional and self.is_blank:
            return
        try:
            self.wins = read_wins(self.data or "", GAMES)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class WinsForm(FlaskForm):
    all_stay = WinsField(PROBE_LABELS["all_stay"], probe=ALL_STAY)
    all_switch = WinsField(PROBE_LABELS["all_switch"], probe=ALL_SWITCH)
    mixed = WinsField(PROBE_LABELS["mixed"], probe=MIXED)
    second_mixed = WinsField(
        lazy_gettext("Wins with the mixed string, second run"), probe=MIXED, optional=True
    )
    third_mixed = WinsField(
        lazy_gettext("Wins with the mixed string, third run"), probe=MIXED, optional=True
    )

    @property
    def boxes(self) -> list[WinsField]:
        return [field for field in self if isinstance(field, WinsField)]

    def verify(self) -> Report:
        return verify_strategy([Played(box.probe, box.wins) for box in self.boxes if box.wins])


ProgramForm = PrintoutForm | WinsForm
FORMS: dict[Program, type[ProgramForm]] = {Program.COINS: PrintoutForm, Program.STRATEGY: WinsForm}
