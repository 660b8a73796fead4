from fractions import Fraction

import pytest

from app.games.comparison import Comparison, places, play_comparison
from app.games.rules import CLASSIC, Rules
from app.games.tally import Tally
from tests.chance import assert_near
from tests.pasting import likely_strategies


def comparison(typed, repeat=1, rules=CLASSIC):
    return Comparison.of(likely_strategies(typed).entries, rules).repeated(repeat)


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
