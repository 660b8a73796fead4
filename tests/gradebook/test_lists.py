from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.gradebook.files import read_file
from app.gradebook.lists import Lms, lay_out, likely_lms, read_gradebook
from app.reading import tables
from app.reading.tables import TableError
from tests.gradebook.test_files import ods, xlsx
from tests.pasting import likely_gradebook, table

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
EMAIL = "cli@example.org"


def text_of(source):
    return read_file(source) if isinstance(source, bytes) else table(source)


def read(source, roles=None):
    return likely_gradebook(text_of(source), roles)


def is_asked(source):
    return not lay_out(text_of(source)).is_sure


def semicolons(text):
    return text.replace(", ", "~").replace(",", ";").replace("~", ", ").replace('"', "")


def backwards(text):
    rows = (line.split(";")[::-1] for line in semicolons(text).splitlines())
    return "\n".join(map(";".join, rows))


@pytest.mark.parametrize(
    "source",
    [
        CANVAS,
        semicolons(CANVAS),
        semicolons(CANVAS).replace(";", "\t"),
        backwards(CANVAS),
        f"Grades, spring\n\n{CANVAS}\n,,,,\n",
        f"{CANVAS}Total,,,,,18,180\n",
        f'{CANVAS}"Voss, Ty",101,007123,tvoss,Stats B,,\n',
        CANVAS.replace("Manual Posting", "Muted").replace("Student, Test", "Étudiant de test"),
        CANVAS.replace("Manual Posting", "曹斥淳歌曹斥淳歌曹斥淳歌曹斥").encode(),
        CANVAS.encode("cp1252"),
    ],
    ids=range(10),
)
def test_a_canvas_export_keeps_what_its_importer_needs(source):
    headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert read(source) == (headings, [0], [1, 2, 3], KEPT, "canvas")
    assert not is_asked(source)


@pytest.mark.parametrize(
    ("headings", "names", "ids"),
    [
        ("Student,ID,Section", [0], [1]),
        ("LastName,FirstName,ID,SIS Login ID,Section", [0, 1], [2, 3]),
        ("Student,ID,SIS User ID,Integration ID,Root Account,Section", [0], [1, 2, 3]),
    ],
)
def test_canvas_s_other_shapes(headings, names, ids):
    row = list("ab1def")[: headings.count(",") + 1]
    found = read(f"{headings},Name⏎Points Possible⏎{','.join(row)},9")
    assert found == (headings.split(","), names, ids, [row], "canvas")


def test_a_list_that_is_said_to_be_for_canvas_gets_its_section_and_a_points_row():
    layout = lay_out(table("Section,Email,ID,Student,Quiz⏎7B,c@a.test,4100023,Cat Li,9"))
    found = read_gradebook(layout, Lms.CANVAS)[0]
    assert found == (
        ["Student", "ID", "Section"],
        [0],
        [1],
        [["Cat Li", "4100023", "7B"]],
        "canvas",
    )


@pytest.mark.parametrize(
    ("headings", "asked"),
    [
        ("First name,Surname,ID number,Institution,Department,Email address", False),
        ("Nombre,Apellido(s),Número de ID,Institución,Departamento,Dirección de correo", False),
        ("Prénom,Nom,Numéro d’identification,Institution,Département,Adresse de courriel", False),
        ("الاسم الأول,اسم العائلة,رقم المعرف,المؤسسة,القسم,عنوان البريد الإلكتروني", False),
        ("Voornaam,Achternaam,ID-nummer,Instituut,Afdeling,E-mailadres", True),
        ("名,姓,学号,机构,系别,电子邮件地址", True),
    ],
)
def test_a_moodle_export_is_read_in_any_language(headings, asked):
    source = f"{headings},Quiz,Time⏎Cat,Li,4100023,School,,{EMAIL},8.50,1767225600"
    kept = [headings.split(",")[at] for at in (0, 1, 2, 5)]
    assert read(source) == (
        kept,
        [0, 1],
        [2, 3],
        [["Cat", "Li", "4100023", EMAIL]],
        "moodle",
    )
    assert is_asked(source) == asked


@pytest.mark.parametrize(
    ("source", "headings", "row"),
    [
        ("OrgDefinedId,End-of-Line Indicator⏎#4100023,#", ["OrgDefinedId"], ["#4100023"]),
        (
            "Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,"
            "End-of-Line Indicator⏎#cli,Li,Cat,9,#",
            ["Username", "Last Name", "First Name"],
            ["#cli", "Li", "Cat"],
        ),
    ],
)
def test_a_brightspace_export_keeps_its_ids_as_they_came(source, headings, row):
    found = read(source)
    assert (found.headings, found.rows, found.lms) == (headings, [row], "brightspace")
    assert not is_asked(source)


@pytest.mark.parametrize(
    ("source", "names", "ids", "lms"),
    [
        ("ID;Name;Quiz [10,0]⏎4100023;Li, Cat;7", "Li, Cat", "4100023", "other"),
        (
            "Student Num,Student Name,Score⏎4100023,Catherine Li,",
            "Catherine Li",
            "4100023",
            "other",
        ),
        ("Student #,Name⏎4100023.0,Cat Li", "Cat Li", "4100023.0", "other"),
        ('Nom,Cognoms,"Número ID",Grups⏎Cat,Li,4100023,1', "Cat Li", "4100023", "moodle"),
        (
            f'Имя,Фамилия,"Адрес электронной почты","Итог"⏎Cat,Li,{EMAIL},-',
            "Cat Li",
            EMAIL,
            "moodle",
        ),
        (
            '"First name":"Last name":"ID number":"Quiz (Real)"⏎Cat:Li:4100023:7.00',
            *("Cat Li", "4100023", "moodle"),
        ),
        (  # Google Classroom
            f"Last Name,First Name,Email Address,Quiz 1⏎Date,,,5 Sep⏎Points,,,10⏎Li,Cat,{EMAIL},9",
            *("Li Cat", EMAIL, "other"),
        ),
        (
            f"Efternavn,Fornavn,Mailadresse,Quiz 1⏎Dato,,,5. sep.⏎Point,,,10⏎Li,Cat,{EMAIL},9",
            *("Li Cat", EMAIL, "other"),
        ),
        (
            "Child,Form,Quiz 1,Quiz 2,Quiz 3,Contact⏎Cat Li,7B,95,80,70,p@example.org",
            *("Cat Li", "", "other"),
        ),
        (  # PowerSchool
            "Teacher Name:,Ms Day,⏎Class:,Maths 9,⏎Assignment Name:,Doors,⏎Due Date:,2027-01-28,⏎"
            "Points Possible:,10.0,⏎Extra Points:,0.0,⏎Score Type:,POINTS,⏎"
            "Student Num,Student Name,Score⏎4100023,Cat LI,8",
            *("Cat LI", "4100023", "other"),
        ),
        (  # Gradescope
            "First Name,Last Name,SID,Email,Sections,Total Score,Status,Submission ID⏎"
            f"Cat,Li,4100023,{EMAIL},,8.0,Graded,128746829",
            *("Cat Li", f"4100023 {EMAIL}", "other"),
        ),
        (  # Sakai
            '"Student ID";"Name";"Quiz [10,0]";"* Quiz";"# Course Grade"⏎'
            '"cli";"Li, Cat";"7,5";"Good";"B"',
            *("Li, Cat", "cli", "other"),
        ),
        ("No.,ID,Name,Phone⏎1,4100023,Cat Li,5550100", "Cat Li", "4100023", "other"),
    ],
    ids=range(13),
)
def test_any_other_list_is_asked_about_with_its_names_and_ids_chosen(source, names, ids, lms):
    found = read(source)
    (row,) = found.rows
    assert [" ".join(row[at] for at in each) for each in (found.names, found.ids)] == [names, ids]
    assert (len(row), found.lms) == (len(found.names + found.ids), lms)
    assert is_asked(source)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_reads_as_its_cells(save):
    assert read(save(MOODLE)).rows == [
        ["Ty", "Voss", "7123", "ty@school.test"],
        ["Zoë", 'O"Test, Jr', "007", "zoe@school.test"],
    ]


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("Ty Voss⏎⏎Lee, Sam⏎李明", [["Ty Voss"], ["Lee, Sam"], ["李明"]]),
        ("Voss, Ty⏎Lee, Sam", [["Voss, Ty"], ["Lee, Sam"]]),
        ("1. Ty Voss⏎2) Sam Lee⏎• Zoë", [["Ty Voss"], ["Sam Lee"], ["Zoë"]]),
        ("Name⏎Voss, Ty⏎King, Al, Jr.", [["Voss, Ty"], ["King, Al, Jr."]]),
        ("Sam→Lee⏎Ty→Voss→7123", [["Sam", "Lee", ""], ["Ty", "Voss", "7123"]]),
        ("ty@school.test⏎Sam Lee", [["", "ty@school.test"], ["Sam Lee", ""]]),
        ("Ty Voss - 7123⏎Student 2 7124", [["Ty Voss", "7123"], ["Student 2", "7124"]]),
        ("Name,Result,Total⏎Ty,Pass,1250⏎Bo,Fail,1100", [["Ty"], ["Bo"]]),
        ("First,Last,Email⏎Cher,,⏎Bo,Li,b@a.test", [["Cher", "", ""], ["Bo", "Li", "b@a.test"]]),
        ("Email⏎ty@school.test", [["ty@school.test"]]),
        ("Ty Voss,85⏎Sam Lee,B+", [["Ty Voss"], ["Sam Lee"]]),
        ("No.,Student number,Full name,Test 1⏎1,07,Ty Voss,9", [["07", "Ty Voss"]]),
        ("ID,Name⏎2,Sam Lee⏎1,Ty Voss⏎4,Bo Li", [["Sam Lee"], ["Ty Voss"], ["Bo Li"]]),
        (xlsx([["Voss, Ty"], ["Lee, Sam"]]), [["Voss, Ty"], ["Lee, Sam"]]),
        (xlsx([["Name"], ["Voss, Ty", 9], ["Li, Bo"]]), [["Voss, Ty"], ["Li, Bo"]]),
        ("Name,ID,Quiz⏎Sum,7,9⏎Max,,8⏎Class average,,9⏎,Total,9", [["Sum", "7"], ["Max", ""]]),
        ("Ty Voss <t@a.test>⏎Li, Bo b@a.test", [["Ty Voss", "t@a.test"], ["Li, Bo", "b@a.test"]]),
    ],
    ids=range(17),
)
def test_a_plain_list_works_too(source, rows):
    assert read(source).rows == rows


@pytest.mark.parametrize(
    ("rows", "students"),
    [
        ("Sam Lee,5550,s@a.test,7⏎sam lee,05550,,9", 1),
        ("Sam Lee,,,7⏎Sam Lee,,,7", 1),
        ("Sam Lee,5550,,7⏎Sam Lee,8881,,7", 2),
        ("Sam Lee,,,7⏎Sam Lee,,,9", 2),
        ("Sam Lee,none,s@a.test,7⏎Sam Lee,none,l@a.test,7", 2),
        ("Sam Lee,,home@a.test,7⏎Bo Lee,,home@a.test,7", 2),
    ],
)
def test_a_student_listed_twice_is_one_but_namesakes_are_two(rows, students):
    assert len(read(f"Name,ID,Email,Quiz⏎{rows}").rows) == students


def test_it_names_the_rows_that_it_left_out_but_quotes_no_grade():
    assert read_gradebook(lay_out(f"{CANVAS}Total,,,,,18,180"), Lms.CANVAS)[1] == [
        "Line 3 was skipped: “Points Possible”.",
        "Line 6 was skipped: “Student, Test”.",
        "Line 7 was skipped: “Total”.",
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no students"),
        ("Name,ID", "no students"),
        ("85,9⏎70,8", "at least one column"),
        ("Name,ID⏎Sam Lee,5⏎Voss, Ty,2", "Line 3 has more cells"),
        ("Name⏎" + "a" * 201, "Line 2 has a cell with over 200"),
        ("Ty\0Voss", "control character"),
        ("".join(f"s{number:04}⏎" for number in range(5001)), "5,000 rows. Remove line 5,001"),
        ("Ty Voss⏎" * 6000, "Remove line 5,021"),
    ],
    ids=range(8),
)
def test_what_is_no_list_gets_a_message_naming_the_cause(source, cause):
    with pytest.raises(TableError, match=cause):
        read(source)


@pytest.mark.parametrize(("lms", "cause"), [(Lms.CANVAS, "“Section”"), (Lms.MOODLE, "needs ids")])
def test_a_list_that_its_lms_could_not_import_is_refused(lms, cause):
    with pytest.raises(TableError, match=cause):
        read_gradebook(lay_out("Cat Li"), lms)


def test_too_many_cells_are_refused_and_not_misread(monkeypatch):
    monkeypatch.setattr(tables, "MOST_CELLS", 20)
    with pytest.raises(TableError, match="20 cells"):
        read(CANVAS)


@given(
    st.lists(st.sampled_from([*'\t\n",; a71²#@', "Name", "ID", "Section", "Points Possible"])),
    st.none() | st.dictionaries(st.integers(0, 4), st.sampled_from(["name", "id"])),
    st.none() | st.sampled_from(Lms),
)
def test_any_text_is_refused_or_gives_whole_rows(pieces, roles, lms):
    with suppress(TableError):
        layout = lay_out("".join(pieces), roles)
        found = read_gradebook(layout, lms or likely_lms(layout)[0])[0]
        assert {len(row) for row in found.rows} == {len(found.headings)}


def test_rows_that_end_in_different_numbers_do_not_bear_moodle_s_time():
    assert is_asked(f"First,Last,Email,Code⏎Cat,Li,{EMAIL},12345⏎Bo,Ng,b@a.test,23456")
