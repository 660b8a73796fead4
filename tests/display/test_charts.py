from app.display import charts
from app.games.evidence import EvenOdds


def test_the_gaps_have_a_scale_of_round_numbers_with_room_for_ours():
    chart = charts.gap_chart(EvenOdds(ours=0.33, gaps=[-0.1, 0.0, 0.05]))
    ticks = chart.dots.ticks
    assert list(ticks) == [-40, -20, 0, 20, 40]
    assert ticks[0] == 0.5
    assert ticks[20] < chart.ours < ticks[40]
