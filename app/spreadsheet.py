"""CSV files that open correctly in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Sheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Iterable[object]]

    def as_csv(self) -> Iterator[str]:
        rows = ([as_text(it) if isinstance(it, str) else it for it in row] for row in self.rows)
        return csv_file(self.header, rows)


def csv_file(header: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """The file in pieces. Excel reads UTF-8 only after a byte order mark."""
    yield "\ufeff"
    lines = chain([header], rows)
    while batch := list(islice(lines, 1000)):
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue()


def as_text(typed: str | None) -> str:
    """What a user typed, marked so that a spreadsheet will not run it as a formula."""
    return f"'{typed}" if typed and typed.startswith(_FORMULA_STARTS) else typed or ""


def yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"
