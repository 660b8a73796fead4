from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.games.comparison import Comparison, places, play_comparison
from app.games.rules import CLASSIC, Rules
from app.games.strategy_lists import ListError, read_list, write_list
from app.games.tally import Tally
from tests.chance import assert_near


def read(typed):
    return [(name, strategy.beginning) for name, strategy in read_list(typed)]


def comparison(typed, repeat=1, rules=CLASSIC):
    return Comparison.of(read_list(typed), rules).repeated(repeat)


def test_each_line_has_its_own_expected_rate():
    expected = comparison("SWSSWWW\nWWWW\nssw").expected()
    assert expected == [Fraction(11, 21), Fraction(2, 3), Fraction(4, 9)]


@pytest.mark.parametrize("key", ["3-1-classic", "3-1-devil", "10-3-clueless"])
def test_lines_that_are_alike_have_their_own_luck_and_the_same_odds(key):
    alike = comparison("SWW\n" * 5, repeat=5000, rules=Rules.from_key(key))
    tallies = play_comparison(alike, seed=1).tallies
    assert len(set(tallies)) == 5
    for tally, expected in zip(tallies, alike.expected(), strict=True):
        assert_near(tally.wins, 15_000, expected)


def test_a_seed_keeps_its_result():
    tallies = play_comparison(comparison("SWSSWWW\nWWWW\nSSW", repeat=100), seed=417).tallies
    assert [tally.wins for tally in tallies] == [378, 266, 134]


def test_equal_rates_share_a_place():
    assert places([Tally(4, 1), Tally(2, 1), Tally(4, 2), Tally(7, 7)]) == [4, 2, 2, 1]


@pytest.mark.parametrize(
    ("lines", "repeat", "long_run"), [(30, 1, 1000), (2000, 1, 714), (2, 5000, 5000)]
)
def test_a_long_run_stays_within_the_limit_and_never_shortens(lines, repeat, long_run):
    assert comparison("SWSSWWW\n" * lines, repeat).long_run == long_run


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
    with pytest.raises(ListError) as caught:
        read_list(f"{line}\nS\nW")
    assert caught.value.line == 1


@given(st.text('SWa1.:,;"\t* ', max_size=12))
def test_whatever_is_read_can_be_written_and_read_again(name):
    for line in (f'"{name}": SW', f"{name}\tWS"):
        entries = tuple(read_list("S\nW"))
        with suppress(ListError):
            entries = tuple(read_list(f"W\n{line}"))
        assert tuple(read_list(write_list(entries))) == entries
