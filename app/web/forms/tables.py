"""A box for a pasted table, which asks which column is which when its reader is not sure."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from flask import request
from wtforms import ValidationError

from app.reading.tables import MOST_COLUMNS, Layout, Line, Roles, TableError, filled_columns
from app.store.classes import fingerprint
from app.translations.messages import gettext
from app.web.forms.fields import LongTextField

_Read = TypeVar("_Read")
MOST_SHOWN = 1_000_000  # Bytes. A table in doubt is kept only in its page, and must fit a form.
_FIRST_ROWS, _LAST_ROWS, _MOST_REMARKS = 5, 2, 100


class Preview(NamedTuple):
    """The rows and choices that ``components/columns.html`` shows for a person to confirm."""

    key: str  # The text's fingerprint. An answer holds only for the same text.
    layout: Layout
    lines: list[Line]
    columns: list[int]
    options: Mapping[str, str]


class TableField(LongTextField):
    """A box for a table. ``column-N`` gives a column's role, and ``row-N`` ticks a row."""

    preview: Preview | None = None
    is_answered = False

    def read_with(
        self,
        lay_out: Callable[[str, Roles | None], Layout],
        read: Callable[[Layout], _Read],
        options: Mapping[str, str],
        first_rows: int = _FIRST_ROWS,
    ) -> _Read:
        """Read the text, or raise ``ValidationError`` and set ``preview`` if it must be checked."""
        sent, text = request.form, self.data or ""
        key = fingerprint(text.replace("\r", "").replace("\n", ""))  # A browser changes those.
        chosen = {at: sent.get(f"column-{at + 1}") for at in range(MOST_COLUMNS)}
        self.is_answered = sent.get("table", key) == key and set(chosen.values()) != {None}
        roles = {at: role for at, role in chosen.items() if role and role in options}
        try:
            layout = lay_out(text, roles if self.is_answered else None)
            if layout.is_sure and not self.is_answered:
                return read(layout)
            if not self.is_answered and len(text.encode()) + text.count("\n") > MOST_SHOWN:
                raise TableError(gettext("That is too long to show. Delete some of its columns."))
            lines = _lines_to_show(layout, first_rows)
            columns = sorted({*filled_columns(lines), *layout.roles})
            self.preview = Preview(key, layout, lines, columns, options)
            if self.is_answered and ("table" not in sent or _take_ticks(layout, lines)):
                return read(layout)
        except TableError as error:
            self.faulty_line = error.line or None
            raise ValidationError(str(error)) from None
        raise ValidationError(gettext("Check the columns and rows below, and then send it again."))


def _lines_to_show(layout: Layout, first_rows: int) -> list[Line]:
    rows = layout.rows
    numbers = {line.number for line in rows[:first_rows] + rows[-_LAST_ROWS:]}
    numbers.update(sorted({*layout.left_out, *layout.remarks})[: first_rows + _MOST_REMARKS])
    return [line for line in layout.lines if line.number in numbers]


def _take_ticks(layout: Layout, lines: list[Line]) -> bool:
    """Apply the ticks, and say whether every remark was seen. Other roles can bring new ones."""
    sent, shown, has_seen_all = request.form, {line.number for line in lines}, True
    for number in (line.number for line in layout.lines):
        seen, remark = sent.get(f"remark-{number}"), layout.remarks.get(number, "")
        if seen != remark:
            has_seen_all &= seen is None and not (remark and number in shown)
        elif f"row-{number}" in sent:
            layout.left_out.discard(number)
        else:
            layout.left_out.add(number)
    return has_seen_all
