"""CSV files and workbooks that open correctly in a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

# A spreadsheet that splits on another separator than ours does not see our quotes, so a cell
# can start after any separator or line break. It may then drop quotes, or spaces before a "=".
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[,;\t\r\n]))(?="*[-+@]|[ "]*=)')
MOST_ROWS = 1_048_575  # Under a heading, in Excel.
_MEASURED_ROWS = 2000  # So many decide the columns' widths.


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


def xlsx_file(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    """The file in pieces. It is built on disk, a row at a time."""
    from xlsxwriter import Workbook  # Here, because most workers never need its memory.
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory() as folder:
        file = Path(folder, "workbook.xlsx")
        options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd hh:mm:ss"}
        try:
            with Workbook(file, options | {"tmpdir": folder}) as book:
                for sheet in sheets:
                    _add_sheet(book, sheet)
        except FileCreateError as error:
            raise OSError(*error.args) from error
        with file.open("rb") as written:
            yield from iter(partial(written.read, 64 * 1024), b"")


def _add_sheet(book: Workbook, sheet: Sheet) -> None:
    """Write one sheet. Rows that do not fit run on to Name 2, and so on."""
    rows, bold = iter(sheet.rows), book.add_format({"bold": True})
    waiting = list(islice(rows, 1))
    for part in count(1):
        page = book.add_worksheet(sheet.name if part == 1 else f"{sheet.name} {part}")
        page.freeze_panes(1, 0)
        page.write_row(0, 0, sheet.header, bold)
        first = [list(row) for row in islice(chain(waiting, rows), min(_MEASURED_ROWS, MOST_ROWS))]
        for across, column in enumerate(zip(sheet.header, *first, strict=True)):
            width = max(len(str(value or "")) for value in column)
            page.set_column(across, across, min(width, 50) + 2)
        for down, row in enumerate(islice(chain(first, rows), MOST_ROWS), start=1):
            for across, value in enumerate(row):
                _write(page, down, across, value)
        if not (waiting := list(islice(rows, 1))):
            return


def _write(page: Worksheet, down: int, across: int, value: object) -> None:
    if isinstance(value, int):  # The commonest, and write() is slow to find that out.
        page.write_number(down, across, value)
    elif not isinstance(value, str):
        if value is not None:
            page.write(down, across, value)
    elif value.startswith("<r>"):  # XlsxWriter would take it for its own markup.
        page.write_rich_string(down, across, value[0], value[1], value[2:])
    else:
        page.write_string(down, across, value)


def as_text(typed: str | None) -> str:
    """What a user typed, with an apostrophe wherever a spreadsheet could see a formula start."""
    return _BEFORE_A_FORMULA.sub("'", typed or "")


def yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"
