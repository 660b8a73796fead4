"""A teacher's list of students, from her gradebook's export or from plain names."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from app.reading.gradebook_headings import MOST_TITLE_LINES, Columns, find_heading
from app.reading.names import plain_words
from app.reading.own_words import says_total
from app.reading.tables import Line, Skipped, TableError, quoted, read_table, too_wide
from app.translations.messages import gettext

MOST_STUDENTS, MOST_CELLS, LONGEST_CELL = 5000, 1_000_000, 200
_BULLET = re.compile(r"^(\d+[.)]|[•*–-])\s+")
_GRADE = re.compile(r"[\d.,/ ]{1,3}%?|\d+([.,]\d\d?|\s?/\s?\d+)\s?%?|[A-F][+-]?")
_ID = re.compile(r"(?=\S*[\d@])\S+")
_EMAIL = re.compile(r"\s+<?([^\s<>@]+@[^\s<>]+)>?")  # After a name, as in a mail program.
_TEST_LOGIN = re.compile("[0-9a-f]{40}")


class Lms(StrEnum):
    """Where a list's marks are going."""

    CANVAS = auto()
    MOODLE = auto()
    BRIGHTSPACE = auto()
    OTHER = auto()


class Gradebook(NamedTuple):
    """The columns that identify students, as they were given, and none of their grades."""

    headings: list[str]
    names: list[int]  # Positions among the headings.
    ids: list[int]
    rows: list[list[str]]
    has_points_row: bool = False  # As Canvas does.
    lms: str = Lms.OTHER  # One of ``Lms``, and a plain string once it has been stored.


def read_gradebook(typed: str) -> tuple[Gradebook, list[str]]:
    """The list, with notes of any lines that were skipped."""
    lines, unread = read_table(typed, MOST_STUDENTS + 2 * MOST_TITLE_LINES, MOST_CELLS)
    if not lines:
        raise _nobody()
    if unread or (len(lines[0].cells) == 1 and sum(map(typed.count, "\t,;")) > MOST_CELLS):
        raise _too_large()
    skipped = Skipped()
    if heading := find_heading(lines):
        at, columns = heading
        skipped.lines += lines[:at]
        gradebook = _under(lines[at], columns, lines[at + 1 :], skipped)
    else:
        gradebook = _without_headings(lines)
    if not gradebook.rows:
        raise _nobody()
    if len(gradebook.rows) > MOST_STUDENTS:
        raise _too_large()
    return gradebook, skipped.notes()


def _under(heading: Line, columns: Columns, lines: list[Line], skipped: Skipped) -> Gradebook:
    kept, rows, has_points_row = columns.kept, [], columns.is_canvas
    for line in lines:
        is_tabbed = "\t" in line.text.strip()
        if heading.width == 1 and not is_tabbed:  # A comma is part of the name.
            line = line._replace(cells=[", ".join(line.filled)])
        elif line.width > len(heading.cells) and not is_tabbed:
            raise too_wide(line)
        if line.cell(0).lower() == "points possible":
            has_points_row = True
        elif line.cells == heading.cells or _is_no_student(line, columns):
            skipped.lines.append(line._replace(text=line.cell(0)))
        elif any(map(line.cell, columns.names + columns.ids)):
            rows.append(_checked([line.cell(at) for at in kept], line))
    names, ids = (list(map(kept.index, each)) for each in (columns.names, columns.ids))
    headings = _checked([heading.cell(at) for at in kept], heading)
    lms = Lms.CANVAS if columns.is_canvas else Lms.OTHER
    return Gradebook(headings, names, ids, rows, has_points_row, lms)


def _is_no_student(line: Line, columns: Columns) -> bool:
    """True for a total, and for the student that Canvas makes up for a teacher to test with."""
    name = " ".join(map(line.cell, columns.names))[:LONGEST_CELL]
    ids = list(map(line.cell, columns.ids))
    if columns.is_canvas:
        has_made_up_login = any(map(_TEST_LOGIN.fullmatch, ids))
        return has_made_up_login or sorted(plain_words(name)) == ["student", "test"]
    return len(line.filled) > 1 and not any(ids) and says_total(name)


def _without_headings(lines: list[Line]) -> Gradebook:
    """Each line has a name, in one part or two, or an id, or both."""
    rows = []
    for line in lines:
        cells = _checked([_BULLET.sub("", cell) for cell in line.filled], line)
        cells = [part for cell in cells for part in _EMAIL.split(cell) if part]
        ids = [cell for cell in cells if _ID.fullmatch(cell)]
        parts = [cell for cell in cells if not _ID.fullmatch(cell)]
        is_several = len(parts) > 2 or len(ids) > 2 or len({it for it in ids if "@" in it}) > 1
        if is_several or any(map(_GRADE.fullmatch, cells)):
            message = gettext(
                "Line %(line)s is not just one student's name or id: %(text)s. Put each student on "
                "a line, or put headings such as “Name” and “ID” above the columns.",
                line=line.number,
                text=quoted(line.text),
            )
            raise TableError(message, line.number)
        rows.append([(" " if "\t" in line.text.strip() else ", ").join(parts), *ids])
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    return Gradebook(["Name", "ID", "Other ID"][:width], [0], list(range(1, width)), rows)


def _checked(cells: list[str], line: Line) -> list[str]:
    if any(len(cell) > LONGEST_CELL or re.search("[\0-\t]", cell) for cell in cells):
        message = gettext(
            "Line %(line)s has a cell with over %(most)s characters or a hidden control character, "
            "so it is not a name or an id.",
            line=line.number,
            most=LONGEST_CELL,
        )
        raise TableError(message, line.number)
    return cells


def _nobody() -> TableError:
    return TableError(gettext("That has no students. Choose a file, or paste one name to a line."))


def _too_large() -> TableError:
    return TableError(
        gettext(
            "A list can have up to %(students)s students and %(cells)s cells. "
            "Export one section, or delete the columns of grades.",
            students=MOST_STUDENTS,
            cells=MOST_CELLS,
        )
    )
