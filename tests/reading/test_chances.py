from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.reading.chances import ChanceError, ChanceFault, plain_chance, read_chance

RIGHT = {
    "1/3": (
        *("33 1/3%", "33⅓ %", "0.333...", "0,33…", "33.3...%"),
        *("1/3 = 0.33", "0.33 ≈ 1/3", "2/6=1/3=33%", "1/3 (33%)", "= 1/3"),
    ),
    "1/7": ("%14.3", "٪١٤٫٣"),
    "5/6": ("0.8333333333333334", "83.33333333333334%"),
    "3/10": ("0.30000000000000004", "0.29999999999999993"),
}


@pytest.mark.parametrize(
    "typed",
    [
        *("3/8", "6/16", "3 in 8", "0.375", "0,375", ".38", "37.5%", "37,5 %", " 3 / 8 ", "⅜"),
        *(
            "3 out of 8",
            "38%",
            "38.0%",
            "0.37",
            "３／８",
            "٣/٨",
            "٠٫٣٧٥",
            "= 3/8.",
            "37.5\u00a0percent",
        ),
    ],
)
def test_these_are_right_for_three_eighths(typed):
    assert read_chance(typed).is_right_for(Fraction(3, 8))


@pytest.mark.parametrize("typed", ["0.4", "40%", "1/3", "0.3", "0.39", "0.376", "38/100", "0", "1"])
def test_these_are_wrong(typed):
    assert not read_chance(typed).is_right_for(Fraction(3, 8))


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("3/0", ChanceFault.OUT_OF_NOTHING),
        *((typed, ChanceFault.OUT_OF_RANGE) for typed in ("150%", "37.5", "8/3", "-1/2", "100")),
        *((typed, ChanceFault.UNREADABLE) for typed in ("likely", "1⅜", "nan", "9" * 5000, "1e-1")),
        ("3:8", ChanceFault.ODDS),
        (" ", ChanceFault.EMPTY),
    ],
)
def test_these_are_not_answers(typed, fault):
    with pytest.raises(ChanceError) as raised:
        read_chance(typed)
    assert raised.value.fault is fault


@pytest.mark.parametrize(("exact", "typed"), [(key, it) for key in RIGHT for it in RIGHT[key]])
def test_ways_to_write_a_chance(exact, typed):
    assert read_chance(plain_chance(typed)).is_right_for(Fraction(exact))


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        *((typed, ChanceFault.SEVERAL) for typed in ("1/3 = 0.5", "1/3 = 2/3", "0.33 = 0.34")),
        *((typed, ChanceFault.UNREADABLE) for typed in ("1/3 = likely", "33 1/0%", "%5%", "1⅜")),
        (" = ", ChanceFault.EMPTY),
    ],
)
def test_two_answers_or_half_of_one_are_not_guessed_at(typed, fault):
    with pytest.raises(ChanceError) as raised:
        plain_chance(typed)
    assert raised.value.fault is fault


@given(st.text("0139./,%=⅓…( )", max_size=20))
def test_what_is_stored_can_be_marked_and_reads_as_itself(typed):
    stored = "1"
    with suppress(ChanceError):
        stored = plain_chance(typed)
    assert read_chance(plain_chance(stored)) == read_chance(stored)


@pytest.mark.parametrize("typed", ["50:50", "50-50", "50/50", "50 : 50", "٥٠:٥٠"])
def test_fifty_fifty_is_a_half(typed):
    assert plain_chance(typed) == "1/2"
