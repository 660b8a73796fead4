"""Shows of hands and pairs' tallies, as rows of a form."""

import re
from collections.abc import Iterable, Mapping

from flask import request

from app.classroom.activities.base import Activity
from app.classroom.enrolment import MAX_STUDENTS
from app.reading.counts import MAX_COUNT, MAX_PAIRS, Row
from app.store.typed_counts import Counts
from app.translations.messages import gettext

_LEAST_ROWS, _SPARE_ROWS = 16, 2


def take_hands(row: Row) -> bool:
    """Whether the form has new counts for this row. An empty box is no hands."""

    def check(counts: Counts) -> None:
        if sum(counts.values()) > MAX_STUDENTS:
            raise ValueError(gettext("That is more than %(most)s hands in all.", most=MAX_STUDENTS))

    return row.take(request.form, MAX_STUDENTS, check)


def take_ticket(row: Row) -> bool:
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


def take_tally(row: Row, activity: Activity) -> bool:
    def check(counts: Counts) -> None:
        if int(row.key) > MAX_PAIRS:
            raise ValueError(gettext("The most allowed is %(most)s pairs.", most=MAX_PAIRS))
        activity.check_tally(counts)

    return row.take(request.form, MAX_COUNT, check)


def pair_rows(
    columns: Iterable[str], stored: Mapping[int, Counts], sent: Iterable[str]
) -> dict[int, Row]:
    """A row for every pair that is stored or was sent, and some to spare."""
    numbers = (re.match(r"([1-9][0-9]{0,2})-", name) for name in sent)
    wanted = min(MAX_PAIRS, max(_LEAST_ROWS, max(stored, default=0) + _SPARE_ROWS))
    pairs = {*range(1, wanted + 1), *(int(number[1]) for number in numbers if number)}
    return {pair: Row(str(pair), columns, stored.get(pair, {})) for pair in sorted(pairs)}
