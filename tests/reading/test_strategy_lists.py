from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.reading.strategy_lists import lay_out, write_list
from app.reading.tables import TableError
from tests.pasting import likely_strategies, table


def read(typed):
    return [(name, strategy.beginning) for name, strategy in likely_strategies(typed).entries]


@pytest.mark.parametrize(
    "line",
    [
        *("Team 1: S W S", "Team 1\tSWS", "Team 1,SWS", "Team 1;SWS", "Team 1：ＳＷＳ"),
        *("Team 1\tS\tW\tS\t\t", "Team 1:\tS,W,S", "Team 1,S;W;S", '"Team 1","SWS"'),
        *("\ufeff  Team   1 : stay switch stay", "1. Team 1: SWS", "• Team 1: SWS"),
    ],
)
def test_ways_to_name_a_strategy(line):
    assert read(f"{line}\nW") == [("Team 1", "SWS"), ("", "W")]


@pytest.mark.parametrize(
    "line",
    ["SWS", "S,W,S", "S\tW\tS", "stay, switch, stay", "\tSWS", "SWS,,", '"S","W","S"', "1. SWS"],
)
def test_a_row_of_choices_has_no_name(line):
    assert read(f"{line}\nW")[0] == ("", "SWS")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Smith, S.\tSWS", "Smith, S."),
        ('"Smith, ""S""",SWS', 'Smith, "S"'),
        ("10:30 class\tSWS", "10:30 class"),
        ("SW: SWS", "SW"),
        ("李明,SWS", "李明"),
        ("7\tSWS", "7"),
    ],
)
def test_names_that_look_like_something_else(line, name):
    assert read(f"{line}\nW")[0] == (name, "SWS")


@pytest.mark.parametrize(
    "heading", ["", "Name\tStrategy", "\ufeffTeam,Your strategy", "Strategies", "Who;Game 1;Game 2"]
)
def test_headings_and_blank_rows_change_nothing_and_namesakes_stay_two(heading):
    assert read(f"{heading}\r\n\r\nSam\tS\r\n,,\r\nSam\tW\r\n") == [("Sam", "S"), ("Sam", "W")]


@pytest.mark.parametrize(
    "line",
    ["Team 1\tSXW", "Plan A SWS", "Team 1,S,X,W", "Stay\tSSSS", "SW,SSW", "Switch,W", "Team 1:"],
)
def test_a_doubtful_first_line_is_never_taken_for_a_heading_or_guessed_at(line):
    with pytest.raises(TableError) as caught:
        likely_strategies(f"{line}\nS\nW")
    assert caught.value.line == 1


@given(st.text('SWa1.:,;"\t* ', max_size=12))
def test_whatever_is_read_can_be_written_and_read_again(name):
    for line in (f'"{name}": SW', f"{name}\tWS"):
        entries = tuple(likely_strategies("S\nW").entries)
        with suppress(TableError):
            entries = tuple(likely_strategies(f"W\n{line}").entries)
        assert tuple(likely_strategies(write_list(entries)).entries) == entries


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ('Mira→"SWW⏎SSW"⏎Jon→WWW', ""),
        ('Name,Strategy⏎Mira,"SWW⏎SSW⏎"⏎Jon,WWW', ""),
        ('"Mira: SWWSSW⏎Jon: WWW"', ""),
        ("Name→Strategy⏎Mira: SWWSSW⏎Jon→W→W→W", ""),
        ("Name→Game 1→Game 2⏎Mira→SWW→SSW⏎Jon→→WWW", ""),
        ("Strategy→Name→Room⏎SWWSSW→Mira→12⏎WWW→Jon→12", ""),
        (
            "Period 3⏎⏎Strategy;Name;Room⏎SWWSSW;Mira;12⏎WWW;Jon;12",
            "Line 1 was skipped: “Period 3”",
        ),
        ("Strategies⏎Strategy→Who⏎SWWSSW→Mira⏎WWW→Jon", "Line 1 was skipped"),
        ("Period 3→⏎Mira→SWWSSW⏎Jon→WWW", "Line 1 was skipped"),
        ("Class 9B⏎Mira: SWWSSW⏎Jon: WWW", "Line 1 was skipped: “Class 9B”"),
        ("Name→Strategy⏎Mira→SWWSSW⏎Name→Strategy⏎Jon→WWW", "Line 3 was skipped"),
        ("Name→Strategy→Wins⏎Mira→SWWSSW→4⏎Jon→WWW→2⏎Total→→6", "“Total 6”"),
        ("Name,Strategy,Note⏎Mira,SWWSSW,a→b⏎Jon,WWW,", ""),
        (
            "Timestamp→Name→What is your strategy?→Why this strategy?⏎"
            "3/4/2026 9:05:11→Mira→SWWSSW→A hunch⏎3/4/2026 9:05:40→Jon→WWW→",
            "",
        ),
        (
            "ID→Start time→Email→Name→What is your name?→Strategy⏎"
            "1→9:05→anonymous→→Mira→SWWSSW⏎2→9:06→anonymous→→Jon→WWW",
            "",
        ),
        (
            "Timestamp→Teacher name→Student name→Strategy⏎"
            "9:05→Ms Day→Mira→SWWSSW⏎9:06→Mr Oak→Jon→WWW",
            "",
        ),
    ],
)
def test_a_plain_table_is_read_at_once_and_says_what_it_skipped(pasted, said):
    assert lay_out(table(pasted)).is_sure
    assert read(table(pasted)) == [("Mira", "SWWSSW"), ("Jon", "WWW")]
    notes = " ".join(likely_strategies(table(pasted)).notes)
    assert said in notes if said else not notes


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("1→Mira→SWW⏎2→Jon→W", ["Mira", "Jon"]),
        ("3/4/2026 9:05→Mira→S→W→W⏎3/4/2026 9:06→Jon→W", ["Mira", "Jon"]),
        ("No.→Name→Type here⏎1→Mira→SWW⏎2→Jon→W", ["Mira", "Jon"]),
        ("Name→Monday→Friday⏎Mira→SS→SWW⏎Jon→WW→W", ["Mira", "Jon"]),
        ("Horodateur;Nom;Stratégie⏎3/4/2026 9:05;Mira;SWW⏎3/4/2026 9:06;Jon;W", ["Mira", "Jon"]),
        (
            "Timestamp→Email Address→Strategy⏎9:05 AM→m@a.test→SWW⏎9:06 AM→j@a.test→W",
            ["m@a.test", "j@a.test"],
        ),
        (
            "Teacher name→Email→Strategy⏎Ms Day→m@a.test→SWW⏎Ms Day→j@a.test→W",
            ["m@a.test", "j@a.test"],
        ),
    ],
)
def test_any_other_is_asked_about_with_the_likely_columns_chosen(pasted, names):
    assert not lay_out(table(pasted)).is_sure
    assert read(table(pasted)) == list(zip(names, ["SWW", "W"], strict=True))


def test_a_name_may_hold_a_comma_if_a_semicolon_ends_it():
    assert read("Ruiz, Ana;SWW\nLee, Bo;WWWW") == [("Ruiz, Ana", "SWW"), ("Lee, Bo", "WWWW")]


def test_a_surname_s_initial_is_never_played():
    rows = table("Ada→W→SSS⏎Bo→S→WWW")
    assert read(f"First\tLast\tAnswer\n{rows}") == [("Ada W", "SSS"), ("Bo S", "WWW")]
    assert (lay_out(rows).is_sure, read(rows)) == (False, [("Ada", "SSS"), ("Bo", "WWW")])
    with pytest.raises(TableError, match=r"“W” could be a name.*“S” could be a name"):
        read(f"Name\tStrategy\n{rows}")


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("A: SXW⏎B: S⏎C: WQ", "“SXW” on line 1.*“WQ” on line 3"),
        ("Mira SW⏎Jon: W⏎Al: S", "“Mira” on line 1"),
        ("Mira:⏎Jon: W⏎Al: S", "Check line 1"),
        ("Swich⏎W⏎S", "“Swich” on line 1"),
        ("A: X⏎" * 9, "line 5.* 4 more lines have mistakes"),
        ("1→Mira→12⏎2→Jon→12", "Choose the column"),
        ("Strategy→Name⏎SWW→Mira→W⏎S→Jon", "Line 2 has more cells"),
        ("Name→Initial→Strategy⏎Mira→W→SXW⏎Jon→S→Q", "“X” at position 9"),
        ("Name→Game 1→Game 2⏎Mira→S→Q⏎Jon→S→Q", "“Q”"),
        ("Name→Room→Strategy⏎Mira→1→⏎Jon→1→S", "Check line 2. Type at least one"),
    ],
)
def test_a_mistake_is_refused_with_the_cause(pasted, message):
    with pytest.raises(TableError, match=message):
        read(table(pasted))


def test_a_quote_that_is_never_closed_swallows_no_line():
    assert read('"Ace\tS\nBo\tW\nCy\tW') == [('"Ace', "S"), ("Bo", "W"), ("Cy", "W")]


def test_a_great_many_letters_may_have_commas_between():
    entries = likely_strategies("Name,Strategy\nMira," + "S,W," * 150_000 + "\nJon,W").entries
    assert [(name, strategy.length) for name, strategy in entries] == [
        ("Mira", 300_000),
        ("Jon", 1),
    ]


@pytest.mark.parametrize("headings", ["", "Time→Name" + "→Game 1" * 120], ids=["bare", "headed"])
def test_choices_past_the_hundredth_column_are_played_too(headings):
    choices = "→S→W" * 60
    pasted = table(f"{headings}⏎9:05→Mira{choices}⏎9:06→Jon{choices}")
    assert [strategy.length for _, strategy in likely_strategies(pasted).entries] == [120, 120]
