"""Tallies that are pasted as one text, on top of the rows that are typed."""

from collections.abc import Mapping
from functools import partial

from flask_wtf import FlaskForm
from wtforms import HiddenField, ValidationError

from app.classroom.activities.base import Activity
from app.reading.counts import MAX_PAIRS, Counts, Row
from app.reading.numbers import read_position
from app.reading.tallies import Sheet, lay_out, read_tallies
from app.reading.tally_headings import PAIR
from app.translations.messages import gettext, lazy_gettext, ngettext
from app.web.forms.tables import TableField


class PasteForm(FlaskForm):
    pasted = TableField(
        lazy_gettext("Rows from a spreadsheet"),
        description=lazy_gettext(
            "One row for each pair. With headings, the columns can be in any order."
        ),
    )
    pasted_at = HiddenField()  # The name of the box that it was pasted into.

    def take(self, rows: Mapping[int, Row], activity: Activity) -> None:
        """Read the text into ``pairs`` and ``notes``, or else give it an error."""
        self.pairs: dict[int, Counts] = {}
        self.notes: list[str] = []
        if self.pasted.is_blank:
            return
        sheet = self._sheet(rows, activity)
        roles = {it: gettext(text) for it, text in sheet.headings.items()} | {PAIR: gettext("Pair")}
        try:
            self.pairs, skipped = self.pasted.read_with(
                partial(lay_out, sheet), partial(read_tallies, sheet), roles, MAX_PAIRS
            )
        except ValidationError as error:
            self.pasted.errors = [str(error)]
        else:
            saved = ngettext(
                "%(num)s pasted row was saved.", "%(num)s pasted rows were saved.", len(self.pairs)
            )
            self.notes = [saved, *skipped]

    def _sheet(self, rows: Mapping[int, Row], activity: Activity) -> Sheet:
        """Rows start where they were pasted, or else after the last that is in use."""
        pair, _, box = (self.pasted_at.data or "").partition("-")
        used = (it for it, row in rows.items() if row.stored or row.error)
        return Sheet(
            activity.tally_headings,
            activity.check_tally,
            {it: row.stored for it, row in rows.items() if row.stored},
            read_position(pair) or max(used, default=0) + 1,
            box if box in activity.tally_headings else "",
        )
