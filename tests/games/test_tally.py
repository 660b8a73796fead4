from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.games.tally import Luck, Tally, luck_band


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(4, 7, (0.250458, 0.841780)), (0, 10, (0, 0.277533)), (667, 1000, (0.637200, 0.695522))],
)
def test_wilson_intervals(wins, games, interval):
    assert Tally(games, wins).interval == pytest.approx(interval, abs=1e-6)


def test_nothing_of_nothing_has_no_rate():
    assert Tally().rate is None


@pytest.mark.parametrize(
    ("tally", "luck"),
    [
        (Tally(7, 7), Luck.TOO_FEW),
        (Tally(7, 0), Luck.TOO_FEW),
        (Tally(1000, 650), Luck.ORDINARY),
        (Tally(1000, 500), Luck.UNUSUAL),
    ],
)
def test_luck(tally, luck):
    assert tally.luck(Fraction(2, 3)) is luck


@given(st.integers(0, 200))
def test_the_band_and_the_interval_tell_the_same_story(wins):
    low, high = luck_band(2 / 3, 200)
    tally = Tally(200, wins)
    assert (low <= wins / 200 <= high) == (tally.interval[0] <= 2 / 3 <= tally.interval[1])


def test_what_happens_more_than_one_time_in_twenty_is_ordinary():
    near_certainty = Fraction(997, 1000)
    assert Tally(30, 29).interval[1] < near_certainty
    assert Tally(30, 29).luck(near_certainty) is Luck.ORDINARY
