"""Telling from its headings which columns of a table hold names, and which strategies."""

import re
from collections.abc import Callable
from typing import NamedTuple

from app.games.strategy_lines import letters_in, split_name
from app.reading.own_words import NAME, WHO, Vocabulary, strategy_words
from app.reading.tables import Line, TableError, is_stamp
from app.translations import N_
from app.translations.messages import gettext

_SAMPLE_ROWS, _SAMPLE_LETTERS, _MOST_COLUMNS = 20, 200, 200

# Translators: Not shown. Headings of a column of strategies.
_STRATEGY = Vocabulary(
    N_("strategy, strategies, letters, pattern, plan, choice, choices, string, sequence, moves")
)
# Translators: Not shown. Headings that may stand over strategies, if none of those does.
_ANSWER = Vocabulary(N_("answer, answers, response, game, round"))
# Translators: Not shown. Headings of the columns that an online form adds to each answer.
_STAMP = Vocabulary(N_("timestamp, time, date, email, mail, username"))


class Columns(NamedTuple):
    names: list[int]
    letters: list[int]


def is_heading(line: Line) -> bool:
    """For a line that is not a strategy: whether it is surely not a mistyped one either."""
    cells = line.filled[:_MOST_COLUMNS]
    if any(map(is_like_letters, cells)):
        return False
    return (
        is_plain(line)
        or any(_STRATEGY.is_in(cell) and cell.endswith(("?", "؟")) for cell in cells)
        or (len(cells) > 1 and any(map((NAME | _STAMP | _STRATEGY | _ANSWER).is_all_of, cells)))
    )


def is_plain(heading: Line) -> bool:
    """Whether it asks for what a typed line has: at most a name, and then the letters."""
    return (_STRATEGY | _ANSWER).is_all_of(split_name(heading.text)[1])


def is_like_letters(text: str) -> bool:
    letters = re.findall(r"[^\W\d_]", text[:_SAMPLE_LETTERS].upper())
    return 2 * sum(letter in "SW" for letter in letters) > len(letters)


def columns_under(heading: Line, rows: list[Line]) -> Columns:
    headings = dict(enumerate(heading.cells[:_MOST_COLUMNS]))
    samples = {at: [row.cell(at) for row in rows[:_SAMPLE_ROWS] if row.cell(at)] for at in headings}
    letters = _letters_columns(headings, samples)
    is_one_per_game = all(re.search(r"\d", headings[at]) for at in letters)
    if not letters or (len(letters) > 1 and not is_one_per_game):
        message = gettext(
            "The headings on line %(line)s do not say which column holds the strategies. "
            "Call that one column “Strategy”.",
            line=heading.number,
        )
        raise TableError(message, heading.number)
    others = {
        at: text
        for at, text in headings.items()
        if at not in letters and not _STAMP.is_in(text) and not _most(samples[at], is_stamp)
    }
    names = _name_columns(others, samples)
    return Columns(names or ([0] if is_plain(heading) and 0 in others else []), letters)


def _letters_columns(headings: dict[int, str], samples: dict[int, list[str]]) -> list[int]:
    """A heading outranks what is under it, so that a column of typos is not passed over."""
    unnamed = [at for at, text in headings.items() if not (NAME | WHO).is_all_of(text)]
    words = strategy_words()
    readable = [
        at
        for at in unnamed
        if _most(samples[at], lambda cell: bool(letters_in(cell[:_SAMPLE_LETTERS], words)))
    ]
    for vocabulary in (_STRATEGY, _ANSWER):
        if found := [at for at in unnamed if vocabulary.is_in(headings[at])]:
            numbered = [at for at in found if vocabulary.is_all_of(headings[at])]
            is_series = len(numbered) > 1 and all(re.search(r"\d", headings[at]) for at in numbered)
            return numbered if is_series else [at for at in found if at in readable] or found
    return readable


def _name_columns(headings: dict[int, str], samples: dict[int, list[str]]) -> list[int]:
    """Each part of a name, or else the one column that is most like names."""
    if parts := [at for at, text in headings.items() if NAME.is_all_of(text)]:
        return parts
    worded = [at for at in headings if _most(samples[at], lambda cell: not cell.isdigit())]
    for is_named in (NAME.is_in, WHO.is_all_of):
        if found := [at for at, text in headings.items() if is_named(text)]:
            return [next((at for at in found if at in worded), found[0])]
    return worded[:1]


def _most(cells: list[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)
