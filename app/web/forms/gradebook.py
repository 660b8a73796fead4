"""A teacher's list of students, as a file or as pasted rows."""

from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import FileStorage

from app.reading.files import read_file
from app.reading.gradebook_headings import ID, NAME
from app.reading.gradebooks import Gradebook, Lms, lay_out, likely_lms, read_gradebook
from app.reading.layouts import Layout
from app.reading.tables import TableError
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.fields import OptionField
from app.web.forms.tables import TableField, UnsureError

_ROLES = {NAME: lazy_gettext("Name"), ID: lazy_gettext("Id or email")}
_PLACES = {
    Lms.CANVAS.value: lazy_gettext("Canvas"),
    Lms.MOODLE.value: lazy_gettext("Moodle"),
    Lms.BRIGHTSPACE.value: lazy_gettext("Brightspace"),
    Lms.OTHER.value: lazy_gettext("Somewhere else"),
}


class GradebookField(TableField):
    """A box for rows, which shares its name with a file chooser."""

    most_kept_bytes = 5 * 1024 * 1024  # Only the page holds the list while she is asked about it.
    file: FileStorage | None = None

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.file = next((it for it in valuelist if isinstance(it, FileStorage) and it), None)
        super().process_formdata([it for it in valuelist if isinstance(it, str)])


class GradebookForm(FlaskForm):
    """The result is in ``read`` and ``notes``, unless ``gradebook.question`` must be asked."""

    gradebook = GradebookField(lazy_gettext("Your list of students"))
    lms = OptionField(lazy_gettext("Where are the marks going?"), options=_PLACES)
    read: Gradebook
    notes: list[str]

    def validate(self, extra_validators: Any = None) -> bool:
        field = self.gradebook
        if not super().validate(extra_validators):
            return False
        if field.file and not field.is_blank:
            field.errors = [gettext("Choose a file or paste rows, but not both.")]
            return False
        try:
            field.data = read_file(field.file.read()) if field.file else field.data
            self.read, self.notes = field.read_with(lay_out, self._read, _ROLES)
        except TableError as error:
            field.errors = [] if isinstance(error, UnsureError) else [str(error)]
            field.faulty_line = None if field.file or field.question else error.line or None
            if field.question:
                self.lms.data = self._lms(field.question.layout)
            elif field.file:
                field.data = ""
            return False
        return True

    def _read(self, layout: Layout) -> tuple[Gradebook, list[str]]:
        return read_gradebook(layout, self._lms(layout))

    def _lms(self, layout: Layout) -> Lms:
        return Lms(self.lms.data) if self.lms.data else likely_lms(layout)[0]
