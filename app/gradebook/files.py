"""A file that a spreadsheet saved, as the text that pasting its cells would give."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from xml.etree import ElementTree
from zipfile import ZipFile

from app.reading.tables import MOST_COLUMNS, TableError
from app.translations.messages import gettext

MOST_BYTES = 10 * 1024 * 1024  # Of a workbook once unpacked, and of the text in its cells.
MOST_ROWS = 20_000  # So much of a sheet is looked at.
# Among all that there are, the library is too often wrong about a short list of names.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1256"]
_DOCUMENT = re.compile(rb"\W*?(%PDF|<[!?a-zA-Z]|\{\\rtf|MIME-Version:|From: <Saved)")
_DIGITS_FORMAT = re.compile(r'(?:[0 -]|\\.|"[^"0]*")+')  # As in 00000 and "S"000\-0000.
_ODS = {it: f"urn:oasis:names:tc:opendocument:xmlns:{it}:1.0" for it in ("style", "table", "text")}
_STYLE, _TABLE = (f"{{{_ODS[it]}}}" for it in ("style", "table"))


def read_file(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Most workers never read a file.

    if data.startswith(b"PK\3\4"):
        return _first_visible_sheet(data)
    if _DOCUMENT.match(data[:1000].replace(b"\0", b"")):
        raise TableError(
            gettext("That is a PDF, a web page or a document. Export the list as CSV, xlsx or ods.")
        )
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # The library ranks rare Chinese names as a mess, but nothing is valid UTF-8 by chance.
    text = min(readings, key=lambda it: it.encoding != "utf_8", default=None)
    if text is None or "\0" in str(text):
        raise _unreadable()
    return str(text)


def _first_visible_sheet(data: bytes) -> str:
    try:
        with ZipFile(io.BytesIO(data)) as book:
            _check_size(sum(part.file_size for part in book.infolist()))
            is_ods = "content.xml" in book.namelist()
            return _as_pasted(_ods_rows(book) if is_ods else _xlsx_rows(data))
    except TableError:
        raise
    except Exception as error:  # A damaged workbook can make its readers raise anything.
        raise _unreadable() from error


def _xlsx_rows(data: bytes) -> Iterator[list[str]]:
    from openpyxl import load_workbook  # Most workers never need its 9 MB.

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheet = next(it for it in book.worksheets if it.sheet_state == "visible")
    for row in sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS):
        yield ["" if it.value is None else _as_shown(it.value, it.number_format) for it in row]


def _as_shown(value: object, number_format: str) -> str:
    """A whole number with all its digits, and any zeros and dashes that its format adds."""
    if type(value) is not int and not (isinstance(value, float) and value.is_integer()):
        return str(value)
    digits = str(int(value))
    if "0" not in number_format or not _DIGITS_FORMAT.fullmatch(number_format[:100]):
        return digits
    before, *after = re.sub(r'["\\]', "", number_format[:100]).split("0")
    digits = digits.zfill(len(after))
    spare = len(digits) - len(after)
    return before + digits[:spare] + "".join(map(str.__add__, digits[spare:], after))


def _ods_rows(book: ZipFile) -> Iterator[list[str]]:
    """Read as plain XML. Its libraries expand repeated rows and spaces past our size limit."""
    content = ElementTree.fromstring(book.read("content.xml"))
    hiding = content.iterfind(".//style:table-properties[@table:display='false']/..", _ODS)
    hidden = {style.get(f"{_STYLE}name") for style in hiding}
    sheets = content.iterfind(".//table:table", _ODS)
    sheet = next(it for it in sheets if it.get(f"{_TABLE}style-name") not in hidden)
    for row in sheet.iterfind(".//table:table-row", _ODS):
        cells = chain.from_iterable(repeat(_text(it), _times(it, "columns")) for it in row)
        yield from repeat(list(islice(cells, MOST_COLUMNS)), _times(row, "rows"))


def _text(cell: ElementTree.Element) -> str:
    return " ".join("".join(line.itertext()) for line in cell.iterfind("text:p", _ODS))


def _times(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}-repeated") or 1)


def _as_pasted(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    for row in islice(rows, MOST_ROWS):
        _check_size(text.tell() + sum(map(len, row)))
        writer.writerow(row if any(row) else [])
    return text.getvalue()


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
