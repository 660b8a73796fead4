from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.games.strategy_lines import write_list
from app.reading.strategy_lists import read_list
from app.reading.tables import TableError


def read(typed):
    return [(name, strategy.beginning) for name, strategy in read_list(typed).entries]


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
        read_list(f"{line}\nS\nW")
    assert caught.value.line == 1


@given(st.text('SWa1.:,;"\t* ', max_size=12))
def test_whatever_is_read_can_be_written_and_read_again(name):
    for line in (f'"{name}": SW', f"{name}\tWS"):
        entries = tuple(read_list("S\nW").entries)
        with suppress(TableError):
            entries = tuple(read_list(f"W\n{line}").entries)
        assert tuple(read_list(write_list(entries)).entries) == entries


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ('Mira\t"SWW\nSSW"\nJon\tWWW', ""),
        ('Name,Strategy\r\nMira,"SWW\r\nSSW\r\n"\r\nJon,WWW', ""),
        ('"Mira: SWWSSW\nJon: WWW"', ""),
        ("Name\tStrategy\nMira: SWWSSW\nJon\tW\tW\tW", ""),
        ("Name\tGame 1\tGame 2\nMira\tSWW\tSSW\nJon\t\tWWW", ""),
        ("Strategy\tName\tRoom\nSWWSSW\tMira\t12\nWWW\tJon\t12", "skipped: “Room”"),
        ("Period 3\n\nStrategy;Name\nSWWSSW;Mira\nWWW;Jon", "Line 1 was skipped: “Period 3”"),
        ("Strategies\nStrategy\tWho\nSWWSSW\tMira\nWWW\tJon", "Line 1 was skipped"),
        ("Period 3\t\nMira\tSWWSSW\nJon\tWWW", "Line 1 was skipped"),
        ("Name\tStrategy\nMira\tSWWSSW\nName\tStrategy\nJon\tWWW", "Line 3 was skipped"),
        ("Name\tStrategy\tWins\nMira\tSWWSSW\t4\nJon\tWWW\t2\nTotal\t\t6", "“Total 6”"),
        ("1\tMira\tSWWSSW\n2\tJon\tWWW", "skipped: “1”"),
        ("3/4/2026 9:05\tMira\tSWWSSW\n3/4/2026 9:06\tJon\tWWW", "skipped: “3/4/2026 9:05”"),
        (
            "Timestamp\tName\tWhat is your strategy?\tWhy this strategy?\n"
            "3/4/2026 9:05:11\tMira\tSWWSSW\tA hunch\n3/4/2026 9:05:40\tJon\tWWW\t",
            "skipped: “Timestamp” “Why this strategy?”",
        ),
        ("Name,Strategy,Note\nMira,SWWSSW,a\tb\nJon,WWW,", "skipped: “Note”"),
        ("Class 9B\nMira: SWWSSW\nJon: WWW", "Line 1 was skipped: “Class 9B”"),
        ("No.\tName\tType here\n1\tMira\tSWWSSW\n2\tJon\tWWW", "skipped: “No.”"),
    ],
)
def test_a_table_is_read_by_its_headings_and_says_what_it_skipped(pasted, said):
    assert read(pasted) == [("Mira", "SWWSSW"), ("Jon", "WWW")]
    notes = " ".join(read_list(pasted).notes)
    assert said in notes if said else not notes


def test_a_surname_s_initial_is_never_played():
    rows = "Ada\tW\tSSS\nBo\tS\tWWW"
    assert read(f"First\tLast\tAnswer\n{rows}") == [("Ada W", "SSS"), ("Bo S", "WWW")]
    for heading in ("", "Name\tStrategy\n"):
        with pytest.raises(TableError, match=r"“W” could be a name.*“S” could be a name"):
            read_list(heading + rows)


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("A: SXW\nB: S\nC: WQ", "“SXW” on line 1.*“WQ” on line 3"),
        ("Mira SW\nJon: W\nAl: S", "“Mira” on line 1"),
        ("Mira:\nJon: W\nAl: S", "Check line 1"),
        ("A: X\n" * 9, "line 5.* 4 more lines have mistakes"),
        ("Name\tRoom\nMira\t12\nJon\t12", "do not say which column"),
        ("Name\tMonday\tFriday\nMira\tS\tW\nJon\tW\tW", "do not say which column"),
        ("Strategy\tName\nSWW\tMira\tW\nS\tJon", "Line 2 has more cells"),
        ("Name\tInitial\tStrategy\nMira\tW\tSXW\nJon\tS\tQ", "“X” at position 9"),
        ("Name\tRoom\tStrategy\nMira\t1\t\nJon\t1\tS", "Check line 2. Type at least one"),
    ],
)
def test_a_table_in_doubt_is_refused_with_the_cause(pasted, message):
    with pytest.raises(TableError, match=message):
        read_list(pasted)


def test_a_quote_that_is_never_closed_swallows_no_line():
    assert read('"Ace\tS\nBo\tW\nCy\tW') == [('"Ace', "S"), ("Bo", "W"), ("Cy", "W")]


def test_a_great_many_letters_may_have_commas_between():
    entries = read_list("Name,Strategy\nMira," + "S,W," * 150_000 + "\nJon,W").entries
    assert [(name, strategy.length) for name, strategy in entries] == [
        ("Mira", 300_000),
        ("Jon", 1),
    ]
