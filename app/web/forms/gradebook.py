"""A teacher's list of students, as a file or as pasted rows."""

from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import FileStorage
from wtforms import Form, ValidationError

from app.reading.files import read_file
from app.reading.gradebooks import Gradebook, read_gradebook
from app.reading.tables import TableError
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import LongTextField


class GradebookField(LongTextField):
    """A box for rows, which shares its name with a file chooser. The result is in ``read``."""

    file: FileStorage | None = None
    read: Gradebook
    notes: list[str]

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.file = next((it for it in valuelist if isinstance(it, FileStorage) and it), None)
        super().process_formdata([it for it in valuelist if isinstance(it, str)])

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if self.file and not self.is_blank:
            raise ValidationError(gettext("Choose a file or paste rows, but not both."))
        try:
            text = read_file(self.file.read()) if self.file else self.data or ""
            self.read, self.notes = read_gradebook(text)
        except TableError as error:
            self.faulty_line = None if self.file else error.line or None
            raise ValidationError(str(error)) from None


class GradebookForm(FlaskForm):
    gradebook = GradebookField(lazy_gettext("Your list of students"))
