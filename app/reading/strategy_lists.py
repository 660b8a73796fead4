"""Lists of strategies, typed one to a line or pasted with a spreadsheet's columns."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from app.games.characters import INVISIBLE
from app.games.comparison import Entry
from app.games.letters import (
    BULLETS,
    EXAMPLE,
    ONLY_ENGLISH,
    SEPARATORS,
    LettersError,
    TypoError,
    Words,
    read_letters,
)
from app.games.strategy import Strategy
from app.reading import tables
from app.reading.own_words import TOTAL, WHO, Vocabulary, strategy_words
from app.reading.strategy_errors import advice_for, describe, explain
from app.reading.tables import MOST_COLUMNS, MOST_TITLES, Layout, Line, Roles, TableError, mostly
from app.translations import N_
from app.translations.messages import gettext, ngettext

NAME, LETTERS = "name", "letters"  # The roles of columns.
MIN_LINES, MAX_LINES, LONGEST_NAME = 2, 2_000, 60
_MOST_READ = 5 * MAX_LINES  # A cell may run over several lines.
_SAMPLE_ROWS, _SAMPLE_LETTERS, _MOST_EXPLAINED = 20, 200, 5

_WORDED = re.compile(r"(?!.*\d:\d\d).*?[^\W\d_]")  # And not a time.
_CONTENT = re.compile(f"[^:{SEPARATORS}]")
_LIST_MARK = re.compile(rf"[ {INVISIBLE}]*(?:\d{{1,4}}[.)] +|[*{BULLETS}-] +)?")
_QUOTED_NAME = re.compile(r'"((?:[^"]|""){1,200})" *[\t,;:]')
_REST_OF_NAME = r" [^,;]{0,60}[^\W\dSWsw_][^,;]{0,60};"  # As in "Ruiz, Ana;".
# A name may hold a comma if another mark ends it, and a time such as 10:30 in any case.
_NAME_ENDS = (re.compile(r"\t|：|(?<!\d):|:(?!\d)"), re.compile(f"[;，；،؛]|,(?!{_REST_OF_NAME})"))
_CELL_ENDS = "\t,;，；،؛"
_INITIAL = re.compile(rf'[ "]*+([SWsw])[ ."]*+[{_CELL_ENDS}]')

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


@dataclass
class _LineError(ValueError):
    line: Line
    problem: str
    advice: str = ""
    may_be_a_name: bool = False  # The line has a typo and no name, so it may lack a colon.


def lay_out(typed: str, roles: Roles | None = None) -> Layout:
    """The likely layout. It is sure and has no roles if the list was typed one to a line."""
    lines = tables.read_table(typed, _MOST_READ)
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
        raise tables.too_long(MAX_LINES, rows[MAX_LINES].number)
    sample = rows[:_SAMPLE_ROWS]
    is_typed = (it.width < 3 or _is_readable(it) for it in sample)
    if sample and (heading.width > 1 if heading else not any(is_typed)):
        _choose_columns(layout, tables.filled_columns(sample))
    if roles is not None:
        layout.roles = roles
    return layout


def read_list(layout: Layout) -> StrategyList:
    """Return the strategies in the order typed, or raise a ``TableError``."""
    if (layout.roles or not layout.is_sure) and not layout.columns(LETTERS):
        raise TableError(gettext("Choose the column that holds the strategies."))
    entries, errors, words = [], [], strategy_words()
    for row in layout.rows:
        try:
            entries.append(_read_row(row, layout, words))
        except _LineError as error:
            errors.append(error)
    if errors:
        raise TableError(_explain_lines(errors), errors[0].line.number)
    if len(entries) < MIN_LINES:
        raise TableError(
            gettext(
                "Type at least %(least)s strategies, one on each line, like “Team 1: %(example)s”.",
                least=MIN_LINES,
                example=EXAMPLE,
            )
        )
    return StrategyList(entries, layout.notes())


def write_list(entries: tuple[Entry, ...]) -> str:
    """The text that reads back as these entries."""
    return "\n".join(
        f"{_quote(name)}: {strategy.beginning}" if name else strategy.beginning
        for name, strategy in entries
    )


def _quote(name: str) -> str:
    is_plain = '"' not in name and _split_name(f"{name}: S")[0] == name
    return name if is_plain else '"{}"'.format(name.replace('"', '""'))


def _choose_columns(layout: Layout, cells: dict[int, list[str]]) -> None:
    """Set the likely roles. Headings outrank cells, so that a column of typos is still read."""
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
    """Whether the line is surely not a strategy, nor a mistyped one."""
    cells = re.findall(r"(?i)\b[SW]{2,}\b", line.text[:_SAMPLE_LETTERS]) + line.cells[:MOST_COLUMNS]
    return not any(map(_is_like_letters, cells)) and not _is_readable(line)


def _is_readable(line: Line) -> bool:
    with suppress(_LineError):
        return bool(_read_typed(line, strategy_words()))
    return False


def _is_like_letters(cell: str) -> bool:
    sample = cell[:_SAMPLE_LETTERS]
    letters = re.findall(r"[^\W\d_]", sample.upper())
    return mostly(letters, "SW".__contains__) or bool(_letters_if_any(sample, strategy_words()))


def _read_row(row: Line, layout: Layout, words: Words) -> Entry:
    """Read a row by its columns. A table of only names and strategies may hold typed lines too."""
    has_two_columns = not layout.heading or layout.heading.width == 2
    is_plain = has_two_columns and layout.roles == {0: NAME, 1: LETTERS}
    if not layout.roles or (is_plain and (row.width != 2 or ":" in row.cells[0])):
        return _read_typed(row, words)
    if layout.heading and row.width > len(layout.heading.cells):
        raise tables.too_wide(row)
    name, letters = (" ".join(layout.cells(row, role)) for role in (NAME, LETTERS))
    if layout.roles.get(MOST_COLUMNS - 1) == LETTERS:  # No later column can be given a role.
        letters = " ".join([letters, *row.cells[MOST_COLUMNS:]])
    name = _tidy(_LIST_MARK.sub("", name, count=1))
    return _entry(row, name, _letters(row, name, letters, words))


def _read_typed(line: Line, words: Words) -> Entry:
    """Read a line such as "Team 1: SWS". If it can be read in English, it is, on any page."""
    if words != ONLY_ENGLISH:
        with suppress(_LineError):
            return _read_typed(line, ONLY_ENGLISH)
    name, rest, is_surely_a_name = _split_name(line.text)
    name = _tidy(name)
    if not is_surely_a_name and (first := _letters_if_any(name, words)):
        letters = _letters(line, name, rest, words) if _CONTENT.search(rest) else ""
        if letters and not _is_one_choice_per_cell(name, rest, len(first + letters), words):
            raise _name_or_letters(line, name[:LONGEST_NAME])
        return _entry(line, "", first + letters)
    letters = _letters(line, name, rest, words)
    initial = _INITIAL.match(rest)  # A lone letter before longer cells may stand for a surname.
    if name and not is_surely_a_name and initial and len(letters) > _count_cells(rest):
        raise _name_or_letters(line, initial[1])
    return _entry(line, name, letters)


def _split_name(text: str) -> tuple[str, str, bool]:
    """What may be a name, the rest, and whether a colon marks the name as one."""
    text = _LIST_MARK.sub("", text, count=1)
    if quoted := _QUOTED_NAME.match(text):
        return quoted[1].replace('""', '"'), text[quoted.end() :], quoted[0].endswith(":")
    for pattern in _NAME_ENDS:
        if end := pattern.search(text):
            return text[: end.start()], text[end.end() :], end[0] not in _CELL_ENDS
    return "", text, False


def _tidy(name: str) -> str:
    return " ".join(name.strip(INVISIBLE).split())


def _count_cells(text: str) -> int:
    return 1 + sum(map(text.strip(f" {_CELL_ENDS}").count, _CELL_ENDS))


def _is_one_choice_per_cell(first: str, rest: str, choices: int, words: Words) -> bool:
    """Whether a row is like "S,W,S" or "stay,switch", so that its first cell is not a name."""
    first_is_a_word, rest_has_words = (
        "t" in text.lower() or words.shorten(text) != text for text in (first, rest)
    )
    return choices <= 1 + _count_cells(rest) and first_is_a_word == rest_has_words


def _letters_if_any(text: str, words: Words) -> str:
    with suppress(LettersError):
        return read_letters(text, words)
    return ""


def _letters(line: Line, name: str, part: str, words: Words) -> str:
    """The letters in part of a line. An error says where the mistake is in the whole list."""
    try:
        return read_letters(part, words)
    except TypoError as typo:
        typo.line = line.number
        typo.position += max(0, line.text.rfind(part))
        raise _LineError(line, describe(typo), advice_for(typo), may_be_a_name=not name) from None
    except LettersError as error:
        where = gettext("Check line %(line)s.", line=line.number)
        raise _LineError(line, f"{where} {explain(error)}") from None


def _entry(line: Line, name: str, letters: str) -> Entry:
    if len(name) > LONGEST_NAME:
        problem = gettext(
            "The name on line %(line)s is longer than %(most)s characters.",
            line=line.number,
            most=LONGEST_NAME,
        )
        raise _LineError(line, problem)
    if re.search("[\0-\x1f\x7f-\x9f]", name):
        problem = gettext(
            "The name on line %(line)s has a hidden control character. Type it again.",
            line=line.number,
        )
        raise _LineError(line, problem)
    return Entry(name, Strategy.from_letters(letters))


def _name_or_letters(line: Line, cell: str) -> _LineError:
    problem = gettext(
        "On line %(line)s, “%(name)s” could be a name or part of the strategy. "
        "Put a colon (:) after a name, or write the letters together.",
        line=line.number,
        name=cell,
    )
    return _LineError(line, problem)


def _explain_lines(errors: list[_LineError]) -> str:
    """What is wrong with each line. Advice that several lines share is given once, at the end."""
    explained = errors[:_MOST_EXPLAINED]
    sentences = [error.problem for error in explained]
    if more := len(errors) - len(explained):
        sentences.append(
            ngettext("%(num)s more line has a mistake.", "%(num)s more lines have mistakes.", more)
        )
    sentences += dict.fromkeys(error.advice for error in explained if error.advice)
    if any(error.may_be_a_name for error in explained):
        sentences.append(gettext("If the line has a name, put a colon (:) after it."))
    return " ".join(sentences)
