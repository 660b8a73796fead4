"""The file that a teacher imports: the list's identifying columns, and one column of marks."""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from app.classroom.marks.homework import Homework
from app.display.spreadsheets import as_text, csv_file
from app.gradebook.grading import Grading
from app.gradebook.lists import Gradebook, Lms
from app.store.classes import StoredClass

_MOODLE_OUT_OF = 100  # What it makes a new grade item out of.
_CANVAS_POINTS = "    Points Possible"
# Canvas takes a column with such words in its heading for one of its own totals, and drops it.
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (?=Score|Points|Grade|Status)", re.IGNORECASE)
_BRIGHTSPACE_END = "End-of-Line Indicator"
_BRIGHTSPACE_MARKUP = re.compile(r"[\s<>]+")  # Its headings hold settings between < and >.
_HARMLESS = re.compile(r"[-+@][\w .@-]*")


def usual_out_of(gradebook: Gradebook, grading: Grading) -> int:
    return _MOODLE_OUT_OF if gradebook.lms == Lms.MOODLE else grading.out_of


def marks_heading(title: str, gradebook: Gradebook, lesson: int = 1) -> str:
    """A later lesson's has its number, or importing it would replace the first lesson's marks."""
    # Without the ending, Canvas would take a title that ends in "(2)" for another assignment's id.
    heading = f"{title} (Switch or Stay{f', lesson {lesson}' if lesson > 1 else ''})"
    if gradebook.lms == Lms.CANVAS:
        return _CANVAS_TOTAL.sub(r"\1-", heading)
    if gradebook.lms == Lms.BRIGHTSPACE:
        return _BRIGHTSPACE_MARKUP.sub(" ", heading).strip() + " Points Grade"
    return heading


def for_import(
    klass: StoredClass, gradebook: Gradebook, grading: Grading, out_of: Decimal
) -> Iterator[str]:
    """A row for each student who has a mark. An empty cell would erase the one that is there."""
    header = [*gradebook.headings, marks_heading(klass.title, gradebook, klass.number)]
    rows = [
        [*entry.listed.cells, _scaled(entry.seats[0], out_of)]
        for entry in grading.marked
        if entry.listed
    ]
    if gradebook.lms == Lms.CANVAS:
        rows.insert(0, [_CANVAS_POINTS, *[""] * (len(header) - 2), _plain(out_of)])
    if gradebook.lms == Lms.BRIGHTSPACE:
        header, rows = [*header, _BRIGHTSPACE_END], [[*row, "#"] for row in rows]
    pieces = csv_file(map(_unchanged, header), (map(_unchanged, row) for row in rows))
    if header[0] == "LastName":  # Canvas may not know this heading after a byte order mark.
        next(pieces)
    return pieces


def _scaled(work: Homework, out_of: Decimal) -> str:
    """A mark out of another number, to at most two decimal places."""
    exact = (work.mark or 0) * out_of / work.out_of
    return _plain(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _unchanged(cell: str) -> str:
    """The cell as it was exported, so that it still matches, unless it could run as a formula."""
    return cell if _HARMLESS.fullmatch(cell) else as_text(cell)
