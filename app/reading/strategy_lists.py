"""Reading a list of strategies: typed one to a line, or pasted with a spreadsheet's columns."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from app.games.comparison import Entry
from app.games.letters import EXAMPLE
from app.games.strategy_lines import LineError, letters_in, read_cells, read_line, split_name
from app.reading.own_words import says_total, strategy_words, words_of
from app.reading.strategy_errors import explain_lines
from app.reading.strategy_headings import columns_under, is_heading, is_like_letters, is_plain
from app.reading.tables import Line, Skipped, TableError, is_stamp, read_table, too_wide
from app.translations.messages import gettext

MIN_LINES, MAX_LINES = 2, 2_000
_MOST_READ = 5 * MAX_LINES  # A cell may run over several lines.
_MOST_ABOVE = 5  # Titles and headings.
_MOST_BEFORE = 5  # Cells before a name.


class StrategyList(NamedTuple):
    entries: list[Entry]
    notes: list[str]  # What was skipped.


def read_list(typed: str) -> StrategyList:
    """Return the strategies in the order typed, or raise a ``TableError``."""
    table = read_table(typed, _MOST_READ)
    titles, heading, rows = _parts(table.lines)
    if past := rows[MAX_LINES].number if len(rows) > MAX_LINES else table.unread:
        message = gettext(
            "The most allowed is %(most)s strategies. Remove line %(line)s and all after it.",
            most=MAX_LINES,
            line=past,
        )
        raise TableError(message, past)
    reader = _Reader(heading, rows, Skipped(titles))
    entries = reader.read_all()
    if len(entries) < MIN_LINES:
        raise TableError(
            gettext(
                "Type at least %(least)s strategies, one on each line, like “Team 1: %(example)s”.",
                least=MIN_LINES,
                example=EXAMPLE,
            )
        )
    return StrategyList(entries, reader.skipped.notes())


def _parts(lines: list[Line]) -> tuple[list[Line], Line | None, list[Line]]:
    """The titles, the heading and the rows."""
    above = list(takewhile(_may_stand_above, lines[:_MOST_ABOVE]))
    if headings := [at for at, line in enumerate(above) if is_heading(line)]:
        at = max(headings, key=lambda at: (len(lines[at].filled), -at))
        return lines[:at], lines[at], lines[at + 1 :]
    titles = list(takewhile(_is_title, above))
    rows = lines[len(titles) :]
    is_table = titles and all(split_name(row.text)[0] for row in rows)
    return (titles, None, rows) if is_table else ([], None, lines)


def _is_title(line: Line) -> bool:
    """With no heading under it, a title must not pass for a name with its letters."""
    name, rest, _ = split_name(line.text.strip("\t,; "))
    return not (name or letters_in(rest.rpartition(" ")[2], strategy_words()))


def _may_stand_above(line: Line) -> bool:
    with suppress(LineError):
        read_line(line.number, line.text, strategy_words())
        return False
    return not any(len(word) > 2 and is_like_letters(word) for word in words_of(line.text))


class _Reader:
    def __init__(self, heading: Line | None, rows: list[Line], skipped: Skipped) -> None:
        self.heading, self.rows, self.skipped = heading, rows, skipped
        self.words = strategy_words()
        self.columns = columns_under(heading, rows) if heading and heading.width > 1 else None
        self.is_plain = not heading or is_plain(heading)
        if heading and self.columns:
            used = {*self.columns.names, *self.columns.letters}
            skipped.columns = {
                at: text for at, text in enumerate(heading.cells) if text and at not in used
            }

    def read_all(self) -> list[Entry]:
        entries, errors = [], []
        for row in self.rows:
            try:
                entries.append(self._read(row))
            except LineError as error:
                if self._is_no_strategy(row):
                    self.skipped.lines.append(row)
                else:
                    errors.append(error)
        if errors:
            raise TableError(explain_lines(errors), errors[0].line)
        return entries

    def _read(self, row: Line) -> Entry:
        if not (self.heading and self.columns):
            return self._read_typed(row)
        if self.is_plain and not 1 < row.width <= self.heading.width:
            return self._read_typed(row)
        if row.width > len(self.heading.cells):
            raise too_wide(row)
        name, letters = (" ".join(map(row.cell, columns)) for columns in self.columns)
        if self.is_plain and any(mark in name for mark in ":："):
            return self._read_typed(row)
        return read_cells(row.number, row.text, name, letters, self.words)

    def _read_typed(self, row: Line) -> Entry:
        """As it stands, or else without a row number and what an online form has added."""
        try:
            return read_line(row.number, row.text, self.words)
        except LineError:
            first = dict(enumerate(row.cells[: min(row.width - 2, _MOST_BEFORE)]))
            extra = {
                at: cell
                for at, cell in first.items()
                if is_stamp(cell) or (at == 0 and cell.isdigit())
            }
            if not extra:
                raise
        self.skipped.columns = extra | self.skipped.columns
        # Spaces take their place, so that a message's positions still hold.
        cells = (
            " " * (len(it) + 1) if at in extra else f"{it}\t" for at, it in enumerate(row.cells)
        )
        return read_line(row.number, "".join(cells), self.words)

    def _is_no_strategy(self, row: Line) -> bool:
        """True for a total, and for the heading again."""
        is_total = says_total(row.text) and any(cell[0].isdigit() for cell in row.filled[1:])
        return is_total or bool(self.heading and row.filled == self.heading.filled)
