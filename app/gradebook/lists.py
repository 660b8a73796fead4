"""A teacher's list of students, from her gradebook's export or from plain names."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from app.gradebook import headings as columns
from app.gradebook.headings import ID, ID_CELL, NAME, NAME_CELL, headings_of, words_in
from app.reading.names import plain_id, plain_name
from app.reading.tables import (
    MOST_COLUMNS,
    MOST_TITLES,
    Layout,
    Line,
    Roles,
    TableError,
    read_table,
    too_long,
    too_wide,
)
from app.translations.messages import gettext

MOST_STUDENTS, LONGEST_CELL = 5000, 200
_BULLET = re.compile(r"^(\d+[.)]|[•*–-])\s+")
_ID_AFTER = re.compile(r"(?<=\S)[\s–-]* <?([^\s<>@]+@[^\s<>]+|\d{4,}$)>?")  # As in "Li <l@a.org>".
_TEST_LOGIN = re.compile("[0-9a-f]{40}")
_CANVAS_NAMES = ("student", "lastname", "firstname")
_CANVAS_OTHERS = ("id", "sis user id", "sis login id", "integration id", "root account", "section")
_INSTITUTION = words_in("institution institución المؤسسة")
_SUMMARY = words_in(
    "total totals totales totaux subtotal sum average averages mean median maximum minimum points "
    "date count weight promedio puntos fecha moyenne summe durchschnitt المجموع المتوسط التاريخ"
)
_BESIDE_SUMMARY = words_in("class overall grand max possible out of due de la clase classe")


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
    lms: str = Lms.OTHER  # One of ``Lms``, and a plain string once it has been stored.

    @property
    def has_emails(self) -> bool:
        return any("@" in row[at] for row in self.rows for at in self.ids)


def lay_out(typed: str, roles: Roles | None = None) -> Layout:
    """The likely layout, or the likely rows given these roles. Only an LMS's export is sure."""
    if not (lines := read_table(typed, MOST_STUDENTS + 2 * MOST_TITLES)):
        raise _nobody()
    heading = columns.find_heading(lines)
    if not heading or heading.width == 1:
        lines = [line if line is heading else _as_typed(line, heading) for line in lines]
    layout = Layout(lines, heading, {}, is_sure=False)
    layout.roles = columns.likely_roles(heading, layout.rows) if roles is None else roles
    lms, layout.is_sure = likely_lms(layout)
    if layout.is_sure and heading:
        layout.roles = roles or columns.known_roles(heading)  # There, even 1, 2, 3 are real ids.
    seen: dict[tuple[str, ...], int] = {}
    for line in layout.rows if layout.roles else ():
        if _is_no_student(line, layout, lms):
            layout.leave_out(line, gettext("Not a student"))
        elif (first := seen.setdefault(_identity(line, layout), line.number)) < line.number:
            layout.leave_out(line, gettext("The same student as line %(line)s", line=first))
    return layout


def likely_lms(layout: Layout) -> tuple[Lms, bool]:
    """Whose export it seems to be, and whether it has marks that no other list would have."""
    if not layout.heading:
        return Lms.OTHER, False
    headings, known = headings_of(layout.heading), columns.known_roles(layout.heading)
    below = layout.lines[layout.lines.index(layout.heading) + 1 :][:5]
    ends = {line.cell(line.width - 1) for line in below}
    has_points = any("points possible" in headings_of(line) for line in below)
    if {"id", "section"} <= set(headings) and (has_points or "sis login id" in headings):
        return Lms.CANVAS, True
    if "end of line indicator" in headings or ends == {"#"}:
        return Lms.BRIGHTSPACE, bool({"orgdefinedid", "username"} & set(headings))
    if layout.columns(NAME) == [0, 1] and layout.columns(ID) and len(headings) > 3:
        # Moodle ends every row with the time of the export.
        is_stamped = re.fullmatch(r"[12]\d{9}", "".join(ends)) and "@" in below[0].text
        if is_stamped or headings[3] in _INSTITUTION:
            return Lms.MOODLE, set(layout.roles) <= set(known)
        if "-" in ends or headings[2] in ("id number", "numero id", "numero de id"):
            return Lms.MOODLE, False
    return Lms.OTHER, False


def read_gradebook(layout: Layout, lms: Lms) -> tuple[Gradebook, list[str]]:
    """The list, with notes that name the rows that were left out."""
    first = layout.heading or layout.lines[0]
    heading = first if first.number in layout.left_out else None  # She has the last word.
    kept = _canvas_columns(layout, heading) if lms is Lms.CANVAS else sorted(layout.roles)
    rows = [line for line in layout.rows if any(map(line.cell, layout.roles))]
    if not layout.roles:
        raise TableError(gettext("Choose at least one column of names or ids."))
    if lms is not Lms.OTHER and not layout.columns(ID):
        raise TableError(gettext("%(lms)s needs ids. Choose a column of ids.", lms=lms.title()))
    if not 0 < len(rows) <= MOST_STUDENTS:
        raise too_long(MOST_STUDENTS, rows[MOST_STUDENTS].number) if rows else _nobody()
    for line in rows:
        if heading and line.width > len(heading.cells) > 1 and "\t" not in line.text:
            raise too_wide(line)
    names, ids = ([n for n, at in enumerate(kept) if at in layout.columns(it)] for it in (NAME, ID))
    given = _checked(heading, kept) if heading else [""] * len(kept)
    headings = [text or ("ID" if at in ids else "Name") for at, text in enumerate(given)]
    cells = [_checked(line, kept) for line in rows]
    # A cookie carries the notes, so they quote no other column.
    notes = layout.notes(lambda line: " ".join(line.cell(kept[at]) for at in names or ids).strip())
    return Gradebook(headings, names, ids, cells, lms), notes


def _as_typed(line: Line, heading: Line | None) -> Line:
    """With no columns to go by, "Li, Bo" is one name, and an id after it is a cell."""
    cells = (_BULLET.sub("", cell[: LONGEST_CELL + 1]) for cell in line.cells[:MOST_COLUMNS])
    first, *rest = (part for cell in cells for part in _ID_AFTER.split(cell, maxsplit=1)[:2])
    while (
        rest
        and all(map(NAME_CELL.fullmatch, (first, rest[0])))
        and f"{first}, {rest[0]}" in line.text
    ):
        first = f"{first}, {rest.pop(0)}"
    has_no_name = not heading and line.width == 1 and bool(ID_CELL.fullmatch(first))
    return line._replace(cells=[""] * has_no_name + [first, *rest])


def _is_no_student(line: Line, layout: Layout, lms: Lms) -> bool:
    """True for dates, points and totals, and for the student that Canvas makes up for tests."""
    names, ids = (list(filter(None, layout.cells(line, role))) for role in (NAME, ID))
    words = words_in(" ".join(names + ids)[:LONGEST_CELL])
    if lms is Lms.CANVAS:
        is_test = words_in(" ".join(names)[:LONGEST_CELL]) == {"test", "student"}
        if is_test or not ids or any(map(_TEST_LOGIN.fullmatch, ids)):
            return True
    # In any language, such a row has one label where a student has two names and an id.
    is_label = not ids and len(names) == 1 < len(layout.columns(NAME)) < len(layout.roles)
    is_summary = words & _SUMMARY and words <= _SUMMARY | _BESIDE_SUMMARY
    return bool((is_label and line.filled[1:]) or is_summary or not (names or ids))


def _identity(line: Line, layout: Layout) -> tuple[str, ...]:
    """What two rows of one student share. Namesakes differ in their ids, or else in any cell."""
    name = plain_name(" ".join(layout.cells(line, NAME))[:LONGEST_CELL])
    ids = [plain_id(cell[:LONGEST_CELL]) for cell in layout.cells(line, ID) if cell]
    return name, *([it for it in ids if re.search(r"[\d@]", it)][:1] or ids or line.filled)


def _canvas_columns(layout: Layout, heading: Line | None) -> list[int]:
    """Its own, in the order that its importer needs. It takes any other for an assignment."""
    headings = headings_of(heading)
    if not {"id", "section"} <= set(headings):
        raise TableError(gettext("Canvas needs its own export, with “ID” and “Section” in it."))
    names = [headings.index(it) for it in _CANVAS_NAMES if it in headings] or layout.columns(NAME)
    return names + [headings.index(it) for it in _CANVAS_OTHERS if it in headings]


def _checked(line: Line, kept: list[int]) -> list[str]:
    cells = [line.cell(at) for at in kept]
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
