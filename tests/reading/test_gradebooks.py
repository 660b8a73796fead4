import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.reading import gradebooks
from app.reading.files import read_file
from app.reading.gradebooks import read_gradebook
from app.reading.tables import TableError
from tests.reading.test_files import ods, xlsx

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Email quiz (12),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,,10.00,(read only)\r\n"
    '"Voss, Ty",101,007123,tvoss,Stats A,8.25,82.5\r\n'
    '"Peña Ruiz, Ana Lucía",102,007124,apena,Stats A,9.75,97.5\r\n'
    f'"Student, Test",103,,{"a1" * 20},Stats A,,\r\n'
)
KEPT = [
    ["Voss, Ty", "101", "007123", "tvoss", "Stats A"],
    ["Peña Ruiz, Ana Lucía", "102", "007124", "apena", "Stats A"],
]
MOODLE = [
    ["First name", "Last name", "ID number", "Institution", "Department", "Email address", "Quiz"],
    ["Ty", "Voss", 7123, "", "", "ty@school.test", 8.5],
    ["Zoë", 'O"Test, Jr', "007", "", "", "zoe@school.test", "-"],
]


def read(source):
    return read_gradebook(read_file(source) if isinstance(source, bytes) else source)[0]


def semicolons(text):
    return text.replace(", ", "~").replace(",", ";").replace("~", ", ").replace('"', "")


@pytest.mark.parametrize(
    "source",
    [
        CANVAS,
        semicolons(CANVAS),
        semicolons(CANVAS).replace(";", "\t"),
        f"Grades, spring\n\n{CANVAS}\n,,,,\n",
        CANVAS.replace("Manual Posting", "Muted").replace("Student, Test", "Étudiant de test"),
        *(CANVAS.encode(it) for it in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CANVAS.replace("Manual Posting", "曹斥淳歌曹斥淳歌曹斥淳歌曹斥").encode(),
    ],
    ids=range(10),
)
def test_a_canvas_export_keeps_its_columns_up_to_the_section(source):
    headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert read(source) == (headings, [0], [1, 2, 3], KEPT, True, "canvas")


@pytest.mark.parametrize(
    ("headings", "names", "ids"),
    [
        ("Student,ID,Section", [0], [1]),
        ("LastName,FirstName,ID,SIS Login ID,Section", [0, 1], [2, 3]),
        ("Student,ID,SIS User ID,Integration ID,Root Account,Section", [0], [1, 2, 3]),
    ],
)
def test_canvas_s_other_shapes(headings, names, ids):
    row = list("abcdef")[: headings.count(",") + 1]
    found = read(f"{headings},Name\n{','.join(row)},9")
    assert found == (headings.split(","), names, ids, [row], True, "canvas")


@pytest.mark.parametrize(
    "headings",
    [
        "First name,Surname,ID number,Institution,Department,Email address",
        "Nombre,Apellido(s),Número de ID,Institución,Departamento,Dirección de correo",
        "Prénom,Nom de famille,Numéro d’identification,Institution,Département,Adresse de courriel",
        "الاسم الأول,اسم العائلة,رقم المعرف,المؤسسة,القسم,عنوان البريد الإلكتروني",
        "Voornaam,Achternaam,ID-nummer,Instituut,Afdeling,E-mailadres",
        "名,姓,学号,机构,系别,电子邮件地址",
    ],
)
def test_a_moodle_export_is_read_in_any_language(headings):
    found = read(f"{headings},Quiz\nTy,Voss,,School,,ty@school.test,8.50")
    kept = [headings.split(",")[at] for at in (0, 1, 2, 5)]
    assert found == (kept, [0, 1], [2, 3], [["Ty", "Voss", "", "ty@school.test"]], False, "other")


@pytest.mark.parametrize("save", [xlsx, ods, lambda rows: xlsx(rows, XFD1048576="stray")])
def test_a_workbook_reads_as_its_cells(save):
    assert read(save(MOODLE)).rows == [
        ["Ty", "Voss", "7123", "ty@school.test"],
        ["Zoë", 'O"Test, Jr', "007", "zoe@school.test"],
    ]


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("Ty Voss\n\nLee, Sam\r\n李明", [["Ty Voss"], ["Lee, Sam"], ["李明"]]),
        ("1. Ty Voss\n2) Sam Lee\n• Zoë", [["Ty Voss"], ["Sam Lee"], ["Zoë"]]),
        ("Name\nVoss, Ty\nKing, Al, Jr.", [["Voss, Ty"], ["King, Al, Jr."]]),
        ("Ty\tVoss\t7123\nSam\tLee", [["Ty Voss", "7123"], ["Sam Lee", ""]]),
        ("ty@school.test", [["", "ty@school.test"]]),
        ("No.,Student number,Full name,Test 1\n1,07,Ty Voss,9", [["07", "Ty Voss"]]),
        (xlsx([["Voss, Ty"], ["Lee, Sam"]]), [["Voss, Ty"], ["Lee, Sam"]]),
        (
            xlsx([["Name"], ["Voss, Ty", 9], ["Li, Bo"], ["Li, Al"]]),
            [["Voss, Ty"], ["Li, Bo"], ["Li, Al"]],
        ),
        (xlsx([["ID"], [12e15]]), [["12000000000000000"]]),
        ("الاسم\nفاطمة علي\nمحمد خالد".encode("cp1256"), [["فاطمة علي"], ["محمد خالد"]]),
        ("Name,ID,Quiz\nSum,7,9\nTotal,,9", [["Sum", "7"]]),
        ("Ty Voss <t@a.test>\nLi, Bo b@a.test", [["Ty Voss", "t@a.test"], ["Li, Bo", "b@a.test"]]),
    ],
    ids=range(12),
)
def test_a_plain_list_works_too(source, rows):
    assert read(source).rows == rows


def test_it_says_what_it_skipped_but_quotes_no_grade():
    assert read_gradebook(f"Spring\n{CANVAS}")[1] == [
        "Line 1 was skipped: “Spring”.",
        "Line 7 was skipped: “Student, Test”.",
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "no students"),
        ("Name,ID", "no students"),
        ("Ty Voss,85\nSam Lee,9", "Line 1 is not just"),
        ("Ty Voss\nSam Lee\tB+", "Line 2 is not just"),
        ("Ty Voss, Sam Lee, Ana Peña", "Line 1 is not just"),
        ("Zoé Li <z@a.test>; Ty Voss <t@a.test>", "Line 1 is not just"),
        ("Name,ID\nSam Lee,1\nVoss, Ty,2", "Line 3 has more cells"),
        ("Name\n" + "a" * 201, "Line 2 has a cell with over 200"),
        ("Ty\0Voss", "control character"),
        ("Ty Voss\n" * 5001, "up to 5,000 students"),
        ("Ty Voss\n" * 6000, "up to 5,000 students"),
    ],
    ids=range(11),
)
def test_what_is_no_list_gets_a_message_naming_the_cause(source, cause):
    with pytest.raises(TableError, match=cause):
        read(source)


def test_too_many_cells_are_refused_and_not_misread(monkeypatch):
    monkeypatch.setattr(gradebooks, "MOST_CELLS", 20)
    with pytest.raises(TableError, match="20 cells"):
        read(CANVAS)


@given(st.lists(st.sampled_from([*'\t\n",; a7@', "Name", "ID", "Section", "Points Possible"])))
def test_any_text_is_refused_or_gives_whole_rows(pieces):
    try:
        found = read("".join(pieces))
    except TableError:
        return
    assert {len(row) for row in found.rows} == {len(found.headings)}
