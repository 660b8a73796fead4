"""Tables that were pasted or typed: splitting them into cells, and which column is which."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from app.games.characters import INVISIBLE
from app.games.letters import SEPARATORS
from app.translations.messages import current_language, gettext, ngettext

MOST_CELLS, MOST_COLUMNS = 1_000_000, 100
MOST_TITLES = 10  # Lines above the headings.
_LONGEST_QUOTED, _MOST_NOTES = 30, 3
_DELIMITERS = "\t;؛；|,،，:"  # The earlier ones are less likely to be within a cell.
_QUOTED = re.compile('"[^"]*"')
# A quote by itself may end a cell that began on an earlier line.
_CONTENT = re.compile(f'[^:{SEPARATORS}]|^"(?!")')

csv.field_size_limit(2**31 - 1)  # One cell may hold a million letters. Each form has its own limit.

Roles = dict[int, str]  # What each column that is used holds, by its position.


class TableError(ValueError):
    """A message for whoever pasted the table, and the line to look at."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Line(NamedTuple):
    """One line of a table, or several if a quoted cell runs over them."""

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


@dataclass
class Layout:
    """The likely way to read a table. Unless it is sure, a person confirms or corrects it."""

    lines: list[Line]
    heading: Line | None
    roles: Roles
    is_sure: bool
    left_out: set[int] = field(default_factory=set)  # These and the remarks go by line number.
    remarks: dict[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for line in self.lines:
            if self.heading and line.cells == self.heading.cells:
                self.leave_out(line, gettext("Headings"))
            elif self.heading and line.number < self.heading.number:
                self.left_out.add(line.number)

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.lines if line.number not in self.left_out]

    def columns(self, role: str) -> list[int]:
        return sorted(at for at, it in self.roles.items() if it == role)

    def cells(self, line: Line, role: str) -> list[str]:
        return [line.cell(at) for at in self.columns(role)]

    def leave_out(self, line: Line, why: str) -> None:
        self.left_out.add(line.number)
        self.remarks[line.number] = why

    def ask_about(self, line: Line, why: str, *, ticked: bool) -> None:
        """Have a person decide whether the line is used. ``ticked`` is the suggested answer."""
        self.is_sure, self.remarks[line.number] = False, why
        if not ticked:
            self.left_out.add(line.number)

    def notes(self, label: Callable[[Line], str] = lambda line: line.text) -> list[str]:
        """Sentences that name the lines that were skipped. They are short enough for a cookie."""
        lines = (it for it in self.lines if it.number in self.left_out and it is not self.heading)
        skipped = [line for line in lines if label(line)]
        notes = [
            gettext("Line %(line)s was skipped: %(text)s.", line=it.number, text=quoted(label(it)))
            for it in skipped[:_MOST_NOTES]
        ]
        if more := len(skipped[_MOST_NOTES:]):
            notes.append(
                ngettext("%(num)s more line was skipped.", "%(num)s more lines were skipped.", more)
            )
        return notes


def read_table(typed: str, most_lines: int) -> list[Line]:
    """Return the lines that are not blank, split into cells, or raise a ``TableError``."""
    lines = list(islice(_filled_lines(typed), most_lines + 1))
    if len(lines) > most_lines:
        raise too_long(most_lines, lines[-1][0])
    rows = [row for row in _split(lines) if row.width]
    if len(lines) > 1 and len(rows) == 1 and len(rows[0].filled) == 1:
        # A spreadsheet puts quotes around a cell that holds a whole list.
        lines = [(number, text.strip('"')) for number, text in lines]
        return [row for row in _split(lines) if row.width]
    return rows


def filled_columns(lines: list[Line]) -> dict[int, list[str]]:
    """Each column's filled cells, by its position. An empty column is not there."""
    width = min(MOST_COLUMNS, max((len(line.cells) for line in lines), default=0))
    columns = ([it.cell(at) for it in lines if it.cell(at)] for at in range(width))
    return {at: cells for at, cells in enumerate(columns) if cells}


def mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(1 for cell in cells if test(cell)) > len(cells)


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
    for number, text in enumerate(io.StringIO(typed, newline=None), 1):
        if _CONTENT.search(text):
            yield number, text.lstrip(INVISIBLE).rstrip("\n")


def _split(lines: list[tuple[int, str]]) -> Iterator[Line]:
    """Split lines as CSV. A quoted line break becomes a space, and an unpaired quote is text."""
    texts = [text for _, text in lines]
    delimiter = _delimiter(texts)
    if sum(text.count(delimiter) for text in texts) > MOST_CELLS:
        raise TableError(gettext("The most allowed is %(most)s cells.", most=MOST_CELLS))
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
    """The heading row's separator. That row is the first whose separator most lines below use."""
    top = [(text, _main_mark(text)) for text in texts[: 2 * MOST_TITLES]]
    for at, (_, mark) in enumerate(top):
        weaker = _DELIMITERS[_DELIMITERS.index(mark) :]
        agree = [mark in text and own in weaker for text, own in top[at + 1 :]]
        if mark and 2 * sum(agree) > len(agree) and agree[0]:
            return mark
    return next((mark for _, mark in top if mark not in ":"), ",")


def _main_mark(text: str) -> str:
    """A tab, or else the line's commonest mark outside quotes. A colon is the last resort."""
    bare = _QUOTED.sub("a", text.strip()[:10_000])
    marks = ("\t", max(_DELIMITERS[:-1], key=bare.count), ":")
    return next((mark for mark in marks if mark in bare), "")


def _tidy(cells: list[str]) -> list[str]:
    return [cell.strip().strip(INVISIBLE).strip().replace("\n", " ") for cell in cells]
