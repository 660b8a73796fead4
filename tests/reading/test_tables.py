import pytest

from app.reading.tables import read_table


@pytest.mark.parametrize(
    ("typed", "last_row"),
    [
        ("ID;Name;Quiz [10,0]⏎4100023;Li, Cat;7", ["4100023", "Li, Cat", "7"]),
        ("Name;Quiz⏎Lee, Bo;8,5⏎Li, Cat;7,5", ["Li, Cat", "7,5"]),
        ("Grades, spring⏎ID;Name;Quiz [10,0]⏎7;Li, Cat;7", ["7", "Li, Cat", "7"]),
        ("Class 7B; spring⏎Name,ID⏎Cat Li,7", ["Cat Li", "7"]),
        ("Class: 7B⏎Name,Quiz: 1,Quiz: 2⏎Cat Li,7,8", ["Cat Li", "7", "8"]),
        ("# Made: 4 May⏎# By: Ms Day⏎Time,Name⏎9:05,Cat Li⏎9:06,Bo Li", ["9:06", "Bo Li"]),
        ("Maths, 7B⏎Day, Ms⏎ID;Name⏎7;Li, Cat", ["7", "Li, Cat"]),
        ("Name,ID,Groups⏎Bo,1,a;b⏎Cat,2,a;b", ["Cat", "2", "a;b"]),
        ('"Name; in full",ID⏎"Li; Cat",7', ["Li; Cat", "7"]),
        ("Name→Quiz 1, 2, 3⏎Li, Cat→1,2,3", ["Li, Cat", "1,2,3"]),
        ('"First name":"Last name":"Quiz, 1"⏎Cat:Li:7.00', ["Cat", "Li", "7.00"]),
        ("Ruiz, Ana;SWW⏎Lee, Bo;WWWW", ["Lee, Bo", "WWWW"]),
    ],
)
def test_the_separator_is_the_heading_row_s(typed, last_row):
    lines = read_table(typed.replace("→", "\t").replace("⏎", "\r\n"), most_lines=10)
    assert lines[-1].cells == last_row


def test_a_space_before_a_quote_does_not_split_the_quoted_cell():
    (line,) = read_table('12, "Lee, Ann", SWS', most_lines=1)
    assert line.cells == ["12", "Lee, Ann", "SWS"]
