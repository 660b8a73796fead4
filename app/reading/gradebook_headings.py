"""Telling from its headings which columns of a gradebook identify students.

A heading counts only if every word of it is known, so "Email quiz" is a column of grades. The
words are not translated messages, because a file's language is its site's and not the page's.
"""

from typing import NamedTuple

from app.reading.names import plain_words
from app.reading.tables import Line

MOST_TITLE_LINES = 10
_MOST_COLUMNS, _LONGEST_HEADING = 100, 60


def _words(text: str) -> frozenset[str]:
    return frozenset(plain_words(text))


_NAME = _words(
    "name names first last firstname lastname fullname surname forename student students pupil "
    "learner nombre nombres apellido apellidos estudiante alumno nom prénom élève d'élève étudiant "
    "d'étudiant vorname nachname الاسم اسم اللقب الطالب"
)
_ID = _words(
    "id login user username userid studentid netid orgdefinedid email mail correo usuario "
    "matrícula identificación courriel identifiant d'identification d'utilisateur matricule "
    "matrikelnummer anmeldename المعرف البريد المستخدم الجامعي"
)
_NUMBER = _words("number no numéro nummer رقم الرقم")  # By itself, it only counts the rows.
_KNOWN = (_NAME | _ID | _NUMBER) | _words(
    "full given family school sis integration e address de del la completo dirección electrónico "
    "famille complet adresse الأول الأخير العائلة الكامل عنوان الإلكتروني"
)


class Columns(NamedTuple):
    names: list[int]
    ids: list[int]
    others: list[int]  # What Canvas needs back as well.
    is_canvas: bool = False

    @property
    def kept(self) -> list[int]:
        return sorted(self.names + self.ids + self.others)


_MOODLE = Columns(names=[0, 1], ids=[2, 5], others=[])


def find_heading(lines: list[Line]) -> tuple[int, Columns] | None:
    """Which of these lines has the headings, and what they say."""
    top = lines[: MOST_TITLE_LINES + 1]
    at, columns = max(enumerate(map(_columns_under, top)), key=lambda found: len(found[1].kept))
    if not columns.names:
        # Moodle, in any language: its sixth column is the email address.
        emails = [number for number, line in enumerate(top) if "@" in line.cell(5)]
        if emails and emails[0]:
            return emails[0] - 1, _MOODLE
    return (at, columns) if columns.kept else None


def _columns_under(line: Line) -> Columns:
    headings = [_words(cell[:_LONGEST_HEADING]) for cell in line.cells[:_MOST_COLUMNS]]
    is_canvas = {"section"} in headings and {"id"} in headings[1:3]
    if is_canvas:
        headings = headings[: headings.index(frozenset({"section"})) + 1]
    names, ids, others = [], [], []
    for at, words in enumerate(headings):
        if not words <= _KNOWN:
            others += [at] * (is_canvas and words in ({"section"}, {"root", "account"}))
        elif words & _ID or (words & _NUMBER and len(words) > 1):
            ids.append(at)
        elif words & _NAME:
            names.append(at)
    return Columns(names, ids, others, is_canvas and bool(names))
