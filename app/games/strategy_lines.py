"""One line of a list of strategies, with a name or without: reading it, and writing it."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from app.games.characters import INVISIBLE
from app.games.comparison import Entry
from app.games.letters import (
    BULLETS,
    ONLY_ENGLISH,
    SEPARATORS,
    LettersError,
    TypoError,
    Words,
    read_letters,
)
from app.games.strategy import Strategy

LONGEST_NAME = 60

_CONTENT = re.compile(f"[^:{SEPARATORS}]")
_LIST_MARK = re.compile(rf"[ {INVISIBLE}]*(?:\d{{1,4}}[.)] +|[*{BULLETS}-] +)?")
_QUOTED_NAME = re.compile(r'"((?:[^"]|""){1,200})" *[\t,;:]')
_REST_OF_NAME = r" [^,;]{0,60}[^\W\dSWsw_][^,;]{0,60};"  # As in "Ruiz, Ana;".
# A name may hold a comma if another mark ends it, and a time such as 10:30 in any case.
_NAME_ENDS = (re.compile(r"\t|：|(?<!\d):|:(?!\d)"), re.compile(f"[;，；،؛]|,(?!{_REST_OF_NAME})"))
_CELL_ENDS = "\t,;，；،؛"
_INITIAL = re.compile(rf'[ "]*+([SWsw])[ ."]*+[{_CELL_ENDS}]')
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")


class LineFault(Enum):
    NAME_OR_LETTERS = auto()
    LONG_NAME = auto()
    HIDDEN_IN_NAME = auto()


@dataclass
class LineError(ValueError):
    fault: LineFault | LettersError
    line: int
    name: str = ""


def read_line(number: int, line: str, words: Words = ONLY_ENGLISH) -> Entry:
    """A line that can be read in English means the same in every language."""
    try:
        return _read_line(number, line, ONLY_ENGLISH)
    except LineError:
        if words == ONLY_ENGLISH:
            raise
    return _read_line(number, line, words)


def read_cells(number: int, line: str, name: str, letters: str, words: Words) -> Entry:
    """Read the parts of a line that headings have told apart."""
    name = _tidy(_LIST_MARK.sub("", name, count=1))
    return _entry(number, name, _read_part(number, line, name, letters, words))


def write_list(entries: tuple[Entry, ...]) -> str:
    """The text that reads back as these entries."""
    return "\n".join(
        f"{_quote(name)}: {strategy.beginning}" if name else strategy.beginning
        for name, strategy in entries
    )


def split_name(line: str) -> tuple[str, str, bool]:
    """What may be a name, the rest, and whether the name is marked as one beyond doubt."""
    line = _LIST_MARK.sub("", line, count=1)
    if quoted := _QUOTED_NAME.match(line):
        return quoted[1].replace('""', '"'), line[quoted.end() :], quoted[0].endswith(":")
    for pattern in _NAME_ENDS:
        if end := pattern.search(line):
            return line[: end.start()], line[end.end() :], end[0] not in _CELL_ENDS
    return "", line, False


def letters_in(text: str, words: Words) -> str:
    """The text's letters, or none if it is not a strategy."""
    try:
        return read_letters(text, words)
    except LettersError:
        return ""


def _read_line(number: int, line: str, words: Words) -> Entry:
    name, rest, is_surely_a_name = split_name(line)
    name = _tidy(name)
    if not is_surely_a_name and (first := letters_in(name, words)):
        letters = _read_part(number, line, name, rest, words) if _CONTENT.search(rest) else ""
        if letters and not _is_one_choice_per_cell(name, rest, len(first + letters), words):
            raise LineError(LineFault.NAME_OR_LETTERS, number, name[:LONGEST_NAME])
        return _entry(number, "", first + letters)
    letters = _read_part(number, line, name, rest, words)
    if name and not is_surely_a_name and (initial := _initial(rest, len(letters))):
        raise LineError(LineFault.NAME_OR_LETTERS, number, initial)
    return _entry(number, name, letters)


def _read_part(number: int, line: str, name: str, part: str, words: Words) -> str:
    try:
        return read_letters(part, words)
    except LettersError as error:
        if isinstance(error, TypoError):
            error.line, error.position = number, error.position + max(0, line.rfind(part))
        raise LineError(error, number, name) from None


def _entry(number: int, name: str, letters: str) -> Entry:
    if len(name) > LONGEST_NAME:
        raise LineError(LineFault.LONG_NAME, number)
    if _CONTROL.search(name):
        raise LineError(LineFault.HIDDEN_IN_NAME, number)
    return Entry(name, Strategy.from_letters(letters))


def _tidy(name: str) -> str:
    return " ".join(name.strip(INVISIBLE).split(maxsplit=LONGEST_NAME))


def _initial(rest: str, choices: int) -> str:
    """A letter in a cell by itself, before longer cells, which may be a surname's."""
    initial = _INITIAL.match(rest)
    return initial[1] if initial and choices > _count_cells(rest) else ""


def _count_cells(text: str) -> int:
    return 1 + sum(map(text.strip(f" {_CELL_ENDS}").count, _CELL_ENDS))


def _is_one_choice_per_cell(first: str, rest: str, choices: int, words: Words) -> bool:
    """Such a row has no name. Any other row that starts with letters could be read both ways."""
    first_is_a_word, rest_has_words = (
        "t" in text.lower() or words.shorten(text) != text for text in (first, rest)
    )
    return choices <= 1 + _count_cells(rest) and first_is_a_word == rest_has_words


def _quote(name: str) -> str:
    is_plain = '"' not in name and split_name(f"{name}: S")[0] == name
    return name if is_plain else '"{}"'.format(name.replace('"', '""'))
