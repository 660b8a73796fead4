"""Typed text never reaches a spreadsheet as a formula, whichever separator it splits on."""

import csv
import io
import re
from itertools import product

import pytest

from app.display.spreadsheets import Sheet, as_text
from tests.people import Teacher, Visitor

NAME = "a;=1+1;"


def formulas(text):
    """The cells that begin like one, for readers that heed quotes and for one that drops them."""
    cells = [cell.strip('"') for cell in re.split(r"[,;\t\r\n]", text)]
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        cells += [cell for row in rows for cell in row]
    return [cell for cell in cells if re.match(r"[-+@]| *=", cell)]


def test_no_mix_of_separators_quotes_and_signs_makes_one():
    typed = ["".join(characters) for characters in product('a=+-@,;\t\r\n" ', repeat=4)]
    sheet = Sheet("Names", ["name", "again"], ([name, name] for name in typed))
    assert not formulas("".join(sheet.as_csv()))


@pytest.mark.parametrize(
    "typed", ["Ruiz, Ana-Lucía", "ana@example.org", "1+1=2; so\nno", "Yes, - I think", "O'Brien"]
)
def test_other_text_is_left_alone(typed):
    assert as_text(typed) == typed


def test_the_downloads_that_hold_names(app):
    teacher = Teacher(app).create_class(pace="free", steps=["play"], ask_names="y", title=NAME)
    student = Visitor(app).join(teacher.code, name=NAME).play("stay")
    student.submit("/compare", strategies=f'"{NAME}"\tSW\nJon\tWW')
    files = [student.download("?format=csv")]
    files += [teacher.download(f"/class/{teacher.code}/{it}.csv") for it in ("students", "marks")]
    for file in [*files, teacher.download(f"/class/{teacher.code}/games.csv")]:
        assert "a;'=1+1" in file.text
        assert not formulas(file.text)
