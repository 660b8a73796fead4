"""A teacher's list of students, read from a gradebook's export or from plain names.

A heading counts only if every word of it is known, so "Email quiz" is a column of grades. The
words are not translated messages, because a file's language is its site's and not the page's.
"""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from app.reading import tables
from app.reading.names import plain_id, plain_name, plain_words
from app.reading.tables import MOST_COLUMNS, MOST_TITLES, Layout, Line, Roles, TableError, mostly
from app.translations.messages import gettext

NAME, ID = "name", "id"  # The roles of columns.
MOST_STUDENTS, LONGEST_CELL = 5000, 200
_LONGEST_HEADING, _SAMPLE_ROWS = 60, 30

_NAME_CELL = re.compile(r"(?![A-F][+-]?$)[^\W\d_][^\d@]*")
_ID_CELL = re.compile(r"[^\s@]+@\S+|#\S+|(?!\d{4}-\d\d-\d\d$)[\w-]{1,30}\d{3}[\w-]{0,30}(\.0)?")
_GRADE = re.compile(r"\d{1,3}([.,]\d+|\s?/\s?\d+)?\s?%?|[A-F][+-]?|-")
_ROW_NUMBER = re.compile(r"(\d{1,4})(\.0?|\))?")
_DATA = re.compile(f"{_ID_CELL.pattern}|{_GRADE.pattern}")
_BULLET = re.compile(r"^(\d+[.)]|[•*–-])\s+")
_ID_AFTER = re.compile(r"(?<=\S)[\s–-]* <?([^\s<>@]+@[^\s<>]+|\d{4,}$)>?")  # As in "Li <l@a.org>".
_TEST_LOGIN = re.compile("[0-9a-f]{40}")


def _words_in(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))


_NAME = _words_in(
    "name names first last firstname lastname fullname surname forename student students pupil "
    "learner nombre nombres apellido apellidos estudiante alumno nom prénom élève d'élève étudiant "
    "d'étudiant vorname nachname الاسم اسم اللقب الطالب"
)
_ID = _words_in(
    "id sid login user username userid studentid netid orgdefinedid email mail correo usuario "
    "matrícula identificación courriel identifiant d'identification d'utilisateur matricule "
    "matrikelnummer anmeldename المعرف البريد المستخدم الجامعي"
)
_NUMBER = _words_in("number num no numéro nummer رقم الرقم")  # By itself, it only counts the rows.
_KNOWN = (_NAME | _ID | _NUMBER) | _words_in(
    "full given family school sis integration e address de del la completo dirección electrónico "
    "famille complet adresse الأول الأخير العائلة الكامل عنوان الإلكتروني"
)
_INSTITUTION = _words_in("institution institución المؤسسة")
_SUMMARY = _words_in(
    "total totals totales totaux subtotal sum average averages mean median maximum minimum points "
    "date count weight promedio puntos fecha moyenne summe durchschnitt المجموع المتوسط التاريخ"
)
_BESIDE_SUMMARY = _words_in("class overall grand max possible out of due de la clase classe")
_CANVAS_NAMES = ("student", "lastname", "firstname")
_CANVAS_OTHERS = ("id", "sis user id", "sis login id", "integration id", "root account", "section")


class Lms(StrEnum):
    """The learning management system that a list's marks are going to."""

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
    if not (lines := tables.read_table(typed, MOST_STUDENTS + 2 * MOST_TITLES)):
        raise _nobody()
    heading = _find_heading(lines)
    if not heading or heading.width == 1:
        lines = [line if line is heading else _as_typed(line, heading) for line in lines]
    layout = Layout(lines, heading, {}, is_sure=False)
    layout.roles = _likely_roles(heading, layout.rows) if roles is None else roles
    lms, layout.is_sure = likely_lms(layout)
    if layout.is_sure and heading:
        layout.roles = roles or _known_roles(heading)  # There, even 1, 2, 3 are real ids.
    seen: dict[tuple[str, ...], int] = {}
    for line in layout.rows if layout.roles else ():
        if _is_no_student(line, layout, lms):
            layout.leave_out(line, gettext("Not a student"))
        elif (first := seen.setdefault(_identity(line, layout), line.number)) < line.number:
            layout.leave_out(line, gettext("The same student as line %(line)s", line=first))
    return layout


def likely_lms(layout: Layout) -> tuple[Lms, bool]:
    """Which system seems to have exported the table, and whether that is beyond doubt."""
    if not layout.heading:
        return Lms.OTHER, False
    headings, known = _plain_cells(layout.heading), _known_roles(layout.heading)
    below = layout.lines[layout.lines.index(layout.heading) + 1 :][:5]
    ends = {line.cell(line.width - 1) for line in below}
    has_points = any("points possible" in _plain_cells(line) for line in below)
    if {"id", "section"} <= set(headings) and (has_points or "sis login id" in headings):
        return Lms.CANVAS, True
    if "end of line indicator" in headings or ends == {"#"}:
        return Lms.BRIGHTSPACE, bool({"orgdefinedid", "username"} & set(headings))
    if layout.columns(NAME) == [0, 1] and layout.columns(ID) and len(headings) > 3:
        # Moodle ends every row with the time of the export.
        is_stamped = len(ends) == 1 and re.fullmatch(r"[12]\d{9}", min(ends))
        if (is_stamped and "@" in below[0].text) or headings[3] in _INSTITUTION:
            return Lms.MOODLE, set(layout.roles) <= set(known)
        if "-" in ends or headings[2] in ("id number", "numero id", "numero de id"):
            return Lms.MOODLE, False
    return Lms.OTHER, False


def read_gradebook(layout: Layout, lms: Lms) -> tuple[Gradebook, list[str]]:
    """Return the list with notes of what was skipped, or raise a ``TableError``."""
    first = layout.heading or layout.lines[0]
    heading = first if first.number in layout.left_out else None  # The teacher's tick decides.
    kept = _canvas_columns(layout, heading) if lms is Lms.CANVAS else sorted(layout.roles)
    rows = [line for line in layout.rows if any(map(line.cell, layout.roles))]
    if not layout.roles:
        raise TableError(gettext("Choose at least one column of names or ids."))
    if lms is not Lms.OTHER and not layout.columns(ID):
        raise TableError(gettext("%(lms)s needs ids. Choose a column of ids.", lms=lms.title()))
    if not 0 < len(rows) <= MOST_STUDENTS:
        raise tables.too_long(MOST_STUDENTS, rows[MOST_STUDENTS].number) if rows else _nobody()
    for line in rows:
        if heading and line.width > len(heading.cells) > 1 and "\t" not in line.text:
            raise tables.too_wide(line)
    names, ids = ([n for n, at in enumerate(kept) if at in layout.columns(it)] for it in (NAME, ID))
    given = _checked(heading, kept) if heading else [""] * len(kept)
    headings = [text or ("ID" if at in ids else "Name") for at, text in enumerate(given)]
    cells = [_checked(line, kept) for line in rows]
    # A cookie carries the notes, so they quote no other column.
    notes = layout.notes(lambda line: " ".join(line.cell(kept[at]) for at in names or ids).strip())
    return Gradebook(headings, names, ids, cells, lms), notes


def _find_heading(lines: list[Line]) -> Line | None:
    """The line with the most known headings, or else one that has words above numbers or ids."""
    top = lines[: MOST_TITLES + 1]
    known = max(top, key=lambda line: len(_known_roles(line)))
    if _known_roles(known) and len(known.filled) > 1:
        return known
    unknown = (it for at, it in enumerate(top) if _stands_above(it, lines[at + 1 : at + 4]))
    return next(unknown, known if _known_roles(known) else None)


def _known_roles(heading: Line) -> Roles:
    """The roles of the columns whose headings leave no doubt."""
    roles = {}
    for at, text in enumerate(heading.cells[:MOST_COLUMNS]):
        words = _words_in(text[:_LONGEST_HEADING].replace("#", " no "))
        if words <= _KNOWN and (words & _ID or (words & _NUMBER and words - _NUMBER)):
            roles[at] = ID
        elif words <= _KNOWN and words & _NAME:
            roles[at] = NAME
    return roles


def _likely_roles(heading: Line | None, rows: list[Line]) -> Roles:
    """Roles for known headings, and for what looks like names or ids before the grades begin."""
    known = _known_roles(heading) if heading else {}
    roles, is_among_grades = dict(known), False
    for at, cells in tables.filled_columns(rows[:_SAMPLE_ROWS]).items():
        if _only_numbers_rows([row.cell(at) for row in rows]):
            roles.pop(at, None)
        elif at in known or is_among_grades or 2 * len(set(cells)) <= len(cells) > 2:
            continue
        elif mostly(cells, _ID_CELL.fullmatch):
            # Under a heading, four digits may be a total, and a second number a phone's.
            is_long = len(cells[0]) > 4 and ID not in known.values()
            roles |= {at: ID} if is_long or "@" in cells[0] or not heading else {}
        elif mostly(cells, _GRADE.fullmatch):
            is_among_grades = NAME in roles.values()
        elif _may_hold_names(at, roles, rows) and (NAME not in known.values() or at + 1 in known):
            roles[at] = NAME
    return roles


def _plain_cells(line: Line | None) -> list[str]:
    """Each cell without its capitals, accents and punctuation."""
    cells = line.cells[:MOST_COLUMNS] if line else []
    return [plain_name(cell[:_LONGEST_HEADING]) for cell in cells]


def _stands_above(line: Line, rows: list[Line]) -> bool:
    below = [row.cell(at) for row in rows for at, it in enumerate(line.cells[:MOST_COLUMNS]) if it]
    is_all_words = len(line.filled) > 1 and not any(map(_DATA.fullmatch, line.cells))
    return is_all_words and any(map(_DATA.fullmatch, below))


def _only_numbers_rows(cells: list[str]) -> bool:
    """Whether a column only numbers the rows, some of which may have been sorted or deleted."""
    numbers = {int(it[1]) for it in map(_ROW_NUMBER.fullmatch, cells) if it}
    return 1 in numbers and max(numbers) < 2 * len(numbers) > len(cells)


def _may_hold_names(at: int, roles: Roles, rows: list[Line]) -> bool:
    """Whether it is the first column of words, or the next after a column of single names."""
    before, cells = ([row.cell(it) for row in rows[:_SAMPLE_ROWS]] for it in (at - 1, at))
    if not (names := [column for column, role in roles.items() if role == NAME]):
        return any(map(_NAME_CELL.match, cells))
    is_half = names == [at - 1] and not mostly(before, lambda it: " " in it)
    return is_half and mostly(list(filter(None, cells)), _NAME_CELL.fullmatch)


def _as_typed(line: Line, heading: Line | None) -> Line:
    """Split a line that has no headings. "Li, Bo" is one name, and an id after it is a cell."""
    cells = (_BULLET.sub("", cell[: LONGEST_CELL + 1]) for cell in line.cells[:MOST_COLUMNS])
    first, *rest = (part for cell in cells for part in _ID_AFTER.split(cell, maxsplit=1)[:2])
    while (
        rest
        and all(map(_NAME_CELL.fullmatch, (first, rest[0])))
        and f"{first}, {rest[0]}" in line.text
    ):
        first = f"{first}, {rest.pop(0)}"
    has_no_name = not heading and line.width == 1 and bool(_ID_CELL.fullmatch(first))
    return line._replace(cells=["", first, *rest] if has_no_name else [first, *rest])


def _is_no_student(line: Line, layout: Layout, lms: Lms) -> bool:
    """Whether it is a row of dates, points or totals, or Canvas's test student."""
    names, ids = (list(filter(None, layout.cells(line, role))) for role in (NAME, ID))
    words = _words_in(" ".join(names + ids)[:LONGEST_CELL])
    if lms is Lms.CANVAS:
        is_test = _words_in(" ".join(names)[:LONGEST_CELL]) == {"test", "student"}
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
    """Canvas's own columns, in its importer's order. It takes any other for an assignment."""
    headings = _plain_cells(heading)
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
