"""One level of a tree, as a form."""

from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom.tree_levels import Box
from app.web.forms.fields import WholeNumberField


class CountField(WholeNumberField):
    """A box that takes only its right count, and otherwise says why."""

    def __init__(self, box: Box, most: int, **kwargs: object) -> None:
        super().__init__(box.label, least=0, most=most, optional=False, **kwargs)
        self.box = box

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        super().pre_validate(form)
        if self.number != self.box.cases:
            raise ValidationError(self.box.reason)


def level_form(boxes: list[Box], most: int) -> FlaskForm:
    class LevelForm(FlaskForm):
        pass

    for box in boxes:
        setattr(LevelForm, box.name, CountField(box, most))
    return LevelForm()
