"""Rows that were pasted from a spreadsheet, or typed like them."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.games.characters import INVISIBLE
from app.games.letters import SEPARATORS
from app.translations.messages import current_language, gettext

_MOST_CELLS = 200_000  # With more, it is letters and their commas, and each line stays whole.
_DELIMITERS = "\t;؛；|,،，:"  # The earlier ones are less likely to be within a cell.
_QUOTED = re.compile('"[^"]*"')
# A quote by itself may end a cell that began on an earlier line.
_CONTENT = re.compile(f'[^:{SEPARATORS}]|^"(?!")', re.MULTILINE)
MOST_TITLES, _LONGEST_QUOTED = 10, 30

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


def read_table(typed: str, most_lines: int, most_cells: int = _MOST_CELLS) -> list[Line]:
    """The lines that are not blank."""
    lines = list(islice(_filled_lines(typed), most_lines + 1))
    if len(lines) > most_lines:
        raise too_long(most_lines, lines[-1][0])
    rows = [row for row in _rows(lines, most_cells) if row.width]
    if len(rows) == 1 < len(lines) and len(rows[0].filled) == 1:  # One cell holds the whole table.
        lines = [(number, text.strip('"')) for number, text in lines]
        return [row for row in _rows(lines, most_cells) if row.width]
    return rows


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


def too_long(most: int, line: int) -> TableError:
    message = gettext(
        "The most allowed is %(most)s rows. Remove line %(line)s and all after it.",
        most=most,
        line=line,
    )
    return TableError(message, line)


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
    """The mark in the heading row, which is the first line whose mark the lines below keep to."""
    top = [(text, _main_mark(text)) for text in texts[: 2 * MOST_TITLES]]
    for at, (_, mark) in enumerate(top):
        weaker = _DELIMITERS[_DELIMITERS.index(mark) :]
        go_on = [mark in text and own in weaker for text, own in top[at + 1 :]]
        if mark and 2 * sum(go_on) > len(go_on) and go_on[0]:
            return mark
    return next((mark for _, mark in top if mark not in ":"), ",")


def _main_mark(text: str) -> str:
    """A tab, or else the line's commonest mark outside quotes. A colon is the last resort."""
    bare = _QUOTED.sub("a", text.strip()[:10_000])
    marks = ("\t", max(_DELIMITERS[:-1], key=bare.count), ":")
    return next((mark for mark in marks if mark in bare), "")


def _tidy(cells: list[str]) -> list[str]:
    return [cell.strip().strip(INVISIBLE).strip().replace("\n", " ") for cell in cells]
