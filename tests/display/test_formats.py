from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.display.formats import interval, percent, percent_like, share
from app.games.tally import Tally


@pytest.mark.parametrize(
    ("part", "whole", "text"),
    [
        (3, 16, "18.75%"),
        (4, 16, "25.0%"),
        (9, 16, "56.25%"),
        (1, 3, "33.33%"),
        (0, 5, "0.0%"),
        (99_998, 100_000, "99.998%"),
        (1, 10**9, "0.0000001%"),
        (7, 7, "100.0%"),
    ],
)
def test_a_share_has_one_decimal_or_two_where_needed(part, whole, text):
    assert share(part, whole) == text


@pytest.mark.parametrize(
    ("rate", "text"),
    [
        (None, "–"),
        (Fraction(2, 3), "66.7%"),
        (1, "100.0%"),
        (0.9996, "99.96%"),
        (1 - Fraction(1, 10**30), ">99.99%"),
        (Fraction(1, 10**30), "<0.01%"),
    ],
)
def test_only_a_certainty_is_written_as_one(rate, text):
    assert percent(rate) == text


@given(st.integers(30, 10**7), st.floats(0, 1), st.floats(0, 1))
def test_a_chance_inside_an_interval_is_printed_inside_it(games, rate, along):
    tally = Tally(games, round(games * rate))
    low, high = map(Fraction, tally.interval)
    printed = [
        *interval(tally).split("–"),
        percent_like(low + (high - low) * Fraction(along), tally),
    ]
    start, end, chance = (float(text.strip("<>%")) for text in printed)
    assert start <= chance <= end
