"""Reading a list of strategies: typed one to a line, or pasted with a spreadsheet's columns."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from app.games.comparison import Entry
from app.games.letters import EXAMPLE, Words
from app.games.strategy_lines import LineError, letters_in, read_cells, read_line
from app.reading.own_words import TOTAL, WHO, Vocabulary, strategy_words
from app.reading.strategy_errors import explain_lines
from app.reading.tables import (
    MOST_COLUMNS,
    MOST_TITLES,
    Layout,
    Line,
    Roles,
    TableError,
    filled_columns,
    mostly,
    read_table,
    too_long,
    too_wide,
)
from app.translations import N_
from app.translations.messages import gettext

NAME, LETTERS = "name", "letters"  # The roles of columns.
MIN_LINES, MAX_LINES = 2, 2_000
_MOST_READ = 5 * MAX_LINES  # A cell may run over several lines.
_SAMPLE_ROWS, _SAMPLE_LETTERS = 20, 200
_WORDED = re.compile(r"(?!.*\d:\d\d).*?[^\W\d_]")  # And not a time.

# Translators: Not shown. Headings of a column of names, or of a part of each name.
_NAME = Vocabulary(N_("name, names, first, last, surname, initial, nickname"))
# Translators: Not shown. Headings of a column of strategies.
_STRATEGY = Vocabulary(
    N_("strategy, strategies, letters, pattern, plan, choice, choices, string, sequence, moves"),
    # Translators: Not shown. More headings that may stand over strategies.
    N_("answer, answers, response, game, round"),
)


class StrategyList(NamedTuple):
    entries: list[Entry]
    notes: list[str]  # What was skipped.


def lay_out(typed: str, roles: Roles | None = None) -> Layout:
    """The likely layout. One that is sure and has no roles is of lines as a person types them."""
    lines = read_table(typed, _MOST_READ)
    above = list(takewhile(_has_no_letters, lines[:MOST_TITLES]))
    has_rows = len(above) < len(lines)
    found = [it for it in above if _STRATEGY.is_in(it.text) or (has_rows and it.filled[1:])]
    heading = max(found, key=lambda line: len(line.filled), default=None)
    layout = Layout(lines, heading, {}, is_sure=True)
    for line in layout.rows:
        is_title = not heading and line in above and line.width == 1 < lines[-1].width
        is_total = TOTAL.is_all_of(line.text) and any(it[0].isdigit() for it in line.filled[1:])
        if is_total or (is_title and ":" not in line.text):
            layout.leave_out(line, gettext("Not a strategy"))
    rows = layout.rows
    if len(rows) > MAX_LINES:
        raise too_long(MAX_LINES, rows[MAX_LINES].number)
    sample = rows[:_SAMPLE_ROWS]
    is_typed = (it.width < 3 or _is_readable(it) for it in sample)
    if sample and (heading.width > 1 if heading else not any(is_typed)):
        _choose_columns(layout, filled_columns(sample))
    layout.roles = layout.roles if roles is None else roles
    return layout


def read_list(layout: Layout) -> StrategyList:
    """Return the strategies in the order typed, or raise a ``TableError``."""
    if (layout.roles or not layout.is_sure) and not layout.columns(LETTERS):
        raise TableError(gettext("Choose the column that holds the strategies."))
    entries, errors, words = [], [], strategy_words()
    for row in layout.rows:
        try:
            entries.append(_read(row, layout, words))
        except LineError as error:
            errors.append(error)
    if errors:
        raise TableError(explain_lines(errors), errors[0].line)
    if len(entries) < MIN_LINES:
        raise TableError(
            gettext(
                "Type at least %(least)s strategies, one on each line, like “Team 1: %(example)s”.",
                least=MIN_LINES,
                example=EXAMPLE,
            )
        )
    return StrategyList(entries, layout.notes())


def _read(row: Line, layout: Layout, words: Words) -> Entry:
    """Under no more than a name and a strategy, a line may also be as a person types one."""
    is_plain = layout.roles == {0: NAME, 1: LETTERS}
    is_plain &= not layout.heading or layout.heading.width == 2
    if not layout.roles or (is_plain and (row.width != 2 or ":" in row.cells[0])):
        return read_line(row.number, row.text, words)
    if layout.heading and row.width > len(layout.heading.cells):
        raise too_wide(row)
    name, letters = (" ".join(layout.cells(row, role)) for role in (NAME, LETTERS))
    return read_cells(row.number, row.text, name, letters, words)


def _choose_columns(layout: Layout, cells: dict[int, list[str]]) -> None:
    """A heading outranks what is under it, so that a column of typos is not passed over."""
    texts = dict(enumerate(layout.heading.cells[:MOST_COLUMNS] if layout.heading else []))
    who = [at for at in cells if (_NAME | WHO).is_all_of(texts.get(at, ""))]
    readable = [at for at in cells if at not in who and mostly(cells[at], _is_like_letters)]
    called = [at for at, text in texts.items() if _STRATEGY.is_in(text)]
    games = [at for at in called if _STRATEGY.is_all_of(texts[at]) and re.search(r"\d", texts[at])]
    likely = [at for at in called if at in readable] or called or readable
    is_one_to_a_cell = not called and all(len(it) == 1 for at in likely for it in cells[at])
    letters = games if games[1:] else likely if is_one_to_a_cell else likely[-1:]

    varied = [at for at, it in cells.items() if at not in letters and 2 * len(set(it)) > len(it)]
    worded = [at for at in varied if mostly(cells[at], _WORDED.match)]
    named = [at for at in worded if _NAME.is_in(texts.get(at, ""))]
    names = [at for at in who if _NAME.is_in(texts[at])] or who[:1] or (named or worded)[:1]
    layout.roles = dict.fromkeys(names, NAME) | dict.fromkeys(letters, LETTERS)
    are_names_sure = set(who) == set(names) != set() or worded == named == names
    layout.is_sure = bool(games[1:] or len(likely) == 1 <= len(called)) and are_names_sure


def _has_no_letters(line: Line) -> bool:
    """Whether it is surely not a strategy, nor a mistyped one."""
    cells = re.findall(r"(?i)\b[SW]{2,}\b", line.text[:_SAMPLE_LETTERS]) + line.cells[:MOST_COLUMNS]
    return not any(map(_is_like_letters, cells)) and not _is_readable(line)


def _is_readable(line: Line) -> bool:
    with suppress(LineError):
        return bool(read_line(line.number, line.text, strategy_words()))
    return False


def _is_like_letters(cell: str) -> bool:
    sample = cell[:_SAMPLE_LETTERS]
    letters = re.findall(r"[^\W\d_]", sample.upper())
    return mostly(letters, "SW".__contains__) or bool(letters_in(sample, strategy_words()))
