"""One level of a frequency tree, as a form that takes only the right counts."""

from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom.model.trees import Box, TreeExercise
from app.web.forms.fields import WholeNumberField


class CountField(WholeNumberField):
    """A box that takes only its right count, and otherwise says why."""

    def __init__(self, box: Box, most: int, **kwargs: object) -> None:
        super().__init__(box.label, least=0, most=most, optional=False, **kwargs)
        self.box = box

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        super().pre_validate(form)
        if self.number != self.box.cases:
            raise ValidationError(self.box.hint)


def level_form(exercise: TreeExercise, level: int) -> FlaskForm:
    class LevelForm(FlaskForm):
        @property
        def in_tree(self) -> dict[object, CountField]:
            """The boxes that stand in the tree, by their places."""
            boxes = (field for field in self if isinstance(field, CountField))
            return {field.box.place: field for field in boxes if field.box.place}

    for box in exercise.boxes(level):
        setattr(LevelForm, box.name, CountField(box, most=exercise.tree.cases()))
    return LevelForm()
