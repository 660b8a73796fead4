import pytest
from sqlalchemy import Text, cast, func, select

from app.store.tables import comparisons
from tests.pasting import answer
from tests.people import Visitor, words

THREE = "Team 1: SWSSWWW\r\nWWWW\r\n=1+1\tssw"
REPLAY = "[action$=again] button"


def table(visitor):
    return [
        [words(cell) for cell in row.select("th, td")] for row in visitor.page.select("tbody tr")
    ]


@pytest.mark.both_databases
def test_the_json_keeps_the_order_typed_and_the_page_ranks_the_same_figures(app, visitor):
    result = visitor.submit("/compare", strategies=THREE, repeat="100", seed="5").json()
    lines = result["strategies"]
    assert result["seed"] == 5
    assert [(line["name"], line["games"], line["expected"]) for line in lines] == [
        ("Team 1", 700, "11/21"),
        ("WWWW", 400, "2/3"),
        ("=1+1", 300, "4/9"),
    ]
    reader = Visitor(app).open(visitor.url)
    assert [(row[0], row[1], row[3], row[5]) for row in table(reader)] == [
        ("1", "WWWW", str(lines[1]["wins"]), "66.7%"),
        ("2", "Team 1 SWSSWWW", str(lines[0]["wins"]), "52.4%"),
        ("3", "=1+1 SSW", str(lines[2]["wins"]), "44.4%"),
    ]
    assert visitor.submit("/compare", strategies=THREE, repeat="100", seed="5").json() == result


def test_each_dot_is_its_share_of_switches_against_its_win_rate(visitor):
    lines = visitor.submit("/compare", strategies="A: SSSW\nB: W", repeat="25").json()["strategies"]
    dots = {dot.title.text: (dot["x"], float(dot["y"][:-1])) for dot in visitor.page.select(".dot")}
    assert dots == {
        "A": ("25.0%", 100 - lines[0]["wins"]),
        "B": ("100.0%", 100 - 4 * lines[1]["wins"]),
    }
    line = visitor.page.select_one(".exact")
    assert (line["y1"], line["y2"]) == ("66.67%", "33.33%")


def test_one_button_plays_them_a_thousand_times_and_shows_where_each_was(visitor):
    visitor.submit("/compare", strategies="Lucky: S\n" * 9 + "Steady: WWWWWWWWWW", seed="1")
    before = sorted(dot["y"][:-1] for dot in visitor.page.select(".dot"))
    assert "1,000 times" in visitor.read(REPLAY)
    assert [line["games"] for line in visitor.press(REPLAY).json()["strategies"]][-2:] == [
        1000,
        10_000,
    ]
    assert sorted(dot["data-from"] for dot in visitor.page.select(".dot")) == before
    assert visitor.read("h1").startswith("Steady did best")
    assert "Lucky was first with 100.0%. Now it is in place" in visitor.text


def test_names_stay_text_in_the_page_and_the_downloads(visitor):
    result = visitor.submit("/compare", strategies="<b>x</b>: W\n=1+1: S\n李明: SW").json()
    assert not visitor.has("main b")
    rows = visitor.rows("?format=csv")
    assert [row["name"] for row in rows] == ["<b>x</b>", "'=1+1", "李明"]
    assert [int(row["wins"]) for row in rows] == [line["wins"] for line in result["strategies"]]
    assert [row["expected_percent"] for row in rows] == ["66.67", "33.33", "50.0"]
    assert "李明: Games=2; " in visitor.download("?format=txt").text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("S\n\nW\nS\nTeam 2: SXW", "“SXW” on line 5. “X” at position 10"),
        ("S\nTeam 2 SW", "put a colon"),
        ("S\nTeam 2:", "Check line 2. Type at least one letter"),
        ("S\nStay\tSSSS", "On line 2, “Stay” could be a name"),
        ("S\nA\0: S", "line 2 has a hidden control character"),
        ("S\n" + "n" * 61 + ": S", "line 2 is longer than 60"),
        ("Name\tStrategy\nSam\tS", "at least 2 strategies"),
        pytest.param("S\n" * 2001, "Remove line 2,001", id="too many"),
    ],
)
def test_bad_input_comes_back_with_its_cause_and_nothing_is_run(visitor, db, typed, cause):
    visitor.submit("/compare", strategies=typed)
    assert visitor.status == 400
    assert cause in visitor.read("#strategies-error")
    assert visitor.page.find(id="strategies").text == typed.replace("\0", "\ufffd")
    assert not db.all(select(comparisons))


def test_the_limit_is_on_all_the_games_together(visitor):
    visitor.submit("/compare", strategies="SW\nWWW", repeat="2000001")
    assert "at most 2,000,000 times" in visitor.read("#repeat-error")


@pytest.mark.both_databases
@pytest.mark.slow
def test_the_largest_comparison_has_a_bounded_record_and_can_be_changed(visitor, db):
    typed = "".join(f"Team {number}: {'SW' * 200}\n" for number in range(2000))
    first = visitor.submit("/compare", strategies=typed, repeat="12", seed="1").json()
    assert sum(line["games"] for line in first["strategies"]) == 9_600_000
    assert len(visitor.page.select(".dot")) == 2000
    assert db.first(select(func.length(cast(comparisons.c.detail, Text))))[0] < 250_000
    assert "too long to show" in visitor.change_something().text
    assert visitor.press("form.card .primary").json() == first


def test_a_guided_student_gets_no_expected_rate_before_the_reveal(teacher):
    (student,) = teacher.show("play").students(1)
    result = student.submit("/compare", strategies="S\nW", repeat="500").json()
    assert "expected" not in result["strategies"][0]
    assert {row["expected_percent"] for row in student.rows("?format=csv")} == {""}
    assert not student.has(".exact")
    assert not {"Expected", "switches,"} & set(student.text.split())


def test_a_column_on_the_strategy_page_is_still_one_strategy(visitor):
    assert visitor.open("/strategy").has('a[href="/compare"]')
    assert visitor.submit("/strategy", strategy="SWS\nWW").json()["games"] == 5


def test_a_table_in_doubt_is_played_as_its_columns_are_chosen_and_names_once_what_was_skipped(
    visitor,
):
    pasted = "Ada\tW\tSSS\nCy\tS\tX\nBo\tS\tWWW"
    assert visitor.submit("/compare", strategies=pasted, repeat="2").status == 400
    lines = answer(visitor, ["name", "name", "letters"], toggle=[2]).json()["strategies"]
    assert [(line["name"], line["games"]) for line in lines] == [("Ada W", 6), ("Bo S", 6)]
    assert visitor.read("#how-read") == "Line 2 was skipped: “Cy S X”."
    assert not visitor.open(visitor.path).has("#how-read")
