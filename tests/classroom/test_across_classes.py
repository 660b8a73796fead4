import io
from urllib.parse import quote

import pytest
from openpyxl import load_workbook

from app.display import spreadsheets
from tests.people import Teacher, Visitor, words


def workbook(teacher):
    file = io.BytesIO(teacher.download(f"/class/{teacher.code}/class.xlsx").data)
    return {sheet.title: list(sheet.values) for sheet in load_workbook(file)}


@pytest.mark.both_databases
def test_this_browser_s_real_classes_stand_side_by_side(app, visitor):
    teacher = Teacher(app).create_class(steps=["predict", "play", "vote"])
    first, second = teacher.students(2)
    first.vote("guess", "switch")
    teacher.show("vote")
    for student in (first, second):
        student.vote("final_guess", "switch").vote("transfer", "same")
    guided = teacher.code
    teacher.rehearse(students=1)
    teacher.create_class(title="Cards", pace="unplugged", steps=["predict", "play", "vote"])
    teacher.post(f"/class/{teacher.code}/hands", **{"guess-switch": 7, "guess-same": 23})
    Teacher(app).create_class(title="Someone else's")

    rows = teacher.open("/classes").page.select("tbody tr")
    assert [[words(cell) for cell in row.select("td")[:5]] for row in rows] == [
        ["30", "Understanding was not measured", "7 of 30", "–", "–"],
        ["2", "Understanding was not measured", "1 of 1", "2 of 2", "0 of 2"],
    ]
    assert [(it["code"], it["title"], it["students"]) for it in teacher.json()["classes"]] == [
        *((teacher.code, "Cards", 30), (guided, "Year 9", 2))
    ]
    assert visitor.open("/classes").json() == {"classes": []}


@pytest.mark.both_databases
def test_the_workbook_holds_what_the_csv_files_do_and_text_stays_text(app):
    names = ["Zoë", "=1+1", "{=1+1}", "<r>x</r>", "http://lan.test", "007"]
    teacher = Teacher(app).create_class(pace="free", steps=["predict", "play"], ask_names="y")
    for name in names:
        Visitor(app).join(teacher.code, name=name).press("#guess-same").play("stay")
    book = workbook(teacher)
    assert list(book) == ["Ticket", "Class", "Votes", "Doors", "Marks", "Students", "Games"]
    assert ("guess", "same", "no", 6, "no") in book["Votes"]
    assert book["Doors"][1] == ("play", "stay", 6, teacher.totals()["stay"]["wins"], "no")
    for name in ("Marks", "Students", "Games"):
        header, *rows = book[name]
        assert [row[2] for row in rows] == names
        assert [
            {
                column: str(cell if cell is not None else "")
                for column, cell in zip(header, row, strict=True)
            }
            | {"real_name": ""}
            for row in rows
        ] == [row | {"real_name": ""} for row in teacher.export(name.lower())]
    file = io.BytesIO(teacher.download(f"/class/{teacher.code}/class.xlsx").data)
    assert {cell.data_type for cell in load_workbook(file)["Marks"]["C"]} == {"s"}


def test_games_that_do_not_fit_one_sheet_run_on_to_another(teacher, monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_ROWS", 2)
    teacher.students(1)[0].play(*["stay"] * 4)
    assert [len(rows) for name, rows in workbook(teacher).items() if "Games" in name] == [3, 3]


def test_an_unplugged_workbook_holds_the_typed_tallies(app):
    room = Teacher(app).create_class(pace="unplugged", steps=["coins"])
    room.post(f"/class/{room.code}/tallies/coins", **{"2-group_a": 4, "2-group_b": 6, "2-prof": 10})
    assert workbook(room)["Typed tallies, coins"] == [
        ("pair", "group_a", "group_b", "prof"),
        (2, 4, 6, 10),
    ]


@pytest.mark.parametrize(
    ("title", "plain", "exact"),
    [
        ("Year 9 maths", "Year-9-maths-2026-03-02", None),
        ('../"x";\\y', "x-y-2026-03-02", None),
        ("Zoë 李明", "Zoe--2026-03-02", "Zoë-李明-2026-03-02"),
    ],
)
def test_file_names_carry_the_title_and_the_reader_s_date(app, title, plain, exact):
    teacher = Teacher(app).create_class(title=title)
    for file, end in (("class.xlsx", ".xlsx"), ("marks.csv", "-marks.csv")):
        sent = teacher.download(f"/class/{teacher.code}/{file}?date=2026-03-02").headers
        extended = f"; filename*=UTF-8''{quote(exact)}{end}" if exact else ""
        assert sent["Content-Disposition"] == f"attachment; filename={plain}{end}{extended}"


def test_a_gap_is_called_a_difference_only_where_luck_would_seldom_give_it(app):
    teacher = Teacher(app)
    for title, topic, handed_in, right in (
        ("Low", "doors", 6, (1, 2, 2)),
        ("Middle", "doors", 6, (3, 2, 2)),
        ("High", "doors", 30, (29, 28, 30)),
        ("Luck", "luck", 30, (0, 0, 0)),
    ):
        typed = {f"ticket-right_{at}": it for at, it in enumerate(right, start=1)}
        teacher.create_class(topic, title=title, pace="unplugged")
        teacher.post(f"/class/{teacher.code}/hands", **typed, **{"ticket-handed_in": handed_in})
    luck, high, middle, low = map(words, teacher.open("/classes").page.select("td.share"))
    assert low.startswith("5 of 18 27.8% 95% interval: 5%–68%")
    assert middle.startswith("7 of 18 38.9%")
    seldom = "Chance alone would seldom give such a gap."
    assert low.endswith(f"Lower than High. {seldom} Its other differences could be chance.")
    assert high.endswith(f"Higher than Middle · Low. {seldom}")
    assert "chance" not in luck
    assert not teacher.has(".grasp")
