"""Reading pairs' tallies from pasted text: all of its rows, or none."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import NamedTuple

from app.reading import tally_rows
from app.reading.counts import MAX_COUNT, MAX_PAIRS, Counts
from app.reading.numbers import read_whole_number
from app.reading.tables import Line, Skipped, TableError, read_table
from app.reading.tally_rows import Cells
from app.translations.messages import gettext

_MOST_READ = 3 * MAX_PAIRS
_MOST_COLUMNS = 50


class Sheet(NamedTuple):
    """What the text is pasted into."""

    headings: Mapping[str, str]
    check: Callable[[Counts], None]  # Raises ``ValueError`` for counts that cannot be.
    stored: Mapping[int, Counts]
    start: int = 1  # The pair whose row comes first, unless the rows are numbered.
    box: str = ""  # The column that it was pasted into, if it was pasted into one.


class Tallies(NamedTuple):
    pairs: dict[int, Counts]
    notes: list[str]  # What was skipped.


def read_tallies(typed: str, sheet: Sheet) -> Tallies:
    """Return each pair's counts, or raise a ``TableError``."""
    table, skipped = read_table(typed, _MOST_READ), Skipped()
    if table.unread:
        raise TableError(_too_many_pairs(), table.unread)
    if wide := next((line for line in table.lines if line.width > _MOST_COLUMNS), None):
        message = gettext("The most allowed is %(most)s columns.", most=_MOST_COLUMNS)
        raise TableError(message, wide.number)
    rows = _cells([tally_rows.as_typed(line) for line in table.lines], sheet, skipped)
    totals = [row for row in rows if row.is_total]
    rows = [row for row in rows if not row.is_total]
    if len(rows) > 2 and not rows[-1].pair and _adds_up(rows[-1], rows[:-1]):
        totals.append(rows.pop())
    if not rows:
        raise TableError(gettext("There are no counts in this. Paste one row for each pair."))
    pairs = _pairs(rows, sheet)
    skipped.lines = sorted(skipped.lines + [total.line for total in totals])
    notes = skipped.notes()
    if totals and not _adds_up(totals[-1], rows):
        notes.append(
            gettext(
                "The total on line %(line)s disagrees with the pairs, which add up to %(counts)s.",
                line=totals[-1].line.number,
                counts=", ".join(str(_sum(rows, column)) for column in totals[-1].boxes),
            )
        )
    return Tallies(pairs, notes)


def _cells(lines: list[Line], sheet: Sheet, skipped: Skipped) -> list[Cells]:
    above = list(takewhile(lambda line: not tally_rows.has_counts(line), lines))
    if layout := tally_rows.first_layout(above, sheet.headings):
        at = [line.number for line in lines].index(layout.heading.number)
        is_two_rows = layout.heading != lines[at]
        skipped.lines += lines[: at - is_two_rows]
        return list(tally_rows.under_headings(layout, lines[at + 1 :], sheet.headings, skipped))
    columns = list(sheet.headings)
    widest = max((len(line.cells) for line in lines[len(above) :]), default=0)
    if (
        sheet.box
        and 0 < widest < len(columns)
        and widest <= len(columns) - columns.index(sheet.box)
    ):
        columns = columns[columns.index(sheet.box) :][:widest]
    return tally_rows.in_page_order(lines, columns, sheet.start, skipped)


def _pairs(rows: list[Cells], sheet: Sheet) -> dict[int, Counts]:
    pairs: dict[int, Counts] = {}
    pair = sheet.start - 1
    for row in rows:
        pair = pair + 1 if row.pair is None else row.pair
        try:
            if pair in pairs:
                raise ValueError(gettext("Pair %(pair)s already has a row above.", pair=pair))
            pairs[pair] = _counts(row, pair, sheet)
        except ValueError as error:
            where = gettext("Check line %(line)s.", line=row.line.number)
            raise TableError(f"{where} {error}", row.line.number) from None
    return pairs


def _counts(row: Cells, pair: int, sheet: Sheet) -> Counts:
    if not 1 <= pair <= MAX_PAIRS:
        raise ValueError(_too_many_pairs())
    kept = {it: count for it, count in sheet.stored.get(pair, {}).items() if it not in row.boxes}
    typed = {it: read_whole_number(cell, 0, MAX_COUNT) for it, cell in row.boxes.items() if cell}
    sheet.check(kept | typed)
    return dict.fromkeys(sheet.headings, 0) | kept | typed if any((kept | typed).values()) else {}


def _adds_up(total: Cells, rows: list[Cells]) -> bool:
    return all(_number(it) == _sum(rows, column) for column, it in total.boxes.items() if it)


def _sum(rows: list[Cells], column: str) -> int:
    return sum(_number(row.boxes[column]) for row in rows)


def _number(cell: str) -> int:
    try:
        return read_whole_number(cell, 0, MAX_PAIRS * MAX_COUNT)
    except ValueError:
        return 0


def _too_many_pairs() -> str:
    return gettext("The most allowed is %(most)s pairs.", most=MAX_PAIRS)
