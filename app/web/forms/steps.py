"""The boxes with which a teacher chooses a lesson's steps."""

from typing import Any

from flask import request
from wtforms import Field, Form, ValidationError

from app.classroom.lesson import Lesson
from app.classroom.planning import MissingStepError, plan
from app.classroom.steps import STEPS
from app.translations.messages import gettext


class StepsField(Field):
    """Tick boxes that give a ``lesson``. Browsers send no empty box, so a page adds ``ticked``."""

    data: list[str]
    lesson: Lesson

    def process_formdata(self, valuelist: list[Any]) -> None:
        if valuelist or "ticked" in request.form:
            self.data = [name.strip().lower() for name in valuelist if name.strip()]

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if not self.data:
            raise ValidationError(gettext("Tick at least one step."))
        if unknown := [name for name in self.data if name not in STEPS]:
            raise ValidationError(
                gettext(
                    "“%(typed)s” is not a step. Choose from: %(options)s.",
                    typed=unknown[0][:40],
                    options=", ".join(STEPS),
                )
            )
        try:
            self.lesson = plan(self.data)
        except MissingStepError as error:
            raise ValidationError(_explain(error)) from None


def _explain(error: MissingStepError) -> str:
    step = gettext(error.step.title)
    needed = [gettext(STEPS[name].title) for name in error.step.needs]
    if len(needed) == 1:
        return gettext(
            "“%(step)s” builds on “%(other)s”. Tick that too.", step=step, other=needed[0]
        )
    return gettext(
        "“%(step)s” cannot stand alone. Tick one of: %(others)s.",
        step=step,
        others=" · ".join(needed),
    )
