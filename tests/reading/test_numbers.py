from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.reading.numbers import read_whole_number


def read(typed):
    return read_whole_number(typed, 1, 10_000_000)


@pytest.mark.parametrize(
    "typed",
    [
        *("1000", " 1000 ", "1,000", "1 000", "1\u00a0000", "1\u202f000", "1\u2009000", "1'000"),
        *("1’000", "1000.0", "1e3", "1E3", "１０００", "+1000", "\ufeff1000\r\n", "١٠٠٠"),
        *("١٬٠٠٠", "\u202a1000\u202c", "\u20661,000\u2069"),
    ],
)
def test_a_thousand_is_read_however_it_is_written(typed):
    assert read(typed) == 1000


@pytest.mark.parametrize("typed", ["1,000,000", "1.000.000", "10,00,000", "1 000 000", "1.0e6"])
def test_a_million_is_read_with_any_country_s_grouping(typed):
    assert read(typed) == 1_000_000


@pytest.mark.parametrize("typed", ["1.000", "1,5", "12,34"])
def test_what_could_be_a_decimal_is_refused_with_how_to_write_it(typed):
    with pytest.raises(ValueError, match=r"ambiguous.*digits only"):
        read(typed)


@pytest.mark.parametrize(
    "typed", ["0", "-3", "2.5", "ten", "nan", "inf", "1e999999", "9" * 5000, "", "10²", "1 2"]
)
def test_anything_else_is_refused_with_the_range(typed):
    with pytest.raises(ValueError, match="from 1 to 10,000,000"):
        read(typed)


@given(st.text("0123456789,. '+-eE_１٣²"))
def test_no_text_gives_a_number_out_of_range(typed):
    with suppress(ValueError):
        assert 1 <= read(typed) <= 10_000_000
