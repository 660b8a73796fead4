"""CSV files that open correctly in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_file(header: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Excel reads UTF-8 only after a byte order mark."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(typed: str | None) -> str:
    """What a user typed, marked so that a spreadsheet will not run it as a formula."""
    return f"'{typed}" if typed and typed.startswith(_FORMULA_STARTS) else typed or ""


def yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"
