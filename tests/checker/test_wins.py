import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.checker.typed_wins import read_wins


@pytest.mark.parametrize(
    "typed",
    [
        *("667", " 667 ", "667.0", "667.", "６６７", "٦٦٧", "667 wins", "667 Games", "won 667"),
        *("667/1000", "667 of 1,000", "667 out of 1000 games", "667 / 1 000", "667 (66.7%)"),
        *("66.7%", "66,7 %", "66.7", "66,70", "66.7 percent", "%66.7", "66.7% won", "0.667"),
        *("Wins: 667", "667(66.7%)", "667 wins (66.7%)", "66.69999999999999%", "\u202a667\u202c"),
    ],
)
def test_a_count_or_a_percentage_may_be_typed_in_any_way(typed):
    assert read_wins(typed, 1000) == (667, 667, 667)


@pytest.mark.parametrize(
    ("typed", "count"), [("0", 0), ("66/1000", 66), ("66 wins", 66), ("1,000", 1000), ("101", 101)]
)
def test_a_number_that_can_be_only_a_count_is_one(typed, count):
    assert read_wins(typed, 1000) == (count, count, count)


def test_a_whole_percentage_stands_for_every_count_that_rounds_or_is_cut_to_it():
    assert read_wins("66%", 1000) == (660, 655, 669)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("66", "Is that 66/1000 or 66%?"),
        ("66.0", "Is that 66/1000 or 66.0%?"),
        ("100", "Is that 100/1000 or 100%?"),
        ("0.5", "Is that 500/1000 or 0.5%?"),
        (" ", "Type what it won"),
        *(
            (typed, "neither a count out of 1,000 nor a percentage")
            for typed in ("1001", "150%", "-3", "2/3", "600/999", "667 (50%)", "lots", "9" * 5000)
        ),
    ],
)
def test_anything_else_is_asked_about(typed, cause):
    with pytest.raises(ValueError, match=cause.replace("?", r"\?")):
        read_wins(typed, 1000)


@given(st.integers(0, 1000), st.integers(0, 6))
def test_a_rounded_percentage_always_covers_its_count(count, places):
    wins = read_wins(f"{count / 10:.{places}f}%", 1000)
    assert wins.least <= count <= wins.most
