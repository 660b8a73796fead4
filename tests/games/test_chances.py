from fractions import Fraction

import pytest

from app.games.chances import ChanceError, ChanceFault, read_chance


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
