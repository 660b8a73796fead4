"""A file that a spreadsheet saved, as the text that pasting its cells would give."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from app.reading.tables import TableError
from app.translations.messages import gettext

MOST_BYTES = 10 * 1024 * 1024  # Of a workbook once unpacked, and of the text in its cells.
MOST_ROWS, MOST_COLUMNS = 20_000, 100  # So much of a sheet is looked at.
# Among all that there are, the guess is too often wrong for a short list of names.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1256"]
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


class Contents(NamedTuple):
    text: str
    is_unicode: bool = True  # If not, its letters beyond A to Z were guessed.


def read_file(data: bytes) -> Contents:
    return Contents(_first_sheet(data)) if data.startswith(b"PK\3\4") else _decoded(data)


def _decoded(data: bytes) -> Contents:
    from charset_normalizer import from_bytes  # Most workers never read a file.

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # Names in several scripts look like a mess to the library, but nothing is UTF-8 by chance.
    found = min(readings, key=lambda it: it.encoding != "utf_8", default=None)
    if found is None or "\0" in str(found):
        raise _unreadable()
    return Contents(str(found), not found.encoding.startswith("cp"))


def _first_sheet(data: bytes) -> str:
    try:
        with ZipFile(io.BytesIO(data)) as book:
            _check_size(sum(part.file_size for part in book.infolist()))
            is_ods = "content.xml" in book.namelist()
            return _as_pasted(_ods_rows(book) if is_ods else _xlsx_rows(data))
    except TableError:
        raise
    except Exception as error:  # A damaged workbook can make its readers raise anything.
        raise _unreadable() from error


def _xlsx_rows(data: bytes) -> Iterator[Iterable[object]]:
    from openpyxl import load_workbook  # Most workers never need its 9 MB.

    sheet = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
    return sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)


def _ods_rows(book: ZipFile) -> Iterator[Iterable[object]]:
    """Read as plain XML, because its libraries expand a repeated row without any limit."""
    sheet = next(ElementTree.fromstring(book.read("content.xml")).iter(f"{_TABLE}table"))
    for row in sheet.iter(f"{_TABLE}table-row"):
        cells = chain.from_iterable(repeat(_text(it), _times(it, "columns")) for it in row)
        yield from repeat(list(islice(cells, MOST_COLUMNS)), _times(row, "rows"))


def _text(cell: ElementTree.Element) -> str:
    return " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))


def _times(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}-repeated", 1))


def _as_pasted(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    for row in islice(rows, MOST_ROWS):
        cells = list(map(_as_shown, row)) if any(row) else []
        _check_size(text.tell() + sum(map(len, cells)))
        writer.writerow(cells)
    return text.getvalue()


def _as_shown(cell: object) -> str:
    """A long id may be stored as 1.2E11."""
    is_whole = isinstance(cell, float) and cell.is_integer()
    return "" if cell is None else f"{cell:.0f}" if is_whole else str(cell)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TableError(
            gettext(
                "That workbook is over %(megabytes)s MB once unpacked. Save it as CSV.",
                megabytes=MOST_BYTES >> 20,
            )
        )


def _unreadable() -> TableError:
    return TableError(
        gettext("That file cannot be read. Save it as CSV UTF-8, xlsx or ods, with no password.")
    )
