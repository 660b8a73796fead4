"""Tallies that are pasted as one text, on top of the rows that are typed."""

from collections.abc import Mapping

from flask import request
from flask_wtf import FlaskForm
from wtforms import HiddenField

from app.classroom.activities.base import Activity
from app.reading.counts import Counts, Row
from app.reading.numbers import read_position
from app.reading.tables import TableError
from app.reading.tallies import Sheet, read_tallies
from app.translations.messages import gettext, lazy_gettext, ngettext
from app.web.forms.fields import LongTextField


class PasteForm(FlaskForm):
    pasted = LongTextField(
        lazy_gettext("Rows from a spreadsheet"),
        description=lazy_gettext(
            "One row for each pair. With headings, the columns can be in any order."
        ),
    )
    pasted_at = HiddenField()  # The name of the box that it was pasted into.

    def take(self, rows: Mapping[int, Row], typed: list[int], activity: Activity) -> None:
        """Read the text into ``pairs`` and ``notes``, or else give it an error.

        ``typed`` are the pairs whose boxes this same form has changed.
        """
        self.pairs: dict[int, Counts] = {}
        self.notes: list[str] = []
        if self.pasted.is_blank:
            return
        shown = {
            pair: row.was if pair in typed else row.was_shown(request.form)
            for pair, row in rows.items()
        }
        sheet = self._sheet(rows, shown, activity)
        try:
            read = read_tallies(self.pasted.data or "", sheet)
            changed = [it for it, new in read.pairs.items() if sheet.stored.get(it, new) != new]
            if unseen := [pair for pair in changed if shown[pair] != rows[pair].was]:
                raise TableError(_saved_elsewhere(unseen[0]))
        except TableError as error:
            self.pasted.errors, self.pasted.faulty_line = [str(error)], error.line or None
            return
        self.pairs, self.notes = read.pairs, _saved(len(read.pairs), changed) + read.notes

    def _sheet(self, rows: Mapping[int, Row], shown: dict[int, str], activity: Activity) -> Sheet:
        """Rows start where they were pasted, or else after the last that the page had."""
        pair, _, box = (self.pasted_at.data or "").partition("-")
        used = (it for it, was in shown.items() if was.strip(",") or rows[it].error)
        return Sheet(
            activity.tally_headings,
            activity.check_tally,
            {it: row.stored for it, row in rows.items() if row.stored},
            read_position(pair) or max(used, default=0) + 1,
            box if box in activity.tally_headings else "",
        )


def _saved_elsewhere(pair: int) -> str:
    return gettext(
        "Another page has saved counts for pair %(pair)s, so these rows were not saved. "
        "Look at the table, and save again if they are still needed.",
        pair=pair,
    )


def _saved(pairs: int, replaced: list[int]) -> list[str]:
    notes = [ngettext("%(num)s pasted row was saved.", "%(num)s pasted rows were saved.", pairs)]
    if replaced:
        numbers = ", ".join(map(str, replaced))
        notes.append(gettext("Pairs whose earlier counts were replaced: %(pairs)s.", pairs=numbers))
    return notes
