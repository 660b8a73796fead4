"""What a student fills in: their name and id, and the ticket."""

from collections.abc import Mapping
from typing import Self

from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom.model.classes import Class
from app.classroom.model.tickets import ANSWER_NAMES, ON_A_TICKET, Problem
from app.display.formats import decimal, round_percent
from app.reading.chances import ChanceError, ChanceFault, plain_chance
from app.store.players import Details
from app.translations import N_
from app.translations.messages import current_language, gettext, lazy_gettext
from app.web.forms.fields import IdField, LineField, ProseField, TextField

_NONE = Details()


class DetailsForm(FlaskForm):
    name = LineField(
        lazy_gettext("Real name"),
        longest=60,
        if_empty=lazy_gettext("Your teacher has asked for your name."),
        description=lazy_gettext("Only the teacher sees it. Up to 60 characters."),
    )
    student_id = IdField(
        lazy_gettext("Student id"),
        longest=100,
        if_empty=lazy_gettext("Your teacher has asked for your student id."),
        description=lazy_gettext("The number, login or email address that the school uses."),
    )

    @classmethod
    def asked_by(cls, klass: Class, details: Details = _NONE) -> Self | None:
        """The form with only the boxes that the class wants, holding these details."""
        if not (klass.ask_names or klass.ask_ids):
            return None
        form = cls(data={"name": details.real_name, "student_id": details.student_id})
        if not klass.ask_names:
            del form.name
        if not klass.ask_ids:
            del form.student_id
        return form

    @property
    def details(self) -> Details:
        return Details(*(field.text if field else None for field in (self.name, self.student_id)))


_FAULTS = {
    ChanceFault.EMPTY: N_("Type a chance, like 2/7, %(decimal)s or %(percent)s."),
    ChanceFault.UNREADABLE: N_(
        "That is not a number. Write it like 2/7, %(decimal)s or %(percent)s."
    ),
    ChanceFault.ODDS: N_("That could mean two things. Write it as a fraction, like 2/7."),
    ChanceFault.SEVERAL: N_("Those numbers are not equal. Type only the one that you mean."),
    ChanceFault.OUT_OF_NOTHING: N_("A fraction cannot have 0 at the bottom."),
    ChanceFault.OUT_OF_RANGE: N_(
        "A chance is from 0 to 1, or from 0%% to 100%%. If you mean a percentage, type the %% sign."
    ),
}


class ChanceField(TextField):
    """A box for a chance, however it is written. What was read is in ``answer``."""

    answer = ""

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        try:
            self.answer = plain_chance(self.data or "")
        except ChanceError as error:
            examples = {"decimal": decimal("0.29"), "percent": round_percent(29)}
            raise ValidationError(gettext(_FAULTS[error.fault], **examples)) from None


class AnswerForm(FlaskForm):
    answer = ChanceField(lazy_gettext("Your answer, as a fraction or a percentage"))


class HandInForm(FlaskForm):
    answer_1 = ChanceField(lazy_gettext("Question %(number)s", number=1))
    answer_2 = ChanceField(lazy_gettext("Question %(number)s", number=2))
    answer_3 = ChanceField(lazy_gettext("Question %(number)s", number=3))
    answer_4 = ChanceField(lazy_gettext("Question %(number)s", number=4))
    answer_5 = ChanceField(lazy_gettext("Question %(number)s", number=5))
    answer_6 = ChanceField(lazy_gettext("Question %(number)s", number=6))
    explanation = ProseField(
        lazy_gettext("In your own words"),
        longest=2000,
        if_empty=lazy_gettext("Write a sentence or two."),
    )

    problems: Mapping[str, Problem] = {}

    def ask(self, klass: Class, seat: int, attempt: int) -> None:
        """Put this seat's questions above the boxes."""
        self.problems = dict(zip(ANSWER_NAMES, klass.problems(seat, attempt), strict=False))
        for name, problem in self.problems.items():
            self[name].description = current_language().paragraph(problem.sentences)
        self.explanation.description = gettext(klass.lesson.prompt.text)

    def drop_spare_boxes(self) -> None:
        """Keep those of the questions, or if none was asked, a ticket's and any that were sent."""
        sent = [name for name in ANSWER_NAMES if self[name].raw_data]
        for name in ANSWER_NAMES[ON_A_TICKET:]:
            if name not in (self.problems or sent):
                del self[name]

    @property
    def chances(self) -> list[ChanceField]:
        return [field for field in self if isinstance(field, ChanceField)]

    @property
    def typed(self) -> list[str]:
        return [field.answer for field in self.chances]

    @property
    def as_sent(self) -> dict[str, str]:
        """The boxes that were sent, unchecked, up to a length that is safe to store."""
        boxes = (it for it in self if isinstance(it, TextField) and it.raw_data)
        return {it.name: (it.data or "")[:16_000] for it in boxes}
