"""A teacher's list of students, as a file or as pasted rows."""

from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import FileStorage
from wtforms import ValidationError

from app.gradebook.files import read_file
from app.gradebook.lists import ID, NAME, Gradebook, Lms, lay_out, likely_lms, read_gradebook
from app.reading.tables import Layout, TableError
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import OptionField
from app.web.forms.tables import TableField

_ROLES = {NAME: lazy_gettext("Name"), ID: lazy_gettext("Id or email")}
_PLACES = {
    it.value: lazy_gettext("Somewhere else") if it is Lms.OTHER else it.title() for it in Lms
}


class GradebookField(TableField):
    """A box for rows, which shares its name with a file chooser."""

    most_kept_bytes = 5 * 1024 * 1024  # Only the page holds the list while she is asked about it.
    file: FileStorage | None = None

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.file = next((it for it in valuelist if isinstance(it, FileStorage) and it), None)
        super().process_formdata([it for it in valuelist if isinstance(it, str)])


class GradebookForm(FlaskForm):
    """The result is in ``read`` and ``notes``, unless ``gradebook.preview`` must be asked."""

    lms = OptionField(lazy_gettext("Where are the marks going?"), options=_PLACES)
    gradebook = GradebookField(lazy_gettext("Your list of students"))
    read: Gradebook
    notes: list[str]

    def validate_gradebook(self, field: GradebookField) -> None:
        if field.file and not field.is_blank:
            raise ValidationError(gettext("Choose a file or paste rows, but not both."))
        try:
            data = field.file.read() if field.file else b""
            field.data = text = read_file(data) if field.file else field.data or ""
            self.read, self.notes = field.read_with(
                lay_out, lambda layout: read_gradebook(layout, self._lms(layout)), _ROLES
            )
        except (TableError, ValidationError) as error:
            if field.preview:
                self.lms.data = self._lms(field.preview.layout)
            elif field.file:
                field.data, field.faulty_line = "", None
            raise ValidationError(str(error)) from None
        if len(text) == len(data) and not text.isascii():  # It does not say which letters it means.
            self.notes.append(
                gettext("If any letters look wrong, save the file as CSV UTF-8 and send it again.")
            )

    def _lms(self, layout: Layout) -> Lms:
        return Lms(self.lms.data) if self.lms.data in _PLACES else likely_lms(layout)[0]
