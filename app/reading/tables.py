"""Rows that were pasted from a spreadsheet, or typed like them, and what was left out of them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from app.games.characters import INVISIBLE, plain_text
from app.games.letters import SEPARATORS
from app.translations.messages import current_language, gettext, ngettext

_MOST_CELLS = 200_000  # With more, it is letters and their commas, and each line stays whole.
_DELIMITERS = "\t;؛；|,،，:"  # The earlier ones are less likely to be within a cell.
_QUOTED = re.compile('"[^"]*"')
# A quote by itself may end a cell that began on an earlier line.
_CONTENT = re.compile(f'[^:{SEPARATORS}]|^"(?!")', re.MULTILINE)
_STAMP = re.compile(r"\d+[/.-]\d+[/.-]\d+|\d:\d\d|\w@\w")
MOST_TITLES = 10  # Lines above the headings.
_MOST_NAMED_LINES, _MOST_NAMED_COLUMNS, _LONGEST_QUOTED = 3, 6, 30

csv.field_size_limit(2**31 - 1)  # One cell may hold a million letters. Each form has its own limit.


class TableError(ValueError):
    """A message for whoever pasted the table, and the line to look at."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Line(NamedTuple):
    number: int
    cells: list[str]
    text: str

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """How many cells it has, up to the last one that is filled."""
        return next((at for at in range(len(self.cells), 0, -1) if self.cells[at - 1]), 0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    lines: list[Line]  # Without the blank ones.
    unread: int  # The number of the first line past the limit, or 0.


@dataclass
class Skipped:
    lines: list[Line] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)  # A heading or a cell, by position.

    def notes(self) -> list[str]:
        """Sentences that say so. They are short enough for a cookie."""
        notes = [
            gettext("Line %(line)s was skipped: %(text)s.", line=it.number, text=quoted(it.text))
            for it in self.lines[:_MOST_NAMED_LINES]
        ]
        if more := len(self.lines[_MOST_NAMED_LINES:]):
            notes.append(
                ngettext("%(num)s more line was skipped.", "%(num)s more lines were skipped.", more)
            )
        if names := [quoted(name) for _, name in sorted(self.columns.items())]:
            named = names[:_MOST_NAMED_COLUMNS] + ["…"] * (len(names) > _MOST_NAMED_COLUMNS)
            notes.append(gettext("Columns that were skipped: %(names)s.", names=" ".join(named)))
        return notes


def read_table(typed: str, most_lines: int, most_cells: int = _MOST_CELLS) -> Table:
    lines = list(islice(_filled_lines(typed), most_lines + 1))
    rows = [row for row in _rows(lines[:most_lines], most_cells) if row.width]
    if len(rows) == 1 < len(lines) <= most_lines and len(rows[0].filled) == 1:
        # One cell that holds the whole table.
        rows = list(_rows([(number, text.strip('"')) for number, text in lines], most_cells))
    return Table(rows, lines[most_lines][0] if len(lines) > most_lines else 0)


def is_stamp(cell: str) -> bool:
    """Whether it is what an online form adds to each row: a date, a time or an email address."""
    return bool(_STAMP.search(plain_text(cell[:100])))


def shortened(text: str, longest: int) -> str:
    """The beginning of a text on one line, without anything that cannot be printed."""
    words = " ".join(text[: 10 * longest].split())
    return "".join(filter(str.isprintable, words[:longest])) + "…" * (len(words) > longest)


def quoted(text: str, longest: int = _LONGEST_QUOTED) -> str:
    """The beginning of someone's text, to stand in a message."""
    shown = shortened(text, longest)
    if current_language().direction == "rtl":
        shown = f"\u2068{shown}\u2069"  # It then keeps its own direction.
    return gettext("“%(text)s”", text=shown)


def too_wide(line: Line) -> TableError:
    message = gettext(
        "Line %(line)s has more cells than there are headings. Give every column a heading.",
        line=line.number,
    )
    return TableError(message, line.number)


def _filled_lines(typed: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than separators, with their numbers."""
    text = typed.replace("\r\n", "\n").replace("\r", "\n") + "\n"
    number, end = 1, 0
    while content := _CONTENT.search(text, end):
        number += text.count("\n", end, content.start())
        start, end = text.rfind("\n", 0, content.start()) + 1, text.index("\n", content.start())
        yield number, text[start:end].lstrip(INVISIBLE)


def _rows(lines: list[tuple[int, str]], most_cells: int) -> Iterator[Line]:
    """A line break within quotes becomes a space. Quotes that do not pair up are plain text."""
    texts = [text for _, text in lines]
    delimiter = _delimiter(texts)
    if sum(text.count(delimiter) for text in texts) > most_cells:
        yield from (Line(number, [text], text) for number, text in lines)
        return
    reader = csv.reader(
        (f"{text}\n" for text in texts), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            for number, text in lines[start : reader.line_num]:
                yield Line(number, _tidy(text.split(delimiter)), text)
        else:
            yield Line(lines[start][0], _tidy(cells), " ".join(texts[start : reader.line_num]))


def _delimiter(texts: list[str]) -> str:
    """The mark in the heading row. A title above that has no mark, or one that the next lacks."""
    top = texts[: MOST_TITLES + 2]
    marks = list(map(_main_mark, top))
    for mark, below, mark_below in zip(marks, top[1:], marks[1:], strict=False):
        if mark and mark in below and mark_below in _DELIMITERS[_DELIMITERS.index(mark) :]:
            return mark
    return next((mark for mark in marks if mark not in ":"), ",")


def _main_mark(text: str) -> str:
    """A tab, or else the line's commonest mark outside quotes. A colon is the last resort."""
    bare = _QUOTED.sub("a", text.strip()[:10_000])
    marks = ("\t", max(_DELIMITERS[:-1], key=bare.count), ":")
    return next((mark for mark in marks if mark in bare), "")


def _tidy(cells: list[str]) -> list[str]:
    return [cell.strip().strip(INVISIBLE).strip().replace("\n", " ") for cell in cells]
