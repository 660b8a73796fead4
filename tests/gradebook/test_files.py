import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from app.gradebook.files import MOST_BYTES, read_file
from app.reading.tables import TableError

ROWS = [["Name", "ID"], ["Voss, Ty", 7123], ["Zoë", "007"]]


def xlsx(rows, number_format="General", hidden=(), **stray):
    """``hidden`` are the rows of a sheet that comes first."""
    file = io.BytesIO()
    with Workbook(file, {"strings_to_urls": False}) as book:
        style = book.add_format({"num_format": number_format})
        for each in [hidden] * bool(hidden) + [rows]:
            sheet = book.add_worksheet()
            for down, row in enumerate(each):
                sheet.write_row(down, 0, row, style)
            sheet.activate() if each is rows else sheet.hide()
        for place, text in stray.items():
            sheet.write(place, text)
    return file.getvalue()


def ods(rows, repeated=1, hidden=()):
    def cell(text, times=1):
        return f'<t:table-cell t:number-columns-repeated="{times}"><x:p>{text}</x:p></t:table-cell>'

    def row(cells, times):
        return f'<t:table-row t:number-rows-repeated="{times}">{cells}</t:table-row>'

    def sheet(rows, style):
        blank = cell("", 16_000)
        body = "".join(row("".join(map(cell, each)) + blank, repeated) for each in rows)
        return f'<t:table t:style-name="{style}">{body}{row(blank, 10**6)}</t:table>'

    spaces = 'xmlns:t="{0}table:1.0" xmlns:x="{0}text:1.0" xmlns:s="{0}style:1.0"'
    spaces = spaces.format("urn:oasis:names:tc:opendocument:xmlns:")
    style = '<s:style s:name="hidden"><s:table-properties t:display="false"/></s:style>'
    sheets = sheet(hidden, "hidden") * bool(hidden) + sheet(rows, "shown")
    return zipped("content.xml", f"<d {spaces}>{style}{sheets}</d>")


def zipped(name, text):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return file.getvalue()


def cells(data):
    return [line.rstrip("\t").split("\t") for line in read_file(data).splitlines() if line]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("Peña Ruiz, Ana Lucía", it) for it in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("الاسم\nفاطمة علي\nمحمد خالد", "cp1256"),
        ("Zoë,曹斥淳歌曹斥淳歌曹斥淳歌曹斥\nفاطمة,Ζωή", "utf-8"),
    ],
)
def test_text_is_read_as_windows_saves_it(text, encoding):
    assert read_file(text.encode(encoding)) == text


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize("hidden", [[], [["Last year"], ["Sam Lee"]]])
def test_a_workbook_is_its_first_visible_sheet(save, hidden):
    assert cells(save(ROWS, hidden=hidden)) == [["Name", "ID"], ["Voss, Ty", "7123"], ROWS[2]]


def test_stray_cells_far_down_or_far_across_are_not_looked_at(monkeypatch):
    monkeypatch.setattr("app.gradebook.files.MOST_ROWS", 50)
    assert len(cells(xlsx(ROWS, A51="stray", XFD5="stray"))) == 3


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (71, "00000", "00071"),
        (4100023, "00000", "4100023"),
        (12345, r'"S"000\-0000', "S001-2345"),
        (12e15, "General", "12000000000000000"),
        (8.5, "0.00", "8.5"),
    ],
)
def test_an_id_is_read_as_its_cell_shows_it(value, number_format, shown):
    assert cells(xlsx([[value]], number_format)) == [[shown]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>", "a PDF, a web page"),
        ("\n<!DOCTYPE html>\n<title>Log in</title>".encode("utf-8-sig"), "a web page"),
        ("<table><tr><td>Ty Voss".encode("utf-16"), "a web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "cannot be read"),
        (xlsx(ROWS)[:2000], "cannot be read"),
        (zipped("word/document.xml", "<a/>"), "cannot be read"),
        (zipped("content.xml", "<a/>"), "cannot be read"),
        (zipped("content.xml", " " * (MOST_BYTES + 1)), "over 10 MB once unpacked"),
        (ods([["a" * 10**5]], repeated=10**9), "over 10 MB once unpacked"),
    ],
    ids=range(9),
)
def test_any_other_file_gets_a_message_naming_the_cause(data, cause):
    with pytest.raises(TableError, match=cause):
        read_file(data)
