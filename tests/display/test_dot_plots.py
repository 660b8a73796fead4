import re
from fractions import Fraction

from app.display import dot_plots
from app.games.evidence import EvenOdds


def test_the_gaps_have_a_scale_of_round_numbers_with_room_for_ours():
    chart = dot_plots.gap_chart(EvenOdds(ours=0.33, gaps=[-0.1, 0.0, 0.05]))
    ticks = chart.dots.ticks
    assert list(ticks) == [-40, -20, 0, 20, 40]
    assert ticks[0] == 0.5
    assert ticks[20] < chart.ours < ticks[40]


def test_counts_past_the_last_column_share_it():
    exact = {1: Fraction(1, 2), 2: Fraction(1, 4), 3: Fraction(1, 8), 4: Fraction(1, 8)}
    chart = dot_plots.count_chart({"three": [3], "nine": [9]}, exact, most=3)
    assert chart.rows[0].path == chart.rows[1].path
    first, second, rest = map(float, re.findall(r"v-([\d.]+)", chart.bars))
    assert first == 2 * second == 2 * rest
