"""The forms of a class with no devices: shows of hands, and tallies that are typed or pasted."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from flask import request
from flask_wtf import FlaskForm
from wtforms import HiddenField, ValidationError

from app.classroom.model.activities import Activity
from app.classroom.people.enrolment import MAX_STUDENTS
from app.reading import tallies
from app.reading.numbers import read_position
from app.reading.tallies import MAX_COUNT, MAX_PAIRS, PAIR, CountBoxes, Counts, Grid
from app.translations.messages import gettext, lazy_gettext, ngettext
from app.web.forms.tables import TableField

_LEAST_ROWS, _SPARE_ROWS = 16, 2


def take_hands(row: CountBoxes) -> bool:
    """Whether the form has new counts for this row. An empty box is no hands."""

    def check(counts: Counts) -> None:
        if sum(counts.values()) > MAX_STUDENTS:
            raise ValueError(gettext("That is more than %(most)s hands in all.", most=MAX_STUDENTS))

    return row.take(request.form, MAX_STUDENTS, check)


def take_ticket(row: CountBoxes) -> bool:
    def check(counts: Counts) -> None:
        if (most := max(counts.values())) > (handed_in := counts.get("handed_in", 0)):
            raise ValueError(
                gettext(
                    "Right answers (%(right)s) cannot be more than tickets (%(tickets)s).",
                    right=most,
                    tickets=handed_in,
                )
            )

    return row.take(request.form, MAX_STUDENTS, check)


def take_tally(row: CountBoxes, activity: Activity) -> bool:
    def check(counts: Counts) -> None:
        tallies.check_pair(int(row.key))
        activity.check_tally(counts)

    return row.take(request.form, MAX_COUNT, check)


def pair_rows(
    columns: Iterable[str], stored: Mapping[int, Counts], sent: Iterable[str]
) -> dict[int, CountBoxes]:
    """A row for every pair that is stored or was sent, and some to spare."""
    numbers = (re.match(r"([1-9][0-9]{0,2})-", name) for name in sent)
    wanted = min(MAX_PAIRS, max(_LEAST_ROWS, max(stored, default=0) + _SPARE_ROWS))
    pairs = {*range(1, wanted + 1), *(int(number[1]) for number in numbers if number)}
    return {pair: CountBoxes(str(pair), columns, stored.get(pair, {})) for pair in sorted(pairs)}


class PasteForm(FlaskForm):
    """Tallies that are pasted as one text, on top of the rows that are typed."""

    pasted = TableField(
        lazy_gettext("Rows from a spreadsheet"),
        description=lazy_gettext(
            "One row for each pair. With headings, the columns can be in any order."
        ),
    )
    pasted_at = HiddenField()  # The name of the box that it was pasted into.

    def take(self, rows: Mapping[int, CountBoxes], activity: Activity) -> None:
        """Read the text into ``pairs`` and ``notes``, or else give it an error."""
        self.pairs: dict[int, Counts] = {}
        self.notes: list[str] = []
        if self.pasted.is_blank:
            return
        grid = self._grid(rows, activity)
        roles = {it: gettext(text) for it, text in grid.headings.items()} | {PAIR: gettext("Pair")}
        lay_out, read = partial(tallies.lay_out, grid), partial(tallies.read_tallies, grid)
        try:
            self.pairs, skipped = self.pasted.read_with(lay_out, read, roles, MAX_PAIRS)
        except ValidationError as error:
            self.pasted.errors = [str(error)]
        else:
            saved = ngettext(
                "%(num)s pasted row was saved.", "%(num)s pasted rows were saved.", len(self.pairs)
            )
            self.notes = [saved, *skipped]

    def _grid(self, rows: Mapping[int, CountBoxes], activity: Activity) -> Grid:
        """The grid to fill, from where the text was pasted or else after the last row in use."""
        pair, _, box = (self.pasted_at.data or "").partition("-")
        used = (it for it, row in rows.items() if row.stored or row.error)
        return Grid(
            activity.tally_headings,
            activity.check_tally,
            {it: row.stored for it, row in rows.items() if row.stored},
            read_position(pair) or max(used, default=0) + 1,
            box if box in activity.tally_headings else "",
        )
