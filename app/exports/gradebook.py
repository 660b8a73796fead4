"""The file that a teacher imports: her own identifying columns, and one column of marks."""

import re
from collections.abc import Iterator

from app.classroom.grading import Grading
from app.exports.spreadsheet import as_text, csv_file
from app.reading.gradebooks import Gradebook
from app.store.classes import Class

_POINTS_ROW = "    Points Possible"  # As Canvas writes it.
_HARMLESS = re.compile(r"[-+@][\w .@-]*")


def for_import(klass: Class, gradebook: Gradebook, grading: Grading) -> Iterator[str]:
    # Canvas would take a title that ends in "(2)" for the id of another assignment.
    header = [*gradebook.headings, f"{klass.title} (Switch or Stay)"]
    rows: list[list[object]] = [
        [*map(_unchanged, entry.listed.cells), entry.mark]
        for entry in grading.entries
        if entry.listed and entry.mark is not None  # An empty cell would erase a mark.
    ]
    if gradebook.has_points_row:
        rows.insert(0, [_POINTS_ROW, *[""] * (len(header) - 2), grading.out_of])
    return csv_file(map(_unchanged, header), rows)


def _unchanged(cell: str) -> str:
    """Her gradebook must know its own cells again, so only one that could run is marked as text."""
    return cell if _HARMLESS.fullmatch(cell) else as_text(cell)
