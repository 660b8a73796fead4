"""Which columns of a gradebook are likely to identify students.

A heading counts only if every word of it is known, so "Email quiz" is a column of grades. The
words are not translated messages, because a file's language is its site's and not the page's.
"""

import re

from app.reading.names import plain_name, plain_words
from app.reading.tables import MOST_COLUMNS, MOST_TITLES, Line, Roles, filled_columns, mostly

NAME, ID = "name", "id"
_LONGEST_HEADING, _SAMPLE_ROWS = 60, 30
NAME_CELL = re.compile(r"(?![A-F][+-]?$)[^\W\d_][^\d@]*")
ID_CELL = re.compile(r"[^\s@]+@\S+|#\S+|(?!\d{4}-\d\d-\d\d$)[\w-]{1,30}\d{3}[\w-]{0,30}(\.0)?")
_GRADE = re.compile(r"\d{1,3}([.,]\d+|\s?/\s?\d+)?\s?%?|[A-F][+-]?|-")
_ROW_NUMBER = re.compile(r"(\d{1,4})(\.0?|\))?")
_DATA = re.compile(f"{ID_CELL.pattern}|{_GRADE.pattern}")


def words_in(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))


_NAME = words_in(
    "name names first last firstname lastname fullname surname forename student students pupil "
    "learner nombre nombres apellido apellidos estudiante alumno nom prénom élève d'élève étudiant "
    "d'étudiant vorname nachname الاسم اسم اللقب الطالب"
)
_ID = words_in(
    "id sid login user username userid studentid netid orgdefinedid email mail correo usuario "
    "matrícula identificación courriel identifiant d'identification d'utilisateur matricule "
    "matrikelnummer anmeldename المعرف البريد المستخدم الجامعي"
)
_NUMBER = words_in("number num no numéro nummer رقم الرقم")  # By itself, it only counts the rows.
_KNOWN = (_NAME | _ID | _NUMBER) | words_in(
    "full given family school sis integration e address de del la completo dirección electrónico "
    "famille complet adresse الأول الأخير العائلة الكامل عنوان الإلكتروني"
)


def find_heading(lines: list[Line]) -> Line | None:
    """The line with the most known headings, or else one that has words above numbers or ids."""
    top = lines[: MOST_TITLES + 1]
    known = max(top, key=lambda line: len(known_roles(line)))
    if known_roles(known) and len(known.filled) > 1:
        return known
    unknown = (it for at, it in enumerate(top) if _stands_above(it, lines[at + 1 : at + 4]))
    return next(unknown, known if known_roles(known) else None)


def known_roles(heading: Line) -> Roles:
    """What the headings say, where they leave no doubt."""
    roles = {}
    for at, text in enumerate(heading.cells[:MOST_COLUMNS]):
        words = words_in(text[:_LONGEST_HEADING].replace("#", " no "))
        if words <= _KNOWN and (words & _ID or (words & _NUMBER and words - _NUMBER)):
            roles[at] = ID
        elif words <= _KNOWN and words & _NAME:
            roles[at] = NAME
    return roles


def likely_roles(heading: Line | None, rows: list[Line]) -> Roles:
    """Known headings, and then whatever looks like names or ids and comes before the grades."""
    known = known_roles(heading) if heading else {}
    roles, is_among_grades = dict(known), False
    for at, cells in filled_columns(rows[:_SAMPLE_ROWS]).items():
        if _only_counts([row.cell(at) for row in rows]):
            roles.pop(at, None)
        elif at in known or is_among_grades or 2 * len(set(cells)) <= len(cells) > 2:
            continue
        elif mostly(cells, ID_CELL.fullmatch):
            # Under a heading, four digits may be a total, and a second number a phone's.
            is_long = len(cells[0]) > 4 and ID not in known.values()
            roles |= {at: ID} if is_long or "@" in cells[0] or not heading else {}
        elif mostly(cells, _GRADE.fullmatch):
            is_among_grades = NAME in roles.values()
        elif _may_hold_names(at, roles, rows) and (NAME not in known.values() or at + 1 in known):
            roles[at] = NAME
    return roles


def headings_of(heading: Line | None) -> list[str]:
    """Each heading without its capitals, accents and punctuation."""
    cells = heading.cells[:MOST_COLUMNS] if heading else []
    return [plain_name(cell[:_LONGEST_HEADING]) for cell in cells]


def _stands_above(line: Line, rows: list[Line]) -> bool:
    below = [row.cell(at) for row in rows for at, it in enumerate(line.cells[:MOST_COLUMNS]) if it]
    is_all_words = len(line.filled) > 1 and not any(map(_DATA.fullmatch, line.cells))
    return is_all_words and any(map(_DATA.fullmatch, below))


def _only_counts(cells: list[str]) -> bool:
    """Whether a column only numbers the rows, some of which may have been sorted or deleted."""
    numbers = {int(it[1]) for it in map(_ROW_NUMBER.fullmatch, cells) if it}
    return 1 in numbers and max(numbers) < 2 * len(numbers) > len(cells)


def _may_hold_names(at: int, roles: Roles, rows: list[Line]) -> bool:
    """The first column of words may, and so may the next if the first has only half of each."""
    before, cells = ([row.cell(it) for row in rows[:_SAMPLE_ROWS]] for it in (at - 1, at))
    if not (names := [column for column, role in roles.items() if role == NAME]):
        return any(map(NAME_CELL.match, cells))
    is_half = names == [at - 1] and not mostly(before, lambda it: " " in it)
    return is_half and mostly(list(filter(None, cells)), NAME_CELL.fullmatch)
