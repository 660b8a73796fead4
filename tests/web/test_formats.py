from fractions import Fraction

import pytest

from app.web.display.formats import percent, share


@pytest.mark.parametrize(
    ("part", "whole", "text"),
    [(3, 16, "18.75%"), (4, 16, "25.0%"), (9, 16, "56.25%"), (1, 3, "33.33%"), (0, 5, "0.0%")],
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
